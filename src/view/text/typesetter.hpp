#pragma once

#include "tidefold/rules/dressing/inscription.hpp"
#include "tidefold/view/hud/hud_canvas.hpp"
#include "tidefold/view/hud/prompts.hpp"

namespace tidefold {

/// Sets words as the HUD does, key caps and all, into a picture of coverages for a TextFrame's sheet.
class Typesetter {
public:
    /// Clear dots, or the letters' edge, on every side of the lines.
    static constexpr int border = 3;
    /// The dots in an inscription's `height_m`.
    static constexpr int line_pitch = HudCanvas::key_cap_height + 1;

    explicit Typesetter(GlyphAtlas atlas) : canvas_(std::move(atlas)) {}

    /// `seed` chooses where paint has worn.
    [[nodiscard]] Image set(const Inscription& text, const Prompts& prompts, std::uint32_t seed);

private:
    HudCanvas canvas_;
};

}  // namespace tidefold
