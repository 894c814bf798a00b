// Slow and plain on purpose: double precision, the world's own axes, and a search where the mover has a formula.
#include "tidefold/simulation/fold/rule_checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

using Point = glm::dvec3;

constexpr double deepest_allowed_m = 0.02;
constexpr float least_depth_change_m = 0.002f;
constexpr float longest_slide_m = 2;
constexpr float everywhere_m = 1e10f;

Point nearest_on(const Face& face, const Point& point) {
    const std::array<Point, 3> corners{face.corners[0], face.corners[1], face.corners[2]};
    const Point normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool inside = glm::dot(normal, normal) > 0;
    Point nearest = corners[0];
    for (int index = 0; index < 3; ++index) {
        const Point from = point - corners[index];
        const Point edge = corners[(index + 1) % 3] - corners[index];
        inside = inside && glm::dot(glm::cross(edge, from), normal) >= 0;
        const double share = std::clamp(glm::dot(from, edge) / std::max(glm::dot(edge, edge), 1e-30), 0.0, 1.0);
        const Point candidate = corners[index] + edge * share;
        if (glm::distance(candidate, point) < glm::distance(nearest, point)) nearest = candidate;
    }
    return inside ? point - normal * (glm::dot(point - corners[0], normal) / glm::dot(normal, normal)) : nearest;
}

/// The shortest way from a face to the capsule's axis, by a ternary search along the axis.
Point offset_from(const Face& face, const Vec3& feet, const Capsule& capsule) {
    const auto offset_at = [&](double height) {
        const Point point = Point(feet) + Point(0, height, 0);
        return point - nearest_on(face, point);
    };
    double low = capsule.radius_m;
    double high = capsule.height_m - capsule.radius_m;
    while (high - low > 0.002) {
        const double third = (high - low) / 3;
        if (glm::length(offset_at(low + third)) <= glm::length(offset_at(high - third))) {
            high -= third;
        } else {
            low += third;
        }
    }
    return offset_at(low);
}

/// Positive if the segment passes out through the face, negative if in, and zero if it misses.
int crossing(const Face& face, const Point& from, const Point& to) {
    const Point first = Point(face.corners[0]) - from;
    const Point second = Point(face.corners[1]) - from;
    const Point third = Point(face.corners[2]) - from;
    const Point ray = to - from;
    const double whole = glm::dot(glm::cross(second - first, third - first), ray);
    if (whole == 0) return 0;
    const double share = glm::dot(glm::cross(first, second), third) / whole;
    const bool through = glm::dot(glm::cross(first, second), ray) / whole >= 0 &&
                         glm::dot(glm::cross(second, third), ray) / whole >= 0 &&
                         glm::dot(glm::cross(third, first), ray) / whole >= 0;
    if (!through || share <= 0 || share >= 1) return 0;
    return whole > 0 ? 1 : -1;
}

/// The share of all directions from a point that a face covers, negative if the point is outside it.
double winding_of(const Face& face, const Point& point) {
    const Point first = glm::normalize(Point(face.corners[0]) - point);
    const Point second = glm::normalize(Point(face.corners[1]) - point);
    const Point third = glm::normalize(Point(face.corners[2]) - point);
    const double spread = 1 + glm::dot(first, second) + glm::dot(second, third) + glm::dot(third, first);
    return std::atan2(glm::dot(first, glm::cross(second, third)), spread) / (2 * static_cast<double>(pi));
}

Bounds bounds_of(const Vec3& from, const Vec3& to) {
    return {glm::min(from, to), glm::max(from, to)};
}

bool holds(const std::vector<SolidId>& solids, SolidId solid) {
    return std::ranges::find(solids, solid) != solids.end();
}

/// The world as it is during one tick.
struct Scene {
    const Surroundings& surroundings;
    const MoverTuning& tuning;
    Filter filter;

    [[nodiscard]] Vec3 middle(const Vec3& feet) const { return feet + Vec3(0, tuning.capsule.height_m / 2, 0); }

    struct Near {
        Face face;
        Point offset;
        double gap_m;  // negative where the capsule is sunk in
    };

    [[nodiscard]] std::vector<Near> near(const Vec3& feet, float within_m) const {
        const Capsule& capsule = tuning.capsule;
        const Vec3 half(capsule.radius_m, capsule.height_m / 2, capsule.radius_m);
        std::vector<Near> found;
        for (const Face& face :
             faces_in(surroundings, Bounds{middle(feet) - half, middle(feet) + half}.padded(within_m), filter)) {
            const Point offset = offset_from(face, feet, capsule);
            const double gap_m = glm::length(offset) - capsule.radius_m;
            if (gap_m < within_m) found.push_back({face, offset, gap_m});
        }
        return found;
    }

