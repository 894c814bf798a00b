#pragma once

#include <vector>

#include "tidefold/render/light_frame.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/view/snapshot.hpp"

namespace tidefold {

/// A level's bounce light and caustics. Light adds, so each set of glows that is switched together is cast once, as the
/// level loads, and only dimmed after that. No probe ever depends on the camera.
class Lighting {
public:
    /// Of bounce light in one level, counting the room that it needs to fade in.
    static constexpr std::size_t most_cubic_metres = 4'000'000;

    /// The level must outlive it.
    [[nodiscard]] static Result<Lighting> create(const Level& level);

    /// After a cut, give it an infinite time.
    void advance(const Snapshot& shown, const World& current, float elapsed_s);
    [[nodiscard]] const LightFrame& frame(float time_s, float fold_amount);

private:
    struct Switched {
        LightField field;
        Showing showing;
        float flicker = 0;
        float on = 0;
    };
    struct Projector {
        Placed<Caustic> placed;
        Mat4 motion{1};
        float on = 0;
    };

    explicit Lighting(const Level& level) : level_(&level) {}

    const Level* level_;
    Image sheet_;
    std::vector<Switched> fields_;
    std::vector<Projector> projectors_;
    LightFrame frame_;
};

}  // namespace tidefold
