#include "tidefold/view/figure/gait.hpp"

#include <algorithm>

#include "tidefold/core/curve.hpp"
#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

constexpr float least_speed = 0.15f;
constexpr float walking_duty = 0.58f;
/// A foot leaves the ground with at least this share of a cycle to swing in.
constexpr float least_swing = 0.2f;
/// A step out of time takes this share of a settling step's.
constexpr float quick_step = 0.6f;
/// A foot that is not planted is never nearer the ground than this, so it cannot scuff along it.
constexpr float clearance_m = 0.02f;
/// These are shares of the stance's length. A foot at rest is moved when it is further than `tidy` from its place, or
/// in a move than `astray`. A twist of a radian counts as `twist`.
constexpr float tidy = 0.115f;
constexpr float astray = 0.5f;
constexpr float twist = 0.23f;
constexpr float landing_lead = 0.38f;
constexpr float overreach = 0.68f;
constexpr float most_kick_back = 3.6f;
constexpr float most_paw_back = 1.7f;
/// A person's foot can be put this far above and below the root. Ground is looked for from higher, which finds
/// obstacles too.
constexpr float highest_step_m = 0.6f;
constexpr float lowest_step_m = 0.42f;
constexpr float look_from_m = 1.1f;
/// A foot a metre below the root costs this much of its level reach.
constexpr float reach_per_drop = 0.6f;
constexpr float heel_lift = 0.95f;

/// When each of four feet lands. A walk goes down one side and then the other, a trot pairs the diagonals, and a
/// gallop pairs the ends.
constexpr std::array<float, most_feet> walk_landings{0, 0.5f, 0.25f, 0.75f};
constexpr std::array<float, most_feet> trot_landings{0, 0.5f, 0.5f, 1};
constexpr std::array<float, most_feet> gallop_landings{0, 0.12f, 0.46f, 0.58f};

}  // namespace

GaitTuning GaitTuning::scaled(float size) const {
    GaitTuning tuning = *this;
    const float slowness = std::sqrt(size);
    for (float* cadence : {&tuning.walk_steps_per_s, &tuning.settle_steps_per_s}) *cadence /= slowness;
    tuning.steps_per_m /= size;
    for (float* length : {&tuning.stance_m, &tuning.walk_lift_m, &tuning.run_lift_m, &tuning.bob_m}) *length *= size;
    for (float* speed : {&tuning.run_from_speed, &tuning.run_at_speed, &tuning.gallop_from_speed}) *speed *= slowness;
    return tuning;
}

void GaitTuning::describe(Fields& fields) {
    fields.number("walk_steps_per_s", walk_steps_per_s, {0.2f, 10}, "The cadence of the slowest walk.");
    fields.number("steps_per_m", steps_per_m, {0, 2}, "What each m/s adds to the cadence.");
    fields.number("settle_steps_per_s", settle_steps_per_s, {0.2f, 10}, "The cadence of coming to a stand.");
    fields.number("stance_m", stance_m, {0.1f, 10}, "The furthest that the body passes over a planted foot.");
    fields.number("walk_lift_m", walk_lift_m, {0, 2}, "How high a toe is lifted at a walk.");
    fields.number("run_lift_m", run_lift_m, {0, 2}, "How high a toe is lifted at a run.");
    fields.angle("walk_curl", walk_curl, {0, 120}, "How far a foot points down as it is carried through at a walk.");
    fields.number("bob_m", bob_m, {0, 1}, "How far the hips rise and fall at a run.");
    fields.number("run_from_speed", run_from_speed, {0, 50}, "Above this, in m/s, a walk starts to become a run.");
    fields.number("run_at_speed", run_at_speed, {0, 50}, "At this it is wholly a run, or on four legs a trot.");
    fields.number("gallop_from_speed", gallop_from_speed, {0.1f, 50}, "Above this a trot becomes a gallop.");
    if (run_at_speed <= run_from_speed)
        fields.reject("run_at_speed", "it is too slow; make it more than run_from_speed");
}

