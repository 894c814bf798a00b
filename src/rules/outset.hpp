#pragma once

#include <string>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// How a run begins, where that is not as a new game does.
struct Outset {
    bool peaceful = false;  // see `World::peaceful`
    std::string section;    // it begins at this one's start, with what earlier ones leave on

    bool operator==(const Outset&) const = default;
};

/// An unknown section is an error that lists the known ones.
[[nodiscard]] Result<World> world_at(const Level& level, const Outset& outset);

/// Where a section starts, facing its end.
[[nodiscard]] Spawn start_of(const Level& level, std::size_t section);

/// Takes the enemies out of a world.
void pacify(World& world);

}  // namespace tidefold
