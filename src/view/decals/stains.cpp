#include "tidefold/view/decals/stains.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr int variants = 6;
constexpr float furthest_drop_m = 5;
constexpr float furthest_throw_m = 2.6f;
constexpr float flight_speed = 9;
constexpr float fading_s = 12;
constexpr float displaced_s = 0.6f;
/// What is drawn may stand this far before or behind what collides.
constexpr float reach_m = 0.22f;
constexpr float wall_cosine = 0.6f;

std::vector<DecalStamp> pictures_of(DecalSheet& sheet, Decal::Picture picture, Vec2 size) {
    const Decal decal{.picture = picture, .onto = Decal::Onto::wall, .size = size, .colour = Vec3(1)};
    std::vector<DecalStamp> pictures;
    pictures.reserve(variants);
    for (std::uint32_t seed = 0; seed < variants; ++seed)
        pictures.push_back(sheet.stamps_of(decal, Mat4(1), seed)->front());
    return pictures;
}

/// What moves takes no stain, which would be left behind in the air.
std::optional<Hit> fixed_hit(const Surroundings& surroundings, const Vec3& from, const Vec3& motion) {
    const std::optional<Hit> hit = cast_ray(surroundings, from, motion);
    return hit && surroundings.find_moving(hit->solid) == nullptr ? hit : std::nullopt;
}

}  // namespace

Stains::Stains(DecalSheet& sheet)
    : pools_(pictures_of(sheet, Decal::Picture::blood, {1.5f, 1.5f})),
      splashes_(pictures_of(sheet, Decal::Picture::splash, {1.1f, 1.7f})),
      runs_(pictures_of(sheet, Decal::Picture::drips, {1.1f, 1.4f})) {}

void Stains::spill(const Spill& spill, const Surroundings& surroundings) {
    const bool thrown = length_squared(spill.direction) > 0;
    const Vec3 heading = direction_of(thrown ? yaw_of(spill.direction) + random_.spread(0.35f) : random_.spread(pi));
    const float size_m = spill.size_m * random_.between(0.85f, 1.15f);
    // Lifted, so that a spill at the feet does not start under the floor.
    const Vec3 from = spill.point + world_up * 0.1f;
    float free_m = thrown ? furthest_throw_m : 0;
    if (const auto wall = thrown ? fixed_hit(surroundings, from, heading * furthest_throw_m) : std::nullopt) {
        free_m *= wall->share;
        if (std::abs(wall->face_normal.y) < wall_cosine) land(runs_, spill, *wall, world_up, 0.8f * size_m);
    }
    const Vec3 above = from + heading * std::min(0.4f * size_m, 0.8f * free_m);
    if (const auto floor = fixed_hit(surroundings, above, -world_up * furthest_drop_m)) {
        land(thrown ? splashes_ : pools_, spill, *floor, heading, size_m);
    }
}

void Stains::land(const std::vector<DecalStamp>& pictures, const Spill& spill, const Hit& hit, const Vec3& top,
                  float size_m) {
    DecalStamp stamp = pictures[random_.below(variants)];
    const Vec3 across = normalize_or(glm::cross(top, hit.face_normal), {1, 0, 0});
    const float aspect = static_cast<float>(stamp.sheet_size.x) / static_cast<float>(stamp.sheet_size.y);
    stamp.box = Mat3(across * (aspect * size_m / 2), glm::cross(hit.face_normal, across) * (size_m / 2),
                     hit.face_normal * reach_m);
    stamp.box[3] = Vec4(hit.point, 1);
    stamp.tint = spill.colour;
    stains_.push_back({stamp, -glm::distance(hit.point, spill.point) / flight_speed - spill.delay_s});

    if (stains_.size() > 2 * most) stains_.pop_front();
    if (stains_.size() > most) stains_[stains_.size() - most - 1].displaced = true;
}

void Stains::advance(float elapsed_s) {
    for (Stain& stain : stains_) {
        stain.age_s += elapsed_s;
        if (stain.displaced) stain.stamp.opacity -= elapsed_s / displaced_s;
        stain.stamp.opacity = std::min(stain.stamp.opacity, ramp(lasts_s, lasts_s - fading_s, stain.age_s));
    }
    std::erase_if(stains_, [](const Stain& stain) { return stain.stamp.opacity <= 0; });
}

void Stains::add_to(std::vector<DecalStamp>& stamps) const {
    for (const Stain& stain : stains_) {
        if (stain.age_s >= 0) stamps.push_back(stain.stamp);
    }
}

}  // namespace tidefold
