#pragma once

#include <string>
#include <string_view>

#include "tidefold/render/overlay.hpp"
#include "tidefold/view/hud/glyph_atlas.hpp"

namespace tidefold {

[[nodiscard]] std::u32string decode_utf8(std::string_view bytes);

/// Draws text and boxes into an overlay. Everything is measured in dots, each a whole number of window pixels.
class HudCanvas {
public:
    static constexpr int key_cap_height = 19;

    /// Multiplies the opacity for as long as it lives.
    class Fade {
    public:
        Fade(HudCanvas& canvas, float share) : canvas_(canvas), before_(canvas.opacity_) { canvas.opacity_ *= share; }
        Fade(const Fade&) = delete;
        Fade& operator=(const Fade&) = delete;
        ~Fade() { canvas_.opacity_ = before_; }

    private:
        HudCanvas& canvas_;
        float before_;
    };

    explicit HudCanvas(GlyphAtlas atlas);

    /// Clears it. The dots are as large as leaves 480 by 300 of them, or one pixel in a smaller window.
    void begin(Int2 window_size);
    [[nodiscard]] Int2 size() const { return window_size_ / scale_; }
    /// The nearest dot to a place given in half heights from the middle, with y up.
    [[nodiscard]] Int2 dot_at(Vec2 place) const;
    /// Multiplies the alpha of whatever is drawn from now on.
    void set_opacity(float opacity) { opacity_ = opacity; }

    void fill_window(Rgba colour);
    void box(Int2 position, Int2 extent, Rgba colour);
    /// A box with its corners clipped.
    void plate(Int2 position, Int2 extent, Rgba colour);
    /// The edge of a box.
    void frame(Int2 position, Int2 extent, Rgba colour);
    void picture(Int2 position, const Glyph& glyph, Rgba colour, int zoom = 1);
    /// `position` is the top left of the line. Text is UTF-8.
    void text(Int2 position, std::string_view words, Rgba colour, int zoom = 1);
    /// Heavier and with a dark edge, for words that have no plate behind them.
    void bold_text(Int2 position, std::string_view words, Rgba colour, int zoom = 1);
    /// Stands on the same line as text drawn at `position`.
    void key_cap(Int2 position, std::string_view label);

    [[nodiscard]] int text_width(std::string_view words);
    [[nodiscard]] int bold_width(std::string_view words, int zoom = 1);
    [[nodiscard]] int key_cap_width(std::string_view label);

    [[nodiscard]] GlyphAtlas& atlas() { return atlas_; }
    /// Valid until the next `begin`.
    [[nodiscard]] const Overlay& finish();

private:
    void add(Int2 pixel, Int2 pixels, const Glyph& glyph, Rgba colour);

    GlyphAtlas atlas_;
    Glyph dot_;
    Overlay overlay_;
    Int2 window_size_{1};
    int scale_ = 1;
    float opacity_ = 1;
};

}  // namespace tidefold
