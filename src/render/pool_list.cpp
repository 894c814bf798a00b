#include "tidefold/render/pool_list.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// As shaders/water.frag numbers them.
constexpr float puddle_kind = 0, top_kind = 1, side_kind = 2;
constexpr float puddle_waves = 0.25f;
constexpr float beat_s = 1.7f;
/// The share of the wind's speed at which waves drift.
constexpr float wind_drift = 0.06f;
/// Every size of wave repeats within this.
constexpr float wave_period_m = 2048;
/// A lamp streaks water that is within this many of its ranges.
constexpr float streak_ranges = 2;
constexpr float brightest_lamp = 32;

Vec2 on_ground(const Vec3& point) {
    return {point.x, point.z};
}

Vec3 nearest_in(const Bounds& box, const Vec3& point) {
    return glm::clamp(point, box.min, box.max);
}

/// The lamps over `top` that look brightest from the focus.
std::array<Vec4, 3> streaking(std::span<const Lamp> lamps, const Bounds& top, const Projection& camera) {
    std::array<Vec4, 3> chosen{Vec4(0), Vec4(0), Vec4(0)};
    std::array<float, 3> weights{};
    for (const Lamp& lamp : lamps) {
        const float reach_m = streak_ranges * lamp.range_m;
        const float near = ramp(reach_m, reach_m / 2, glm::distance(nearest_in(top, lamp.position), lamp.position));
        const Vec3 seen = camera.to_view(lamp.position);
        if (near == 0 || lamp.position.y < top.min.y || seen.z < camera.near_m) continue;
        const float weight = near * (lamp.colour.r + lamp.colour.g + lamp.colour.b) / (25 + length_squared(seen));
        const auto weakest = std::ranges::min_element(weights);
        if (weight <= *weakest) continue;
        *weakest = weight;
        const Vec3 bytes = glm::round(glm::sqrt(glm::clamp(lamp.colour * near / brightest_lamp, 0.0f, 1.0f)) * 255.0f);
        chosen[weakest - weights.begin()] = {seen, glm::dot(bytes, Vec3(1, 256, 65536))};
    }
    return chosen;
}

/// The corners of a pool's top, less what the fold has cut away.
std::vector<Vec3> rim_of(const Shown<Pool>& shown, const RenderFrame& frame) {
    const Vec2 half = shown.what->size / 2.0f;
    std::array<Vec3, 4> corners{
        {{-half.x, 0, -half.y}, {half.x, 0, -half.y}, {half.x, 0, half.y}, {-half.x, 0, half.y}}};
    for (Vec3& corner : corners) corner = transform_point(shown.transform, corner);
    std::vector<Vec3> rim;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3& from = corners[index];
        const Vec3& to = corners[(index + 1) % corners.size()];
        const float from_m = glm::dot(from, frame.cut_axis) - frame.cut_m;
        const float to_m = glm::dot(to, frame.cut_axis) - frame.cut_m;
        if (from_m > 0) rim.push_back(from);
        if ((from_m > 0) != (to_m > 0)) rim.push_back(glm::mix(from, to, from_m / (from_m - to_m)));
    }
    return rim;
}

/// Whether the eye is on the side of a face that `outwards` points to. Both are in view space.
bool faces_eye(const Projection& camera, const Vec3& point, const Vec3& outwards) {
    return glm::dot(outwards, point * camera.convergence + Vec3(0, 0, 1)) < -1e-4f;
}

}  // namespace