    /// Rays name the suspects. The winding number, which is whole only for a closed solid, convicts them.
    [[nodiscard]] std::vector<SolidTraits> closed_round(const Vec3& feet) const {
        const Vec3 point = middle(feet) + Vec3(0.0031f, 0.0017f, 0.0023f);
        std::map<SolidId, int> sides;
        int rays = 0;
        for (const Vec3& way :
             {Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
            const Vec3 far = point + way * everywhere_m;
            std::map<SolidId, int> exits;
            for (const Face& face : faces_in(surroundings, bounds_of(point, far), filter))
                exits[face.solid.id] += crossing(face, point, far);
            for (const auto& [solid, count] : exits) sides[solid] += count > 0 ? 1 : 0;
            ++rays;
            std::erase_if(sides, [&](const auto& entry) { return entry.second < rays; });
            if (sides.empty()) return {};
        }
        std::map<SolidId, std::pair<SolidTraits, double>> windings;
        for (const Face& face : faces_in(surroundings, Bounds{point, point}.padded(everywhere_m), filter)) {
            if (!sides.contains(face.solid.id)) continue;
            auto& [traits, winding] = windings[face.solid.id];
            traits = face.solid;
            winding += winding_of(face, point);
        }
        std::vector<SolidTraits> closed;
        for (const auto& [solid, entry] : windings) {
            const double winding = entry.second;
            if (winding > 0.5 && std::abs(winding - std::round(winding)) < 1e-3) closed.push_back(entry.first);
        }
        return closed;
    }

    /// The solids of one state only that the capsule is in, wholly or partly.
    [[nodiscard]] std::vector<SolidId> fleeting_at(const Vec3& feet) const {
        std::vector<SolidId> solids;
        for (const Near& each : near(feet, 0.001f)) {
            if (each.face.solid.presence != Presence::both) solids.push_back(each.face.solid.id);
        }
        for (const SolidTraits& solid : closed_round(feet)) {
            if (solid.presence != Presence::both) solids.push_back(solid.id);
        }
        return solids;
    }
};

/// One tick, and the verdicts on it.
struct Trial {
    const Body& before;
    const Body& after;
    Scene scene;
    const std::vector<SolidId>& intangible;
    std::vector<Violation> violations;

    void find(Breach breach, const std::string& what) {
        const Vec3& at = after.feet;
        violations.push_back({breach, fmt::format("{}, {} at ({:.3f}, {:.3f}, {:.3f})", what,
                                                  after.fold.flat ? "flat" : "deep", at.x, at.y, at.z)});
    }

    [[nodiscard]] float depth_change_m() const {
        return after.fold.flat ? after.fold.depth_of(after.feet - before.feet) : 0;
    }

    void check_state(bool pressed) {
        const std::span<const FoldZone> zones = scene.surroundings.zones;
        const Vec3 middle = scene.middle(before.feet);
        bool in_zone = std::ranges::none_of(zones, &FoldZone::foldable);
        bool may_leave = in_zone && !before.fold.zone_depths.contains(before.fold.depth_of(middle));
        bool barred = false;
        for (const FoldZone& zone : zones) {
            if (!zone.contains(middle)) continue;
            in_zone = in_zone || zone.foldable;
            barred = barred || !zone.foldable;
            may_leave = may_leave || zone.depth_axis != before.fold.depth_axis;
        }
        const bool foldable = in_zone && !barred;
        const bool changed = before.fold.flat != after.fold.flat;
        if (pressed && !changed && (foldable || before.fold.flat))
            find(Breach::refused_fold, "rule 1: a fold or an unfold was refused");
        if (after.fold.flat && !foldable) find(Breach::wrong_state, "rule 1: the body is flat outside every zone");
        if (changed && !pressed && (after.fold.flat || (foldable && !may_leave)))
            find(Breach::wrong_state, "rule 1: the body folded or unfolded unasked");
    }

    void check_position() {
        for (const Scene::Near& each : scene.near(after.feet, 0)) {
            if (-each.gap_m < deepest_allowed_m || holds(intangible, each.face.solid.id)) continue;
            find(Breach::penetration,
                 fmt::format("rule 2: the capsule is {:.3f} m into solid {}", -each.gap_m, each.face.solid.id));
            return;
        }
        for (const SolidTraits& solid : scene.closed_round(after.feet)) {
            if (!holds(intangible, solid.id))
                find(Breach::inside_solid, fmt::format("rule 2: the body is inside solid {}", solid.id));
        }
    }

    [[nodiscard]] bool is_crossed(const Vec3& from, const Vec3& to, bool backdrop) const {
        const Vec3 start = scene.middle(from);
        const Vec3 end = scene.middle(to);
        return std::ranges::any_of(faces_in(scene.surroundings, bounds_of(start, end), scene.filter),
                                   [&](const Face& face) {
                                       return (backdrop || !face.solid.backdrop) && !holds(intangible, face.solid.id) &&
                                              crossing(face, start, end) != 0;
                                   });
    }

    /// The place at which a flat body would have ended the tick had its depth not changed.
    [[nodiscard]] Vec3 undisplaced() const { return after.feet - after.fold.depth_axis * depth_change_m(); }

