#pragma once

#include "tidefold/rules/proof/footholds.hpp"
#include "tidefold/rules/proof/situation.hpp"

namespace tidefold {

/// What is worked out once for a level, and shared by all its searches.
struct Survey {
    const Level& level;
    Workings workings;
    Footholds footholds;
    World base;  // what worlds are packed against

    /// The section whose business a point is, for a search of `section`: that one, unless it lies only in another.
    [[nodiscard]] std::size_t owner_of(const Vec3& point, std::size_t section) const {
        constexpr float doorstep_m = 2;
        const auto is_near_end = [&](std::size_t index) {
            return level.sections[index].end && glm::distance(*level.sections[index].end, point) < doorstep_m;
        };
        if (level.sections[section].holds(point) || is_near_end(section) || (section > 0 && is_near_end(section - 1))) {
            return section;
        }
        for (std::size_t other = 0; other < level.sections.size(); ++other) {
            if (level.sections[other].holds(point)) return other;
        }
        return section;
    }
};

}  // namespace tidefold