Gait::Gait(const GaitTuning& tuning, const Physique& physique)
    : tuning_(tuning), count_(physique.legs), size_(physique.size()) {}

void Gait::stand(const Walker& walker, const GroundFinder& ground) {
    for (int foot = 0; foot < count_; ++foot) {
        places_[foot] = {.toe = walker.root + walker.stance[foot], .yaw = walker.yaw};
        plant(foot, walker, ground);
    }
    resting_ = true;
}

void Gait::touch_down(const Walker& walker, const GroundFinder& ground) {
    stride_ = stride_of(walker);
    const bool left_leads = glm::dot(places_[left_side].toe - places_[right_side].toe, walker.velocity) >= 0;
    phase_ = landing_phase(count_ - (left_leads ? 2 : 1));
    resting_ = false;
    for (int foot = 0; foot < count_; ++foot) {
        if (walker.led[foot]) continue;
        if (walker.keeps_time && stride_.running > 0.5f && phase_of(foot) >= stride_.duty) {
            lift(foot, walker);
        } else {
            plant(foot, walker, ground);
        }
    }
}

void Gait::advance(const Walker& walker, const GroundFinder& ground, float elapsed_s) {
    stride_ = stride_of(walker);
    bool rests = !stride_.moving;
    for (int foot = 0; foot < count_; ++foot) {
        rests = rests && planted(foot) && misplacement_m(foot, walker) < tidy * tuning_.stance_m;
    }
    rests = rests || !walker.keeps_time;
    if (resting_ && !rests) wake(walker);
    resting_ = rests;
    if (!resting_) phase_ = glm::fract(phase_ + elapsed_s / stride_.cycle_s);

    for (int foot = 0; foot < count_; ++foot) {
        if (walker.led[foot]) {
            lead(foot, walker, ground, elapsed_s);
        } else if (feet_[foot].doing == Doing::led) {
            // One that is let go high up, as when a move is broken off, steps down.
            feet_[foot].height_m > tuning_.walk_lift_m ? lift(foot, walker) : plant(foot, walker, ground);
        } else if (planted(foot)) {
            bear(foot, walker);
        } else {
            swing(foot, walker, ground, elapsed_s);
        }
    }
}

void Gait::carry(const Mat4& move) {
    const float turn = yaw_of(-Vec3(move[2]));
    for (int foot = 0; foot < count_; ++foot) {
        places_[foot].toe = transform_point(move, places_[foot].toe);
        places_[foot].yaw += turn;
        FootPlace& lifted = feet_[foot].lifted;
        lifted.toe = Mat3(move) * lifted.toe;
        lifted.yaw += turn;
    }
}

Gait::Stride Gait::stride_of(const Walker& walker) const {
    const float speed = glm::length(walker.velocity);
    const float steps_per_s =
        glm::mix(tuning_.settle_steps_per_s, tuning_.walk_steps_per_s + tuning_.steps_per_m * speed,
                 ease_between(least_speed, 4 * least_speed, speed));
    // On a slope the legs spend their reach on height, so the steps are shorter and quicker.
    const float stance_m = tuning_.stance_m / (1 + walker.steepness * 0.3f);
    const float cycle_s = 2 / (steps_per_s * (1 + walker.steepness * 0.5f));
    const float gallop_from = tuning_.gallop_from_speed;
    return {.moving = speed > least_speed,
            .cycle_s = cycle_s,
            .duty = std::min(walking_duty, stance_m / std::max(speed * cycle_s, 1e-3f)),
            .running = ease_between(tuning_.run_from_speed, tuning_.run_at_speed, speed),
            .galloping = count_ == most_feet ? ease_between(gallop_from, gallop_from * 1.2f, speed) : 0};
}

float Gait::landing_phase(int foot) const {
    return glm::mix(glm::mix(walk_landings[foot], trot_landings[foot], stride_.running), gallop_landings[foot],
                    stride_.galloping);
}

float Gait::misplacement_m(int foot, const Walker& walker) const {
    const FootPlace& place = places_[foot];
    return std::max(glm::length(horizontal(place.toe - walker.root - walker.stance[foot])),
                    std::abs(wrap_angle(place.yaw - walker.yaw)) * twist * tuning_.stance_m);
}

