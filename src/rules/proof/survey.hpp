#pragma once

#include "tidefold/rules/proof/footholds.hpp"
#include "tidefold/rules/proof/situation.hpp"

namespace tidefold {

/// What a search of one section goes by.
struct Survey {
    static constexpr std::size_t out_of_bounds = SIZE_MAX;

    const Level& level;
    const Footholds& footholds;
    const World& base;  // what worlds are packed against
    std::size_t section = 0;
    Workings workings{level, level.sections[section]};

    /// The section whose business a point is. What is in no section's boxes is that of any that is near.
    [[nodiscard]] std::size_t owner_of(const Vec3& point) const {
        constexpr float doorstep_m = 2;
        const Section& own = level.sections[section];
        const float from_ends_m =
            std::min(glm::distance(own.start, point), glm::distance(own.end.value_or(own.start), point));
        if (from_ends_m < doorstep_m) return section;
        for (const float within_m : {0.0f, section_surround_m}) {
            if (own.holds(point, within_m)) return section;
            for (std::size_t other = 0; other < level.sections.size(); ++other) {
                if (level.sections[other].holds(point, within_m)) return other;
            }
        }
        return out_of_bounds;
    }
};

}  // namespace tidefold
