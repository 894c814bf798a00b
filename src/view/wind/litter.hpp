#pragma once

#include <span>
#include <vector>

#include "tidefold/render/renderer.hpp"
#include "tidefold/render/wind_frame.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/simulation/paper/paper.hpp"

namespace tidefold {

struct FoldView;
struct Level;

/// What a level's paper meets in one frame.
struct LitterMoment {
    const WindFrame& wind;
    Surroundings surroundings;
    Viewpoint viewpoint;
    float aspect = 1;
    float time_s = 0;
    float elapsed_s = 0;
};

/// Lays a level's paper. A drift that finds nothing to lie on is an error.
[[nodiscard]] Result<Paper> lay_paper(const Level& level);

/// A level's paper, as it is drawn.
class Litter {
public:
    /// `paper` is what `lay_paper` gave for the level. The renderer must outlive this.
    Litter(const Level& level, Paper paper, Renderer& renderer);
    ~Litter();
    Litter(const Litter&) = delete;
    Litter& operator=(const Litter&) = delete;

    /// After a `cut`, all the paper is back in its place.
    void update(const LitterMoment& moment, std::span<const ActorState> actors, bool cut);
    /// They last until the next call.
    [[nodiscard]] std::span<const Instance> instances(const FoldView& fold);

private:
    Renderer& renderer_;
    ModelHandle model_;
    Paper paper_;
    std::vector<Showing> showings_;  // one for each drift
    PaperSight sight_;
    float time_s_ = 0;
    std::vector<Instance> instances_;
};

}  // namespace tidefold
