// One body's tick in progress, and the stages that act on it. Every vector here is in the vicinity's frame, and the
// body's position changes only by a sweep, which is what keeps it out of solids.
#pragma once

#include "tidefold/simulation/mover/mover.hpp"
#include "tidefold/simulation/mover/vicinity.hpp"

namespace tidefold {

struct Stride {
    Body& body;  // its vectors are in the frame too until the tick ends, and its feet start at the origin
    const Surroundings& surroundings;
    const MoverTuning& tuning;
    Vicinity& vicinity;
    StepReport& report;
    Vec3 wish;            // the intended direction, at most 1 long
    float firm_normal_y;  // of the steepest slope that can be stood on

    Vec3 wall_normal{0};   // of the last wall met this tick
    Vec3 ground_point{0};  // valid once the body has settled or landed
    bool stepped = false;
    float explained_m = 0;  // the largest change of depth so far

    [[nodiscard]] bool is_firm(const Vec3& normal) const { return normal.y >= firm_normal_y; }
    [[nodiscard]] bool is_firm(const std::optional<Contact>& contact) const {
        return contact && is_firm(contact->normal);
    }

    /// Moves a position as far as it is free to go.
    std::optional<Contact> move(Vec3& feet, const Vec3& motion, const Meets& meets = {}) {
        std::optional<Contact> contact = vicinity.sweep(feet, motion, meets);
        feet += contact ? motion * contact->share : motion;
        return contact;
    }

    void enter(Stance stance) {
        if (body.stance != stance) body.stance_ticks = 0;
        body.stance = stance;
    }

    /// The report gives the reason that moved the body furthest.
    void explain_depth(DepthChange reason, float from_z) {
        const float change_m = std::abs(body.feet.z - from_z);
        if (!body.fold.flat || change_m <= explained_m) return;
        explained_m = change_m;
        report.depth_change = reason;
    }
};

/// The part of a vector that does not go into a plane.
inline Vec3 clipped(const Vec3& vector, const Vec3& normal) {
    return vector - normal * std::min(0.0f, glm::dot(vector, normal));
}

/// The rise for each metre across a plane.
inline Vec3 gradient_of(const Vec3& normal) {
    return horizontal(normal) / -normal.y;
}

// walking.cpp
void move_level(Stride& stride, const Vec3& motion);
/// Keeps a walking body on the ground, or lets it go.
void settle(Stride& stride, float travelled_m);
void stand_on(Stride& stride, const Contact& contact);
void land_on(Stride& stride, const Contact& contact);
/// The precise probe: a firm floor straight under the feet, within a step.
std::optional<Contact> floor_under(Stride& stride, const Vec3& feet, const Meets& meets = {});

// falling.cpp
void rise(Stride& stride, float height_m);
/// Slides down what is too steep, and gives what it comes to rest on.
std::optional<Contact> fall(Stride& stride, Vec3& feet, float height_m);

// platforms.cpp
void ride(Stride& stride);
void push_out(Stride& stride);
void find_pushed_solid(Stride& stride);

// ledges.cpp
void try_grab(Stride& stride);
void hold_ledge(Stride& stride);

// depth.cpp
void meet_fleeting_solids(Stride& stride);
void mount_projection(Stride& stride);
/// Moves a flat body in depth so that `motion` clears a wall that is met at its own depth only.
bool sidestep(Stride& stride, const Contact& wall, const Vec3& motion);
void follow_projected_floor(Stride& stride);
/// Moves a flat body to the depth of a projected ledge.
bool follow_projected_ledge(Stride& stride, Ledge& ledge);

}  // namespace tidefold
