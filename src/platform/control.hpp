#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace tidefold {

/// Anything that can be held down. A key is known by its position, whatever the layout prints on it.
struct Control {
    enum class Kind : std::uint8_t { key, mouse_button, pad_button, pad_trigger };

    Kind kind = Kind::key;
    int code = 0;

    [[nodiscard]] bool on_pad() const { return kind == Kind::pad_button || kind == Kind::pad_trigger; }
    auto operator<=>(const Control&) const = default;
};

/// A key by what its position holds on a US keyboard ("W", "Left Shift"), or "Left button", "Pad A", "Pad RT".
[[nodiscard]] std::optional<Control> control_named(const std::string& name);

/// What is printed on it: by the keyboard's present layout, and with a PlayStation pad's own names if asked.
[[nodiscard]] std::string label_of(Control control, bool playstation = false);

}  // namespace tidefold
