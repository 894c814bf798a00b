#include "tidefold/simulation/mover/vicinity.hpp"

#include <algorithm>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float regather_margin_m = 0.4f;
constexpr float run_growth_m = 0.25f;

Contact contact_with(const Face& face, const Sweep::Touch& touch) {
    const Gap& gap = touch.gap;
    const Vec3 facing = glm::dot(face.normal, gap.normal) < 0 ? -face.normal : face.normal;
    return {touch.share, gap.point, gap.normal, facing, face.solid.id, face.surface, gap.interior, face.moves, false};
}

Contact contact_with(const ProjectedEdge& edge, const Sweep::Touch& touch, float own_z) {
    Contact contact = contact_with(*edge.face, touch);
    contact.point.z = own_z;
    contact.face_normal = contact.normal;
    contact.projected = true;
    return contact;
}

Vec3 flattened(const Vec3& vector) {
    return {vector.x, vector.y, 0};
}

/// Whether it reaches into the capsule itself, and not merely into the skin.
bool is_across(const ProjectedEdge& edge, const Pill& pill) {
    return gap_to_edge(pill.base, pill.length_m, edge.start, edge.end).distance_m <
           pill.radius_m - projection_end_skin_m;
}

}  // namespace

Vicinity::Vicinity(const Body& body, const Surroundings& surroundings, const MoverTuning& tuning,
                   const Bounds& expected)
    : surroundings_(surroundings), tuning_(tuning), frame_(frame_of(body)), flat_(body.fold.flat) {
    if (flat_) {
        const float depth = body.fold.depth_of(body.feet);
        zone_least_z_ = depth - body.fold.zone_depths.most;
        zone_most_z_ = depth - body.fold.zone_depths.least;
        // The last run is only a guess at this one, and may be left over from a fold somewhere else.
        searched_least_z_ = std::max(zone_least_z_, std::min(depth - body.fold.run.most, 0.0f) - run_growth_m);
        searched_most_z_ = std::min(zone_most_z_, std::max(depth - body.fold.run.least, 0.0f) + run_growth_m);
    }
    gather(expected);
}

Vicinity::Vicinity(const Body& body, const Surroundings& surroundings, const MoverTuning& tuning)
    : Vicinity(body, surroundings, tuning, Pill::of(Vec3(0), tuning.capsule, regather_margin_m).bounds()) {
    if (body.may_overlap) make_intangible(fleeting_solids_at(Vec3(0)));
    if (flat_) fold_at(Vec3(0));
}

void Vicinity::gather(const Bounds& box) {
    covered_ = box;
    Region region{box};
    if (flat_) {
        region.projecting_least_z = searched_least_z_ - tuning_.capsule.radius_m - solid_skin_m;
        region.projecting_most_z = searched_most_z_ + tuning_.capsule.radius_m + solid_skin_m;
    }
    scratch_.faces.clear();
    surroundings_.gather(frame_, region, {.flat = flat_}, scratch_.faces);
    if (!intangible_.empty()) {
        std::erase_if(scratch_.faces,
                      [&](const NearFace& face) { return std::ranges::binary_search(intangible_, face.solid.id); });
    }
    if (folded_) projection_.project(scratch_.faces, run_least_z_, own_z_, run_most_z_);
}

void Vicinity::cover(const Bounds& box) {
    if (!covered_.contains(box.min) || !covered_.contains(box.max)) gather(box.padded(regather_margin_m));
}

bool Vicinity::has_moving_faces() const {
    return !surroundings_.moving.empty() && std::ranges::any_of(scratch_.faces, &Face::moves);
}

std::vector<SolidId> Vicinity::fleeting_solids_at(const Vec3& feet) {
    const Pill pill = Pill::of(feet, tuning_.capsule);
    cover(pill.bounds());
    std::vector<SolidId> solids;
    for (const NearFace& face : scratch_.faces) {
        if (face.solid.presence != Presence::both && sunk_into(pill, face, 0)) solids.push_back(face.solid.id);
    }
    const std::vector<SolidId> around =
        solids_around(surroundings_, frame_.point_out(pill.base), {.flat = flat_, .lasting = false});
    solids.insert(solids.end(), around.begin(), around.end());
    std::ranges::sort(solids);
    solids.erase(std::unique(solids.begin(), solids.end()), solids.end());
    return solids;
}

