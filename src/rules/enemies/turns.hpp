// Enemies that fight together take turns, so that the Ferrier has one tell to read at a time.
#pragma once

#include <span>
#include <vector>

#include "tidefold/rules/enemies/thinker.hpp"

namespace tidefold {

/// Where an enemy should be for now.
struct Station {
    float distance_m = 0;    // from the Ferrier
    float round = 0;         // from -1 to 1: how fast to go round them, to its own left
    bool makes_way = false;  // it backs off if it is nearer
    bool rear = false;       // in a wider ring, behind others
};

/// Gives and takes back turns. The stations match `thinkers`: round the Ferrier when deep, and in a queue when flat.
[[nodiscard]] std::vector<Station> share_turns(std::span<Thinker> thinkers);

}  // namespace tidefold
