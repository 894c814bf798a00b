#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/result.hpp"
#include "tidefold/rules/combat/combat_tuning.hpp"
#include "tidefold/rules/combat/move.hpp"
#include "tidefold/rules/enemies/temper.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

inline constexpr std::string_view ferrier_creature = "ferrier";

enum class WeaponUse : std::uint8_t { blade, shield, weak_spot };

/// A capsule along the line that a `WeaponPose` points in.
struct Weapon {
    WeaponUse use = WeaponUse::blade;
    float from_m = 0;  // both ends are measured from the grip
    float to_m = 1;
    float radius_m = 0.08f;
    float gain = 2;  // multiplies the damage of a blow that lands on a weak spot
    WeaponPose rest;
    WeaponPose guard;
};

/// The moves that the rules begin by themselves, each found by this very name.
enum class MoveRole : std::uint8_t {
    light_1,
    heavy,
    running,
    falling,
    roll,
    backstep,
    parry,
    riposte,
    backstab,
    heal,
    stagger,
    guard_break,
    recoil,
    parried,
    riposted,
    backstabbed,
    stunned,
    die,
};

/// A kind of fighter: content/creatures/NAME.toml with content/moves/NAME.toml.
struct Creature {
    std::string name;
    std::string title;  // as a boss's bar shows it
    bool boss = false;
    bool armoured = false;  // it is hurt only deep, and only during a move that is `exposed`
    MoverTuning mover;      // its capsule is also where it can be hit
    int health = 100;
    float poise = 20;
    float stamina = 100;
    float guard_cost = 1;  // stamina for each point of damage that it guards
    float weight = 1;      // the Ferrier's is 1
    int flasks = 0;
    int coins = 0;
    std::vector<Weapon> weapons;
    std::vector<Move> moves;
    Temper temper;
    std::uint64_t digest = 0;  // of the values in its two files

    /// Its index, or `no_move`.
    [[nodiscard]] int find_move(std::string_view move) const;
    [[nodiscard]] int find_move(MoveRole role) const;
    [[nodiscard]] bool has_shield() const;
};

[[nodiscard]] Result<Creature> load_creature(const std::string& name, const std::filesystem::path& content);

/// The defaults, in a content folder that has no combat.toml.
[[nodiscard]] Result<CombatTuning> load_combat_tuning(const std::filesystem::path& content);

}  // namespace tidefold
