#include "tidefold/view/decals/easel.hpp"

#include <glm/exponential.hpp>

namespace tidefold {

Easel::Easel(Vec2 size_m, std::uint32_t seed)
    : half_m_(size_m / 2.0f),
      picture_(glm::clamp(Int2(size_m * dots_per_m + 0.5f), 2, most_dots)),
      dot_m_(size_m / Vec2(picture_.size)),
      seed_(seed) {}

void Easel::stroke(Vec2 from, Vec2 to, Vec2 radii_m, const Vec4& ink) {
    radii_m = glm::max(radii_m, 0.56f * std::max(dot_m_.x, dot_m_.y));
    const float reach_m = std::max(radii_m.x, radii_m.y);
    const auto dot_of = [this](Vec2 point) { return (point * Vec2(1, -1) + half_m_) / dot_m_; };
    const Int2 least = glm::max(Int2(glm::min(dot_of(from), dot_of(to)) - reach_m / dot_m_), 0);
    const Int2 most = glm::min(Int2(glm::max(dot_of(from), dot_of(to)) + reach_m / dot_m_), picture_.size - 1);
    const Vec2 along = to - from;
    for (int y = least.y; y <= most.y; ++y) {
        for (int x = least.x; x <= most.x; ++x) {
            const Vec2 offset = point_of({x, y}) - from;
            const float share = saturate(glm::dot(offset, along) / (glm::dot(along, along) + 1e-9f));
            if (glm::distance(offset, along * share) < glm::mix(radii_m.x, radii_m.y, share)) put({x, y}, ink);
        }
    }
}

void Easel::put(Int2 dot, const Vec4& ink) {
    if (ink.a <= 0) return;
    // From linear light to sRGB, as the grade does it.
    const Vec3 root = glm::sqrt(glm::clamp(Vec3(ink), 0.0f, 1.0f));
    picture_.at(dot.x, dot.y) = Vec4(root * (1.14f - 0.14f * root), ink.a) * 255.0f + 0.5f;
}

}  // namespace tidefold
