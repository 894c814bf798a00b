#pragma once

#include <vector>

#include "tidefold/rules/world.hpp"
#include "tidefold/view/text/world_text.hpp"

namespace tidefold {

/// The use key, floating over each lever and mooring that the Ferrier is near and could use.
class UseIcons {
public:
    explicit UseIcons(const Level& level);

    /// An infinite `elapsed_s` finishes the fades.
    void update(const World& world, float elapsed_s);

    struct Sight {
        Viewpoint viewpoint;
        int window_height = 1;
        float fold_amount = 0;
        float time_s = 0;
        bool with_hud = true;  // whose own prompt takes over within reach
    };
    [[nodiscard]] std::vector<TextLine> lines(const Sight& sight) const;

private:
    struct Icon {
        int actor = 0;
        Vec3 foot{0};
        float near = 0;
        float in_reach = 0;
    };

    const Level& level_;
    std::vector<Icon> icons_;
    Vec3 hero_feet_{0};
};

}  // namespace tidefold
