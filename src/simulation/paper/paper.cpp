#include "tidefold/simulation/paper/paper.hpp"

#include <algorithm>

#include "tidefold/core/noise.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

using Stage = PaperSheet::Stage;

constexpr float sheet_radius_m = 0.5f;
constexpr float surface_within_m = 1;
constexpr float above_surface_m = 0.035f;
constexpr int tries_per_sheet = 12;

constexpr float tearing_speed = 3.5f;
constexpr float warning_s = 1.3f;
/// Sheets that a front reaches within this long of the first go as one flight, which has one time to be gone by.
constexpr float flight_s = 0.8f;
constexpr float spare_s = 0.25f;
constexpr Vec2 updraughts{1, 12};
constexpr float lingers_s = 2;
constexpr float fades_s = 0.5f;

std::optional<SheetPose> find_place(const PaperDrift& drift, const Mat4& transform, const Vec3& downwind,
                                    const Surroundings& surroundings, Random& random) {
    const bool pasted = drift.on == PaperDrift::On::wall;
    const Vec3 spot = random.in_box({drift.size / 2.0f, pasted ? 0.14f : 0.7f});
    const Vec3 outward = pasted ? normalize_or(Vec3(transform[2]), world_up) : world_up;
    const Vec3 aim = transform_point(transform, pasted ? Vec3(spot.x, spot.y, 0) : Vec3(spot.x, 0, spot.y));
    const auto hit = cast_ray(surroundings, aim + outward * surface_within_m, outward * (-2 * surface_within_m));
    if (!hit || glm::dot(hit->face_normal, outward) < 0.85f) return std::nullopt;

    // On the ground, its loose corners lie upwind.
    const Vec3 face = hit->face_normal;
    const Vec3 right = normalize_or(glm::cross(pasted ? world_up : downwind, face), Vec3(0));
    if (right == Vec3(0)) return std::nullopt;
    const SheetPose pose{hit->point + face * (above_surface_m + 0.02f * random.unit()),
                         turn_about(face, spot.z) * Mat3(right, glm::cross(face, right), face)};
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
        const Vec3 point = pose.at({corner * SheetPose::half_size, 0});
        if (!cast_ray(surroundings, point, face * -0.12f)) return std::nullopt;
    }
    if (!is_clear(pose, surroundings) || !solids_around(surroundings, pose.centre).empty()) return std::nullopt;
    return pose;
}

Vec3 sheltered(const PaperScene& scene, const Vec3& place, const Vec3& blown) {
    return scene.shelter ? scene.shelter(place, blown) : blown;
}

/// What it takes to be over the top of the picture in time, unless the wind alone will have seen to it.
float updraught(const PaperScene& scene, const Vec3& place, const Vec3& air, float left_s) {
    const float within_s = std::max(left_s, 0.1f);
    const Vec3 blown_to = place + air * std::max(left_s - PaperSheet::chase_s, 0.0f);
    if (!scene.sight.shows(blown_to)) return updraughts.x;
    const Viewpoint& view = scene.sight.viewpoint;
    const Mat3& axes = scene.sight.axes;
    const Vec3 seen = (blown_to - view.focus) * axes;
    const float short_m = view.half_height_m * view.shrink_at(seen.z) + 2 * sheet_radius_m - seen.y;
    const float gain = std::max(axes[1].y - view.half_height_m * view.convergence * axes[2].y, 0.1f);
    return glm::clamp(short_m / gain / within_s, updraughts.x, updraughts.y);
}

}  // namespace

float Paper::Scrap::left_at(float time_s) const {
    return sheet.is_loose() ? ramp(due_s + lingers_s + fades_s, due_s + lingers_s, time_s) : 1;
}

float PaperSight::distance_m(const Vec3& place) const {
    const Vec3 seen = (place - viewpoint.focus) * axes;
    return glm::length(seen - Vec3(0, 0, std::min(std::max(seen.z, viewpoint.near_m), 0.0f)));
}

bool PaperSight::shows(const Vec3& place) const {
    const Vec3 seen = (place - viewpoint.focus) * axes;
    const Vec2 half = Vec2(aspect, 1) * (viewpoint.half_height_m * viewpoint.shrink_at(seen.z + sheet_radius_m));
    return half.y > 0 && std::abs(seen.x) < half.x + sheet_radius_m && std::abs(seen.y) < half.y + sheet_radius_m &&
           distance_m(place) < Paper::shown_within_m;
}