void PoolList::build(const Projection& camera, const RenderFrame& frame, Vec2 ripple_corner_m) {
    sides_.clear();
    tops_.clear();
    const WaterFrame* water = frame.ambience.water;
    const Vec2 focus = on_ground(camera.focus);
    const Vec2 drift_m = water != nullptr ? water->blown_m * wind_drift : Vec2(0);
    const float beat = 2 * pi * glm::fract(frame.time_s / beat_s);
    const WaterVertex puddle{
        .seen_push = Vec4(0),
        .kind_waves_live_rain = {puddle_kind, puddle_waves, 0, water != nullptr ? water->rain_at(camera.focus) : 0},
        .colour_clarity = {0, 0, 0, 1},
        .waves_ripples = {glm::mod(focus - drift_m, wave_period_m), focus - ripple_corner_m},
        .top_visibility_beat = {0, 1, cosine(beat), sine(beat)},
        .lamps = streaking(frame.lamps, Bounds{camera.focus, camera.focus}.padded(8), camera)};
    puddles_.fill(puddle);
    if (water == nullptr) return;

    // Nothing writes depth here, so the highest, which is the nearest, comes last.
    std::vector<Shown<Pool>> pools = water->pools;
    std::ranges::stable_sort(pools, {}, [](const Shown<Pool>& shown) { return shown.transform[3].y; });
    for (const Shown<Pool>& shown : pools) add(camera, frame, shown, puddle);
}

void PoolList::add(const Projection& camera, const RenderFrame& frame, const Shown<Pool>& shown, WaterVertex face) {
    const Pool& pool = *shown.what;
    std::vector<Vec3> rim = rim_of(shown, frame);
    const Vec3 down = Vec3(shown.transform[1]) * -pool.depth_m * camera.axes;
    Bounds top;
    Bounds seen;
    for (Vec3& corner : rim) {
        top.include(corner);
        corner = camera.to_view(corner);
        seen.include(corner);
        seen.include(corner + down);
    }
    if (rim.size() < 3 || shown.visibility <= 0 || !camera.may_see(seen)) return;

    const WaterFrame& water = *frame.ambience.water;
    const Vec3 flow = Mat3(shown.transform) * Vec3(pool.current.x, 0, pool.current.y);
    const Vec2 waves_m = glm::mod(Vec2(face.waves_ripples) - on_ground(flow) * frame.time_s, wave_period_m);
    face.kind_waves_live_rain = {top_kind, pool.waves, pool.arcs.empty() || !shown.live ? 0 : 1,
                                 water.rain_at(nearest_in(top, camera.focus) + world_up)};
    face.colour_clarity = {pool.colour, pool.clarity_m};
    face.waves_ripples.x = waves_m.x;
    face.waves_ripples.y = waves_m.y;
    face.top_visibility_beat.x = top.max.y - camera.focus.y;
    face.top_visibility_beat.y = shown.visibility;
    face.lamps = streaking(frame.lamps, top, camera);
    const auto add_triangle = [&](std::vector<WaterVertex>& list, const std::array<Vec3, 3>& corners) {
        for (const Vec3& corner : corners) list.emplace_back(face).seen_push = {corner, water.push_m};
    };

    const Vec3 up = normalize_or(-down, world_up);
    for (std::size_t index = 2; index < rim.size() && faces_eye(camera, rim[0], up); ++index) {
        add_triangle(tops_, {rim[0], rim[index - 1], rim[index]});
    }
    face.kind_waves_live_rain.x = side_kind;
    // Flat, a side reaches above the top, for the crests to stand in.
    constexpr float headroom_m = 0.25f;
    const Vec3 lift = up * (frame.drain >= 1 ? headroom_m : 0);
    for (std::size_t index = 0; index < rim.size(); ++index) {
        const Vec3& from = rim[index];
        const Vec3& to = rim[(index + 1) % rim.size()];
        Vec3 outwards = normalize_or(glm::cross(to - from, up), Vec3(0));
        if (glm::dot(outwards, from - rim[(index + 2) % rim.size()]) < 0) outwards = -outwards;
        if (!faces_eye(camera, from, outwards)) continue;
        add_triangle(sides_, {from + lift, to + lift, to + down});
        add_triangle(sides_, {from + lift, to + down, from + down});
    }
}

}  // namespace tidefold
