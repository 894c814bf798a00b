// What moving solids do to a body, and it to them.
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/mover/stride.hpp"

namespace tidefold {
namespace {

constexpr int most_pushes = 8;
constexpr float crushing_depth_m = solid_skin_m + 0.008f;  // well short of the 2 cm that the fold's rules allow
constexpr float push_reach_m = 0.12f;                      // a crate may get this far ahead while the body starts

/// Slides along up to two planes and the crease between them.
void shove(Stride& stride, Vec3 motion, const Meets& meets) {
    std::optional<Vec3> last_normal;
    for (int slide = 0; slide < 3 && length_squared(motion) > 1e-14f; ++slide) {
        const std::optional<Contact> contact = stride.move(stride.body.feet, motion, meets);
        if (!contact) return;
        motion = clipped(motion * (1 - contact->share), contact->normal);
        if (last_normal && glm::dot(motion, *last_normal) < 0) {
            const Vec3 crease = normalize_or(glm::cross(*last_normal, contact->normal), Vec3(0));
            motion = crease * glm::dot(motion, crease);
        }
        last_normal = contact->normal;
    }
}

}  // namespace

void ride(Stride& stride) {
    Body& body = stride.body;
    if (body.stance == Stance::airborne) return;
    body.carried = Vec3(0);
    const MovingSolid* solid = stride.surroundings.find_moving(body.on_ledge() ? body.ledge.solid : body.ground.solid);
    if (solid == nullptr || !solid->enabled) return;

    const Frame& frame = stride.vicinity.frame();
    const auto carry = [&](const Vec3& point) { return frame.vector_in(solid->carry(frame.point_out(point))); };
    const Vec3 motion = carry(body.feet);
    const float turn = wrap_angle(solid->pose.yaw - solid->previous.yaw);
    if (body.on_ledge()) {
        body.ledge.point += carry(body.ledge.point);
        body.ledge.normal = glm::normalize(SolidPose{{}, turn}.frame().vector_out(body.ledge.normal));
    }
    if (!body.fold.flat) body.yaw = wrap_angle(body.yaw + turn);
    body.carried = motion / tick_s;
    if (body.fold.flat) body.carried.z = 0;

    const Meets others{.ignored = solid->traits.id};
    if (body.grounded() && body.ground.projected) {
        stride.move(body.feet, {0, motion.y, 0}, others);
        stride.move(body.feet, {motion.x, 0, 0}, others);
        return;
    }
    const float start_z = body.feet.z;
    shove(stride, motion, others);
    stride.explain_depth(DepthChange::carried, start_z);
}

void push_out(Stride& stride) {
    Body& body = stride.body;
    for (int push = 0;; ++push) {
        const std::optional<Penetration> sunk = stride.vicinity.penetration(body.feet);
        if (!sunk) return;
        const Vec3 start = body.feet;
        if (push < most_pushes) {
            // Straight up out of a floor, or the body would creep down it.
            const bool floor = stride.is_firm(sunk->normal);
            shove(stride, (floor ? world_up / sunk->normal.y : sunk->normal) * sunk->depth_m, own_depth);
            stride.explain_depth(sunk->moves ? DepthChange::carried : DepthChange::wall, start.z);
        }
        if (length_squared(body.feet - start) < 1e-10f) {
            stride.report.crushed = sunk->depth_m > crushing_depth_m;
            return;
        }
    }
}

void find_pushed_solid(Stride& stride) {
    const Body& body = stride.body;
    if (!body.grounded() || length_squared(stride.wish) < 0.1f || !stride.vicinity.has_moving_faces()) return;
    const Vec3 ahead = glm::normalize(stride.wish);
    const std::optional<Contact> contact = stride.vicinity.sweep(body.feet, ahead * push_reach_m);
    if (!contact || !contact->moves || contact->solid == body.ground.solid) return;
    if (std::abs(contact->normal.y) > 0.3f || glm::dot(contact->normal, ahead) > -0.6f) return;
    // On a ramp a crate's back is off the ground, and the face that is met may be its underside.
    const Vec3 side = std::abs(contact->face_normal.y) < 0.5f ? contact->face_normal : contact->normal;
    const Vec3 square_on = glm::normalize(-horizontal(side));
    if (!body.fold.flat && glm::dot(square_on, ahead) < 0.6f) return;
    stride.report.pushing = contact->solid;
    stride.report.push_direction = stride.vicinity.frame().vector_out(body.fold.flat ? ahead : square_on);
}

}  // namespace tidefold
