// What stands on a pavement. All of it is backdrop, so none of it blocks the flat lane.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

Paint council_green(const Site& site) {
    return site.palette.paint.tinted(hex_colour(0x3f5a58)).damped(0.8f, 2);
}

/// A leaning post on a thicker foot, whose arm curves over towards +Z.
Site raise_post(Workshop& workshop, float height_m, float reach_m) {
    const Site site = workshop.part(Role::backdrop).askew(Vec3(0), 0.06f);
    const Paint paint = council_green(site);
    site.close().tube({{0, -0.2f, 0}, 0.19f}, {{0, 1, 0}, 0.14f}, 6, paint);
    site.close().tube(std::to_array<TubePoint>({{{0, 1, 0}, 0.1f},
                                                {{0, height_m - 0.9f, 0}, 0.08f},
                                                {{0, height_m - 0.25f, glm::min(0.4f, reach_m / 3)}, 0.07f},
                                                {{0, height_m, reach_m * 0.6f}, 0.06f},
                                                {{0, height_m, reach_m}, 0.06f}}),
                      4, paint, Shading::smooth, Ends::open);
    site.distant().tube(
        std::to_array<TubePoint>({{Vec3(0), 0.15f}, {{0, height_m - 0.3f, 0}, 0.1f}, {{0, height_m, reach_m}, 0.1f}}),
        3, paint, Shading::smooth, Ends::open);
    site.collide(standing_box({0.26f, height_m - 1, 0.26f}), Surface::metal);
    hang_vines(site, {0, height_m - 0.2f, reach_m * 0.25f}, {0, height_m, reach_m * 0.55f}, 1.8f);
    return site;
}

struct StreetLamp {
    float height_m = 6;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {3, 12}, "The height of its head.");
    }

    void build(Workshop& workshop) const {
        const Site site = raise_post(workshop, height_m, 1.6f);
        const Vec3 head{0, height_m, 1.6f};
        site.close().tube({head - Vec3(0, 0.28f, 0), 0.4f}, {head + Vec3(0, 0.05f, 0), 0.1f}, 6, council_green(site));
        site.trim().ellipsoid(head - Vec3(0, 0.32f, 0), Vec3(0.2f), 5, site.palette.trim.shaded(1.3f));
    }
};

struct TrafficLight {
    float reach_m = 4;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("reach", reach_m, {1, 10}, "How far its arm stands out towards +Z.");
    }

    void build(Workshop& workshop) const {
        constexpr float height_m = 5.8f;
        const Site site = raise_post(workshop, height_m, reach_m);
        for (const Vec3& place : {Vec3(0, height_m - 0.68f, reach_m - 0.2f), Vec3(0, 3, 0.34f)}) {
            const Site head = site.askew(place, 0.14f);
            head.body().box(centred_box(Vec3(0), {0.32f, 1.25f, 0.46f}), site.palette.iron);
            constexpr std::array lenses{0x3f8a6aU, 0xb08a3cU, 0xa8402fU};
            for (int lens = 0; lens < 6; ++lens) {
                const Site side =
                    head.turned(lens < 3 ? 1 : 3).at({0, 0.38f * static_cast<float>(lens % 3 - 1), 0.16f});
                side.trim().tube({Vec3(0), 0.15f}, {{0, 0, 0.05f}, 0}, 6,
                                 site.palette.plain.tinted(hex_colour(lenses[lens % 3])), Shading::faceted, Ends::open);
            }
        }
    }
};

struct Sign {
    std::string text = "FERRY >";
    Vec2 size{2, 0.7f};
    float height_m = 2.8f;
    Vec3 colour = hex_colour(0x35607f);