    void check_path() {
        // A change of depth goes round backdrop, and comes after the tick's other motion.
        const bool crossed =
            std::abs(depth_change_m()) < least_depth_change_m
                ? is_crossed(before.feet, after.feet, true)
                : is_crossed(before.feet, after.feet, false) && is_crossed(undisplaced(), after.feet, false);
        if (crossed)
            find(Breach::tunnelled, fmt::format("rule 2: the body passed through a face in a move of {:.3f} m",
                                                glm::distance(before.feet, after.feet)));
    }

    [[nodiscard]] bool has_floor_within_step(const Vec3& feet) const {
        const double least_normal_y = std::cos(scene.tuning.steepest_slope) + 0.01;
        const auto is_floor = [&](const Vec3& aside) {
            const Vec3 from = feet + aside + Vec3(0, 0.05f, 0);
            const Vec3 to = feet + aside - Vec3(0, scene.tuning.step_m - 0.02f, 0);
            float least_drop_m = infinity;
            bool walkable = false;
            for (const Face& face : faces_in(scene.surroundings, bounds_of(from, to), scene.filter)) {
                if (holds(intangible, face.solid.id) || crossing(face, from, to) == 0) continue;
                const float drop_m = glm::dot(face.normal, from - face.corners[0]) / face.normal.y;
                if (drop_m < least_drop_m) walkable = face.normal.y > least_normal_y;
                least_drop_m = std::min(least_drop_m, drop_m);
            }
            return walkable;
        };
        // A patch and not a point: the very rim of a floor is no floor.
        constexpr float patch_m = 0.03f;
        return is_floor({patch_m, 0, patch_m}) && is_floor({patch_m, 0, -patch_m}) &&
               is_floor({-patch_m, 0, patch_m}) && is_floor({-patch_m, 0, -patch_m});
    }

    [[nodiscard]] bool is_held(const Vec3& feet) const {
        // A top that slopes away from its edge may be up to a step below the outline that is stood on.
        return std::ranges::any_of(scene.near(feet, scene.tuning.step_m),
                                   [](const Scene::Near& each) { return each.offset.y > 0.01; });
    }

    [[nodiscard]] bool is_by_wall_or_mover() const {
        const float reach_m = glm::distance(before.feet, undisplaced()) + glm::length(before.velocity) * tick_s + 0.05f;
        const double firm_y = std::cos(scene.tuning.steepest_slope) + 0.01;
        const auto is_near = [&](const Vec3& feet) {
            return std::ranges::any_of(scene.near(feet, reach_m), [&](const Scene::Near& each) {
                const bool steep = each.face.normal.y < firm_y || each.gap_m < 0.03;
                return each.face.moves || (steep && each.offset.y < firm_y * glm::length(each.offset));
            });
        };
        return is_near(before.feet) || is_near(undisplaced());
    }

    void check_depth() {
        const float change_m = std::abs(depth_change_m());
        if (change_m < least_depth_change_m) return;
        const bool slid = change_m < longest_slide_m && (before.on_ledge() || is_by_wall_or_mover());
        const bool reached = after.on_ledge() ? !scene.near(after.feet, scene.tuning.capsule.radius_m).empty()
                                              : is_held(after.feet) && !has_floor_within_step(undisplaced());
        if (!slid && !reached)
            find(Breach::unexplained_depth,
                 fmt::format("rule 3: depth changed by {:.3f} m with no wall or far floor to cause it", change_m));
    }
};

}  // namespace

std::vector<Violation> RuleChecker::check(const Body& before, const Body& after, const Intent& intent,
                                          const StepReport& report, const Surroundings& surroundings,
                                          const MoverTuning& tuning) {
    Trial trial{before, after, {surroundings, tuning, {.flat = after.fold.flat}}, intangible_, {}};
    const bool appeared = before.feet != last_feet_ || before.fold.flat != after.fold.flat;
    last_feet_ = after.feet;
    if (!std::isfinite(length_squared(after.feet) + length_squared(after.velocity))) {
        trial.find(Breach::not_finite, "rule 2: the position or the speed is not a number");
        return trial.violations;
    }
    trial.check_state(intent.fold_pressed);
    if (appeared || !intangible_.empty()) {
        std::vector<SolidId> overlapped = trial.scene.fleeting_at(before.feet);
        if (!appeared) std::erase_if(overlapped, [&](SolidId solid) { return !holds(intangible_, solid); });
        intangible_ = std::move(overlapped);
    }
    if (report.crushed) {
        // Only something that moves can crush, so the word cannot excuse a body that got into a wall.
        const auto near = trial.scene.near(after.feet, tuning.capsule.radius_m);
        if (std::ranges::any_of(near, [](const Scene::Near& each) { return each.face.moves; })) return trial.violations;
        trial.find(Breach::penetration, "rule 2: the body was crushed with nothing moving near it");
    }
    trial.check_position();
    trial.check_path();
    trial.check_depth();
    return trial.violations;
}

}  // namespace tidefold
