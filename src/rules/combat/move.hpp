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

/// A ring of shots that runs along the ground from the tip of a weapon, as the strike ends.
struct Shock {
    int damage = 0;  // 0 makes none
    float speed = 8;
    float reach_m = 5;
    float radius_m = 0.3f;
    int count = 16;       // deep; flat, one runs each way
    int every_ticks = 0;  // above 0, one more sets off this often throughout the strike, and the weapon does not hit
};

/// What a move does for its own fighter, during its strike.
enum class MoveEffect : std::uint8_t { none, dodge, parry, heal };

/// A move's ticks are counted from 1, so its strike is ticks `windup_ticks + 1` to `windup_ticks + strike_ticks`.
struct Move {
    std::string name;
    int windup_ticks = 0;
    int strike_ticks = 1;  // while an attack can hit, a roll is immune or a parry is open
    int recovery_ticks = 0;

    MoveEffect effect = MoveEffect::none;
    float heals = 0.45f;  // the share of full health that a heal gives

    int damage = 0;  // 0 for a move that is no attack
    float poise_damage = 0;
    float stamina = 0;  // what it costs
    int hit_stop_ticks = 3;
    float knock_m = 0;  // how far it pushes what it staggers
    bool parryable = true;
    bool guardable = true;
    bool steadfast = false;     // no blow breaks it off
    bool untouchable = false;   // no blow lands, from its first tick to its last
    bool guards = false;        // the guard stays up throughout
    bool exposed = false;       // its weak spots can be hit
    Vec2 exposed_phases{0, 3};  // from when to when
    bool plunges = false;       // its strike lasts until it lands
    int weapon = 0;             // the one that strikes
    Throw thrown;
    Shock shock;
    float discharge_m = 0;  // above 0, its strike reaches all that is this near and not behind cover
    bool folds = false;     // its strike holds the world flat
    bool shorts = false;    // a live wire to its fighter, during it, stuns them

    int charge_ticks = 0;      // for how long its wind-up can be held
    int charge_at_ticks = 0;   // how far in
    float charge_gain = 0.6f;  // the share that a full charge adds to damage, poise damage and knock-back

    int next = no_move;   // what the light attack button goes on to
    int chain_ticks = 0;  // of recovery that must pass before an attack or a heal can cut it short
    int roll_ticks = 0;   // the same for a dodge, a jump or the guard

    Vec3 travel_m{0};         // ahead, during the wind-up, the strike and the recovery
    Vec3 aside_m{0};          // the same to the right
    float walk = 0;           // the share of its speed at which the fighter can still walk
    float tracking = 2 * pi;  // radians a second that it turns towards its target, during the wind-up only
    /// For each weapon, in order of phase. It leaves its resting pose at 0 and is back at 3, unless keyed there.
    std::array<std::vector<WeaponKey>, most_weapons> keys;

    [[nodiscard]] int strike_end_ticks() const { return windup_ticks + strike_ticks; }
    [[nodiscard]] int total_ticks() const { return strike_end_ticks() + recovery_ticks; }
    [[nodiscard]] bool is_attack() const { return damage > 0; }
    /// Whether it is the weapon itself that hits.
    [[nodiscard]] bool is_swung() const {
        return is_attack() && thrown.speed == 0 && discharge_m == 0 && shock.every_ticks == 0;
    }
    [[nodiscard]] bool is_striking(int ticks) const { return ticks > windup_ticks && ticks <= strike_end_ticks(); }
    /// From 0 to 1 over the wind-up, on to 2 over the strike and to 3 over the recovery.
    [[nodiscard]] float phase_at(float ticks) const;
    [[nodiscard]] float ticks_at(float phase) const;
};

}  // namespace tidefold
