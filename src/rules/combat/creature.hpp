#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/result.hpp"
#include "tidefold/rules/combat/move.hpp"
#include "tidefold/rules/enemies/temper.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

enum class WeaponUse : std::uint8_t { blade, shield, weak_spot };

/// A capsule along the line that a `WeaponPose` points in.
struct Weapon {
    WeaponUse use = WeaponUse::blade;
    float from_m = 0;  // both ends are measured from the grip
    float to_m = 1;
    float radius_m = 0.08f;
    WeaponPose rest;
    WeaponPose guard;
};

/// A kind of fighter: content/creatures/NAME.toml with content/moves/NAME.toml.
struct Creature {
    std::string name;
    std::string title;  // as a boss's bar shows it
    bool boss = false;
    MoverTuning mover;  // its capsule is also where it can be hit
    int health = 100;
    float poise = 20;
    int coins = 0;
    std::vector<Weapon> weapons;
    std::vector<Move> moves;
    Temper temper;

    /// Its index, or `no_move`.
    [[nodiscard]] int find_move(std::string_view move) const;
};

[[nodiscard]] Result<Creature> load_creature(const std::string& name, const std::filesystem::path& content);

}  // namespace tidefold
