#include "tidefold/core/noise.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

struct Tree {
    float height_m = 8;
    float spread_m = 3;
    float leaf_m = 0.52f;
    Vec2 lean{0, 0};
    int limbs = 5;
    Greens greens;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {1.5f, 30}, "From the ground to the top of its crown.");
        fields.number("spread", spread_m, {0.5f, 12}, "The radius of its crown.");
        fields.number("leaf", leaf_m, {0.15f, 2}, "The length of a leaf. Far trees want few and large ones.");
        fields.vector("reach", lean, {-10, 10}, "How far the crown leans from the foot, in x and z.");
        fields.integer("limbs", limbs, {2, 9}, "Each ends in a few clumps of leaves.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        Random& random = workshop.random;
        const Paint bark = site.palette.bark.damped(0.9f, height_m * 0.45f);
        const float girth_m = 0.06f + height_m * 0.026f;
        const Vec3 fork = Vec3(lean.x * 0.4f, height_m * 0.42f, lean.y * 0.4f) + random.in_box(Vec3(girth_m));
        const Vec3 bend = Vec3(fork.x * 0.3f, fork.y * 0.55f, fork.z * 0.3f) + random.in_box(Vec3(girth_m * 0.6f));
        site.distant().tube({{0, -0.3f, 0}, girth_m * 1.4f}, {fork, girth_m}, 3, bark, Shading::smooth, Ends::open);
        site.close().tube(std::to_array<TubePoint>({{{0, -0.3f, 0}, girth_m * 1.6f},
                                                    {{0, fork.y * 0.15f, 0}, girth_m * 1.08f},
                                                    {bend, girth_m * 0.9f},
                                                    {fork, girth_m * 0.85f}}),
                          6, bark, Shading::smooth, Ends::open);
        site.collide(standing_box({girth_m * 1.7f, fork.y * 0.7f, girth_m * 1.7f}), Surface::wood);
        for (int root = 0; root < 4; ++root) {
            const Vec3 outward = level_direction(pi / 2 * static_cast<float>(root) + random.spread(0.5f));
            site.trim().tube({Vec3(0, girth_m * 1.1f, 0) + outward * girth_m * 0.5f, girth_m * 0.6f},
                             {outward * girth_m * 4.2f - Vec3(0, 0.06f, 0), 0}, 3, bark, Shading::smooth, Ends::open);
        }
        const float start = random.spread(pi);
        for (int limb = 0; limb < limbs; ++limb) {
            // The first limb is the leader; the rest step down and out, so that the crown is in tiers with sky between.
            const float lower = share_of(limb, limbs - 1);
            const Vec3 outward = level_direction(start + 2.39996f * static_cast<float>(limb));
            const float out_m = spread_m * (limb == 0 ? 0.12f : random.between(0.5f, 0.75f));
            const Vec3 tip = Vec3(lean.x, height_m * (0.88f - 0.3f * lower), lean.y) + outward * out_m;
            grow_limb(site, glm::mix(fork, bend, lower * 0.3f), tip, girth_m * 0.6f, bark);
        }
    }

    void grow_limb(const Site& site, const Vec3& from, const Vec3& tip, float girth_m, const Paint& bark) const {
        Random& random = site.random;
        const Vec3 elbow = from + (tip - from) * Vec3(0.6f, 0.42f, 0.6f) + random.in_box(Vec3(girth_m * 1.4f));
        site.trim().tube(std::to_array<TubePoint>({{from, girth_m}, {elbow, girth_m * 0.65f}, {tip, girth_m * 0.3f}}),
                         4, bark, Shading::smooth, Ends::open);
        site.distant().tube({from, girth_m * 1.2f}, {tip, 0}, 3, bark, Shading::smooth, Ends::open);
        const Vec3 radii = Vec3(1, 0.62f, 1) * spread_m * random.between(0.38f, 0.48f);
        const float sway = glm::min(0.4f + 0.06f * height_m, 0.85f);
        grow_clump(site, tip, radii, leaf_m, greens, sway);
        for (int twig = 0; twig < 2; ++twig) {
            const Vec3 outward = level_direction(random.spread(pi));
            const Vec3 end = tip + outward * radii.x * 1.1f + Vec3(0, random.between(-0.9f, 0.3f) * radii.y, 0);
            site.trim().tube({elbow, girth_m * 0.4f}, {end, 0}, 3, bark, Shading::smooth, Ends::open);
            grow_clump(site, end, radii * 0.55f, leaf_m * 0.9f, greens, sway + 0.15f);
        }
        if (random.chance(0.5f)) hang_vines(site, tip, elbow, height_m * 0.25f, greens);
    }
};

