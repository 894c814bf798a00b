#include "tidefold/simulation/camera/fight_lean.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr float step_ratio = 1.25f;
constexpr float margin_m = 1.5f;
constexpr float top_margin_m = 0.4f;
/// To hold a raised weapon, the view gives up all but this share of the ground before it draws back.
constexpr float least_ground_share = 0.8f;
/// It closes in once all in the fight are within the first share of the close view's height from the subject, and stays
/// while they are within the second.
constexpr Vec2 close_shares{0.55f, 0.85f};
constexpr float closing_wait_s = 0.4f;
constexpr float return_wait_s = 2;
constexpr float zoom_hz = 1.3f;
/// A change of scale under this moves nothing by a texel.
constexpr float settled_scale = 0.002f;

/// What must be seen, from the floor under the subject.
struct Needs {
    float along_m = 0;
    float half_width_m = 0;
    float bottom_m = 0;
    float top_m = 0;

    [[nodiscard]] float lowest_m(float scale, const SideTuning& side) const {
        return std::min(bottom_m, -side.ground_m * scale * least_ground_share);
    }
    [[nodiscard]] bool fit(float scale, const SideTuning& side) const {
        const float height_m = side.view_height_m * scale;
        return top_m - lowest_m(scale, side) <= height_m && 2 * half_width_m <= height_m * narrowest_aspect;
    }
};

Needs needs_of(const Quarry& quarry, const Vec3& floor, const Vec3& right) {
    const Vec3 offset = quarry.feet - floor;
    const float along_m = glm::dot(offset, right);
    return {.along_m = along_m,
            .half_width_m = std::abs(along_m) / 2 + quarry.radius_m + margin_m,
            .bottom_m = offset.y - margin_m,
            .top_m = std::max(offset.y + std::max(quarry.height_m + margin_m, quarry.top_m() + top_margin_m),
                              ordinary_height_m + margin_m)};
}

}  // namespace

void FightLean::advance(const Vec3& floor, const Vec3& right, const std::optional<Quarry>& quarry, bool shown,
                        float elapsed_s, const CameraTuning& tuning) {
    const SideTuning& side = tuning.side;
    const bool framed = quarry && quarry->regard != Regard::near;
    const Needs needs = quarry ? needs_of(*quarry, floor, right) : Needs{};
    const float close_m = side.view_height_m * side.fight_scale * (step_ < 1 ? close_shares.y : close_shares.x);
    const bool close = quarry && quarry->height_m < ordinary_height_m + margin_m &&
                       std::max(quarry->crowd_m, std::abs(needs.along_m)) < close_m &&
                       needs.fit(side.fight_scale, side);
    float wanted = close ? side.fight_scale : 1;
    constexpr float most_scale = 16;
    while (framed && wanted < most_scale && !needs.fit(wanted, side)) wanted *= step_ratio;

    // It draws back at once for what would be out of the picture. Any other change waits to see that it lasts.
    unneeded_s_ = wanted == step_ ? 0 : unneeded_s_ + elapsed_s;
    const bool urgent = wanted > step_ && quarry;
    const bool cut = !placed_ || !shown;
    if (cut || urgent || unneeded_s_ > (close && step_ == 1 ? closing_wait_s : return_wait_s)) step_ = wanted;
    scale_.follow(step_, SpringStep(zoom_hz, 1, elapsed_s));
    if (cut || std::abs(scale_.value - step_) < settled_scale) scale_ = {step_};

    Vec2 lean_m{0};
    if (framed) {
        const float usual_m = -side.ground_m * step_;
        const float bottom_m =
            std::min(std::max(usual_m, needs.top_m - side.view_height_m * step_), needs.lowest_m(step_, side));
        lean_m = {needs.along_m / 2, bottom_m - usual_m};
    }
    if (!placed_) lean_m_.value = lean_m;
    lean_m_.follow(lean_m, SpringStep(tuning.lock.frame_hz, 1, elapsed_s));
    placed_ = true;
}

Framing FightLean::leaned(Framing flat, const SideTuning& side) const {
    // It scales about the ground, which so keeps its place on the screen.
    const Vec2 moved_m = lean_m_.value + Vec2(0, (side.view_height_m / 2 - side.ground_m) * (scale_.value - 1));
    flat.half_height_m *= scale_.value;
    flat.place = flat.place / scale_.value - moved_m / flat.half_height_m;
    return flat;
}

}  // namespace tidefold