void Vicinity::make_intangible(std::vector<SolidId> solids) {
    intangible_ = std::move(solids);
    gather(covered_);
}

float Vicinity::find_end_of_run(const Vec3& feet, float& searched_z, float zone_z, float sign) {
    for (;;) {
        const float target_z = (searched_z - feet.z) * sign > 0 ? searched_z : feet.z;
        const float end_z = end_of_run(scratch_.faces, feet, tuning_.capsule, tuning_.step_m, target_z);
        if (end_z != target_z || searched_z == zone_z) return end_z;
        searched_z = zone_z;
        gather(covered_);
    }
}

void Vicinity::fold_at(const Vec3& feet) {
    folded_ = false;
    cover(Pill::of(feet, tuning_.capsule, projection_skin_m).bounds());
    own_z_ = feet.z;
    run_least_z_ = find_end_of_run(feet, searched_least_z_, zone_least_z_, -1);
    run_most_z_ = find_end_of_run(feet, searched_most_z_, zone_most_z_, 1);
    folded_ = true;
    projection_.project(scratch_.faces, run_least_z_, own_z_, run_most_z_);
}

Pill Vicinity::projected_pill(const Vec3& feet) const {
    constexpr float inset_m = projection_skin_m - projection_end_skin_m;
    Pill pill = Pill::of(flattened(feet), tuning_.capsule, projection_skin_m);
    pill.base.y += inset_m;
    pill.length_m = std::max(0.0f, pill.length_m - 2 * inset_m);
    return pill;
}

// Cut on the slant, a face too steep to stand on has a gentle outline. Such a cut is no floor: the face goes on rising
// behind it.
bool Vicinity::is_cut_through_slope(const Vec3& feet, float z) const {
    Pill pill = projected_pill(feet);
    pill.base.z = z;
    return std::ranges::any_of(scratch_.faces, [&](const NearFace& face) {
        return face.projects() && face.normal.y > 0.05f && sunk_into(pill, face, 4 * graze_m);
    });
}

std::optional<Contact> Vicinity::meet_faces(Sweep& sweep, const Meets& meets) const {
    const Face* met = nullptr;
    for (const NearFace& face : scratch_.faces) {
        if (face.solid.id == meets.ignored || (face.solid.backdrop && !meets.backdrop)) continue;
        if (sweep.meet(face)) met = &face;
    }
    if (met == nullptr) return {};
    return contact_with(*met, *sweep.first());
}

std::optional<Contact> Vicinity::sweep(const Vec3& feet, const Vec3& motion, const Meets& meets) {
    Sweep deep(Pill::of(feet, tuning_.capsule, meets.skin_m), motion);
    cover(deep.bounds().padded(projection_skin_m));
    std::optional<Contact> contact = meet_faces(deep, meets);
    if (meets.projection && !projection_.empty()) meet_projection(feet, motion, deep, meets.ignored, contact);
    return contact;
}

// The run is found once a tick, but it shortens as the body moves in front of things, so an edge counts only if it is
// still in the run when it is reached. Otherwise a slanting wall that is being passed would block the lane, and a steep
// bank would be a stair.
void Vicinity::meet_projection(const Vec3& feet, const Vec3& motion, const Sweep& deep, SolidId ignored,
                               std::optional<Contact>& contact) const {
    constexpr float tolerance_m = 0.02f;
    constexpr int most_passed_edges = 12;
    const Pill pill = projected_pill(feet);
    float least_z = -infinity;
    float most_z = infinity;
    float passed_order = -infinity;
    for (int passed = 0; passed <= most_passed_edges; ++passed) {
        Sweep flat(pill, flattened(motion));
        flat.follow(deep);
        std::optional<ProjectedEdge> first;
        projection_.each_edge([&](const QuickBox& box) { return flat.may_touch(box); },
                              [&](const ProjectedEdge& edge) {
                                  const std::optional<Sweep::Touch> touch = flat.against(edge.start, edge.end);
                                  if (!touch || touch->order <= passed_order || edge.face->solid.id == ignored) return;
                                  const float z = edge.z_at(touch->gap.point);
                                  if (z < least_z || z > most_z || (touch->share == 0 && is_across(edge, pill))) return;
                                  flat.keep(*touch);
                                  first = edge;
                              });
        if (!first) return;
        const Sweep::Touch& touch = *flat.first();
        const Vec3 reached = feet + motion * touch.share;
        const float z = first->z_at(touch.gap.point);
        const float end_z = end_of_run(scratch_.faces, reached, tuning_.capsule, tuning_.step_m, z);
        if (end_z < z - tolerance_m) {
            most_z = end_z + tolerance_m;
        } else if (end_z > z + tolerance_m) {
            least_z = end_z - tolerance_m;
        } else if (touch.gap.normal.y >= walkable_normal_y && is_cut_through_slope(reached, z)) {
            passed_order = touch.order;
        } else {
            contact = contact_with(*first, touch, reached.z);
            return;
        }
    }
}

