#include "tidefold/view/air/lamp_life.hpp"

#include "tidefold/core/noise.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

float lamp_strength(const Lamp& lamp, float time_s) {
    // A rise and a fall take two cells of noise, so this keeps a flicker under three flashes a second.
    constexpr float cells_per_s = 5.5f;
    float strength = 1;
    if (lamp.flicker > 0) {
        const float lane = glm::dot(lamp.position, Vec3(1.3f, 2.9f, 4.7f));
        strength -= lamp.flicker * value_noise({time_s * cells_per_s, glm::floor(lane)}, 0);
    }
    if (lamp.pulse_s > 0) {
        strength *= square(0.5f + 0.5f * cosine(2 * pi * glm::fract(time_s / lamp.pulse_s - lamp.pulse_phase)));
    }
    return strength;
}

}  // namespace tidefold
