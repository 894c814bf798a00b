#include "tidefold/render/stroke_list.hpp"

#include <algorithm>

#include "tidefold/core/random.hpp"
#include "tidefold/geometry/water_bounds.hpp"

namespace tidefold {
namespace {

/// As shaders/rain.vert numbers them.
constexpr float lit_kind = 0, falling_kind = 1, splash_kind = 2, arc_kind = 3;

constexpr float cell_m = 4;
constexpr float drops_per_cell = 56;
constexpr float splashes_per_cell = 20;
/// Rain is this deep, about its centre, and its drops are as dense as they get within the second of the eye.
constexpr float rain_height_m = 14;
constexpr float dense_m = 6;
constexpr float fall_speed = 11;
constexpr float streak_s = 0.042f;
constexpr float splash_s = 0.2f;
constexpr float splashes_seen_m = 14;
/// Flat, only this much of the rain behind the cut is drawn.
constexpr float flat_rain_m = 12;

constexpr float spouts_seen_m = 80;
constexpr float arcs_seen_m = 70;
constexpr float most_spout_strokes = 700;
constexpr Vec3 spray_white{0.8f, 0.92f, 0.92f};
constexpr Vec3 spray_teal{0.25f, 0.45f, 0.48f};
constexpr Vec3 danger{1, 0.195f, 0.042f};

/// A stream that is the same whenever these are.
Random lots_for(int first, int second, int third = 0) {
    const auto bits = [](int number) { return std::uint64_t{static_cast<std::uint32_t>(number)}; };
    return Random(Random(bits(first) << 32U | bits(second)).bits() + bits(third));
}

int whole(float number) {
    return static_cast<int>(std::floor(number));
}

class Strokes {
public:
    Strokes(const Projection& camera, const RenderFrame& frame, std::vector<StrokeVertex>& into)
        : camera_(camera), frame_(frame), water_(*frame.ambience.water), into_(into) {}

    void add_rain() {
        const Vec3 centre = rain_centre(camera_);
        const float half_width_m = static_cast<float>(camera_.size.x) / (2 * camera_.texels_per_m);
        const float reach_m = frame_.drain < 1 ? StrokeList::rain_reach_m : glm::clamp(half_width_m + 2, 12.0f, 28.0f);
        const Int2 first(glm::floor((Vec2(centre.x, centre.z) - reach_m) / cell_m));
        const Int2 last(glm::floor((Vec2(centre.x, centre.z) + reach_m) / cell_m));
        if (std::ranges::none_of(water_.showers, [&](const Shower& shower) {
                return shower.intensity > 0 && shower.bounds().padded(reach_m + cell_m).contains(centre);
            })) {
            return;
        }
        for (const Lamp& lamp : frame_.lamps) {
            if (glm::distance(lamp.position, centre) < reach_m && lamps_.size() < 8) lamps_.push_back(&lamp);
        }
        for (Int2 cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) add_rain(cell, centre.y);
        }
    }

    void add_spout(const Shown<Spout>& shown, int serial) {
        const Spout& spout = *shown.what;
        const Bounds box = bounds_of(Spout{Mat4(1), spout.width_m, spout.fall_m, spout.throw_m});
        if (shown.visibility <= 0 || !in_sight(box.transformed(shown.transform).padded(0.5f), spouts_seen_m)) return;
        const auto at = [&](const Vec3& local) { return transform_point(shown.transform, local); };
        const float shrink = std::max(camera_.shrink_at(camera_.to_view(at(box.centre())).z), 0.3f);
        // Enough to all but fill its width, at any distance.
        const float columns = spout.width_m * camera_.texels_per_m / shrink;
        const float fall_s = std::sqrt(spout.fall_m / 5);
        const int count = whole(std::min(6 + columns * (7 + 1.5f * spout.fall_m), most_spout_strokes));
        for (int index = 0; index < count; ++index) {
            const float time = frame_.time_s / fall_s + lots_for(serial, index).unit();
            Random lots = lots_for(serial, index, whole(time) + 1);
            const float across = lots.spread(spout.width_m / 2);
            const float throw_m = spout.throw_m * lots.between(0.75f, 1.15f);
            const auto flown = [&](float share) {
                return at({across * (1 - 0.25f * share), -spout.fall_m * square(share), throw_m * share});
            };
            const float share = glm::fract(time);
            const Vec4 colour(lots.chance(0.3f + 0.4f * share) ? spray_white : spray_teal, 0.9f * shown.visibility);
            add(flown(std::max(share - 0.05f, 0.0f)), flown(std::min(share + 0.09f, 1.0f)), lit_kind, colour);
            if (index % 3 != 0) continue;
            const Vec3 leap = lots.in_box({0.7f, 0.3f, 0.7f}) + world_up * 0.35f;
            const auto leapt = [&](float part) {
                return flown(1) + horizontal(leap) * part + world_up * (4 * leap.y * part * (1 - part));
            };
            const float part = glm::fract(2 * share);
            add(leapt(0.85f * part), leapt(0.85f * part + 0.15f), lit_kind, {spray_white, shown.visibility});
        }
    }

