#pragma once

#include <vector>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Anything up to this tall is framed as one of the subject's own size.
inline constexpr float ordinary_height_m = 2;
/// Both bodies are held in a window at least this many times as wide as it is tall.
inline constexpr float narrowest_aspect = 4.0f / 3;

/// How much of the camera a quarry commands.
enum class Regard : std::uint8_t {
    locked,  // both views frame it
    boss,    // the flat view frames it, and the deep one stays the player's
    near,    // the flat view only closes in
};

/// What the subject is fighting.
struct Quarry {
    Vec3 feet{0};
    float height_m = 1.8f;
    float radius_m = 0.35f;
    std::vector<Vec3> raised;  // from its feet to where its weapons are, or are about to be, over its head
    float crowd_m = 0;         // how far from the subject the furthest in the fight is
    Regard regard = Regard::locked;

    [[nodiscard]] float top_m() const {
        float most_m = height_m;
        for (const Vec3& tip : raised) most_m = glm::max(most_m, tip.y);
        return most_m;
    }
};

}  // namespace tidefold