    void describe(Fields& fields, Materials /*materials*/) {
        describe_lettering(fields, "text", text, "What it says, on its +Z side.");
        fields.vector("size", size, {0.3f, 16}, "The width and height of its board.");
        fields.number("height", height_m, {0.5f, 20}, "The height of the board's middle.");
        fields.colour("colour", colour, "The paint of its board.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop).askew(Vec3(0), 0.05f);
        const float post_m = 0.07f + size.x * 0.02f;
        for (const float side : both_sides) {
            const Bounds post =
                standing_box({post_m, height_m + 0.2f, post_m}, {side * size.x * 0.34f, -0.2f, -post_m});
            site.body().box(post, site.palette.steel.shaded(0.7f), face::sides);
            site.collide(post, Surface::metal);
        }
        const Site board = site.at({0, height_m, 0}, rotation(0, 0, site.random.spread(0.06f)));
        const Paint pale = site.palette.plain.tinted(hex_colour(0xe2dac6));
        board.body().box(centred_box(Vec3(0), {size + 0.12f, 0.08f}), site.palette.steel);
        board.body().panel(size * -0.5f, size * 0.5f, 0.04f + decal_m, site.palette.paint.tinted(colour));
        write_across(board.close().at({0, 0, 0.04f + 2 * decal_m}), text, size * Vec2(0.86f, 0.62f), pale);
        hang_vines(board, {size.x * 0.38f, size.y / 2, 0.12f}, {size.x / 2, size.y / 2, 0.12f}, size.y * 2);
    }
};

struct Clutter {
    enum class Style : std::uint8_t {
        barrel,
        hydrant,
        bench,
        cone,
        tyres,
        postbox,
        shelter,
        sandbags
    } style = Style::barrel;
    Vec3 colour = hex_colour(0x9a4a3a);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.choice("style", style, {"barrel", "hydrant", "bench", "cone", "tyres", "postbox", "shelter", "sandbags"},
                      "What it is.");
        fields.colour("colour", colour, "Its paint.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop).askew({0, -0.04f, 0}, 0.05f);
        constexpr std::array builders{barrel, hydrant, bench, cone, tyres, postbox, shelter, sandbags};
        builders.at(static_cast<std::size_t>(style))(site, site.palette.paint.tinted(colour).damped(0.7f, 1.2f));
        grow_tuft(site, {0.35f, 0, 0.2f}, 0.45f, 7);
    }

    static void ring(const Site& site, float from_m, float to_m, float radius_m, const Paint& paint) {
        site.trim().tube({{0, from_m, 0}, radius_m}, {{0, to_m, 0}, radius_m}, 7, paint);
    }

    static void barrel(const Site& site, const Paint& paint) {
        ring(site, 0, 0.95f, 0.33f, paint);
        for (const float level : {0.3f, 0.62f}) {
            site.trim().tube({{0, level, 0}, 0.35f}, {{0, level + 0.06f, 0}, 0.35f}, 7, paint.shaded(0.6f),
                             Shading::smooth, Ends::open);
        }
        site.collide(standing_box({0.58f, 0.95f, 0.58f}), Surface::metal);
    }

    static void hydrant(const Site& site, const Paint& paint) {
        ring(site, 0, 0.68f, 0.14f, paint);
        site.trim().tube({{0, 0.66f, 0}, 0.2f}, {{0, 0.88f, 0}, 0.04f}, 6, paint);
        site.trim().beam({-0.26f, 0.5f, 0}, {0.26f, 0.5f, 0}, {0.13f, 0.13f}, site.palette.steel);
        site.collide(standing_box({0.3f, 0.8f, 0.3f}), Surface::metal);
    }

    static void bench(const Site& site, const Paint& /*paint*/) {
        const Paint wood = site.palette.wood.damped(0.6f);
        site.trim().box(centred_box({0, 0.46f, 0}, {1.9f, 0.08f, 0.5f}), wood);
        site.trim().beam({-0.95f, 0.88f, -0.28f}, {0.95f, 0.76f, -0.28f}, {0.06f, 0.24f}, wood);
        for (const float side : both_sides) {
            site.trim().box(standing_box({0.08f, 0.44f, 0.44f}, {side * 0.75f, 0, 0}), site.palette.iron, face::sides);
            site.line({side * 0.75f, 0.4f, -0.24f}, {side * 0.75f, 0.9f, -0.32f}, site.palette.iron);
        }
        site.collide(standing_box({1.9f, 0.5f, 0.5f}), Surface::wood);
    }

