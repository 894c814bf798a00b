// Level motion, on the ground and in the air. Only a firm slope or a step can turn it into height: anything steeper is
// an upright wall to it, so no amount of pushing climbs a steep face.
#include <array>

#include "tidefold/simulation/mover/stride.hpp"

namespace tidefold {
namespace {

constexpr int most_slides = 6;
constexpr float step_tolerance_m = 0.005f;

/// Whether there is somewhere to stand, no higher than `top_m`, just past a contact. The nearer look finds a narrow
/// tread, and the further one the top of a bevel.
bool has_tread(Stride& stride, const Vec3& raised, const Vec3& inwards, float top_m) {
    for (const float radii : {0.45f, 1.0f}) {
        Vec3 feet = raised;
        const bool blocked = stride.move(feet, inwards * (radii * stride.tuning.capsule.radius_m)).has_value();
        const std::optional<Contact> tread = stride.move(feet, {0, stride.body.feet.y - raised.y, 0});
        if (stride.is_firm(tread) && tread->point.y <= top_m) return true;
        if (blocked) break;
    }
    return false;
}

/// Up, across and down. A step is measured to the point of contact, since a round foot rolls over any lower edge.
bool try_step(Stride& stride, const Contact& riser, const Vec3& motion) {
    Body& body = stride.body;
    const bool walking = body.grounded();
    if (!walking && body.velocity.y > 0) return false;
    const float top_m = body.feet.y + (walking ? body.ground.foothold_m + stride.tuning.step_m + step_tolerance_m
                                               : stride.tuning.foot_nudge_m);
    // A small body meets a step with its side, where the contact says nothing of the step's height.
    if (riser.point.y > top_m || riser.normal.y < -0.01f) return false;
    Vec3 inwards = -horizontal(riser.normal);
    if (body.fold.flat) inwards.z = 0;

    Vec3 feet = body.feet;
    stride.move(feet, {0, top_m + solid_skin_m - feet.y, 0});
    if (!has_tread(stride, feet, normalize_or(inwards, Vec3(0)), top_m)) return false;
    const std::optional<Contact> ahead = stride.move(feet, motion);
    if (ahead && ahead->share < 0.1f) return false;
    const std::optional<Contact> tread = stride.move(feet, {0, body.feet.y - feet.y, 0});
    if (tread && tread->point.y > top_m) return false;
    if (!walking && !tread) return false;

    const float foothold_m = walking ? body.feet.y + body.ground.foothold_m : top_m - stride.tuning.step_m;
    body.feet = feet;
    if (!walking) land_on(stride, *tread);
    body.ground.foothold_m = foothold_m - feet.y;
    stride.stepped = true;
    return true;
}

/// Takes away the speed into a wall, but for what keeps up with one that is moving off.
void stop_against(Stride& stride, const Contact& wall, const Vec3& normal) {
    Body& body = stride.body;
    float receding = 0;
    if (wall.moves) {
        const Frame& frame = stride.vicinity.frame();
        const Vec3 moved = stride.surroundings.find_moving(wall.solid)->carry(frame.point_out(wall.point));
        receding = std::min(0.0f, glm::dot(frame.vector_in(moved) / tick_s - body.carried, normal));
    }
    // A jump that is about to clear an edge keeps its speed.
    if (!body.grounded() && body.velocity.y > 0 && !wall.interior && wall.normal.y > 0.1f) return;
    body.velocity = clipped(body.velocity - normal * receding, normal) + normal * receding;
    if (!body.grounded()) body.carried = clipped(body.carried, normal);
}

/// The level direction in which a wall resists a body that is climbing `gradient`.
Vec3 resistance_of(const Stride& stride, const Contact& wall, const Vec3& gradient, const Vec3& motion) {
    Vec3 normal = horizontal(wall.normal);
    if (glm::dot(gradient, motion) > 0) normal += gradient * wall.normal.y;
    if (stride.body.fold.flat) normal = -motion;
    return normalize_or(normal, -glm::normalize(motion));
}

/// On the edge of a step, with the weight still over the floor on one side of it.
bool perch_on(Stride& stride, const Contact& edge, const Vec3& feet, bool moved) {
    Body& body = stride.body;
    float foothold_m = body.feet.y + body.ground.foothold_m;
    if (edge.point.y > foothold_m + stride.tuning.step_m + step_tolerance_m) return false;
    const std::optional<Contact> floor = floor_under(stride, feet);
    if (!stride.stepped) {
        if (!floor) return false;
        if (feet.y - floor->point.y < 2 * solid_skin_m) {  // only leaning on the edge
            body.feet = feet;
            stand_on(stride, *floor);
            return true;
        }
        if (moved) foothold_m = std::max(floor->point.y, std::min(foothold_m, edge.point.y));
    }
    body.feet = feet;
    stand_on(stride, edge);
    body.ground.normal = floor ? floor->normal : world_up;
    body.ground.foothold_m = foothold_m - feet.y;
    return true;
}

}  // namespace

void move_level(Stride& stride, const Vec3& motion) {
    Body& body = stride.body;
    Vec3 gradient = body.grounded() && body.ground.firm ? gradient_of(body.ground.normal) : Vec3(0);
    Vec3 remaining = motion;
    Vec3 last_wall(0);
    for (int slide = 0; slide < most_slides && length_squared(remaining) > 1e-12f; ++slide) {
        const Vec3 climb(0, std::max(0.0f, glm::dot(gradient, remaining)), 0);
        const std::optional<Contact> contact = stride.move(body.feet, remaining + climb);
        if (!contact) return;
        remaining *= 1 - contact->share;
        if (length_squared(remaining) <= 1e-12f) return;
        if (stride.is_firm(contact)) {
            gradient = gradient_of(contact->normal);
            body.ground.foothold_m = contact->point.y - body.feet.y;
            continue;
        }
        if (try_step(stride, *contact, remaining)) return;
        if (body.fold.flat && !contact->projected && sidestep(stride, *contact, remaining)) continue;

        const Vec3 wall = resistance_of(stride, *contact, gradient, remaining);
        stride.wall_normal = wall;
        stop_against(stride, *contact, wall);
        remaining = clipped(remaining, wall);
        // In a sharp corner the slide leads back into the last wall; in a blunt one it leads out against the stick,
        // and the body would swing from side to side.
        const bool sharp = glm::dot(remaining, last_wall) < -1e-6f && glm::dot(wall, last_wall) < 0.999f;
        const bool blunt = glm::dot(stride.wish, wall) < 0 && glm::dot(remaining, stride.wish) < -1e-7f;
        if (sharp || blunt) {
            body.velocity = {0, body.velocity.y, 0};
            return;
        }
        last_wall = wall;
    }
}

void settle(Stride& stride, float travelled_m) {
    constexpr float crevice_probe_m = 0.05f;
    Body& body = stride.body;
    const float steepest_rise = std::sqrt(1 - square(stride.firm_normal_y)) / stride.firm_normal_y;
    const float reach_m = stride.tuning.step_m + solid_skin_m + travelled_m * steepest_rise;
    Vec3 feet = body.feet;
    const std::optional<Contact> contact = stride.move(feet, {0, -reach_m, 0});
    if (stride.is_firm(contact)) {
        body.feet = feet;
        stand_on(stride, *contact);
        return;
    }
    if (contact) {
        if (perch_on(stride, *contact, feet, travelled_m > 0)) return;
        const Vec3 touching = feet;
        if (const std::optional<Contact> rest = fall(stride, feet, crevice_probe_m)) {
            body.feet = feet;
            stride.explain_depth(DepthChange::wall, touching.z);
            stand_on(stride, *rest);
            return;
        }
    }
    stride.enter(Stance::airborne);
    body.coyote_ticks = stride.tuning.coyote_ticks + 1;  // the count drops before the next tick looks at it
    body.carried.y = 0;
}

void stand_on(Stride& stride, const Contact& contact) {
    // Rounding an edge tilts the contact, but it is the face that the feet are on.
    const bool on_face = !contact.projected && stride.is_firm(contact.face_normal);
    const bool firm = stride.is_firm(contact.normal);
    stride.body.ground = {
        .normal = on_face ? contact.face_normal : (firm && contact.interior ? contact.normal : world_up),
        .surface = contact.surface,
        .solid = contact.solid,
        .foothold_m = contact.point.y - stride.body.feet.y,
        .firm = firm,
        .projected = contact.projected};
    stride.ground_point = contact.point;
}

void land_on(Stride& stride, const Contact& contact) {
    Body& body = stride.body;
    stride.report.landed = true;
    stride.report.landing_speed = std::max(0.0f, -body.velocity.y);
    if (!contact.moves) {
        body.velocity += body.carried;
        body.carried = Vec3(0);
    }
    body.velocity.y = 0;
    body.jumping = false;
    stride.enter(Stance::grounded);
    stand_on(stride, contact);
}

std::optional<Contact> floor_under(Stride& stride, const Vec3& feet, const Meets& meets) {
    constexpr float radius_m = 0.02f;
    const Vec3 down(0, -(stride.tuning.step_m + 2 * solid_skin_m), 0);
    std::optional<Contact> floor = stride.vicinity.probe(feet + Vec3(0, radius_m, 0), radius_m, down, meets);
    if (!stride.is_firm(floor)) floor.reset();
    return floor;
}

}  // namespace tidefold
