#include "tidefold/geometry/generators/growth.hpp"

namespace tidefold {

Vec3 Greens::at(float height) const {
    const float step = glm::round(saturate(height) * 4) / 2;
    return step < 1 ? glm::mix(dark, middle, step) : glm::mix(middle, light, step - 1);
}

void Greens::describe(Fields& fields) {
    fields.colour("dark", dark, "The colour of its lowest leaves.");
    fields.colour("middle", middle, "The colour of most of its leaves.");
    fields.colour("light", light, "The colour of its highest leaves.");
}

void grow_clump(const Site& site, const Vec3& centre, const Vec3& radii, float leaf_m, const Greens& greens, float sway,
                float root_m) {
    Random& random = site.random;
    const float outline_m2 = (radii.x + radii.z) * radii.y + radii.x * radii.z;
    const int count = glm::clamp(static_cast<int>(3.6f * outline_m2 / square(leaf_m)), 6, 200);
    const Paint heart = site.palette.thicket.tinted(greens.at(0.2f));
    if (count > 40) site.trim().ellipsoid(centre, radii * 0.84f, radii.x > 1 ? 5 : 4, heart);
    if (count > 40 && radii.x > 1) site.distant().ellipsoid(centre, radii, 4, heart);
    const float start = random.spread(pi);
    for (int index = 0; index < count; ++index) {
        // A golden-angle spiral covers the shell evenly, where chance alone would leave bald spots.
        const float rise = 1 - 1.7f * share_of(index, count);
        Vec3 outward = level_direction(start + 2.39996f * static_cast<float>(index)) * std::sqrt(1 - square(rise));
        outward.y = rise;
        const Vec3 chance = random.in_box(Vec3(1));
        const Vec3 stray = random.in_box(Vec3(0.17f));
        const Vec3 place = centre + (outward * 0.92f + stray) * radii;
        site.leaf(place, outward + Vec3(0, 0.35f, 0), greens.at(0.48f + 0.5f * rise + 0.16f * chance.x),
                  leaf_m * (1 + 0.25f * chance.y), chance.z * 0.9f,
                  sway * (0.55f + 0.45f * rise) * saturate(2 * (place.y - root_m)));
    }
}

void grow_bush(const Site& site, const Vec3& foot, const Vec3& size, const Greens& greens) {
    Random& random = site.random;
    const float leaf_m = glm::clamp(0.19f + 0.11f * size.y, 0.22f, 0.8f);
    const int clumps = glm::min(1 + steps_in(size.x * size.z, square(size.y) * 0.9f), 10);
    for (int index = 0; index < clumps; ++index) {
        const float height_m = size.y * (index == 0 ? 1 : random.between(0.45f, 0.8f));
        const Vec3 radii = glm::min(Vec3(0.66f, 0.58f, 0.66f) * height_m, size * Vec3(0.5f, 1, 0.5f));
        const Vec3 aside = random.in_box(horizontal(size * 0.5f - radii * 0.7f));
        grow_clump(site, foot + aside + Vec3(0, height_m - radii.y, 0), radii, leaf_m, greens,
                   glm::min(0.3f + 0.3f * height_m, 0.8f), foot.y);
    }
}

void grow_tuft(const Site& site, const Vec3& foot, float height_m, int blades, const Greens& greens) {
    Random& random = site.random;
    const float tone = random.between(0.55f, 1.05f);
    const float start = random.spread(pi);
    for (int index = 0; index < blades; ++index) {
        const Vec3 outward = level_direction(start + 2.39996f * static_cast<float>(index));
        const float tall_m = height_m * random.between(0.55f, 1);
        const float splay = random.between(0.1f, 0.55f);
        const Vec3 root = foot + outward * (0.04f + splay * 0.25f) - Vec3(0, 0.03f, 0);
        const Vec3 half_width = glm::cross(outward, world_up) * (0.045f + 0.07f * tall_m);
        site.blade(root, half_width, root + (outward * splay + world_up) * tall_m, greens.at(tone - 0.5f),
                   greens.at(tone));
    }
}

void grow_ivy(const Site& site, Vec2 foot, Vec2 size, const Greens& greens) {
    constexpr float rung_m = 0.26f;
    Random& random = site.random;
    const int tongues = steps_in(size.x, 0.8f);
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const float across = (static_cast<float>(tongue) + 0.5f) / static_cast<float>(tongues) * 2 - 1;
        const int rungs = steps_in(size.y * (1 - 0.6f * square(across)) * random.between(0.55f, 1), rung_m);
        Vec2 point = foot + Vec2(across * size.x / 2, 0);
        float drift = 0;
        for (int rung = 0; rung < rungs; ++rung) {
            if (rung % 4 == 0) drift = random.spread(0.09f);
            point += Vec2(drift, rung_m);
            const float fullness = 1 - share_of(rung, rungs);
            for (int leaf = 0; leaf < 1 + static_cast<int>(fullness * 2.6f); ++leaf) {
                const Vec3 chance = random.in_box(Vec3(1));
                const float tilt = random.spread(1);
                const Vec3 place{point.x + chance.x * (0.08f + 0.36f * fullness), point.y + chance.y * 0.1f,
                                 0.2f + chance.z * 0.07f};
                site.leaf(place, {chance.x * 0.6f, 0.45f, 1}, greens.at(0.62f - 0.3f * fullness + 0.25f * chance.z),
                          0.3f + 0.15f * fullness, tilt - pi / 2,
                          ramp(0, 1, point.y - foot.y) * (0.4f - 0.15f * fullness + 0.1f * chance.z));
            }
        }
    }
}