std::optional<Hit> Gait::footing(Vec3& toe, const Vec3& root, bool must_stand, const GroundFinder& ground) const {
    // A small body climbs the same stairs as a person.
    const float scale = std::max(size_, 1.0f);
    for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        const Vec3 tried = toe + horizontal(root - toe) * share;
        const auto hit =
            ground({tried.x, root.y + look_from_m * scale, tried.z}, (look_from_m + lowest_step_m) * scale);
        const bool too_high = hit && hit->point.y >= root.y + highest_step_m * scale;
        const bool fit = hit && !too_high && hit->face_normal.y > 0.5f;
        if (too_high || (must_stand && !fit)) continue;
        toe = tried;
        return fit ? hit : std::nullopt;
    }
    return std::nullopt;
}

void Gait::draw_in(int foot, const Vec3& reached, const Walker& walker, const GroundFinder& ground) {
    Vec3& toe = places_[foot].toe = reached;
    if (const auto hit = footing(toe, walker.root, false, ground))
        toe.y = std::max(toe.y, hit->point.y + 2 * clearance_m);
}

/// Sets the phase so that the foot with furthest to go steps at once.
void Gait::wake(const Walker& walker) {
    const auto need = [&](int foot) {
        return stride_.moving
                   ? glm::dot(walker.root + (count_ == 2 ? Vec3(0) : walker.stance[foot]) - places_[foot].toe,
                              walker.velocity)
                   : misplacement_m(foot, walker);
    };
    int first = 0;
    for (int foot = 1; foot < count_; ++foot) first = need(foot) > need(first) ? foot : first;
    phase_ = glm::fract(walking_duty + landing_phase(first));
}

void Gait::lead(int foot, const Walker& walker, const GroundFinder& ground, float elapsed_s) {
    Foot& state = feet_[foot];
    FootPlace& place = places_[foot];
    place = *walker.led[foot];
    // In the air, a ledge beside the body is no floor for its feet.
    const float look_up_m = highest_step_m * size_ / 2;
    const auto hit = walker.grounded ? footing(place.toe, walker.root, false, ground)
                                     : ground(place.toe + world_up * look_up_m, 2 * look_up_m);
    const bool floor = hit && hit->face_normal.y > 0.5f;
    // A pose is made on level ground, and follows the ground that there is.
    const float ground_m = floor && walker.grounded ? hit->point.y - walker.root.y : 0;
    state.ground_m =
        glm::mix(state.doing == Doing::led ? state.ground_m : 0, ground_m, approach_share(elapsed_s, 0.025f));
    place.toe.y += state.ground_m;
    if (floor) place.toe.y = std::max(place.toe.y, hit->point.y + clearance_m);
    state.height_m = place.toe.y - (floor ? hit->point.y : walker.root.y);
    state.doing = Doing::led;
}

void Gait::bear(int foot, const Walker& walker) {
    FootPlace& place = places_[foot];
    const Vec3 offset = horizontal(place.toe - walker.root - walker.stance[foot]);
    // In a lunge it is the foot's own place that is far behind, and the heel lifts all the same.
    const Vec3 trailing = walker.keeps_time || count_ == most_feet ? offset : horizontal(place.toe - walker.root);
    const float behind = -glm::dot(trailing, direction_of(place.yaw)) / tuning_.stance_m;
    place.dip = glm::mix(feet_[foot].ground_dip, heel_lift, ease_between(0.05f, overreach, behind));
    feet_[foot].ground_m = place.toe.y - walker.root.y;

    const float misplaced = misplacement_m(foot, walker) / tuning_.stance_m;
    const bool its_turn = phase_of(foot) >= stride_.duty && phase_of(foot) < 1 - least_swing;
    const bool steps = walker.keeps_time ? its_turn && (stride_.moving || misplaced >= tidy)
                                         : misplaced >= astray && planted(foot ^ 1);
    const float below_m = std::max(0.0f, walker.root.y - place.toe.y);
    const bool out_of_reach = glm::length(offset) + below_m * reach_per_drop > overreach * tuning_.stance_m;
    if (steps || out_of_reach) lift(foot, walker);
}

