#include "tidefold/simulation/mover/mover.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/fold/folding.hpp"
#include "tidefold/simulation/mover/stride.hpp"

namespace tidefold {
namespace {

// A tick's level and upright motions are made one after the other, so a long one is cut up to keep to its line.
constexpr float longest_substep_m = 0.5f;
constexpr float most_substeps = 64;

void count_down(int& ticks) {
    ticks = std::max(0, ticks - 1);
}

void count_ticks(Body& body, const Intent& intent, const MoverTuning& tuning) {
    constexpr int longest_stance_ticks = 1 << 30;
    body.stance_ticks = std::min(body.stance_ticks + 1, longest_stance_ticks);
    count_down(body.coyote_ticks);
    count_down(body.jump_buffer_ticks);
    count_down(body.regrab_ticks);
    if (intent.jump_pressed) body.jump_buffer_ticks = tuning.jump_buffer_ticks + 1;
}

/// Too small a box costs a second gathering, and too large a one costs every sweep.
Bounds expected_reach(const Body& body, const Intent& intent, bool may_push, const MoverTuning& tuning) {
    const Frame frame = frame_of(body);
    constexpr float slack_m = 0.05f;
    constexpr float arms_m = 0.15f;
    const Vec3 travel =
        glm::clamp(frame.vector_in(body.velocity + body.carried) * tick_s, -longest_substep_m, longest_substep_m);
    const Pill pill = Pill::of(Vec3(0), tuning.capsule, slack_m);
    Bounds box = pill.bounds(travel);
    if (body.grounded()) {
        const float slope_m = glm::length(travel);
        box.min.y -= tuning.step_m + slope_m;
        box.max.y += slope_m;
    }
    const Vec3 arms = frame.vector_in(normalize_or(intent.move, Vec3(0))) * arms_m;
    if (!body.grounded() && tuning.grabs_ledges) box.include(pill.bounds(travel + arms + world_up * arms_m));
    if (may_push) box.include(pill.bounds(travel + arms));
    return box;
}

void enter_frame(Body& body, const Frame& frame) {
    body.feet = Vec3(0);
    for (Vec3* vector : {&body.velocity, &body.carried, &body.ground.normal}) *vector = frame.vector_in(*vector);
    if (body.fold.flat) body.velocity.z = body.carried.z = 0;
    body.ledge.point = frame.point_in(body.ledge.point);
    body.ledge.normal = frame.vector_in(body.ledge.normal);
}

void leave_frame(Body& body, const Frame& frame, const Ledge& last_ledge) {
    body.feet = frame.point_out(body.feet);
    for (Vec3* vector : {&body.velocity, &body.carried, &body.ground.normal}) *vector = frame.vector_out(*vector);
    // An unused ledge keeps its bits, so that a body at rest is the same value from tick to tick.
    body.ledge.point = body.on_ledge() ? frame.point_out(body.ledge.point) : last_ledge.point;
    body.ledge.normal = body.on_ledge() ? frame.vector_out(body.ledge.normal) : last_ledge.normal;
}

Vec3 wish_of(const Intent& intent, const Frame& frame, bool flat) {
    Vec3 wish = frame.vector_in(horizontal(intent.move));
    if (flat) wish.z = 0;
    return length_squared(wish) > 1 ? glm::normalize(wish) : wish;
}

void steer(Stride& stride, bool sprint) {
    Body& body = stride.body;
    const MoverTuning& tuning = stride.tuning;
    const Vec3 target = stride.wish * (sprint ? tuning.sprint_speed : tuning.run_speed);
    const float start_s = body.grounded() ? tuning.start_s : tuning.air_start_s;
    const float stop_s = body.grounded() ? tuning.stop_s : tuning.air_stop_s;
    // Turning back is never slower than letting go.
    float time_s = glm::dot(target, body.velocity) < 0 ? std::min(start_s, stop_s) : start_s;
    if (target == Vec3(0)) time_s = stop_s;
    const float most = tuning.run_speed * tick_s / time_s;
    const Vec3 change = target - horizontal(body.velocity);
    const float size = glm::length(change);
    body.velocity =
        (size <= most ? target : horizontal(body.velocity) + change * (most / size)) + Vec3(0, body.velocity.y, 0);
}

void face_the_way(Stride& stride) {
    Body& body = stride.body;
    const Vec3 way = body.on_ledge() ? -body.ledge.normal : stride.wish;
    if (length_squared(way) < 1e-4f) return;
    const float turn = wrap_angle(yaw_of(stride.vicinity.frame().vector_out(way)) - body.yaw);
    body.yaw = wrap_angle(body.yaw + move_towards(0, turn, stride.tuning.turn_speed * tick_s));
}

/// Allows for the lighter gravity at the apex, so that the tuned height is the height reached.
float take_off_speed(const MoverTuning& tuning, float height_m) {
    const float plain = 2 * tuning.gravity * height_m;
    const float through_apex = plain - square(tuning.apex_speed) * (1 / tuning.apex_gravity - 1);
    return std::sqrt(std::max(through_apex, plain * tuning.apex_gravity));
}

void try_jump(Stride& stride) {
    Body& body = stride.body;
    if (body.jump_buffer_ticks == 0 || (!body.grounded() && body.coyote_ticks == 0)) return;
    body.velocity.y = take_off_speed(stride.tuning, stride.tuning.jump_height_m) + std::max(0.0f, body.carried.y);
    body.carried.y = 0;
    body.jump_buffer_ticks = 0;
    body.coyote_ticks = 0;
    body.jumping = true;
    stride.enter(Stance::airborne);
    stride.report.jumped = true;
}

void try_air_jump(Stride& stride) {
    // A press just before landing is meant for the ground, and waits for it.
    constexpr float landing_s = 0.05f;
    Body& body = stride.body;
    if (body.jump_buffer_ticks == 0 || body.grounded() || body.air_jumped) return;
    const Vec3 fall(0, body.velocity.y * landing_s, 0);
    if (fall.y < 0 && stride.is_firm(stride.vicinity.sweep(body.feet, fall))) return;
    body.velocity.y = std::max(body.velocity.y, take_off_speed(stride.tuning, stride.tuning.air_jump_height_m));
    body.jump_buffer_ticks = 0;
    body.jumping = body.air_jumped = stride.report.air_jumped = true;
}

/// Changes the upward speed, and gives the height gained meanwhile.
float apply_gravity(Body& body, bool jump_held, const MoverTuning& tuning) {
    const float before = body.velocity.y;
    float weight = before > 0 ? 1 : tuning.fall_gravity;
    if (body.jumping && jump_held && std::abs(before) < tuning.apex_speed) weight = tuning.apex_gravity;
    if (body.jumping && !jump_held && before > 0) weight = tuning.release_gravity;
    body.velocity.y = std::max(before - tuning.gravity * weight * tick_s, std::min(before, -tuning.terminal_speed));
    return (before + body.velocity.y) / 2 * tick_s;
}

void move_upright(Stride& stride, float height_m) {
    Body& body = stride.body;
    if (height_m > 0) {
        if (!stride.report.bumped_head) rise(stride, height_m);
        return;
    }
    const float start_z = body.feet.z;
    const std::optional<Contact> floor = fall(stride, body.feet, -height_m);
    stride.explain_depth(DepthChange::wall, start_z);
    if (floor) land_on(stride, *floor);
}

void travel(Stride& stride, bool jump_held) {
    Body& body = stride.body;
    const float height_m = body.grounded() ? 0 : apply_gravity(body, jump_held, stride.tuning);
    const auto level_motion = [&] {
        return horizontal(body.grounded() ? body.velocity : body.velocity + body.carried);
    };
    const float length_m = glm::length(level_motion() * tick_s + Vec3(0, height_m, 0));
    const float substeps = std::clamp(std::ceil(length_m / longest_substep_m), 1.0f, most_substeps);
    for (int substep = 0; substep < static_cast<int>(substeps); ++substep) {
        if (substep > 0 && body.fold.flat) stride.vicinity.fold_at(body.feet);
        // On the tick of a jump, riding has already made the platform's share of the motion.
        const Vec3 motion = (stride.report.jumped ? horizontal(body.velocity) : level_motion()) * (tick_s / substeps);
        move_level(stride, motion);
        if (body.grounded()) {
            settle(stride, glm::length(motion));
        } else {
            move_upright(stride, height_m / substeps);
        }
        if (body.fold.flat) follow_projected_floor(stride);
    }
    if (body.stance == Stance::airborne) try_grab(stride);
}

void meet_the_world(Stride& stride) {
    Body& body = stride.body;
    if (body.may_overlap) meet_fleeting_solids(stride);
    if (body.fold.flat) stride.vicinity.fold_at(body.feet);
    const Vec3 start = body.feet;
    ride(stride);
    push_out(stride);
    if (!body.fold.flat) return;
    if (body.feet != start) stride.vicinity.fold_at(body.feet);
    mount_projection(stride);
}

void note_depth(Stride& stride) {
    constexpr float rounding_m = 1e-4f;
    FoldState& fold = stride.body.fold;
    const float start_depth = fold.depth_of(stride.vicinity.frame().origin);
    fold.run = {start_depth - stride.vicinity.run_most_z(), start_depth - stride.vicinity.run_least_z()};
    stride.report.depth_change_m = -stride.body.feet.z;
    if (std::abs(stride.body.feet.z) < rounding_m) stride.report.depth_change = DepthChange::none;
}

}  // namespace

void Body::shift(const Vec3& offset) {
    feet += offset;
    ledge.point += offset;
    const float deeper = fold.depth_of(offset);
    for (DepthRange* range : {&fold.zone_depths, &fold.run}) *range = {range->least + deeper, range->most + deeper};
}

StepReport step_body(Body& body, const Intent& intent, const Surroundings& surroundings, const MoverTuning& tuning) {
    StepReport report;
    count_ticks(body, intent, tuning);
    update_fold(body, intent, surroundings.zones, tuning, report);

    Vicinity vicinity(body, surroundings, tuning, expected_reach(body, intent, !surroundings.moving.empty(), tuning));
    const Frame& frame = vicinity.frame();
    const Ledge last_ledge = body.ledge;
    enter_frame(body, frame);
    // A slope of exactly the limit must not be left to rounding.
    const float firm_normal_y = cosine(tuning.steepest_slope) - 1e-4f;
    Stride stride{body, surroundings, tuning, vicinity, report, wish_of(intent, frame, body.fold.flat), firm_normal_y};

    meet_the_world(stride);
    if (report.crushed) {
        body.velocity = Vec3(0);
    } else if (body.on_ledge()) {
        hold_ledge(stride);
    } else {
        steer(stride, intent.sprint);
        try_jump(stride);
        if (intent.may_air_jump) try_air_jump(stride);
        travel(stride, intent.jump_held);
        find_pushed_solid(stride);
    }
    if (body.stance != Stance::airborne) body.air_jumped = false;
    face_the_way(stride);
    if (body.fold.flat) note_depth(stride);
    leave_frame(body, frame, last_ledge);
    return report;
}

}  // namespace tidefold
