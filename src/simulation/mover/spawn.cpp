#include "tidefold/simulation/mover/spawn.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/fold/projection.hpp"

namespace tidefold {
namespace {

constexpr int most_places = 400;
constexpr int directions = 8;
constexpr float longest_view_m = 30;

struct Floor {
    const Face* face;
    Vec3 offset;
    double area_so_far;
};

std::vector<Floor> floors_of(const Surroundings& surroundings, float least_normal_y) {
    std::vector<Floor> floors;
    double area = 0;
    for (const FixedMesh& fixed : surroundings.fixed) {
        for (const Face& face : fixed.mesh->faces()) {
            if (face.normal.y < least_normal_y || face.solid.presence != Presence::both) continue;
            area += glm::length(glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]));
            floors.push_back({&face, fixed.offset, area});
        }
    }
    return floors;
}

/// The `index`th of a series of points that covers the floors evenly.
Vec3 sample(const std::vector<Floor>& floors, int index) {
    const double area = floors.back().area_so_far * (index + 0.5) / most_places;
    const Floor& floor = *std::ranges::lower_bound(floors, area, {}, &Floor::area_so_far);
    // Steps of the plastic number's powers never fall into a pattern.
    Vec2 shares = glm::fract(Vec2(0.7548777f, 0.5698403f) * static_cast<float>(index) + 1.0f / 3);
    if (shares.x + shares.y > 1) shares = 1.0f - shares;
    const auto& [first, second, third] = floor.face->corners;
    return floor.offset + first + (second - first) * shares.x + (third - first) * shares.y;
}

std::optional<Vec3> stand_at(const Vec3& point, const Surroundings& surroundings, const MoverTuning& tuning) {
    const Capsule& capsule = tuning.capsule;
    const Vec3 above = point + Vec3(0, capsule.radius_m / 2, 0);
    const Capsule padded{capsule.radius_m + solid_skin_m, capsule.height_m + 2 * solid_skin_m};
    if (overlap_capsule(surroundings, above, padded)) return {};
    const Vec3 down(0, -capsule.radius_m, 0);
    const std::optional<Hit> floor = sweep_capsule(surroundings, above, padded, down);
    if (!floor || floor->normal.y < cosine(tuning.steepest_slope)) return {};
    const Vec3 feet = above + down * floor->share + Vec3(0, solid_skin_m, 0);
    if (!solids_around(surroundings, feet + Vec3(0, capsule.height_m / 2, 0)).empty()) return {};
    return feet;
}

struct Rated {
    Spawn spawn;
    float score = 0;
};

/// Floor all round counts most. Walls at some distance come next: they mark the inside of a level, where its roof or
/// the plain beyond it would have none.
Rated rate(const Vec3& feet, const Surroundings& surroundings, const MoverTuning& tuning) {
    const Vec3 eyes = feet + Vec3(0, 0.8f * tuning.capsule.height_m, 0);
    Rated rated{{feet}};
    float best_view = -1;
    for (int index = 0; index < directions; ++index) {
        const float yaw = wrap_angle(2 * pi * static_cast<float>(index) / directions);
        const Vec3 way = direction_of(yaw);
        const std::optional<Hit> wall = cast_ray(surroundings, eyes, way * longest_view_m);
        const float view_m = wall ? wall->share * longest_view_m : longest_view_m;
        float floored_m = 0;
        for (const float out_m : {0.7f, 1.5f, 3.0f}) {
            if (out_m > view_m) break;
            const std::optional<Hit> floor = cast_ray(surroundings, eyes + way * out_m, (feet - eyes) * 2.0f);
            if (!floor || std::abs(floor->point.y - feet.y) > tuning.step_m * std::max(1.0f, out_m)) break;
            floored_m = out_m;
            rated.score += 1;
        }
        if (wall) rated.score += 1 + 2 * wall->share;  // a hall shows more of the place than a nook
        if (view_m + 4 * floored_m > best_view) {
            best_view = view_m + 4 * floored_m;
            rated.spawn.yaw = yaw;
        }
    }
    return rated;
}

}  // namespace

std::optional<Spawn> find_spawn(const Surroundings& surroundings, const MoverTuning& tuning) {
    const std::vector<Floor> floors = floors_of(surroundings, cosine(tuning.steepest_slope));
    if (floors.empty()) return {};
    Bounds whole;
    for (const Floor& floor : floors) {
        for (const Vec3& corner : floor.face->corners) whole.include(corner + floor.offset);
    }
    std::optional<Rated> best;
    for (int index = 0; index < most_places; ++index) {
        const std::optional<Vec3> feet = stand_at(sample(floors, index), surroundings, tuning);
        if (!feet) continue;
        Rated rated = rate(*feet, surroundings, tuning);
        rated.score -= glm::distance(*feet, whole.centre()) / glm::length(whole.size());  // settles ties
        if (!best || rated.score > best->score) best = rated;
    }
    if (!best) return {};
    return best->spawn;
}

}  // namespace tidefold
