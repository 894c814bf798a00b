#include "tidefold/rules/proof/footholds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

/// Low walls and slopes may come this close to the soles.
constexpr float clearance_m = 0.2f;

bool has_room(const Vec3& feet, const Face& face, const Level& level) {
    const Surroundings fixed{.fixed = level.fixed};
    const Filter filter{.flat = face.solid.presence == Presence::flat_only};
    const Capsule& capsule = level.tuning.mover.capsule;
    const Capsule lifted{capsule.radius_m * 0.8f, capsule.height_m - clearance_m};
    return !overlap_capsule(fixed, feet + world_up * clearance_m, lifted, filter) &&
           solids_around(fixed, feet + world_up * (capsule.height_m / 2), filter).empty();
}

float cross_of(const Vec3& a, const Vec3& b) {
    return a.z * b.x - a.x * b.z;
}

/// Those of a level grid that lie on a face; or, if it is too narrow for those, some down its middle.
std::vector<Vec3> points_on(const Face& face, const Bounds& within) {
    constexpr float spacing_m = Footholds::spacing_m;
    const auto& [a, b, c] = face.corners;
    const Vec3 least = glm::max(glm::min(a, glm::min(b, c)), within.min);
    const Vec3 most = glm::min(glm::max(a, glm::max(b, c)), within.max);
    std::vector<Vec3> points;
    if (least.x > most.x || least.y > most.y || least.z > most.z) return points;

    const glm::ivec3 first(glm::ceil(least / spacing_m - 0.5f));
    const glm::ivec3 last(glm::floor(most / spacing_m - 0.5f));
    const float area = cross_of(b - a, c - a);
    for (int z = first.z; z <= last.z && points.size() <= Footholds::most_samples; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec3 from_a = (Vec3(x, 0, z) + 0.5f) * spacing_m - a;
            const float towards_b = cross_of(from_a, c - a) / area;
            const float towards_c = cross_of(b - a, from_a) / area;
            if (towards_b < 0 || towards_c < 0 || towards_b + towards_c > 1) continue;
            points.push_back(a + (b - a) * towards_b + (c - a) * towards_c);
        }
    }
    const Vec3 centre = (a + b + c) / 3.0f;
    const Vec3 tip = std::ranges::max(face.corners, {}, [&](const Vec3& end) { return length_squared(end - centre); });
    const int count = static_cast<int>(1.5f * glm::distance(tip, centre) / spacing_m) + 1;
    if (2 * std::ssize(points) >= count) return points;
    for (int index = 0; index < count; ++index) {
        const Vec3 point =
            glm::mix(tip, centre, 1.5f * (static_cast<float>(index) + 0.67f) / static_cast<float>(count));
        if (within.contains(point)) points.push_back(point);
    }
    return points;
}

}  // namespace

Result<Footholds> Footholds::find(const Level& level, const Bounds& within) {
    Footholds found;
    for (const Face& face : level.fixed_meshes.front().faces()) {
        found.sample(face, on_fixed_ground, within, level);
        if (found.samples_.size() <= most_samples) continue;
        return fail(level.sections.front().place.file, 0,
                    fmt::format("it has over {:.0f} square metres of floor, too much to prove; keep its sections to "
                                "the part that is played",
                                most_samples * square(spacing_m)));
    }
    for (const Actor& actor : level.actors) {
        for (int solid = actor.first_solid; actor.moves() && solid < actor.first_solid + actor.solid_count; ++solid) {
            const CollisionMesh& shape = level.solid_shapes[level.solids[solid].shape];
            for (const Face& face : shape.faces()) found.sample(face, solid, shape.bounds(), level);
        }
    }
    found.choose();
    return found;
}

const Foothold* Footholds::at(PlaceKey place) const {
    const auto found = by_place_.find(place);
    return found == by_place_.end() ? nullptr : &all_[found->second];
}

void Footholds::sample(const Face& face, int solid, const Bounds& within, const Level& level) {
    constexpr float hover_m = 0.01f;
    if (face.normal.y < walkable_normal_y) return;
    const bool backdrop = solid == on_fixed_ground ? face.solid.backdrop : level.solids[solid].traits.backdrop;
    for (const Vec3& point : points_on(face, within)) {
        const Vec3 feet = point + world_up * hover_m;
        if (solid != on_fixed_ground || has_room(feet, face, level)) {
            samples_.push_back({feet, solid, place_key(feet, solid), backdrop});
        }
    }
}

void Footholds::choose() {
    std::vector<Vec4> sums;
    for (const Foothold& sample : samples_) {
        const auto [found, is_new] = by_place_.try_emplace(sample.place, all_.size());
        if (is_new) {
            all_.push_back(sample);
            sums.emplace_back(0);
        }
        sums[found->second] += Vec4(sample.feet - all_[found->second].feet, 1);
    }
    std::vector<Vec3> middles;
    middles.reserve(all_.size());
    for (std::size_t index = 0; index < all_.size(); ++index) {
        middles.push_back(all_[index].feet + Vec3(sums[index]) / sums[index].w);
    }
    for (const Foothold& sample : samples_) {
        const std::size_t index = by_place_.at(sample.place);
        Foothold& chosen = all_[index];
        if (length_squared(sample.feet - middles[index]) < length_squared(chosen.feet - middles[index]))
            chosen = sample;
    }
}

}  // namespace tidefold
