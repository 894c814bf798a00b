// A ledge is caught only if it can be climbed, which is found by trying the climb.
#include "tidefold/simulation/mover/stride.hpp"

namespace tidefold {
namespace {

constexpr float hand_radius_m = 0.04f;
constexpr float arm_reach_m = 0.12f;  // past the capsule
constexpr float wall_gap_m = 0.02f;
constexpr float stand_inside_m = 0.08f;
constexpr float fastest_grabbing_rise = 2;
constexpr float hang_settling_speed = 3;
constexpr int regrab_delay_ticks = 20;

enum class Climb : std::uint8_t { under_way, done, blocked };

float distance_out(const Ledge& ledge, const Vec3& feet) {
    return glm::dot(feet - ledge.point, ledge.normal);
}

/// Out from under the ledge, up past it, then in over it, for as far as `budget_m` goes.
Climb climb(Stride& stride, const Ledge& ledge, Vec3& feet, float budget_m) {
    constexpr float arrived_m = 0.002f;
    const auto advance = [&](const Vec3& direction, float length_m) {
        const float taken_m = std::min(length_m, budget_m);
        const auto contact = taken_m > arrived_m ? stride.move(feet, direction * taken_m) : std::nullopt;
        budget_m -= contact ? taken_m * contact->share : taken_m;
        return contact;
    };
    const float height_m = ledge.point.y + wall_gap_m - feet.y;
    if (height_m > arrived_m) {
        const float out_m = stride.tuning.capsule.radius_m + wall_gap_m - distance_out(ledge, feet);
        if (advance(ledge.normal, std::max(0.0f, out_m)) || advance(world_up, height_m)) return Climb::blocked;
    }
    Vec3 inwards = -ledge.normal;
    for (int slide = 0; slide < 5; ++slide) {
        const float in_m = distance_out(ledge, feet) + stand_inside_m;
        if (in_m <= arrived_m) return Climb::done;
        if (budget_m <= arrived_m) return Climb::under_way;
        const std::optional<Contact> contact = advance(inwards, in_m);
        if (!contact) continue;
        if (!stride.is_firm(contact)) break;
        inwards.y = std::max(0.0f, -glm::dot(gradient_of(contact->normal), ledge.normal));
    }
    // A narrow top stops the body early, but near enough to stand on the edge.
    return distance_out(ledge, feet) < 0.5f * stride.tuning.capsule.radius_m ? Climb::done : Climb::blocked;
}

bool can_climb(Stride& stride, const Ledge& ledge) {
    Vec3 feet = stride.body.feet;
    return climb(stride, ledge, feet, infinity) == Climb::done &&
           stride.is_firm(stride.move(feet, {0, -stride.tuning.step_m, 0}));
}

struct FoundLedge {
    Ledge ledge;
    bool projected = false;
};

/// Pats for a top ahead, then feels along just under it for the edge.
std::optional<FoundLedge> find_ledge(Stride& stride, const Vec3& ahead) {
    const MoverTuning& tuning = stride.tuning;
    const Vec3& feet = stride.body.feet;
    const Vec3 reach = ahead * (tuning.capsule.radius_m + arm_reach_m);
    const Vec3 hands = feet + Vec3(0, tuning.grab_height_m + hand_radius_m, 0);
    const Vec3 down(0, tuning.foot_nudge_m - tuning.grab_height_m, 0);
    const std::optional<Contact> top = stride.vicinity.probe(hands + reach, hand_radius_m, down);
    if (!stride.is_firm(top) || stride.vicinity.probe(hands, hand_radius_m, reach)) return {};

    constexpr float below_top_m = 0.75f * hand_radius_m;
    const Vec3 slope = top->interior ? gradient_of(top->normal) : Vec3(0);
    Vec3 across = horizontal(top->point - feet);
    across.y = glm::dot(slope, across);
    const Vec3 from = top->point - across - Vec3(0, below_top_m, 0);
    const std::optional<Contact> side = stride.vicinity.probe(from, hand_radius_m, across);
    if (!side || stride.is_firm(side)) return {};
    const Vec3 normal = normalize_or(horizontal(side->normal), Vec3(0));
    if (glm::dot(normal, ahead) > -0.5f) return {};
    const Vec3 edge(side->point.x, top->point.y + glm::dot(slope, side->point - top->point), side->point.z);
    return FoundLedge{{edge, normal, top->solid}, top->projected};
}

void let_go(Stride& stride) {
    stride.enter(Stance::airborne);
    stride.body.regrab_ticks = regrab_delay_ticks;
    stride.body.carried.y = 0;
}

void hang(Stride& stride) {
    Body& body = stride.body;
    const MoverTuning& tuning = stride.tuning;
    const float towards = -glm::dot(stride.wish, body.ledge.normal);
    // Flat, a ledge caught before folding may face the screen, and then the stick has no way to say "back".
    const bool pulls_away = towards < -0.3f || (body.fold.flat && length_squared(stride.wish) > 0.5f && towards < 0.1f);
    if (body.jump_buffer_ticks > 0 || (towards > 0.3f && body.stance_ticks >= tuning.hang_ticks)) {
        body.jump_buffer_ticks = 0;
        if (!pulls_away && can_climb(stride, body.ledge)) {
            stride.enter(Stance::climbing);
            return;
        }
    }
    if (pulls_away) {
        let_go(stride);
        return;
    }
    const float most_m = hang_settling_speed * tick_s;
    const float out_m = tuning.capsule.radius_m + wall_gap_m - distance_out(body.ledge, body.feet);
    stride.move(body.feet, body.ledge.normal * move_towards(0, out_m, most_m));
    stride.move(body.feet, world_up * move_towards(0, body.ledge.point.y - tuning.hang_height_m - body.feet.y, most_m));
}

float share_climbed(const Stride& stride) {
    const Body& body = stride.body;
    const float whole_m = stride.tuning.hang_height_m + stride.tuning.capsule.radius_m + stand_inside_m;
    const float left_m = std::max(0.0f, body.ledge.point.y - body.feet.y) + distance_out(body.ledge, body.feet);
    return saturate(1 - (left_m + stand_inside_m) / whole_m);
}

void carry_on_climbing(Stride& stride) {
    Body& body = stride.body;
    const Climb progress = climb(stride, body.ledge, body.feet, stride.tuning.climb_speed * tick_s);
    body.ledge.climbed = share_climbed(stride);
    // A ledge that moves can keep a climb from ever ending.
    const float longest_s =
        3 * (stride.tuning.grab_height_m + stride.tuning.capsule.radius_m) / stride.tuning.climb_speed;
    const bool overdue = progress == Climb::under_way && static_cast<float>(body.stance_ticks) * tick_s > longest_s;
    if (progress == Climb::blocked || overdue) let_go(stride);
    if (progress != Climb::done) return;
    stride.report.climbed = true;
    stride.enter(Stance::grounded);
    body.ledge.climbed = 1;
    body.ground.foothold_m = 0;
    body.velocity = stride.wish * std::min(stride.tuning.climb_speed, stride.tuning.run_speed);
    settle(stride, 0);
}

}  // namespace

void try_grab(Stride& stride) {
    Body& body = stride.body;
    const MoverTuning& tuning = stride.tuning;
    if (!tuning.grabs_ledges || body.regrab_ticks > 0 || body.velocity.y > fastest_grabbing_rise) return;
    if (length_squared(stride.wish) < 0.1f) return;
    Vec3 ahead = glm::normalize(stride.wish);
    if (glm::dot(ahead, stride.wall_normal) < -0.4f) ahead = -stride.wall_normal;

    std::optional<FoundLedge> found = find_ledge(stride, ahead);
    if (!found) return;
    const bool low = found->ledge.point.y - body.feet.y < tuning.vault_height_m;
    // About to land on a stair, the next step up is no ledge.
    if (low && stride.vicinity.sweep(body.feet, {0, -tuning.foot_nudge_m, 0})) return;
    if (!can_climb(stride, found->ledge)) return;
    if (found->projected && !follow_projected_ledge(stride, found->ledge)) return;

    body.ledge = found->ledge;
    body.velocity = Vec3(0);
    body.carried = Vec3(0);
    body.jumping = false;
    body.coyote_ticks = 0;
    stride.enter(low ? Stance::climbing : Stance::hanging);
    if (low) body.ledge.climbed = share_climbed(stride);
    stride.report.grabbed = true;
}

void hold_ledge(Stride& stride) {
    Body& body = stride.body;
    const Vec3 to_ledge = body.ledge.point - body.feet;
    const bool in_reach = to_ledge.y < stride.tuning.grab_height_m + stride.tuning.step_m &&
                          glm::length(horizontal(to_ledge)) < stride.tuning.capsule.radius_m + 3 * arm_reach_m;
    if (!in_reach || !stride.vicinity.touches(body.ledge.point, 2 * hand_radius_m)) {
        let_go(stride);
        return;
    }
    const float start_z = body.feet.z;
    if (body.stance == Stance::hanging) hang(stride);
    if (body.stance == Stance::climbing) carry_on_climbing(stride);
    stride.explain_depth(DepthChange::ledge, start_z);
}

}  // namespace tidefold