struct Bush {
    Vec3 size{2, 1.2f, 1.6f};
    int blossoms = 0;
    Vec3 blossom_colour = hex_colour(0xe9dff0);
    Greens greens;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.2f, 20);
        fields.integer("blossoms", blossoms, {0, 200}, "How many flowers it bears.");
        fields.colour("blossom_colour", blossom_colour, "Their colour.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        grow_bush(site, Vec3(0), size, greens);
        const std::vector<Leaf> leaves = site.shape().leaves;
        for (int blossom = 0; blossom < blossoms; ++blossom) {
            const Leaf leaf = pick(workshop.random, leaves);
            site.leaf(leaf.position + leaf.normal * 0.16f, leaf.normal, blossom_colour, 0.17f, leaf.tilt, leaf.sway.x);
        }
    }
};

struct Ivy {
    Vec2 size{3, 5};
    bool hanging = false;
    Greens greens;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.2f, 30}, "Its width and height, on a wall at z = 0.");
        fields.flag("hanging", hanging, "It hangs down from the origin in strands, instead of climbing.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        if (hanging) {
            hang_vines(site, {-size.x / 2, 0, 0.15f}, {size.x / 2, 0, 0.15f}, size.y, greens);
        } else {
            grow_ivy(site, {0, 0}, size, greens);
        }
    }
};

struct Grass {
    Vec3 size{4, 0.55f, 3};
    float cover = 0.5f;
    float flowers = 0.08f;
    Greens greens{.light = hex_colour(0xb4c25e)};

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.1f, 30);
        fields.number("cover", cover, {0.05f, 1}, "The share of the ground that its drifts cover.");
        fields.number("flowers", flowers, {0, 1}, "The share of its tufts that bear flowers.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        constexpr float spacing_m = 0.38f;
        const Site site = workshop.part(Role::scenery);
        Random& random = workshop.random;
        const auto seed = static_cast<std::uint32_t>(random.bits());
        const Vec3 petals = hex_colour(pick(random, std::array{0xf2eee2U, 0xb9a4e6U, 0xf2eee2U, 0xe8a9c4U, 0x93b4f0U}));
        grow_tuft(site, Vec3(0), size.y, 6, greens);
        for (int tries = steps_in(size.x * size.z, square(spacing_m)); tries > 0; --tries) {
            const Vec3 within = random.in_box({1, 0, 1});
            const Vec3 foot = within * size * 0.5f;
            const float rim = square(glm::max(std::abs(within.x), std::abs(within.z)));
            const float lushness =
                layered_noise(Vec2(foot.x, foot.z) * 0.7f, seed, 2) + cover * 0.6f - 0.7f - rim * 0.2f;
            if (lushness <= 0) continue;
            const float height_m = size.y * glm::min(0.4f + lushness * 3, 1.0f);
            grow_tuft(site, foot, height_m, 3, greens);
            if (random.chance(flowers)) flower(site, foot, height_m, petals);
        }
    }

    void flower(const Site& site, const Vec3& foot, float height_m, const Vec3& petals) const {
        for (int head = 0; head < 2; ++head) {
            const Vec3 tip = foot + Vec3(0, height_m, 0) + site.random.in_box({0.2f, 0.1f, 0.2f});
            if (head == 0) site.blade(foot, {0.015f, 0, 0.015f}, tip, greens.dark, greens.middle);
            // Not a leaf, which would grow into a white speck in the distance.
            const Vec3 across = level_direction(site.random.spread(pi)) * 0.05f;
            const Vec2 as_its_stalk{blade_weight(tip.y - foot.y), 1};
            site.swaying([&](const Vec3&) { return as_its_stalk; },
                         [&] { site.blade(tip + Vec3(0, 0.04f, 0), across, tip - Vec3(0, 0.07f, 0), petals, petals); });
        }
    }
};

}  // namespace

KindList plant_kinds() {
    return {kind_of<Tree>("tree", "A broadleaf tree. Its trunk collides as backdrop."),
            kind_of<Bush>("bush", "A mound of leaves, which may be in flower."),
            kind_of<Ivy>("ivy", "Leaves that climb a wall or hang from an edge."),
            kind_of<Grass>("grass", "Drifts of tufts and flowers.")};
}

}  // namespace tidefold
