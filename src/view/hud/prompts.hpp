#pragma once

#include <string>
#include <vector>

namespace tidefold {

/// How the player does one thing on the device that they last used.
struct Prompt {
    std::string action;             // in lower case, as a hint names it: "jump"
    std::vector<std::string> keys;  // UTF-8, one for each key cap: {"W", "A", "S", "D"} or {"Left stick"}
};

/// The pause card lists them all, in this order.
using Prompts = std::vector<Prompt>;

}  // namespace tidefold