    void add_arcs(const Shown<Pool>& shown, int serial) {
        const Pool& pool = *shown.what;
        const Vec3 half{pool.size.x / 2, 1, pool.size.y / 2};
        if (pool.arcs.empty() || !shown.live || shown.visibility < 0.5f) return;
        if (!in_sight(Bounds{-half, half}.transformed(shown.transform), arcs_seen_m)) return;
        Vec3 shift{0};
        float age = 0;
        int life = 0;
        for (int end = 0; end + 1 < std::ssize(pool.arcs); end += 2) {
            // Each arc strikes somewhere near its last place, trembles, and goes out for a while.
            if (end == 0 || pool.arcs[end] != pool.arcs[end - 1]) {
                const float time = frame_.time_s * 1.3f + lots_for(serial, end).unit();
                age = glm::fract(time);
                life = whole(time * 10);
                shift = lots_for(serial, end, whole(time) + 1).in_box({1.2f, 0, 1.2f});
            }
            if (age > 0.55f) continue;
            const auto trembled = [&](int index) {
                const Vec3 jolt = lots_for(serial, (index + 1) / 2, life).in_box(Vec3(0.09f));
                return transform_point(shown.transform,
                                       glm::clamp(pool.arcs[index] + shift + jolt, -half * Vec3(1, 0, 1), half));
            };
            add(trembled(end), trembled(end + 1), arc_kind, {danger * (age < 0.12f ? 5.0f : 1.6f), 1});
        }
    }

private:
    [[nodiscard]] bool in_sight(const Bounds& box, float within_m) const {
        const Mat4 to_view = Mat4(glm::transpose(camera_.axes));
        const Bounds from_focus{box.min - camera_.focus, box.max - camera_.focus};
        return from_focus.padded(within_m).contains(Vec3(0)) && camera_.may_see(from_focus.transformed(to_view));
    }

    /// Whether a point is in the picture, and not so near the lens that its line would have to be clipped.
    [[nodiscard]] bool shows(const Vec3& point) const {
        const Vec3 seen = camera_.to_view(point);
        return seen.z > camera_.near_m + 1 && glm::dot(point, frame_.cut_axis) > frame_.cut_m &&
               camera_.may_see(Bounds{seen, seen}.padded(0.4f));
    }

    void add(const Vec3& head, const Vec3& tail, float kind, const Vec4& colour, float tail_opacity = 1) {
        if (!shows(head)) return;
        const Vec4 anchor(head - camera_.focus, water_.push_m);
        into_.push_back({{head - camera_.focus, kind}, anchor, colour});
        into_.push_back({{tail - camera_.focus, kind}, anchor, colour * Vec4(1, 1, 1, tail_opacity)});
    }

    /// What the shader adds to the daylight on a drop.
    [[nodiscard]] Vec3 lamplight(const Vec3& point) const {
        Vec3 light{0};
        for (const Lamp* lamp : lamps_) {
            const float squared = length_squared(point - lamp->position);
            light += lamp->colour * (saturate(1 - squared / square(lamp->range_m)) / (1 + squared));
        }
        return light;
    }

