#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace tidefold::gltf {

/// Unwinds from the importer's depths to `load_gltf`, which turns it into an Error. It never gets further.
struct Refusal : std::runtime_error {
    explicit Refusal(const std::string& message, int at_line = 0) : std::runtime_error(message), line(at_line) {}

    int line;
};

/// Give the place, the cause and the remedy.
template <typename... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> message, Arguments&&... arguments) {
    throw Refusal(fmt::format(message, std::forward<Arguments>(arguments)...));
}

/// For faults that a person cannot mend by hand.
template <typename... Arguments>
[[noreturn]] void refuse_as_damaged(fmt::format_string<Arguments...> message, Arguments&&... arguments) {
    refuse("{}; export the model again", fmt::format(message, std::forward<Arguments>(arguments)...));
}

}  // namespace tidefold::gltf
