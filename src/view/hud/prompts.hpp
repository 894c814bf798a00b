#pragma once

#include <string>
#include <vector>

namespace tidefold {

/// How the player does one thing on the device that they last used.
struct Prompt {
    std::string action;             // in lower case, as a hint names it: "light_attack"
    std::vector<std::string> keys;  // UTF-8, one for each key cap: {"W", "A", "S", "D"} or {"Left stick"}
    bool listed = true;             // on the pause card
};

/// The pause card keeps this order.
using Prompts = std::vector<Prompt>;

}  // namespace tidefold
