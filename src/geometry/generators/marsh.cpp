// What grows in standing water, and the silt that it gathers.
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// A point in an ellipse about the origin, more often near its middle.
Vec3 point_in_patch(Random& random, Vec2 size) {
    const Vec3 point = random.in_ball();
    return {point.x * size.x / 2, 0, point.z * size.y / 2};
}

/// Lights a plant as grass is lit, and lets the wind bend it more the higher it stands.
void loosen(std::span<Vertex> vertices, float height_m) {
    for (Vertex& vertex : vertices) {
        vertex.normal = world_up;
        vertex.sway = Vec2(saturate(vertex.position.y / height_m));
    }
}

struct Reeds {
    Vec3 size{1.6f, 1.4f, 1.2f};
    int stems = 14;
    float heads = 0.4f;
    Greens greens{hex_colour(0x1f4438), hex_colour(0x4a7a44), hex_colour(0xa8b060)};

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.1f, 30);
        fields.integer("stems", stems, {1, 400}, "How many there are, each with two leaves.");
        fields.number("heads", heads, {0, 1}, "The share of them that bear a bulrush's head.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        Random& random = workshop.random;
        for (int stem = 0; stem < stems; ++stem) {
            const Vec3 foot = point_in_patch(random, {size.x, size.z});
            const float from_middle = glm::length(2.0f * foot / size);
            const float height_m = size.y * random.between(0.65f, 1) * (1 - 0.35f * square(from_middle));
            for (int leaf = 0; leaf < 2; ++leaf) add_leaf(site, foot, height_m * random.between(0.55f, 0.95f));
            if (random.chance(heads)) add_head(site, foot, height_m);
        }
        loosen(site.shape().body.vertices, size.y);
        loosen(site.shape().lines, size.y);
    }

    /// A strap that rises, arches outward and droops at its tip.
    void add_leaf(const Site& site, const Vec3& foot, float height_m) const {
        const Vec3 outward = level_direction(site.random.spread(pi));
        const float arch = site.random.between(0.12f, 0.6f);
        const float tone = site.random.between(0.3f, 0.8f);
        const Vec3 across = level_direction(site.random.spread(pi)) * (0.014f + 0.014f * height_m);
        const auto along = [&](float share) {
            const float bent = arch * share * square(share);
            return foot + (outward * (0.08f * share + bent) + world_up * (share - bent * arch)) * height_m;
        };
        const auto paint = [&](float lift) { return site.palette.foliage.tinted(greens.at(tone + lift)); };
        const Vec3 waist = along(0.5f);
        const Vec3 shoulder = along(0.8f);
        site.body().triangle(foot - world_up * 0.15f, waist + across, waist - across, paint(-0.35f));
        site.body().quad(waist - across, waist + across, shoulder + across * 0.8f, shoulder - across * 0.8f, paint(0));
        site.body().triangle(shoulder - across * 0.8f, shoulder + across * 0.8f, along(1.1f), paint(0.25f));
    }

    void add_head(const Site& site, const Vec3& foot, float height_m) const {
        const Vec3 rise = world_up * height_m + site.random.in_box({0.14f, 0, 0.14f}) * height_m;
        const Paint stalk = site.palette.foliage.tinted(greens.at(0.35f));
        site.line(foot, foot + rise * 0.45f, stalk);
        site.line(foot + rise * 0.45f, foot + rise * 0.82f, stalk);
        site.line(foot + rise * 0.94f, foot + rise * 1.03f, stalk);
        site.body().tube({foot + rise * 0.82f, 0.024f}, {foot + rise * 0.95f, 0.022f}, 3,
                         site.palette.foliage.tinted(hex_colour(0x7a4630)), Shading::smooth, Ends::open);
    }
};

struct Lilies {
    Vec2 size{2.5f, 2};
    int pads = 12;
    float flowers = 0.2f;
    Vec3 flower_colour = hex_colour(0xf4d4e0);
    Greens greens{hex_colour(0x2c5c48), hex_colour(0x4c8a50), hex_colour(0x8ab45c)};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.2f, 30}, "The width and depth of the patch.");
        fields.integer("pads", pads, {1, 300}, "How many leaves float in it.");
        fields.number("flowers", flowers, {0, 1}, "The share of them that bear a flower.");
        fields.colour("flower_colour", flower_colour, "Its petals.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        constexpr int corners = 6;
        constexpr float notch = 0.35f;
        const Site site = workshop.part(Role::scenery);
        Random& random = workshop.random;
        for (int pad = 0; pad < pads; ++pad) {
            // Each at a height of its own, so that those which overlap do not flicker.
            const Vec3 centre = point_in_patch(random, size) + world_up * (0.015f + 0.02f * share_of(pad, pads));
            const float radius_m = random.between(0.09f, 0.21f);
            const float start = random.spread(pi);
            std::array<Vec3, corners + 1> outline{centre};
            for (int corner = 0; corner < corners; ++corner) {
                const float angle = start - (2 * pi - notch) * share_of(corner, corners - 1);
                outline[corner + 1] = centre + level_direction(angle) * radius_m;
            }
            site.body().polygon(outline, site.palette.foliage.tinted(greens.at(random.unit())));
            if (random.chance(flowers)) add_flower(site, centre);
        }
    }

    void add_flower(const Site& site, const Vec3& foot) const {
        constexpr int petals = 7;
        for (int petal = 0; petal < petals; ++petal) {
            const Vec3 outward = level_direction(2.39996f * static_cast<float>(petal));
            const float open = share_of(petal + 1, petals);
            const Vec3 across = glm::cross(outward, world_up) * 0.04f;
            site.body().triangle(foot - across, foot + across,
                                 foot + outward * (0.13f * open) + world_up * (0.15f - 0.07f * open),
                                 site.palette.foliage.tinted(flower_colour));
        }
    }
};

struct Islet {
    Vec3 size{4, 0.4f, 3};
    MaterialChoice material{"earth"};

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.1f, 60);
        material.describe(fields, materials, "material", "What its top is made of. Its shore is soil.");
    }

    void build(Workshop& workshop) const {
        constexpr int corners = 14;
        const Site site = workshop.fixed_part(Role::backdrop);
        std::vector<Vec3> top{world_up * size.y};
        std::vector<Vec3> shore(2 * std::size_t{corners});
        for (int corner = 0; corner < corners; ++corner) {
            const Vec3 rim = level_direction(-2 * pi * share_of(corner, corners)) * size * 0.5f;
            const float reach = workshop.random.between(0.84f, 1.08f);
            top.push_back(rim * reach + top[0]);
            shore[corner] = rim * reach + normalize_or(rim, Vec3(0)) * (size.y * workshop.random.between(1.5f, 3));
            shore[corners + corner] = top.back();
        }
        top.push_back(top[1]);
        site.body().polygon(top, material.paint.damped(0.7f));
        site.body().loft(shore, corners, site.palette.soil.shaded(0.5f).damped(0.9f), Shading::smooth, Ends::open);
        // Three boxes that between them fill most of the ellipse.
        for (const Vec2 share : {Vec2(0.9f, 0.4f), Vec2(0.7f, 0.7f), Vec2(0.4f, 0.9f)}) {
            site.collide(standing_box(size * Vec3(share.x, 1, share.y)), material.surface);
        }
    }
};

}  // namespace

KindList marsh_kinds() {
    return {kind_of<Reeds>("reeds", "A stand of reeds and bulrushes."),
            kind_of<Lilies>("lilies", "Water lilies, to lay on the surface of water."),
            kind_of<Islet>("islet", "A flat, ragged oval of silt with a sloping shore. Its top collides as backdrop.")};
}

}  // namespace tidefold
