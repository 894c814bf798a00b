// Where the fold moves a body. Each move is swept through the deep world and refused if it is blocked, so folding
// passes nothing but backdrop.
#include <algorithm>
#include <utility>

#include "tidefold/simulation/mover/stride.hpp"

namespace tidefold {
namespace {

constexpr Meets crossing{.projection = false, .backdrop = false, .skin_m = crossing_skin_m};
constexpr Meets arriving{.projection = false, .skin_m = crossing_skin_m};
constexpr float level_m = 0.03f;  // heights this close are one floor
constexpr float sidestep_stride_m = 0.25f;
constexpr int most_sidestep_strides = 6;
constexpr std::size_t most_depths_tried = 6;

/// The furthest inside first. The last is for an edge with no top at all, such as a ridge.
constexpr std::array landing_insets_m{0.35f, 0.15f, 0.04f, 0.0f};

/// Where the body would be at another depth, lifted by up to `lift_m` on the way.
std::optional<Vec3> cross_to(Stride& stride, float z, float lift_m) {
    Vec3 feet = stride.body.feet;
    if (lift_m > 0) stride.move(feet, {0, lift_m, 0}, crossing);
    if (stride.move(feet, {0, 0, z - feet.z}, crossing)) return {};
    if (stride.vicinity.penetration(feet, crossing_skin_m) || stride.vicinity.is_inside_backdrop(feet)) return {};
    return feet;
}

/// Offers `arrive` depths on whatever shows at a point, best first, until it takes one.
template <typename Arrive>
bool choose_depth(Stride& stride, const Vec3& point, const Arrive& arrive) {
    const Vicinity& vicinity = stride.vicinity;
    std::vector<float> edges = vicinity.depths_showing_at(point);
    edges.resize(std::min(edges.size(), most_depths_tried));
    for (const float edge_z : edges) {
        const float inwards = edge_z < point.z ? -1 : 1;
        for (const float inset_m : landing_insets_m) {
            // A hair short of the run's end, which may be the zone's.
            const float z = std::max(vicinity.run_least_z() + solid_skin_m,
                                     std::min(edge_z + inwards * inset_m, vicinity.run_most_z() - solid_skin_m));
            if (arrive(z, inset_m)) return true;
        }
    }
    return false;
}

/// The floor at the body's own depth, within a step, and how far down it is.
struct OwnFloor {
    Contact contact;
    float drop_m = 0;
};

std::optional<OwnFloor> own_floor(Stride& stride, const Vec3& feet) {
    const float reach_m = stride.tuning.step_m + solid_skin_m;
    const std::optional<Contact> broad = stride.vicinity.sweep(feet, {0, -reach_m, 0}, own_depth);
    if (!broad) return {};
    if (!stride.is_firm(broad) && !floor_under(stride, feet, own_depth)) return {};
    return OwnFloor{*broad, broad->share * reach_m};
}

bool land_at_depth(Stride& stride, float z, float inset_m) {
    Body& body = stride.body;
    const float step_m = stride.tuning.step_m;
    // The lift is for a top that slopes up from its edge, or a hump on the way: neither projects.
    std::optional<Vec3> feet = cross_to(stride, z, 0);
    if (!feet) feet = cross_to(stride, z, step_m);
    if (!feet) return false;
    const std::optional<Contact> floor = stride.move(*feet, {0, body.feet.y - step_m - feet->y, 0}, arriving);
    if (!floor) return false;
    const bool on_top = floor->interior ? stride.is_firm(floor) : std::abs(floor->normal.z) < 0.15f;
    if (!on_top && (inset_m > 0 || floor->normal.y < 0.5f)) return false;
    const float slope_drop_m = floor->interior ? inset_m * std::abs(floor->normal.z / floor->normal.y) : 0;
    if (feet->y < body.feet.y - level_m - slope_drop_m) return false;

    const Footing before = body.ground;
    const float start_z = body.feet.z;
    body.feet = {feet->x, std::max(feet->y, body.feet.y), feet->z};
    stride.explain_depth(DepthChange::floor, start_z);
    stand_on(stride, *floor);
    if (!before.firm) body.ground.foothold_m = before.foothold_m;
    push_out(stride);
    return true;
}

}  // namespace

void meet_fleeting_solids(Stride& stride) {
    Body& body = stride.body;
    Vicinity& vicinity = stride.vicinity;
    std::vector<SolidId> solids = vicinity.fleeting_solids_at(body.feet);
    body.may_overlap = !solids.empty();
    if (solids.empty()) return;
    vicinity.make_intangible(solids);
    if (body.on_ledge() || body.velocity.y > 0) return;

    // A bridge that appears round the ankles only is stepped onto: at the brink, feet are a little below the road.
    Vec3 feet = body.feet;
    stride.move(feet, {0, stride.tuning.step_m, 0}, own_depth);
    vicinity.make_intangible({});
    const bool clear = vicinity.fleeting_solids_at(feet).empty();
    if (clear && stride.is_firm(stride.move(feet, {0, body.feet.y - feet.y, 0}, own_depth))) {
        body.feet = feet;
        body.may_overlap = false;
        return;
    }
    vicinity.make_intangible(std::move(solids));
}

// Something lower than a step does not end the run, so its outline can lie across the feet. It is stood on, as it is
// drawn; but never so as to leave a floor at the body's own depth, or terraces would carry a still body up them.
void mount_projection(Stride& stride) {
    Body& body = stride.body;
    if (body.on_ledge() || body.velocity.y > 0 || !stride.vicinity.is_across_projection(body.feet)) return;
    Vec3 feet = body.feet;
    stride.move(feet, {0, stride.tuning.step_m + solid_skin_m, 0});
    const std::optional<Contact> top = stride.move(feet, {0, body.feet.y - feet.y, 0});
    if (!stride.is_firm(top) || !top->projected) return;
    if (own_floor(stride, body.feet) && !own_floor(stride, feet)) return;
    body.feet = feet;
    if (body.grounded()) stand_on(stride, *top);
    stride.vicinity.fold_at(feet);
}

bool sidestep(Stride& stride, const Contact& wall, const Vec3& motion) {
    Body& body = stride.body;
    const auto try_offset = [&](float offset_m) {
        const float z = body.feet.z + offset_m;
        if (z < stride.vicinity.run_least_z() || z > stride.vicinity.run_most_z()) return false;
        Vec3 feet = body.feet;
        if (stride.move(feet, {0, 0, offset_m}, own_depth)) return false;
        const std::optional<Contact> ahead = stride.vicinity.sweep(feet, motion);
        if (ahead && !stride.is_firm(ahead)) return false;
        const Vec3 past = feet + motion * (ahead ? ahead->share : 1);
        if (body.grounded() && !body.ground.projected && !own_floor(stride, past)) return false;
        const float start_z = std::exchange(body.feet, feet).z;
        stride.explain_depth(DepthChange::wall, start_z);
        return true;
    };
    // Along a slanting wall, by just as much as keeps the speed along the lane.
    const float into_m = -wall.normal.x * motion.x;
    if (std::abs(wall.normal.z) > 0.3f && try_offset((into_m + graze_m) / wall.normal.z)) return true;
    const float away = wall.normal.z < 0 ? -1 : 1;
    for (int strides = 1; strides <= most_sidestep_strides; ++strides) {
        const float offset_m = away * sidestep_stride_m * static_cast<float>(strides);
        if (try_offset(offset_m) || try_offset(-offset_m)) return true;
    }
    return false;
}

void follow_projected_floor(Stride& stride) {
    Body& body = stride.body;
    if (!body.grounded() || !body.ground.projected) return;
    // Wedged between two outlines, a body is on neither, so there is no depth to go to.
    const float highest_foothold_m = stride.tuning.capsule.radius_m * (1 - stride.firm_normal_y) + level_m;
    if (body.ground.firm && body.ground.foothold_m > highest_foothold_m) return;
    if (const std::optional<OwnFloor> own = own_floor(stride, body.feet)) {
        if (own->drop_m < level_m && body.ground.firm && stride.is_firm(own->contact)) stand_on(stride, own->contact);
        return;
    }
    const Vec3 point(stride.ground_point.x, stride.ground_point.y, body.feet.z);
    choose_depth(stride, point, [&](float z, float inset_m) { return land_at_depth(stride, z, inset_m); });
}

bool follow_projected_ledge(Stride& stride, Ledge& ledge) {
    constexpr float grip_m = 0.05f;
    return choose_depth(stride, ledge.point, [&](float z, float) {
        const Vec3 grip(ledge.point.x, ledge.point.y, z);
        if (!stride.vicinity.touches(grip, grip_m)) return false;
        const std::optional<Vec3> feet = cross_to(stride, z, 0);
        if (!feet) return false;
        const float start_z = std::exchange(stride.body.feet, *feet).z;
        stride.explain_depth(DepthChange::ledge, start_z);
        ledge.point = grip;
        return true;
    });
}

}  // namespace tidefold