    static void cone(const Site& site, const Paint& paint) {
        site.trim().box(standing_box({0.44f, 0.09f, 0.44f}), site.palette.rubber, face::standing);
        site.trim().tube({{0, 0.05f, 0}, 0.18f}, {{0, 0.72f, 0}, 0.04f}, 6, paint);
        site.trim().tube({{0, 0.34f, 0}, 0.135f}, {{0, 0.48f, 0}, 0.105f}, 6, site.palette.trim.shaded(1.3f),
                         Shading::smooth, Ends::open);
    }

    static void tyres(const Site& site, const Paint& /*paint*/) {
        for (int tyre = 0; tyre < 3; ++tyre) {
            const Site placed =
                site.askew(Vec3(0, 0.23f * static_cast<float>(tyre), 0) + site.random.in_box({0.1f, 0, 0.1f}), 0.08f);
            ring(placed, 0, 0.21f, 0.38f, site.palette.rubber.shaded(1.8f).damped(0.6f));
            if (tyre == 2) grow_tuft(placed, {0, 0.2f, 0}, 0.45f, 8);
        }
        site.collide(standing_box({0.7f, 0.68f, 0.7f}), Surface::earth);
    }

    static void postbox(const Site& site, const Paint& paint) {
        ring(site, 0, 1.3f, 0.3f, paint);
        site.trim().tube({{0, 1.3f, 0}, 0.36f}, {{0, 1.5f, 0}, 0.16f}, 7, paint);
        site.trim().box(centred_box({0, 1.08f, 0}, {0.6f, 0.07f, 0.3f}), site.palette.interior);
        site.collide(standing_box({0.54f, 1.45f, 0.54f}), Surface::metal);
    }

    static void sandbags(const Site& site, const Paint& /*paint*/) {
        for (int row = 0; row < 3; ++row) {
            for (int bag = 0; bag < 4 - row; ++bag) {
                const Vec3 centre{0.64f * (static_cast<float>(bag) - 0.5f * static_cast<float>(3 - row)),
                                  0.15f + 0.23f * static_cast<float>(row), 0};
                add_chunk(site.trim(), site.random, centre, {0.66f, 0.25f, 0.45f},
                          site.palette.trim.tinted({0.9f, 0.8f, 0.62f}).damped(0.8f, 1), 0.07f);
            }
        }
        site.collide(standing_box({2.2f, 0.6f, 0.45f}), Surface::earth);
    }

    static void shelter(const Site& site, const Paint& paint) {
        const Bounds roof = standing_box({3.8f, 0.14f, 1.6f}, {0, 2.5f, 0});
        site.trim().box(roof, site.palette.sheet_metal.tinted(paint.colour).damped(0.8f));
        site.collide(roof, Surface::metal);
        for (const float side : both_sides) {
            const Bounds post = standing_box({0.1f, 2.5f, 0.1f}, {side * 1.7f, 0, -0.6f});
            site.trim().box(post, paint, face::sides);
            site.collide(post, Surface::metal);
        }
        site.trim().box({{-1.7f, 0.5f, -0.63f}, {0.2f, 2.3f, -0.57f}}, site.palette.glass.shaded(2));
        bench(site.at({0, 0, -0.2f}), paint);
        grow_bush(site, {-0.7f, 2.55f, 0}, {2.2f, 0.6f, 1.4f});
        hang_vines(site, {-1.9f, 2.6f, 0.85f}, {0, 2.6f, 0.85f}, 1.5f);
    }
};

}  // namespace

KindList furniture_kinds() {
    return {kind_of<StreetLamp>("street_lamp", "A dead street lamp, with its arm towards +Z."),
            kind_of<TrafficLight>("traffic_light", "Dead signals that face along x, on an arm towards +Z."),
            kind_of<Sign>("sign", "A lettered board on two posts."),
            kind_of<Clutter>("clutter", "A piece of street furniture or litter.")};
}

}  // namespace tidefold
