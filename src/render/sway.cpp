#include "tidefold/render/sway.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/render/wind_frame.hpp"

namespace tidefold {
namespace {

/// Flutter is a second noise, finer and quicker than the eddies. The shader has the same fineness and wave.
constexpr float flutter_fineness = 1.7f;
constexpr float flutter_pace = 1.6f;
constexpr Vec2 wave_radians_per_m{6, -3};
constexpr float fastest_wave = 2.4f;  // in metres a second; any faster, and cloth flickers

/// Water carries a tip this far for each metre a second, up to the fastest that makes a difference.
constexpr float current_push_s = 0.5f;
constexpr float fastest_current = 1.5f;

/// These two bound what `away_from_wader` does.
constexpr float wader_reach_m = 2;
constexpr float wader_push_m = 0.8f;

}  // namespace

Swaying swaying_of(const WindFrame& frame, float time_s, const Sway& sway, const Vec3& origin, const Bounds& box) {
    const Wind& wind = frame.wind;
    const bool in_water = sway.current != Vec2(0);
    const Vec3 blown = in_water ? no_longer_than({sway.current.x, 0, sway.current.y}, fastest_current)
                                : frame.drawn_through(box.centre(), wind.heading() * wind.strength);
    const Vec3 push = blown * (sway.horizontal * (in_water ? current_push_s : wind.horizontal_m));
    const float lift_m = glm::length(blown) * sway.vertical * (in_water ? current_push_s / 4 : wind.vertical_m);
    const float gusts = in_water ? 0 : wind.gusts.strength;
    const Vec3 heading = normalize_or(blown, wind.heading());

    const Vec2 place(origin.x, origin.z);
    const Vec2 drift = in_water ? sway.current : wind.towards * wind.speed;
    const float travelled_m = std::min(glm::length(drift), fastest_wave) * time_s;
    const float wave = glm::dot(Vec2(glm::dot(origin, heading) - travelled_m, origin.y), wave_radians_per_m);
    const Vec2 eddy = (place - drift * time_s) / wind.eddy_m;
    const Vec2 flutter = (place - drift * (time_s * flutter_pace)) * (flutter_fineness / wind.eddy_m);
    const Vec2 front = -wind.towards / (wind.gusts.speed * wind.gusts.every_s);

    const float push_m = glm::length(push);
    Swaying swaying{
        .record = {.push_lift_gusts = {push.x, push.z, lift_m, gusts},
                   .eddy_flutter = {eddy, flutter},
                   .front_spacing_wave = {front, wind.gusts.every_s / wind.gusts.lasts_s, std::fmod(wave, 2 * pi)},
                   .heading_scale_bias = {heading.x, heading.z, 1 / wind.eddy_m, wind.bias}},
        .reach_m = push_m * (1.3f + 1.4f * gusts) + lift_m * (1 + gusts),
        .usual_m = std::max(push_m, lift_m) * (0.5f + 0.6f * gusts)};
    if (frame.wader && box.padded(wader_reach_m).contains(*frame.wader)) {
        swaying.record.wader_phase = {*frame.wader - origin, 0};
        swaying.reach_m += wader_push_m;
        swaying.usual_m += wader_push_m;
    }
    swaying.record.wader_phase.w = wind.gust_phase(origin, time_s);
    return swaying;
}

}  // namespace tidefold
