#include "tidefold/simulation/mover/crate.hpp"

#include <algorithm>
#include <optional>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/collision/scratch.hpp"

namespace tidefold {
namespace {

/// The box that is swept is this much smaller than the crate, and stops this much short, so that a crate rests flush
/// and still slides past what it is flush with.
constexpr float margin_m = 0.004f;

struct BoxContact {
    float share = 0;
    Vec3 normal{0};
    const Face* face = nullptr;
};

/// By separating axes. A face that the box starts across is not met, so a crate can never be stuck in one.
std::optional<BoxContact> sweep_box(const Bounds& box, const Vec3& motion, const Face& face) {
    const Vec3 centre = box.centre();
    const Vec3 half = box.size() / 2.0f;
    BoxContact first{-infinity, {}, &face};
    float last_share = infinity;
    const auto separates = [&](const Vec3& direction) {
        if (length_squared(direction) < 1e-8f) return false;
        const Vec3 axis = glm::normalize(direction);
        const auto [least, most] =
            std::minmax({glm::dot(face.corners[0] - centre, axis), glm::dot(face.corners[1] - centre, axis),
                         glm::dot(face.corners[2] - centre, axis)});
        const float reach = glm::dot(half, glm::abs(axis));
        const float speed = glm::dot(motion, axis);
        if (std::abs(speed) < 1e-7f) return least > reach || most < -reach;
        const float enter = (speed > 0 ? least - reach : most + reach) / speed;
        if (enter > first.share) first = {enter, speed > 0 ? -axis : axis, &face};
        last_share = std::min(last_share, (speed > 0 ? most + reach : least - reach) / speed);
        return first.share > last_share;
    };
    if (separates(face.normal)) return {};
    for (const Vec3& side : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
        if (separates(side)) return {};
        for (int corner = 0; corner < 3; ++corner) {
            if (separates(glm::cross(side, face.corners[(corner + 1) % 3] - face.corners[corner]))) return {};
        }
    }
    if (first.share < 0) return {};
    first.share = std::max(0.0f, first.share + margin_m / glm::dot(first.normal, motion));
    if (first.share >= 1) return {};
    return first;
}

/// A crate on the move, in its own frame.
struct Slider {
    const NearFaces& faces;
    Bounds box;
    Vec3 moved{0};

    /// With its bottom raised by `clearance_m`.
    [[nodiscard]] std::optional<BoxContact> sweep(const Vec3& motion, float clearance_m, SolidId ignored) const {
        const Bounds placed{box.min + moved + Vec3(0, clearance_m, 0), box.max + moved};
        std::optional<BoxContact> first;
        for (const NearFace& face : faces) {
            if (face.solid.id == ignored) continue;
            const std::optional<BoxContact> contact = sweep_box(placed, motion, face);
            if (contact && (!first || contact->share < first->share)) first = contact;
        }
        return first;
    }

    void slide(Vec3 motion, float clearance_m, SolidId ignored) {
        for (int slide = 0; slide < 2 && length_squared(motion) > 1e-12f; ++slide) {
            const std::optional<BoxContact> contact = sweep(motion, clearance_m, ignored);
            moved += contact ? motion * contact->share : motion;
            if (!contact) return;
            const Vec3 wall = normalize_or(horizontal(contact->normal), Vec3(0));
            motion = horizontal(motion) * (1 - contact->share);
            motion -= wall * glm::dot(motion, wall);
        }
    }

    /// Lowers it by up to `drop_m`, or lifts it by up to `clearance_m`, onto what is beneath.
    std::optional<BoxContact> rest(float clearance_m, float drop_m) {
        const float reach_m = clearance_m + drop_m;
        const std::optional<BoxContact> floor = sweep({0, -reach_m, 0}, clearance_m, no_solid);
        const float rise_m = floor ? clearance_m - floor->share * reach_m : -drop_m;
        if (!floor || std::abs(rise_m) > 1e-4f) moved.y += rise_m;
        return floor;
    }
};

}  // namespace

void CrateTuning::describe(Fields& fields) {
    fields.number("push_speed", push_speed, {0.1f, 6}, "Metres a second.");
    fields.number("gravity", gravity, {0.1f, 200}, "Metres a second squared.");
    fields.number("terminal_speed", terminal_speed, {0.1f, 20}, "The fastest fall, in metres a second.");
    fields.number("step", step_m, {0.01f, 0.5f}, "The highest sill that a crate rides over, in metres.");
}

CrateReport step_crate(Crate& crate, MovingSolid& solid, const Vec3& push, bool flat, const Surroundings& surroundings,
                       const CrateTuning& tuning) {
    const Bounds& shape = surroundings.shapes[solid.shape].bounds();
    if (!solid.enabled || shape.empty()) {
        solid.move_to(solid.pose);
        return {};
    }
    const Frame frame = solid.pose.frame();
    const MovingSolid* carrier = crate.grounded ? surroundings.find_moving(crate.ground) : nullptr;
    if (carrier != nullptr && !carrier->enabled) carrier = nullptr;
    const Vec3 carried = carrier != nullptr ? frame.vector_in(carrier->carry(frame.origin)) : Vec3(0);
    const Vec3 pushed = crate.grounded ? frame.vector_in(horizontal(push)) * (tuning.push_speed * tick_s) : Vec3(0);
    const float fall_speed = std::min(crate.fall_speed + tuning.gravity * tick_s, tuning.terminal_speed);
    const float clearance_m = std::min(tuning.step_m, shape.size().y / 2);
    const float drop_m = crate.grounded ? clearance_m : fall_speed * tick_s;

    Scratch scratch;
    const float reach_m = glm::length(carried) + glm::length(pushed) + drop_m + clearance_m;
    surroundings.gather(frame, {shape.padded(reach_m)}, {.flat = flat, .ignored = solid.traits.id}, scratch.faces);
    Slider slider{scratch.faces, shape.padded(-margin_m)};
    slider.slide(carried, clearance_m, crate.ground);
    const Vec3 unpushed = slider.moved;
    slider.slide(pushed, clearance_m, no_solid);
    const Slider unlifted = slider;
    std::optional<BoxContact> floor = slider.rest(clearance_m, drop_m);
    // The clearance is for sills: it must not ratchet a crate up a steep face or into a ceiling.
    const float lift_m = slider.moved.y - unpushed.y;
    if (lift_m > 0 && (floor->normal.y < walkable_normal_y || unlifted.sweep({0, lift_m, 0}, clearance_m, no_solid))) {
        slider.moved = unpushed;
        floor = slider.rest(clearance_m, drop_m);
    }

    const bool landed = floor && !crate.grounded;
    const CrateReport report{length_squared(horizontal(slider.moved - unpushed)) > 1e-8f, landed,
                             landed ? fall_speed : 0};
    crate = {floor ? 0 : fall_speed, floor.has_value(), floor ? floor->face->solid.id : no_solid};
    const float turn = carrier != nullptr ? carrier->pose.yaw - carrier->previous.yaw : 0;
    solid.move_to({frame.point_out(slider.moved), turn == 0 ? solid.pose.yaw : wrap_angle(solid.pose.yaw + turn)});
    return report;
}

}  // namespace tidefold
