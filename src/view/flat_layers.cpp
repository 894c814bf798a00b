#include "tidefold/view/flat_layers.hpp"

namespace tidefold {
namespace {

/// Further along the lane than this, the run will have changed by the time the Ferrier gets there.
constexpr float reach_m = 2.5f;
/// Scenery no taller than this hides nothing, so it stays even when it is in front.
constexpr float low_scenery_m = 1.3f;
constexpr float verge_share = 0.22f;
/// Keeps a wall that only touches the zone out of it.
constexpr float touch_m = 0.02f;

}  // namespace

Extent Extent::of(const Bounds& local, const Mat4& transform, const Vec3& direction) {
    const float middle_m = glm::dot(transform_point(transform, local.centre()), direction);
    const float half_m = glm::dot(glm::abs(direction * Mat3(transform)), local.size()) / 2;
    return {middle_m - half_m, middle_m + half_m};
}

float presence_share(Presence presence, float fold_amount) {
    if (presence == Presence::both) return 1;
    const float flat = ramp(0.3f, 0.7f, fold_amount);
    return presence == Presence::flat_only ? flat : 1 - flat;
}

float body_share(const Vec3& feet, const FoldView& fold) {
    constexpr float fade_m = 0.3f;
    if (!fold.zoned) return 1;
    const float depth_m = glm::dot(feet, fold.axis);
    const float outside_m = std::max(fold.zone_near_m - depth_m, depth_m - fold.zone_far_m);
    return glm::mix(1.0f, presence_share(Presence::deep_only, fold.amount), ramp(0, fade_m, outside_m));
}

FlatPlace flat_place_of(Role role, const Bounds& local, const Mat4& transform, const FoldView& fold,
                        const Vec3& hero_feet) {
    const Extent depth = Extent::of(local, transform, fold.axis);
    const float hero_m = glm::dot(hero_feet, fold.axis);
    if (depth.most_m < fold.zone_near_m + touch_m) return FlatPlace::cut_away;
    const bool in_zone = depth.least_m < fold.zone_far_m - touch_m;
    if (role == Role::section) return in_zone ? FlatPlace::section : FlatPlace::cut_away;

    const Extent height = Extent::of(local, transform, world_up);
    if (role != Role::solid) {
        // The backdrop is drawn behind the Ferrier wherever it stands, so only what lines the near side need go.
        const float verge_m = glm::mix(fold.zone_near_m, fold.zone_far_m, verge_share);
        const bool in_front = depth.middle_m() < std::min(hero_m - 1, verge_m);
        const bool low = height.most_m - height.least_m < low_scenery_m && depth.middle_m() > fold.zone_near_m;
        return in_front && !low ? FlatPlace::cut_away : FlatPlace::backdrop;
    }
    if (!in_zone) return FlatPlace::backdrop;

    const float own_m = fold.body_radius_m - touch_m;
    if (depth.overlaps(std::min(fold.run_near_m, hero_m - own_m), std::max(fold.run_far_m, hero_m + own_m)))
        return FlatPlace::play;
    const Vec3 lane = glm::cross(fold.axis, world_up);
    const float along_m = glm::dot(hero_feet, lane);
    const bool near = Extent::of(local, transform, lane).overlaps(along_m - reach_m, along_m + reach_m);
    // Floors stay dark: they are the cross-section of the same ground.
    const bool underfoot = height.most_m < hero_feet.y + 0.4f && height.most_m > hero_feet.y - 0.4f;
    return near && !underfoot ? FlatPlace::passing : FlatPlace::play;
}

}  // namespace tidefold