std::optional<Contact> Vicinity::probe(const Vec3& centre, float radius_m, const Vec3& motion, const Meets& meets) {
    Sweep deep({centre, 0, radius_m}, motion);
    cover(deep.bounds());
    std::optional<Contact> contact = meet_faces(deep, meets);
    if (projection_.empty() || !meets.projection) return contact;

    // A little thinner, so that a solid at the body's own depth is met before its projection.
    Sweep flat({flattened(centre), 0, radius_m - 2 * graze_m}, flattened(motion));
    flat.follow(deep);
    projection_.each_edge([&](const QuickBox& box) { return flat.may_touch(box); },
                          [&](const ProjectedEdge& edge) {
                              const std::optional<Sweep::Touch> touch = flat.against(edge.start, edge.end);
                              if (!touch) return;
                              flat.keep(*touch);
                              contact = contact_with(edge, *touch, centre.z);
                          });
    return contact;
}

std::optional<Penetration> Vicinity::penetration(const Vec3& feet, float skin_m) {
    const Pill pill = Pill::of(feet, tuning_.capsule, skin_m);
    cover(pill.bounds());
    std::optional<Penetration> deepest;
    for (const NearFace& face : scratch_.faces) {
        if (const std::optional<Gap> gap = sunk_into(pill, face, deepest ? deepest->depth_m : 2 * graze_m))
            deepest = {pill.radius_m - gap->distance_m, gap->normal, face.moves};
    }
    return deepest;
}

bool Vicinity::touches(const Vec3& centre, float radius_m) {
    const Pill pill{centre, 0, radius_m};
    cover(pill.bounds());
    return std::ranges::any_of(scratch_.faces,
                               [&](const NearFace& face) { return sunk_into(pill, face, 0).has_value(); });
}

bool Vicinity::is_inside_backdrop(const Vec3& feet) {
    const Vec3 base = frame_.point_out(Pill::of(feet, tuning_.capsule).base);
    const std::vector<SolidId> all = solids_around(surroundings_, base, {.flat = flat_});
    return !all.empty() && all != solids_around(surroundings_, base, {.flat = flat_, .backdrop = false});
}

bool Vicinity::is_across_projection(const Vec3& feet) {
    const Pill pill = projected_pill(feet);
    const QuickBox core = pill.core();
    bool across = false;
    projection_.each_edge(
        [&](const QuickBox& box) { return !across && box.is_within(pill.radius_m - projection_end_skin_m, core); },
        [&](const ProjectedEdge& edge) { across = is_across(edge, pill); });
    return across;
}

std::vector<float> Vicinity::depths_showing_at(const Vec3& point) const {
    constexpr float near_m = 0.03f;
    std::vector<float> depths;
    const Pill spot{flattened(point)};
    projection_.each_edge([&](const QuickBox& box) { return box.is_within(near_m, spot.core()); },
                          [&](const ProjectedEdge& edge) {
                              const Gap gap = gap_to_edge(spot.base, 0, edge.start, edge.end);
                              if (gap.distance_m < near_m) depths.push_back(edge.z_at(gap.point));
                          });
    std::ranges::sort(depths, {}, [&](float z) { return std::pair(std::abs(z - point.z), z); });
    const auto alike = [](float left, float right) { return std::abs(left - right) < 0.1f; };
    depths.erase(std::unique(depths.begin(), depths.end(), alike), depths.end());
    return depths;
}

}  // namespace tidefold