void Gait::lift(int foot, const Walker& walker) {
    Foot& state = feet_[foot];
    const bool in_time = walker.keeps_time && !resting_;
    if (planted(foot)) state.height_m = 0;
    state.doing = Doing::swinging;
    state.swing_span = in_time ? std::max(1 - phase_of(foot), least_swing) : 0;
    state.swung = 0;
    state.lifted = places_[foot];
    state.lifted.toe -= walker.root;
    state.ground_m = state.lifted.toe.y - state.height_m;
    places_[foot].toe.y += clearance_m;
    places_[foot].bearing = 0;
}

// The path is measured from the root, so that no start, stop or turn can leave the foot behind.
void Gait::swing(int foot, const Walker& walker, const GroundFinder& ground, float elapsed_s) {
    Foot& state = feet_[foot];
    const bool in_time = state.swing_span > 0 && walker.keeps_time;
    const float swing_s = in_time ? state.swing_span * stride_.cycle_s : quick_step / tuning_.settle_steps_per_s;
    state.swung = std::min(1.0f, state.swung + elapsed_s / swing_s);
    const float share = state.swung;
    const float running = in_time ? stride_.running : 0;

    const Vec3 landing = walker.stance[foot] + walker.velocity * (stride_.duty * stride_.cycle_s * landing_lead *
                                                                  (walker.keeps_time ? 1.0f : 0.4f));
    // It leaves and meets the ground at the ground's own speed. A runner's flings further, which opens the stride.
    const Vec3 ground_passing = -walker.velocity * (swing_s * (1 + 0.35f * running));
    const Vec3 offset =
        curve_between(state.lifted.toe, no_longer_than(ground_passing, most_kick_back * tuning_.stance_m), landing,
                      no_longer_than(ground_passing, most_paw_back * tuning_.stance_m), share);
    FootPlace& place = places_[foot];
    place.toe = walker.root + offset;
    place.yaw = state.lifted.yaw + wrap_angle(walker.yaw - state.lifted.yaw) * ease_between(0, 0.4f, share);
    if (share >= 1) {
        plant(foot, walker, ground);
        return;
    }

    const auto hit = footing(place.toe, walker.root, false, ground);
    const float ground_m = hit ? hit->point.y - walker.root.y : 0;
    state.ground_m = glm::mix(state.ground_m, ground_m, approach_share(elapsed_s, 0.025f));
    // A runner's heel comes up early and the knee then carries the foot through high; a walker's arc is even.
    const float arc = sine(pi * raise(share, glm::mix(1.0f, 0.72f, running)));
    const float lift_m = glm::mix(tuning_.walk_lift_m, tuning_.run_lift_m / (1 + walker.steepness), running);
    const float height_m = std::max(arc * lift_m, state.height_m * (1 - share));
    place.toe.y = walker.root.y + std::max(state.ground_m + height_m, ground_m + clearance_m);

    const float kick = ease_between(0, 0.2f, share) * running;
    place.dip = glm::mix(glm::mix(state.lifted.dip, 1.8f, kick), 0.0f, ease_between(0.25f, 0.85f, share)) +
                tuning_.walk_curl * square(arc) * (1 - running);
    place.bearing = ease_between(0.7f, 1, share);
}

void Gait::plant(int foot, const Walker& walker, const GroundFinder& ground) {
    FootPlace& place = places_[foot];
    const auto hit = footing(place.toe, walker.root, true, ground);
    const Vec3 normal = hit ? hit->face_normal : world_up;
    place.toe.y = hit ? hit->point.y : walker.root.y;
    feet_[foot] = {.ground_dip = arc_tangent(glm::dot(normal, direction_of(place.yaw)), normal.y),
                   .ground_m = place.toe.y - walker.root.y};
    place.dip = feet_[foot].ground_dip;
    place.bearing = 1;
}

}  // namespace tidefold
