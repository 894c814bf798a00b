#pragma once

#include <span>
#include <vector>

#include "tidefold/render/wind_frame.hpp"
#include "tidefold/rules/dressing/placed.hpp"

namespace tidefold {

struct Dressing;

/// A level's wind, with its draughts as they are switched now.
class Breeze {
public:
    explicit Breeze(const Dressing& dressing);

    /// An infinite `elapsed_s` settles the draughts at once.
    void update(std::span<const ActorState> actors, float fold_amount, const Vec3& hero_feet, float elapsed_s);

    [[nodiscard]] const WindFrame& frame() const { return frame_; }

private:
    WindFrame frame_;
    std::vector<Showing> showings_;  // one for each draught
};

}  // namespace tidefold
