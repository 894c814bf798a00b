#include "tidefold/simulation/camera/boom_space.hpp"

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

Vec3 beside(const Vec3& boom, float distance_m) {
    return lane_of(normalize_or(horizontal(boom), {1, 0, 0})) * distance_m;
}

}  // namespace

Vec3 BoomSpace::clear_of_solids(Vec3 centre, float spare_m) const {
    constexpr int most_walls = 4;
    for (int wall = 0; wall < most_walls; ++wall) {
        const auto overlap = overlap_sphere(*surroundings, centre, tuning->radius_m + spare_m, filter);
        if (!overlap) break;
        centre += overlap->normal * (overlap->depth_m + 0.001f);
    }
    return centre;
}

float BoomSpace::free_share(const Vec3& root, const Vec3& boom) const {
    const auto hit = sweep_sphere(*surroundings, root, tuning->radius_m, boom, filter);
    return hit ? hit->share : 1;
}

float BoomSpace::open_share(const Vec3& root, const Vec3& boom) const {
    const float share = free_share(root, boom);
    return share < 1 && sees_round(root, boom) ? without_backdrop().free_share(root, boom) : share;
}

bool BoomSpace::sees_round(const Vec3& root, const Vec3& boom) const {
    const Vec3 eye = root + boom;
    const Vec3 aside = beside(boom, tuning->slender_m + tuning->radius_m);
    const auto blocked = [&](const Vec3& from, const Vec3& motion) {
        return cast_ray(*surroundings, from, motion, filter).has_value();
    };
    // Faces are hollow, so the way in from each side is what shows that the eye is not wholly inside something.
    const auto open = [&](const Vec3& side) { return !blocked(root + side, boom) && !blocked(eye + side, -side); };
    return open(aside) && open(-aside) && !overlap_sphere(*surroundings, eye, tuning->radius_m, filter);
}

bool BoomSpace::slides_past(const Vec3& root, const Vec3& boom) const {
    const auto open = [&](float aside_m) {
        const Vec3 aside = beside(boom, aside_m);
        return free_share(root, aside) == 1 && free_share(root + aside, boom) == 1;
    };
    // A post blocks a band this wide, so the boom is within half of it from one edge, and all of it from both.
    const float band_m = tuning->slender_m + 2 * tuning->radius_m;
    return open(band_m) && open(-band_m) && (open(band_m / 2) || open(-band_m / 2));
}

BoomSpace BoomSpace::without_backdrop() const {
    BoomSpace solids_only = *this;
    solids_only.filter.backdrop = false;
    return solids_only;
}

}  // namespace tidefold
