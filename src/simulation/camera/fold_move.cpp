#include "tidefold/simulation/camera/fold_move.hpp"

#include <algorithm>

#include "tidefold/core/spring.hpp"

namespace tidefold {
namespace {

constexpr float turn_round_s = 0.08f;
/// Slow motion fades out over this last share of what is left, so that it never cuts off.
constexpr float slow_fade = 0.2f;

}  // namespace

void FoldMove::advance(bool flat, float elapsed_s, const FoldMoveTuning& tuning) {
    // One change of mind is obeyed at once. The next waits, or mashing would strobe.
    if (flat != towards_flat_ && since_turns_s_[1] >= tuning.least_cycle_s) {
        towards_flat_ = flat;
        since_turns_s_ = {0, since_turns_s_[0]};
    }
    for (float& since_s : since_turns_s_) since_s += elapsed_s;

    const float wanted = towards_flat_ ? 1 : -1;
    const bool at_an_end = progress_ == 0 || progress_ == 1;
    const float heading_before = at_an_end ? wanted : heading_;
    heading_ = move_towards(heading_before, wanted, 2 * elapsed_s / turn_round_s);
    const float moves = elapsed_s / tuning.duration_s;
    progress_ = saturate(progress_ + (heading_before + heading_) / 2 * moves);

    // Slow motion is spent by moving and earned by resting, so it cannot be kept up.
    const bool resting = progress_ == (flat ? 1.0f : 0.0f) && since_turns_s_[0] >= tuning.least_cycle_s;
    slow_left_ = saturate(slow_left_ + (resting ? elapsed_s / tuning.slow_refill_s : -moves));
    const float midway = 4 * progress_ * (1 - progress_);
    pace_ = glm::mix(1.0f, tuning.slowest_pace, midway * std::min(1.0f, slow_left_ / slow_fade));
}

float FoldMove::amount() const {
    return ease_between(0, 1, progress_);
}

}  // namespace tidefold
