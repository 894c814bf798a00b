#include "tidefold/view/figure/slide_meter.hpp"

#include <algorithm>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {

void SlideMeter::watch(const Skeleton& skeleton, const Physique& physique, const Surroundings& surroundings) {
    const float depth_m = physique.leg_m();
    for (int foot = 0; foot < physique.legs; ++foot) {
        const Vec3 toe = toe_of(skeleton, physique, foot);
        std::optional<Vec3>& came_down = came_down_[foot];
        if (!cast_ray(surroundings, toe + world_up * depth_m, world_up * -(depth_m + contact_m))) {
            came_down.reset();
        } else if (came_down) {
            worst_m_ = std::max(worst_m_, glm::length(horizontal(toe - *came_down)));
        } else {
            came_down = toe;
            ++footfalls_;
        }
    }
}

}  // namespace tidefold
