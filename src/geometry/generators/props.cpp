// Things made to be broken. Each is built of closed solids that do not overlap, so that it can be cut into shards.
#include "tidefold/geometry/generators/props.hpp"

#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// Keeps neighbours from sharing corners, which would make one solid of them.
constexpr float play_m = 0.004f;

/// Timber of its own shade and grain.
Paint sawn(const Site& site, float brightness) {
    Paint paint = site.palette.wood.shaded(brightness * site.random.between(0.8f, 1.2f));
    paint.uv_offset = site.random.in_box(Vec3(8));
    return paint;
}

struct Pot {
    Vec3 size{0.7f, 0.95f, 0.7f};
    Vec3 colour = hex_colour(0xc07a52);

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.2f, 4);
        fields.colour("colour", colour, "Its clay or its glaze.");
    }

    void build(Workshop& workshop) const {
        constexpr int sides = 7;
        const Site site = workshop.part(Role::solid);
        site.collide(standing_box(size * Vec3(0.84f, 1, 0.84f)), Surface::stone);
        const float belly = site.random.between(0.5f, 0.62f);
        const float neck = site.random.between(0.24f, 0.3f);
        // Radius and height, as shares of its size: up the outside, over the lip and down the inside.
        const std::array<Vec2, 9> profile{{{0.27f, 0},
                                           {0.5f, belly - 0.12f},
                                           {0.5f, belly + 0.06f},
                                           {neck, 0.87f},
                                           {neck + 0.09f, 1},
                                           {neck + 0.01f, 1},
                                           {neck - 0.07f, 0.86f},
                                           {0.42f, belly - 0.03f},
                                           {0.21f, 0.06f}}};
        std::vector<Vec3> rings;
        for (const Vec2& point : profile) {
            for (int side = 0; side < sides; ++side) {
                rings.push_back((level_direction(-2 * pi * share_of(side, sides)) * point.x + world_up * point.y) *
                                size);
            }
        }
        const Paint clay = site.palette.plain.tinted(colour);
        const Paint slip = site.palette.plain.tinted(glm::mix(colour, hex_colour(0xe2dac6), 0.55f));
        const std::array bands{clay.shaded(0.8f), slip, clay, clay, slip, clay.shaded(0.4f), clay.shaded(0.5f),
                               clay.shaded(0.5f)};
        for (std::size_t band = 0; band < bands.size(); ++band) {
            site.close().loft(std::span(rings).subspan(band * sides, std::size_t{2} * sides), sides, bands[band],
                              Shading::faceted, Ends::open);
        }
        site.close().polygon(std::span(rings).last(sides), bands.back());
        site.close().polygon(std::vector(rings.rend() - sides, rings.rend()), bands.front());
        site.distant().ellipsoid({0, size.y / 2, 0}, size * 0.55f, 4, clay);
    }
};

struct Boards {
    Vec3 size{3, 2.6f, 0.2f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.1f, 8); }

    void build(Workshop& workshop) const {
        const bool across = size.z > size.x;
        const Vec3 span = across ? Vec3(size.z, size.y, size.x) : size;
        const Site site = workshop.part(Role::solid).turned(across ? 1 : 0);
        Random& random = site.random;
        site.collide(standing_box(span), Surface::wood);
        site.distant().box(standing_box(span), site.palette.wood.shaded(1.5f), face::standing);

        const float thick_m = glm::min(0.07f, span.z / 3 - play_m);
        const int planks = steps_in(span.x, 0.38f);
        const float pitch_m = span.x / static_cast<float>(planks);
        for (int plank = 0; plank < planks; ++plank) {
            const float x = along_centred(span.x, 2 * plank + 1, 2 * planks);
            const Vec3 head{x + random.spread(pitch_m * 0.05f), span.y * random.between(0.86f, 1), 0};
            site.close().beam({x, 0, 0}, head, {pitch_m * 0.82f, thick_m}, sawn(site, 1.7f));
        }
        for (const float side : both_sides) {
            for (const float level : {0.25f, 0.68f}) {
                const Vec3 centre{0, span.y * level, side * (thick_m + play_m)};
                const Vec3 reach{span.x * 0.48f, glm::min(span.x, span.y) * random.spread(0.09f), 0};
                const Paint paint = level > 0.5f ? site.palette.hazard : sawn(site, 1.1f);
                site.close().beam(centre - reach, centre + reach, {thick_m, glm::min(0.26f, span.y / 8)}, paint);
            }
        }
    }
};

}  // namespace

void add_slatted_box(const Site& site, const Vec3& size) {
    const float least_m = glm::min(size.x, glm::min(size.y, size.z));
    const float thick_m = glm::min(0.05f, least_m / 10);
    const float post_m = glm::min(0.13f, least_m / 5);
    const float wall_m = size.y - thick_m;
    site.distant().box(standing_box(size), site.palette.wood.shaded(1.4f), face::standing);
    const int slats = glm::min(steps_in(wall_m, 0.32f), 6);
    for (int side = 0; side < 4; ++side) {
        const Vec2 half = side % 2 == 0 ? Vec2(size.x, size.z) * 0.5f : Vec2(size.z, size.x) * 0.5f;
        const MeshBuilder wall = site.turned(side).close();
        wall.box({{half.x - post_m, 0, half.y - post_m}, {half.x, wall_m, half.y}}, sawn(site, 0.9f));
        const float end_m = half.x - post_m - play_m;
        for (int slat = 0; slat < slats; ++slat) {
            wall.box({{-end_m, wall_m * share_of(10 * slat + 1, 10 * slats), half.y - 1.5f * thick_m},
                      {end_m, wall_m * share_of(10 * slat + 9, 10 * slats), half.y - 0.5f * thick_m}},
                     sawn(site, 1.8f));
        }
    }
    const int lids = glm::min(steps_in(size.z, 0.32f), 6);
    for (int lid = 0; lid < lids; ++lid) {
        site.close().box({{-size.x / 2, wall_m + play_m, along_centred(size.z, 20 * lid + 1, 20 * lids)},
                          {size.x / 2, size.y, along_centred(size.z, 20 * lid + 19, 20 * lids)}},
                         sawn(site, 1.7f));
    }
}

KindList prop_kinds() {
    return {kind_of<Pot>("pot", "A hollow clay jar."),
            kind_of<Boards>("boards", "Planks nailed up across a way, along its longer side.")};
}

}  // namespace tidefold
