// What outlasts a run. Things are named by their authored ids, never by index, so a save outlives edits to a level.
#pragma once

#include <map>
#include <set>
#include <string>

#include "tidefold/rules/world.hpp"

namespace tidefold {

struct SavedLevel {
    std::string mooring;                 // or checkpoint, to return to; empty for the level's start
    std::map<std::string, bool> actors;  // whether each is on
    std::set<std::string> sending;       // the sources of wires whose change is still on its way

    bool operator==(const SavedLevel&) const = default;
};

struct SavedGame {
    struct LostFare {
        std::string level;
        int coins = 0;
        Vec3 at{0};

        bool operator==(const LostFare&) const = default;
    };

    int coins = 0;
    TraitLevels bought{};
    Abilities abilities;
    LostFare lost;
    std::map<std::string, SavedLevel> levels;  // by `Level::name`

    bool operator==(const SavedGame&) const = default;
};

/// `earlier`, brought up to date with a world that was resumed from it, as that world would be after a rest.
/// What it holds for other levels, and for ids that this one lacks, is kept.
[[nodiscard]] SavedGame saved_from(SavedGame earlier, const Level& level, const World& world);

/// The Ferrier stands at their mooring, and what was done is done already: no gate is seen to open.
[[nodiscard]] World resumed_world(const Level& level, const SavedGame& saved);

}  // namespace tidefold
