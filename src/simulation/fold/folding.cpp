#include "tidefold/simulation/fold/folding.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr float same_axis = 0.9999f;  // the cosine of a little under a degree

/// The world axis most nearly across the view, turned so that what lay ahead lies to the right.
Vec3 axis_across(float view_yaw) {
    const Vec3 ahead = direction_of(view_yaw);
    if (std::abs(ahead.x) >= std::abs(ahead.z)) return {0, 0, ahead.x > 0 ? -1 : 1};
    return {ahead.z > 0 ? 1 : -1, 0, 0};
}

bool is_unfoldable(std::span<const FoldZone> zones, const Vec3& point) {
    return std::ranges::any_of(zones, [&](const FoldZone& zone) { return !zone.foldable && zone.contains(point); });
}

void enter_zone(FoldState& fold, std::span<const FoldZone> zones, int index) {
    const FoldZone& zone = zones[index];
    fold.zone = index;
    fold.depth_axis = zone.depth_axis;
    const float middle = fold.depth_of(zone.centre);
    fold.zone_depths = {middle - zone.half_size.z, middle + zone.half_size.z};
}

bool try_fold(FoldState& fold, const Vec3& middle, float view_yaw, std::span<const FoldZone> zones, float reach_m) {
    if (const int zone = zone_at(zones, middle); zone != no_zone) {
        enter_zone(fold, zones, zone);
        return true;
    }
    if (std::ranges::any_of(zones, &FoldZone::foldable) || is_unfoldable(zones, middle)) return false;
    fold.zone = no_zone;
    fold.depth_axis = axis_across(view_yaw);
    const float depth = fold.depth_of(middle);
    fold.zone_depths = {depth - reach_m, depth + reach_m};
    return true;
}

Unfolded follow_zones(FoldState& fold, const Vec3& middle, std::span<const FoldZone> zones) {
    if (fold.zone == no_zone) {
        const bool inside = fold.zone_depths.contains(fold.depth_of(middle)) && !is_unfoldable(zones, middle);
        return inside ? Unfolded::no : Unfolded::left_zone;
    }
    const int zone = zone_at(zones, middle);
    if (zone == no_zone) return Unfolded::left_zone;
    if (glm::dot(zones[zone].depth_axis, fold.depth_axis) < same_axis) return Unfolded::axis_changed;
    enter_zone(fold, zones, zone);
    return Unfolded::no;
}

}  // namespace

void update_fold(Body& body, const Intent& intent, std::span<const FoldZone> zones, const MoverTuning& tuning,
                 StepReport& report) {
    FoldState& fold = body.fold;
    const Vec3 middle = body.feet + Vec3(0, tuning.capsule.height_m / 2, 0);
    if (fold.flat) {
        report.unfolded = intent.fold_pressed ? Unfolded::by_choice : follow_zones(fold, middle, zones);
        if (report.unfolded == Unfolded::no) return;
    } else {
        if (!intent.fold_pressed) return;
        report.folded = try_fold(fold, middle, intent.view_yaw, zones, tuning.own_zone_reach_m);
        report.fold_refused = !report.folded;
        if (report.fold_refused) return;
    }
    fold.flat = !fold.flat;
    body.may_overlap = true;
}

}  // namespace tidefold
