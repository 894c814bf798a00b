#pragma once

#include <array>

#include "tidefold/simulation/camera/camera_tuning.hpp"

namespace tidefold {

/// The timing of the move between deep and flat. The rules fold at once; this is how far the picture has come.
class FoldMove {
public:
    /// At rest in the given state.
    explicit FoldMove(bool flat = false) : towards_flat_(flat), progress_(flat ? 1 : 0), heading_(flat ? 1 : -1) {}

    /// `elapsed_s` is real time, not slowed.
    void advance(bool flat, float elapsed_s, const FoldMoveTuning& tuning);

    /// 0 when deep, 1 when flat.
    [[nodiscard]] float amount() const;
    /// Game seconds for each real one.
    [[nodiscard]] float pace() const { return pace_; }

private:
    bool towards_flat_;
    float progress_;
    float heading_;                                           // -1..1: the share of full speed, towards flat
    std::array<float, 2> since_turns_s_{infinity, infinity};  // the last turn, and the one before it
    float slow_left_ = 1;                                     // in whole moves
    float pace_ = 1;
};

}  // namespace tidefold
