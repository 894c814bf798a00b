#include "tidefold/view/hud/gauge.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/view/hud/hud_art.hpp"

namespace tidefold {
namespace {

constexpr float drain_per_s = 0.7f;
constexpr float fill_per_s = 1.4f;
constexpr float flash_s = 0.08f;
constexpr Rgba hollow{30, 36, 50, 235};

}  // namespace

void Gauge::update(float share, float elapsed_s) {
    share = saturate(share);
    if (share < share_) since_loss_s_ = 0;
    share_ = share;
    since_loss_s_ += elapsed_s;
    shown_ = std::min(share, shown_ + fill_per_s * elapsed_s);
    trail_ = std::max(share, since_loss_s_ > wait_s_ ? trail_ - drain_per_s * elapsed_s : trail_);
}

void Gauge::draw(HudCanvas& canvas, Int2 position, Int2 size, const Colours& colours, Rgba frame) const {
    // Rounded up, so that the last point of health can be seen.
    const auto width_of = [size](float share) {
        return static_cast<int>(std::ceil(share * static_cast<float>(size.x)));
    };
    const int filled = width_of(shown_);
    const int trailed = width_of(trail_);
    canvas.frame(position - 1, size + 2, frame);
    canvas.box(position + Int2(trailed, 0), {size.x - trailed, size.y}, hollow);
    canvas.box(position + Int2(filled, 0), {trailed - filled, size.y},
               since_loss_s_ < flash_s ? hud_white : colours.trail);
    const int light = size.y > 2 ? 1 : 0;
    const int shade = size.y > 5 ? 2 : 1;
    canvas.box(position, {filled, light}, colours.light);
    canvas.box(position + Int2(0, light), {filled, size.y - light - shade}, colours.body);
    canvas.box(position + Int2(0, size.y - shade), {filled, shade}, colours.shade);
    if (filled > 1 && filled < size.x) canvas.box(position + Int2(filled - 1, 0), {1, size.y}, colours.light);
}

}  // namespace tidefold
