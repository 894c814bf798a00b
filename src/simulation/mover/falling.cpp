// Upright motion through the air.
#include "tidefold/simulation/mover/stride.hpp"

namespace tidefold {
namespace {

constexpr int most_slides = 5;

/// Two faces that are each too steep hold a body between them as a floor would.
Contact as_crevice(Contact contact) {
    contact.normal = world_up;
    contact.face_normal = world_up;
    return contact;
}

}  // namespace

void rise(Stride& stride, float height_m) {
    Body& body = stride.body;
    const float radius_m = stride.tuning.capsule.radius_m + projection_skin_m;
    const float start_z = body.feet.z;
    Vec3 remaining(0, height_m, 0);
    for (int slide = 0; slide < most_slides; ++slide) {
        const std::optional<Contact> contact = stride.move(body.feet, remaining);
        stride.explain_depth(DepthChange::wall, start_z);
        if (!contact) return;
        const Vec3 aside = horizontal(contact->normal);
        const float lean = glm::length(aside);
        const bool corner = !contact->interior && radius_m * (1 - lean) <= stride.tuning.head_nudge_m;
        if (lean < 0.1f || (!corner && lean < stride.firm_normal_y)) break;
        // A corner or a steep overhang moves the body aside and costs it no height.
        const float rest_m = remaining.y * (1 - contact->share);
        remaining = Vec3(0, rest_m, 0) + aside * (std::max(0.0f, -contact->normal.y) * rest_m / square(lean));
    }
    body.velocity.y = 0;
    body.jumping = false;  // no floating at the apex against a ceiling
    stride.report.bumped_head = true;
}

std::optional<Contact> fall(Stride& stride, Vec3& feet, float height_m) {
    Vec3 wanted(0, -height_m, 0);
    Vec3 motion = wanted;
    std::optional<Vec3> last_normal;
    bool in_crease = false;
    for (int slide = 0; slide < most_slides; ++slide) {
        const std::optional<Contact> contact = stride.move(feet, motion);
        if (!contact || stride.is_firm(contact)) return contact;
        wanted *= 1 - contact->share;
        motion = clipped(wanted, contact->normal);
        if (last_normal && glm::dot(motion, *last_normal) < -1e-7f &&
            glm::dot(*last_normal, contact->normal) < 0.999f) {
            const Vec3 crease = normalize_or(glm::cross(*last_normal, contact->normal), Vec3(0));
            const bool gentle = square(crease.y) <= 1 - square(stride.firm_normal_y);
            if (gentle || (in_crease && contact->share == 0)) return as_crevice(*contact);
            motion = crease * glm::dot(wanted, crease);
            in_crease = true;
        }
        last_normal = contact->normal;
        if (slide + 1 == most_slides && wanted.y < -0.95f * height_m) return as_crevice(*contact);
    }
    return {};
}

}  // namespace tidefold
