#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

/// A stretch of a level that is proved by itself.
struct Section {
    std::string name;
    std::vector<Bounds> boxes;
    Vec3 start{0};
    bool aside = false;          // off the way through; any other starts where the last such ended, or at the spawn
    std::optional<Vec3> end;     // where to stand, deep; without one, it ends at the level's goal
    std::vector<int> leaves_on;  // actors that must be on by then, and that later sections start with
    Error place;

    /// With no boxes, it is everywhere.
    [[nodiscard]] bool meets(const Bounds& other) const {
        return boxes.empty() || std::ranges::any_of(boxes, [&other](const Bounds& box) { return box.overlaps(other); });
    }
    [[nodiscard]] bool holds(const Vec3& point, float within_m = 0) const {
        return meets(Bounds{point, point}.padded(within_m));
    }
};

}  // namespace tidefold
