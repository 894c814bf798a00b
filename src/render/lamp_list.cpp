#include "tidefold/render/lamp_list.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/render/screen_box.hpp"

namespace tidefold {
namespace {

struct Ball {
    Vec3 centre;
    float radius_m;
};

/// Past this, what shaders/lamp.frag adds is under half a step of its eight bits.
float lit_range_m(const Lamp& lamp) {
    const float brightest = std::max({lamp.colour.r, lamp.colour.g, lamp.colour.b, 1e-6f});
    const float window = std::sqrt((square(lamp.range_m) / 2 + 1) / (255 * brightest));
    return lamp.range_m * std::sqrt(std::max(1 - window, 0.5f));
}

Ball ball_round(const Lamp& lamp) {
    if (lamp.outer_angle >= pi / 2) return {lamp.position, lit_range_m(lamp)};
    const float along = cosine(lamp.outer_angle);
    if (lamp.outer_angle >= pi / 4) {
        return {lamp.position + lamp.direction * (lamp.range_m * along), lamp.range_m * sine(lamp.outer_angle)};
    }
    const float radius_m = lamp.range_m / (2 * along);
    return {lamp.position + lamp.direction * radius_m, radius_m};
}

/// The part of the picture that a ball in view space can cover, in clip space.
Vec4 screen_corners(const Projection& camera, const Ball& seen) {
    const Vec2 centre(seen.centre);
    const float shrink = camera.shrink_at(seen.centre.z);
    const float spread = seen.radius_m * camera.convergence;
    Vec4 corners(-infinity, -infinity, infinity, infinity);
    if (shrink > 1.01f * spread) {
        // Where the eye's tangents to it cross the plane of the focus.
        const float clear = square(shrink) - square(spread);
        const Vec2 half = seen.radius_m * glm::sqrt(clear + centre * centre * square(camera.convergence));
        corners = Vec4(centre * shrink - half, centre * shrink + half) / clear;
    }
    const Vec2 to_clip = 2 * camera.texels_per_m / Vec2(camera.size);
    return glm::clamp(corners * Vec4(to_clip, to_clip), -1.0f, 1.0f);
}

}  // namespace

std::vector<LampRecord> lamp_records(const Projection& camera, std::span<const Lamp> lamps, LampLight light) {
    std::vector<LampRecord> records;
    for (const Lamp& lamp : lamps) {
        Ball reach = ball_round(lamp);
        reach.centre = camera.to_view(reach.centre);
        if (!camera.may_see(Bounds{reach.centre, reach.centre}.padded(reach.radius_m))) continue;
        // Cosines: a point lamp's cone takes in every direction.
        const float outer = lamp.outer_angle < pi ? cosine(lamp.outer_angle) : -2;
        const float inner = std::max(cosine(lamp.inner_angle), outer + 1e-3f);
        const float ahead_m = reach.centre.z + (light == LampLight::in_fog ? -reach.radius_m : reach.radius_m);
        records.push_back({screen_corners(camera, reach),
                           {camera.to_view(lamp.position), lamp.range_m},
                           {lamp.colour, inner},
                           {lamp.direction * camera.axes, outer},
                           Vec4(depth_at(camera, ahead_m))});
    }
    return records;
}

}  // namespace tidefold
