// The HUD's colours and sprites. Everything has a dark outline, so that it reads over the deep look and the flat one.
#pragma once

#include <array>

#include "tidefold/view/hud/glyph_atlas.hpp"

namespace tidefold {

inline constexpr Rgba hud_white{255};
inline constexpr Rgba hud_ink{240, 234, 218, 255};
inline constexpr Rgba hud_faint_ink{146, 152, 160, 255};
inline constexpr Rgba hud_night{7, 10, 17, 255};
inline constexpr Rgba hud_plate{12, 17, 26, 170};
inline constexpr Rgba hud_gold{255, 199, 46, 255};
inline constexpr Rgba hud_mint{159, 240, 224, 255};
inline constexpr Rgba hud_blood{240, 72, 58, 255};
inline constexpr Rgba hud_orange{255, 122, 58, 255};
inline constexpr Rgba hud_brass{190, 146, 78, 255};
inline constexpr Rgba hud_dark_brass{108, 76, 46, 255};
inline constexpr int hud_margin = 10;

constexpr Rgba with_alpha(Rgba colour, int alpha) {
    return {colour.r, colour.g, colour.b, alpha};
}

/// Fades in, stays, and is gone at `lasts_s`.
[[nodiscard]] float shown_at(float age_s, float lasts_s, float fades_s);

struct HudArt {
    explicit HudArt(GlyphAtlas& atlas);

    Glyph porthole;  // with the lantern in it
    Glyph flame;     // placed to go over it
    Glyph bar_end;
    Glyph boss_end;
    Glyph boss_start;
    Glyph flask;
    Glyph empty_flask;
    Glyph coin;
    Glyph lost_coin;
    Glyph lock;
    Glyph bollard;
    Glyph pointer;
    Glyph arrow;
    std::array<Glyph, 3> traits;  // vigour, stamina and strength
};

}  // namespace tidefold