const Paper::Drift& Paper::lay(const PaperDrift& drift, const Mat4& transform, std::uint64_t seed, const Vec3& downwind,
                               const Surroundings& surroundings) {
    Drift& laid = drifts_.emplace_back();
    Random random(seed);
    const bool pasted = drift.on == PaperDrift::On::wall;
    for (int tries = drift.count * tries_per_sheet; tries > 0 && std::ssize(laid.scraps) < drift.count; --tries) {
        const auto pose = find_place(drift, transform, downwind, {.fixed = surroundings.fixed}, random);
        const auto crowds = [&pose](const Scrap& other) {
            return glm::distance(other.sheet.home().centre, pose->centre) < 0.62f;
        };
        if (!pose || std::ranges::any_of(laid.scraps, crowds)) continue;
        const int print = random.below(1 << 16);
        laid.scraps.push_back({PaperSheet(*pose, pasted, random.bits()), print});
        laid.bounds.include(pose->centre);
    }
    return laid;
}

void Paper::put_all_back() {
    for (Drift& drift : drifts_) {
        for (Scrap& scrap : drift.scraps) scrap.sheet.put_back();
    }
}

void Paper::advance(const PaperScene& scene) {
    // The slack keeps a frame of one tick, give or take its rounding, to one step.
    const int steps = static_cast<int>(std::ceil(scene.elapsed_s / (1.1f * tick_s)));
    for (Drift& drift : drifts_) {
        const bool is_near =
            scene.sight.distance_m(drift.bounds.centre()) < shown_within_m + glm::length(drift.bounds.size()) / 2;
        // One that has just fallen out of range stays awake until all of its sheets are back.
        const auto is_out = [](const Scrap& scrap) { return scrap.sheet.stage() != Stage::lying; };
        drift.awake = drift.present && (is_near || (drift.awake && std::ranges::any_of(drift.scraps, is_out)));
    }
    for (int left = steps - 1; left >= 0; --left) {
        const float elapsed_s = scene.elapsed_s / static_cast<float>(steps);
        for (Drift& drift : drifts_) {
            if (!drift.awake) continue;
            for (Scrap& scrap : drift.scraps) {
                step(scrap, scene, scene.time_s - static_cast<float>(left) * elapsed_s, elapsed_s);
            }
        }
    }
}

void Paper::step(Scrap& scrap, const PaperScene& scene, float time_s, float elapsed_s) {
    PaperSheet& sheet = scrap.sheet;
    const Vec3 place = sheet.pose().centre;
    if (sheet.stage() == Stage::gone) {
        if (!scene.sight.shows(sheet.home().centre)) sheet.put_back();
        return;
    }
    const Wind& wind = scene.wind;
    if (sheet.stage() == Stage::lying) {
        if (!scene.sight.shows(place)) return;
        const float exposure = glm::length(sheltered(scene, place, wind.heading() * wind.strength));
        const float gust =
            wind.gusts.strength * std::max(wind.gust(place, time_s + warning_s), wind.gust(place, time_s));
        const float underfoot = scene.wader ? ramp(1.4f, 0.5f, glm::distance(place, *scene.wader)) : 0;
        const float stir = exposure * (0.5f * saturate(wind.eddy(place, time_s)) + gust + underfoot);
        sheet.step({.stir = saturate(stir), .time_s = time_s, .elapsed_s = elapsed_s}, scene.surroundings);
        return offer_to_gust(scrap, scene, time_s, elapsed_s);
    }
    Vec3 air = sheltered(scene, place, wind.velocity(place, time_s));
    air.y = updraught(scene, place, air, scrap.due_s - spare_s - time_s) + static_cast<float>(scrap.print % 7) * 0.2f;
    sheet.step({air, 1, time_s, elapsed_s}, scene.surroundings);
    // It flies on until it is due, in case the camera turns after it.
    if (scrap.left_at(time_s) == 0 || (time_s >= scrap.due_s && !scene.sight.shows(sheet.pose().centre)))
        sheet.vanish();
}

void Paper::offer_to_gust(Scrap& scrap, const PaperScene& scene, float time_s, float elapsed_s) {
    const Wind& wind = scene.wind;
    const Vec3 place = scrap.sheet.home().centre;
    const auto number = static_cast<int>(std::floor(wind.gust_phase(place, time_s)));
    // No two let go at quite the same moment.
    const float holds_s = 0.1f + 0.015f * static_cast<float>(scrap.print % 11);
    const float since_s = time_s - wind.gust_arrival_s(number, place) - holds_s;
    if (since_s < 0 || since_s > 2 * elapsed_s || scene.sight.distance_m(place) > taken_within_m) return;
    const float added = std::max(wind.gusts.speed - wind.speed, 0.0f) * wind.gusts.strength;
    const Vec3 blown = sheltered(scene, place, wind.heading() * (wind.strength * added));
    if (glm::length(blown) < tearing_speed) return;

    if (number != gust_) taken_ = 0;
    gust_ = number;
    const int share = fewest_taken + static_cast<int>(cell_noise({number, 0}, 0) * (most_taken - fewest_taken + 1));
    if (taken_ == share) return;
    ++taken_;
    if (time_s - flight_began_s_ > flight_s) flight_began_s_ = time_s;
    scrap.due_s = flight_began_s_ + gone_within_s;
    scrap.sheet.tear(glm::normalize(blown));
}

}  // namespace tidefold
