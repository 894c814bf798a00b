#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

struct RouteStep {
    enum class Action : std::uint8_t { go, jump, fold, unfold, use, wait, attack, fight, rest };

    Action action = Action::go;
    Vec3 to{0};                    // go, jump: where to stand. wait: where `actor` is to come. attack: what to face
    float within_m = 0.4f;         // flat, depth does not count
    int ticks = 0;                 // wait: how long. jump: if not 0, how long after leaving the ground to press fold
    int actor = -1;                // wait
    std::optional<bool> until_on;  // wait: the state that `actor` is to turn to, in place of `to`
    bool twice = false;            // jump: again at the top
    std::vector<int> foes;         // fight: the actors to slay
    std::vector<std::uint8_t> choices;  // rest: what to buy, in order
    Error place;                        // its file and line
};

/// A way through a level, as a player would describe it to another.
struct Route {
    std::string name;
    std::vector<RouteStep> steps;
};

}  // namespace tidefold
