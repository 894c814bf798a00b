#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

/// A stretch of a level that is proved by itself. It starts where the one before it ends, or at the spawn.
struct Section {
    std::string name;
    std::vector<Bounds> boxes;
    std::optional<Vec3> end;     // where to stand, deep; without one, it ends at the level's goal
    std::vector<int> leaves_on;  // actors that must be on by then, and that later sections start with
    Error place;

    [[nodiscard]] bool holds(const Vec3& point) const {
        return std::ranges::any_of(boxes, [&point](const Bounds& box) { return box.contains(point); });
    }
};

}  // namespace tidefold
