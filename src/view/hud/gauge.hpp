#pragma once

#include "tidefold/view/hud/hud_canvas.hpp"

namespace tidefold {

/// A bar's fill. A loss is taken at once and leaves a pale trail, which waits and then drains. A gain wells up.
class Gauge {
public:
    struct Colours {
        Rgba light;
        Rgba body;
        Rgba shade;
        Rgba trail;
    };

    Gauge() = default;
    /// `wait_s` is how long the trail waits.
    explicit Gauge(float wait_s) : wait_s_(wait_s) {}

    /// `share` is from 0 to 1.
    void update(float share, float elapsed_s);
    /// At once, and not as a loss.
    void start_empty() { share_ = shown_ = trail_ = 0; }
    /// `position` and `size` are those of the fill. The frame is one dot wider all round.
    void draw(HudCanvas& canvas, Int2 position, Int2 size, const Colours& colours, Rgba frame) const;

    [[nodiscard]] float since_loss_s() const { return since_loss_s_; }
    [[nodiscard]] float trail() const { return trail_; }

private:
    float share_ = 1;
    float shown_ = 1;
    float trail_ = 1;
    float wait_s_ = 0.6f;
    float since_loss_s_ = infinity;
};

inline constexpr Gauge::Colours health_colours{
    {255, 128, 104, 255}, {224, 51, 44, 255}, {140, 28, 42, 255}, {255, 226, 170, 255}};

}  // namespace tidefold
