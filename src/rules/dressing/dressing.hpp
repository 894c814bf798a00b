#pragma once

#include <vector>

#include "tidefold/rules/dressing/adornment.hpp"
#include "tidefold/rules/dressing/placed.hpp"

namespace tidefold {

/// What a level holds for the view alone. The rules never look at it.
struct Dressing {
    Wind wind;
    float bounce = 0;  // how much bounce light its lamps and emissive surfaces give
    std::vector<Placed<Adornment>> things;

    /// Those of one kind, in the order of the files.
    template <typename What>
    [[nodiscard]] std::vector<Placed<What>> all() const {
        std::vector<Placed<What>> found;
        for (const Placed<Adornment>& thing : things) {
            if (const What* what = std::get_if<What>(&thing.what)) {
                found.push_back({*what, thing.transform, thing.seed, thing.showing, thing.place});
            }
        }
        return found;
    }
};

}  // namespace tidefold
