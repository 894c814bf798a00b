#pragma once

#include <optional>

#include "tidefold/simulation/collision/surroundings.hpp"
#include "tidefold/view/figure/physique.hpp"

namespace tidefold {

/// Measures how far feet slide, from posed bones and the ground alone: it is not told which feet are meant to be down.
class SlideMeter {
public:
    /// A toe is on the ground while it is no higher above it than this, or is under it.
    static constexpr float contact_m = 0.015f;

    /// Call it for consecutive frames, on ground that stands still.
    void watch(const Skeleton& skeleton, const Physique& physique, const Surroundings& surroundings);

    /// The furthest that a toe has got, over the ground, from where it came down.
    [[nodiscard]] float worst_m() const { return worst_m_; }
    [[nodiscard]] int footfalls() const { return footfalls_; }

private:
    std::array<std::optional<Vec3>, most_feet> came_down_;
    float worst_m_ = 0;
    int footfalls_ = 0;
};

}  // namespace tidefold
