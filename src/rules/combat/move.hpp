// All that a fighter does beyond walking and guarding is a move: an attack, a roll, a stagger, a death.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"

namespace tidefold {

inline constexpr int most_weapons = 2;
inline constexpr int no_move = -1;

/// Where a weapon is, against the body that holds it. With no turn it points straight ahead.
struct WeaponPose {
    Vec3 grip{0.3f, 1, 0.3f};  // [right, up, ahead] of the feet
    /// [yaw to the left, pitch upwards, roll about its own length]. Not wrapped, so two keys can be over half a turn
    /// apart.
    Vec3 turn{0};
};

struct WeaponKey {
    float phase = 0;
    WeaponPose pose;
};

/// What a move throws as its strike begins, from the tip of its weapon.
struct Throw {
    float speed = 0;  // m/s over the ground; 0 throws nothing
    float gravity = 9;
    float radius_m = 0.2f;
};

struct Move {
    std::string name;
    int windup_ticks = 0;
    int strike_ticks = 1;  // while an attack can hit, a roll is immune or a parry is open
    int recovery_ticks = 0;

    int damage = 0;  // 0 for a move that is no attack
    float poise_damage = 0;
    float stamina = 0;  // what it costs
    int hit_stop_ticks = 3;
    float knock_m = 0;  // how far it pushes what it hits
    bool parryable = true;
    bool steadfast = false;  // no blow breaks it off
    int weapon = 0;          // the one that strikes
    Throw thrown;

    Vec3 travel_m{0};         // ahead, during the wind-up, the strike and the recovery
    float tracking = 2 * pi;  // radians a second that it turns towards its target, during the wind-up only
    /// For each weapon, in order of phase. It leaves its resting pose at 0 and is back at 3, unless keyed there.
    std::array<std::vector<WeaponKey>, most_weapons> keys;

    [[nodiscard]] int total_ticks() const { return windup_ticks + strike_ticks + recovery_ticks; }
    [[nodiscard]] bool is_attack() const { return damage > 0; }
    /// From 0 to 1 over the wind-up, on to 2 over the strike and to 3 over the recovery.
    [[nodiscard]] float phase_at(float ticks) const;
};

}  // namespace tidefold