    void add_rain(Int2 cell, float middle_m) {
        const Vec3 corner(static_cast<float>(cell.x) * cell_m, middle_m, static_cast<float>(cell.y) * cell_m);
        const Vec3 centre = corner + Vec3(cell_m / 2, 0, cell_m / 2);
        const Vec3 slant = no_longer_than(Vec3(water_.wind.x, 0, water_.wind.y) * (0.8f / fall_speed), 0.5f) - world_up;
        const Vec3 reach = Vec3(cell_m / 2, 0, cell_m / 2) + glm::abs(slant) * (rain_height_m / 2);
        if (!in_sight({centre - reach, centre + reach}, 4 * StrokeList::rain_reach_m)) return;
        const bool flat = frame_.drain >= 1;
        if (flat && glm::dot(centre, frame_.cut_axis) >
                        std::max(frame_.cut_m, glm::dot(camera_.focus, frame_.cut_axis) - flat_rain_m) + flat_rain_m)
            return;
        const Vec3 eye = camera_.focus + camera_.axes[2] * std::max(camera_.near_m, -rain_height_m);
        const float away_m = flat ? 2 * dense_m : glm::length(horizontal(centre - eye));
        const float heaviest = std::ranges::max(water_.showers, {}, &Shower::intensity).intensity;
        const int key = cell.x * 4099 + cell.y;

        const int drops = whole(drops_per_cell * heaviest * std::min(dense_m / away_m, 1.0f) + 0.5f);
        for (int drop = 0; drop < drops; ++drop) {
            Random own = lots_for(key, drop);
            const float speed = fall_speed * own.between(0.85f, 1.15f);
            // Pinned to the world's heights, so that it falls as fast past a camera that climbs.
            const float fallen = (frame_.time_s * speed + middle_m) / rain_height_m + own.unit();
            Random lots = lots_for(key, drop, whole(fallen) + 1);
            const Vec3 head = centre + lots.in_box({cell_m / 2, 0, cell_m / 2}) +
                              slant * ((glm::fract(fallen) - 0.5f) * rain_height_m);
            if (!shows(head) || lots.unit() * heaviest >= water_.rain_at(head)) continue;
            add(head, head - slant * (speed * streak_s), falling_kind, {lamplight(head), lots.between(0.3f, 0.6f)},
                0.25f);
        }
        if (away_m > splashes_seen_m) return;
        for (int splash = 0; splash < whole(splashes_per_cell * heaviest); ++splash) {
            const float time = frame_.time_s / splash_s + lots_for(key, -1 - splash).unit();
            Random lots = lots_for(key, -1 - splash, whole(time) + 1);
            const Vec3 place = centre + lots.in_box({cell_m / 2, 0, cell_m / 2});
            if (lots.unit() * heaviest < water_.rain_at(place)) add_splash(place, glm::fract(time));
        }
    }

    /// The shader stands it on whatever is highest there, and no lower than the anchor.
    void add_splash(const Vec3& place, float age) {
        if (glm::dot(place, frame_.cut_axis) < frame_.cut_m) return;
        const Vec3 seen = camera_.to_view(place);
        if (seen.z < camera_.near_m + 2) return;
        Vec3 anchor = place - camera_.focus;
        anchor.y = water_.top_at({place.x, place.y + rain_height_m / 2, place.z}, rain_height_m).value_or(-1e5f) -
                   camera_.focus.y;
        const Vec4 colour(lamplight(place - world_up), 0.65f * (1 - age * age));
        for (const float side : {-1.0f, 1.0f}) {
            const Vec3 way = camera_.axes[0] * (0.07f * side) + world_up * 0.09f;
            into_.push_back({{way * age, splash_kind}, {anchor, water_.push_m}, colour});
            into_.push_back({{way * (age + 0.55f), splash_kind}, {anchor, water_.push_m}, colour});
        }
    }

    const Projection& camera_;
    const RenderFrame& frame_;
    const WaterFrame& water_;
    std::vector<StrokeVertex>& into_;
    std::vector<const Lamp*> lamps_;
};

}  // namespace

Vec3 rain_centre(const Projection& camera) {
    constexpr float ahead_m = 8;
    // A long lens, as in a fold, has its eye far from all that it shows.
    const float behind_m = camera.convergence > 0 ? std::max(1 / camera.convergence - ahead_m, 0.0f) : 0;
    const float half_height_m = static_cast<float>(camera.size.y) / (2 * camera.texels_per_m);
    const bool wide = half_height_m * camera.convergence > 0.25f;
    return camera.focus - camera.axes[2] * (wide ? behind_m : 0);
}

void StrokeList::build(const Projection& camera, const RenderFrame& frame) {
    spray_.clear();
    arcs_.clear();
    rains_ = false;
    const WaterFrame* water = frame.ambience.water;
    if (water == nullptr) return;
    Strokes spray(camera, frame, spray_);
    spray.add_rain();
    rains_ = !spray_.empty();
    for (int index = 0; index < std::ssize(water->spouts); ++index) spray.add_spout(water->spouts[index], index);
    Strokes arcs(camera, frame, arcs_);
    for (int index = 0; index < std::ssize(water->pools); ++index) arcs.add_arcs(water->pools[index], index);
}

}  // namespace tidefold
