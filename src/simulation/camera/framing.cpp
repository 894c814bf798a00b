#include "tidefold/simulation/camera/framing.hpp"

namespace tidefold {

Viewpoint Framing::viewpoint(const Vec3& point) const {
    Viewpoint view{.yaw = yaw,
                   .pitch = pitch,
                   .half_height_m = half_height_m,
                   .convergence = lens / half_height_m,
                   .near_m = -near_m};
    view.focus = point - view.axes() * Vec3(place * half_height_m, 0);
    return view;
}

Framing mix(const Framing& from, const Framing& to, float share) {
    if (share <= 0) return from;
    if (share >= 1) return to;
    return {.yaw = glm::mix(from.yaw, to.yaw, share),
            .pitch = glm::mix(from.pitch, to.pitch, share),
            .place = glm::mix(from.place, to.place, share),
            .half_height_m = from.half_height_m * raise(to.half_height_m / from.half_height_m, share),
            .lens = glm::mix(from.lens, to.lens, share),
            .near_m = glm::mix(from.near_m, to.near_m, share)};
}

}  // namespace tidefold
