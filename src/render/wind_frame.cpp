#include "tidefold/render/wind_frame.hpp"

#include "tidefold/core/spring.hpp"

namespace tidefold {

Vec3 WindFrame::drawn_through(const Vec3& place, const Vec3& blown) const {
    Vec3 result = blown;
    for (const auto& [from_world, draught, share] : draughts) {
        const Vec3 from_middle = transform_point(from_world, place) - world_up * (draught.size.y / 2);
        const float outside_m = glm::length(glm::max(glm::abs(from_middle) - draught.size / 2.0f, 0.0f));
        if (outside_m >= draught.fade_m) continue;
        result = glm::mix(result, rotation(draught.turn) * blown * draught.strength,
                          share * ease_between(draught.fade_m, 0, outside_m));
    }
    return result;
}

}  // namespace tidefold
