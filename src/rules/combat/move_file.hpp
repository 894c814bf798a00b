// Reads content/moves/NAME.toml.
#pragma once

#include "tidefold/rules/combat/creature.hpp"

namespace tidefold {

class Fields;

/// A file's moves, and the places in it of what can only be checked against the creature.
struct MoveFile {
    struct WeaponNeed {
        int weapon;
        Error place;
    };

    std::vector<Move> moves;
    std::vector<WeaponNeed> needs;
    std::uint64_t digest = 0;
};

/// An attack with a wind-up shorter than `least_windup_ticks` is refused.
[[nodiscard]] Result<MoveFile> read_move_file(const std::filesystem::path& path, int least_windup_ticks);

/// `grip` and `turn`.
void describe_weapon_pose(Fields& fields, WeaponPose& pose);

}  // namespace tidefold
