#pragma once

#include <optional>
#include <vector>

#include "tidefold/geometry/wind.hpp"

namespace tidefold {

/// A draught in its place.
struct DraughtBox {
    Mat4 from_world{1};
    Draught draught;
    float share = 1;  // it eases in and out when it is switched
};

/// The wind of one picture. With none, nothing sways.
struct WindFrame {
    Wind wind;
    std::vector<DraughtBox> draughts;  // later ones prevail
    std::optional<Vec3> wader;         // the feet of a body that plants bend away from

    /// What the draughts make of `blown`, a level vector that is in proportion to the wind at the place.
    [[nodiscard]] Vec3 drawn_through(const Vec3& place, const Vec3& blown) const;
    /// Of the air, draughts included.
    [[nodiscard]] Vec3 velocity(const Vec3& place, float time_s) const {
        return drawn_through(place, wind.velocity(place, time_s));
    }
};

}  // namespace tidefold
