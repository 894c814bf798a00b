// Reads content/moves/NAME.toml.
#pragma once

#include "tidefold/rules/combat/creature.hpp"

namespace tidefold {

class Fields;

inline constexpr std::array<std::string_view, static_cast<std::size_t>(MoveRole::die) + 1> role_names{
    "light_1", "heavy",   "running",     "falling", "roll",    "backstep", "parry",       "riposte", "backstab",
    "heal",    "stagger", "guard_break", "recoil",  "parried", "riposted", "backstabbed", "stunned", "die"};

/// A file's moves, and the places in it of what can only be checked against the creature.
struct MoveFile {
    struct WeaponNeed {
        int weapon;
        Error place;
    };

    std::vector<Move> moves;
    std::vector<Error> places;  // of each move's name
    std::vector<WeaponNeed> needs;
    std::uint64_t digest = 0;
};

/// It refuses an enemy's attack with too short a wind-up.
[[nodiscard]] Result<MoveFile> read_move_file(const std::filesystem::path& path, bool of_ferrier,
                                              const CombatTuning& tuning);

/// A slip in a name would otherwise leave a button that does nothing, or an enemy that never reels.
[[nodiscard]] Result<> check_moves_are_begun(const Creature& creature, const std::vector<Error>& places);

/// `grip` and `turn`.
void describe_weapon_pose(Fields& fields, WeaponPose& pose);

}  // namespace tidefold