void hang_vines(const Site& site, const Vec3& from, const Vec3& to, float drop_m, const Greens& greens) {
    Random& random = site.random;
    for (int strand = steps_in(glm::distance(from, to), 0.5f); strand > 0; --strand) {
        const Vec3 top = glm::mix(from, to, random.unit());
        const float length_m = drop_m * (0.2f + 0.8f * square(random.unit()));
        const float sway = glm::min(0.15f + 0.35f * length_m, 0.5f);
        site.line(top, top - Vec3(0, length_m, 0), site.palette.foliage.tinted(greens.dark));
        site.shape().lines.back().sway = stiff_weight(sway);
        const int leaves = steps_in(length_m, 0.21f);
        for (int leaf = 0; leaf < leaves; ++leaf) {
            const float down = share_of(leaf, leaves);
            const Vec3 chance = random.in_box(Vec3(1));
            site.leaf(top + Vec3(chance.x * 0.09f, -down * length_m, chance.z * 0.09f), {chance.x, 0.7f, chance.z},
                      greens.at(0.7f - 0.4f * down + 0.2f * chance.y), 0.33f - 0.13f * down, chance.y - pi / 2,
                      sway * down);
        }
    }
}

void overgrow_top(const Site& site, const Bounds& box, float amount) {
    Random& random = site.random;
    const Corners corners = corners_of(box);
    constexpr std::array rim{2, 3, 7, 6, 2};
    const Vec3 middle{box.centre().x, box.max.y, box.centre().z};
    for (std::size_t side = 0; side + 1 < rim.size(); ++side) {
        const Vec3& from = corners[rim[side]];
        const Vec3& to = corners[rim[side + 1]];
        const float length_m = glm::distance(from, to);
        for (int spot = steps_in(length_m, 0.7f); spot > 0; --spot) {
            if (!random.chance(amount)) continue;
            const Vec3 edge = glm::mix(from, to, random.unit());
            const Vec3 inward = normalize_or(middle - edge, Vec3(0));
            const float height_m = random.between(0.18f, 0.4f);
            grow_tuft(site, edge + inward * 0.15f, height_m, 5);
            if (random.chance(0.4f)) hang_vines(site, edge - inward * 0.1f, edge - inward * 0.2f, 1.7f);
        }
    }
}

}  // namespace tidefold
