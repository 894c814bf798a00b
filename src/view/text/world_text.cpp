#include "tidefold/view/text/world_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/matrix.hpp>

#include "tidefold/core/spring.hpp"
#include "tidefold/view/flat_layers.hpp"

namespace tidefold {
namespace {

constexpr float switching_s = 0.6f;
constexpr int most_lines = 512;
/// Once lines that came and went have filled this many rows of the sheet, it is started again.
constexpr int most_added_rows = 1024;

/// Of a picture of `dots`, with `border` of them left off every side.
Bounds rectangle_of(const Inscription& text, Int2 dots, int border) {
    const float dot_m = text.height_m / Typesetter::line_pitch;
    const Vec2 lines = Vec2(dots - 2 * Typesetter::border) * dot_m;
    const Vec2 least = -lines * Vec2(static_cast<float>(text.align) / 2, 0.5f);
    const float kept_m = static_cast<float>(Typesetter::border - border) * dot_m;
    return {{least - kept_m, 0}, {least + lines + kept_m, 0}};
}

float share_in_range(const Inscription& text, const Mat4& transform, const Viewpoint& viewpoint) {
    return 1 - ease_between(0.7f * text.range_m, text.range_m, glm::distance(Vec3(transform[3]), viewpoint.focus));
}

bool same_keys(const Prompt& one, const Prompt& other) {
    return one.action == other.action && one.keys == other.keys;
}

}  // namespace

Result<> WorldText::check(std::span<const Placed<Inscription>> inscriptions) {
    std::ptrdiff_t lines = 0;
    for (const Placed<Inscription>& placed : inscriptions) {
        lines += 1 + std::ranges::count(placed.what.words, '\n');
        if (lines <= most_lines) continue;
        return fail(placed.place.file, placed.place.line,
                    fmt::format("the level's texts have over {} lines; remove some", most_lines));
    }
    return {};
}

WorldText::WorldText(GlyphAtlas atlas, std::vector<Placed<Inscription>> inscriptions) : typesetter_(std::move(atlas)) {
    for (Placed<Inscription>& placed : inscriptions) fixed_.push_back({.placed = std::move(placed)});
}

void WorldText::update(std::span<const ActorState> actors, float elapsed_s) {
    for (Fixed& fixed : fixed_) {
        const float wanted = fixed.placed.showing.is_switched_on(actors) ? 1 : 0;
        fixed.shown = move_towards(fixed.shown, wanted, elapsed_s / switching_s);
    }
}

Bounds WorldText::measure(const Inscription& text) {
    return rectangle_of(text, patch_of(text, 0).size, Typesetter::border);
}

bool WorldText::is_under(const TextLine& line, const Viewpoint& viewpoint, Vec2 on_screen, float margin_m) {
    const Mat4 to_own = glm::inverse(line.transform);
    const Vec3 near = transform_point(to_own, viewpoint.in_world(on_screen, viewpoint.near_m));
    const Vec3 far = transform_point(to_own, viewpoint.in_world(on_screen, viewpoint.far_m));
    if (near.z <= 0 || far.z >= 0) return false;
    const Vec2 met(glm::mix(near, far, near.z / (near.z - far.z)));
    return measure(line.text).padded(margin_m).contains({met, 0});
}

const TextFrame& WorldText::frame(const Viewpoint& viewpoint, float fold_amount, const Prompts& prompts) {
    const bool rebound = !prompts.empty() && !std::ranges::equal(prompts, prompts_, same_keys);
    if (rebound) prompts_ = prompts;
    if (rebound || fixed_rows_ == 0 || sheet_.image().size.y > fixed_rows_ + most_added_rows) start_sheet();

    frame_.quads.clear();
    for (const auto& [placed, patch, shown] : fixed_) {
        const float present = shown * presence_share(placed.showing.presence, fold_amount);
        show(placed.what, patch, placed.transform, present * share_in_range(placed.what, placed.transform, viewpoint));
    }
    for (const auto& [text, transform, opacity] : added_) {
        show(text, patch_of(text, 0), transform, opacity * share_in_range(text, transform, viewpoint));
    }
    added_.clear();
    frame_.sheet = &sheet_.image();
    frame_.sheet_digest = sheet_.digest();
    return frame_;
}

void WorldText::start_sheet() {
    sheet_ = {};
    patches_.clear();
    for (Fixed& fixed : fixed_)
        fixed.patch = patch_of(fixed.placed.what, static_cast<std::uint32_t>(fixed.placed.seed % 4));
    fixed_rows_ = sheet_.image().size.y;
}

const WorldText::Patch& WorldText::patch_of(const Inscription& text, std::uint32_t seed) {
    const auto [entry, is_new] =
        patches_.try_emplace(fmt::format("{} {} {} {} {} {} {}", text.backed, seed, static_cast<int>(text.style),
                                         static_cast<int>(text.align), text.bold, text.wear, text.words));
    if (is_new) {
        const Image picture = typesetter_.set(text, prompts_, seed);
        entry->second = {sheet_.add(picture), picture.size};
    }
    return entry->second;
}

void WorldText::show(const Inscription& text, const Patch& patch, const Mat4& transform, float opacity) {
    if (opacity <= 0) return;
    const Bounds rectangle = rectangle_of(text, patch.size, 0);
    // The words of a mirrored prefab still read from its front.
    const bool mirrored = glm::determinant(Mat3(transform)) < 0;
    const float left_m = mirrored ? rectangle.max.x : rectangle.min.x;
    frame_.quads.push_back({.corner = transform_point(transform, {left_m, rectangle.max.y, 0}),
                            .across = Vec3(transform[0]) * (mirrored ? -rectangle.size().x : rectangle.size().x),
                            .down = Vec3(transform[1]) * -rectangle.size().y,
                            .sheet_position = patch.position,
                            .sheet_size = patch.size,
                            .colour = text.colour,
                            .opacity = std::min(opacity, 1.0f),
                            .edge = text.edge,
                            .painted = text.style == Inscription::Style::paint});
}

}  // namespace tidefold
