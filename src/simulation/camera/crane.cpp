#include "tidefold/simulation/camera/crane.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace tidefold {
namespace {

constexpr float watch_half_life_s = 0.04f;
/// A flick of the mouse is not expected to go on for ever.
constexpr float most_foreseen_turn = radians(70);
/// A fall gathers speed, so it is expected to go this many times as far as its present speed would take it.
constexpr float fall_gain = 2.5f;
/// Where no height gives the whole distance, going upright must win this much to be worth it.
constexpr float upright_cost_m = 1;
/// A spring that aimed for the very edge of a wall would close on it for ever, and never be over it.
constexpr float spare_raise = 0.08f;
/// A body keeps its head a little further from a wall than the eye need be, which leaves a boom room to stand up in.
constexpr float wall_gap_m = 0.1f;
/// The head is foreseen a little low, so that the boom rises early for a thing of about its own height.
constexpr float spare_drop_m = 0.2f;
constexpr int coarse_steps = 6;
constexpr int fine_steps = 5;

/// Where a boom starts, and the way that its lens faces.
struct Stand {
    Vec3 root;
    float yaw;
};

/// The booms that the crane could choose, now and in the next moment.
struct Choices {
    const BoomSpace* space;
    Stand now;
    std::span<const Stand> soon;
    Vec3 lag;
    float rise;
    float most_raised;

    [[nodiscard]] Vec3 boom(float yaw, float raised) const {
        return lag - direction_of(yaw, -glm::mix(rise, steepest_boom, raised)) * space->tuning->length_m;
    }

    /// How much of `length_m` will be free. Posts are let be, or the view would nod at each one that is passed.
    [[nodiscard]] float room_soon_m(float raised, float length_m) const {
        float least = 1;
        for (const Stand& stand : soon) {
            // The subject may stop, as it must at a wall, and the lag is then gone.
            const Vec3 reach = no_longer_than(boom(stand.yaw, raised) - horizontal(lag), length_m);
            const float share = space->free_share(stand.root, reach);
            if (share < least && !space->slides_past(stand.root, reach)) least = share;
        }
        return least * length_m;
    }

    /// How much of the distance that is kept is free, now and soon.
    [[nodiscard]] float room_m(float raised) const {
        const float keep_m = space->tuning->keep_m;
        const Vec3 reach = no_longer_than(boom(now.yaw, raised), keep_m);
        return std::min(space->open_share(now.root, reach) * keep_m, room_soon_m(raised, keep_m));
    }

    [[nodiscard]] bool is_roomy(float raised) const { return room_m(raised) >= space->tuning->keep_m; }

    [[nodiscard]] float lowest_roomy(float cramped, float roomy) const {
        for (int step = 0; step < fine_steps; ++step) {
            const float middle = (cramped + roomy) / 2;
            (is_roomy(middle) ? roomy : cramped) = middle;
        }
        const float spared = std::min(roomy + std::min(roomy, spare_raise), most_raised);
        return is_roomy(spared) ? spared : roomy;
    }

    /// The lowest boom that keeps the distance or, failing that, the one that comes nearest.
    [[nodiscard]] float best() const {
        const float stride = most_raised / coarse_steps;
        float chosen = 0;
        float best_worth_m = -infinity;
        for (int step = 0; step <= coarse_steps; ++step) {
            const float raised = static_cast<float>(step) * stride;
            const float free_m = room_m(raised);
            if (free_m >= space->tuning->keep_m) return step == 0 ? 0 : lowest_roomy(raised - stride, raised);
            const float worth_m = free_m - raised * upright_cost_m;
            if (worth_m > best_worth_m) chosen = raised;
            best_worth_m = std::max(best_worth_m, worth_m);
        }
        return chosen;
    }
};

/// Where the head comes to if it goes on by `motion`, stopping at walls and at its own height above the floor.
Vec3 carried_on(const Vec3& root, const Vec3& motion, float head_height_m, const BoomSpace& space) {
    const Vec3 level = horizontal(motion);
    const Vec3 ahead = space.clear_of_solids(root + level * space.free_share(root, level), wall_gap_m);
    const float below_m = head_height_m - space.tuning->radius_m - spare_drop_m;
    const float probe_m = below_m + spare_drop_m - std::min(motion.y, 0.0f) * fall_gain;
    return ahead - world_up * std::max(0.0f, probe_m * space.free_share(ahead, world_up * -probe_m) - below_m);
}

}  // namespace

void Crane::watch(const Follower& follower, float yaw, float elapsed_s) {
    if (placed_ && elapsed_s > 0) {
        const float share = approach_share(elapsed_s, watch_half_life_s);
        velocity_ = glm::mix(velocity_, follower.moved() / elapsed_s, share);
        turn_speed_ = glm::mix(turn_speed_, wrap_angle(yaw - last_yaw_) / elapsed_s, share);
    }
    last_yaw_ = yaw;
}

void Crane::advance(const Follower& follower, const Vec3& root, const LookAngles& look, const BoomSpace& space,
                    float most_rise, float elapsed_s) {
    const BoomTuning& tuning = *space.tuning;
    watch(follower, look.yaw, elapsed_s);
    const Vec3 motion = velocity_ * tuning.foresight_s;
    const float turn = std::clamp(turn_speed_ * tuning.foresight_s, -most_foreseen_turn, most_foreseen_turn);
    const auto stand_at = [&](float share) {
        return Stand{carried_on(root, motion * share, follower.head_height_m(), space), look.yaw + turn * share};
    };
    const std::array soon{stand_at(0.5f), stand_at(1)};
    const bool still = glm::length(motion) + std::abs(turn) < 0.05f;

    // A boom under the level is the player looking up. The floor is then meant to be in its way, and is not dodged.
    const float rise = std::clamp(tuning.rise - look.pitch, -steepest_boom, steepest_boom);
    const float least_rise = std::max(rise, 0.0f);
    const float most_raised = most_rise < steepest_boom ? ramp(least_rise, pi / 2, most_rise) : 1;
    const Choices choices{.space = &space,
                          .now = {root, look.yaw},
                          .soon = std::span(soon).first(still ? 0 : soon.size()),
                          // A short boom must still point backwards.
                          .lag = no_longer_than(follower.lag(), tuning.length_m / 2),
                          .rise = least_rise,
                          .most_raised = most_raised};
    const float wanted = choices.best();
    if (!placed_) raised_.value = wanted;
    placed_ = true;
    const bool pressed = wanted > raised_.value || !choices.is_roomy(raised_.value);
    raised_.follow(wanted, SpringStep(pressed ? tuning.crane_hz : tuning.settle_hz, 1, elapsed_s));
    raised_.value = saturate(raised_.value);

    lift_ = (steepest_boom - choices.rise) * raised_.value;
    boom_ = choices.lag - direction_of(look.yaw, -rise - lift_) * tuning.length_m;
    const float length_m = glm::length(boom_);
    foreseen_share_ = saturate(std::max(choices.room_soon_m(raised_.value, length_m), tuning.keep_m) / length_m);
}

}  // namespace tidefold
