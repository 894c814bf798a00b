// Things that tell the player something, in the reserved colours. None of them collides.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

struct Lever {
    void describe(Fields& /*fields*/, Materials /*materials*/) {}

    static void build(Workshop& workshop) {
        constexpr float pivot_m = 0.6f;
        const Site base = workshop.part(Role::scenery);
        base.body().box(standing_box({0.8f, 0.4f, 0.55f}, {0, -0.05f, 0}), base.palette.hazard);
        base.trim().prism(
            std::to_array<Vec2>({{-0.34f, 0.35f}, {0.34f, 0.35f}, {0.28f, 0.66f}, {0, 0.8f}, {-0.28f, 0.66f}}), -0.16f,
            0.16f, base.palette.iron);
        const Site handle = workshop.part(Role::scenery, {0, pivot_m, 0});
        handle.body().box(standing_box({0.09f, 0.8f, 0.09f}), handle.palette.guide);
        handle.body().ellipsoid({0, 0.85f, 0}, Vec3(0.13f), 6, handle.palette.guide);
    }
};

struct Coin {
    float radius_m = 0.22f;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("radius", radius_m, {0.05f, 2}, "Its radius.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Vec3 axis{0, 0, radius_m * 0.16f};
        site.distant().ellipsoid(Vec3(0), Vec3(1.2f, 1.2f, 0.3f) * radius_m, 4, site.palette.guide);
        site.close().tube({-axis, radius_m}, {axis, radius_m}, 8, site.palette.guide, Shading::faceted);
        site.trim().box(centred_box(Vec3(0), Vec3(0.55f, 0.55f, 0.4f) * radius_m), site.palette.guide.shaded(0.3f));
    }
};

struct Mooring {
    bool tall = false;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.flag("tall", tall, "A beacon that can be seen from far off, for a goal or a rest.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const float height_m = tall ? 4.4f : 2.3f;
        const Paint timber = site.palette.bark.shaded(1.6f).damped(0.8f, 1.5f);
        site.close().tube({{0, -0.1f, 0}, 0.17f}, {{0.04f, height_m, 0}, 0.1f}, 6, timber);
        site.close().tube({{-0.24f, -0.1f, 0.1f}, 0.14f}, {{-0.2f, 1.1f, 0.08f}, 0.13f}, 6, timber);
        site.close().tube({{-0.1f, 0.62f, 0.04f}, 0.29f}, {{-0.1f, 0.84f, 0.04f}, 0.29f}, 7, site.palette.trim);
        // The arm stands out at a slant, so that the lantern hangs clear of the post in both views.
        const Vec3 hook = Vec3(0.5f, 0, 0.4f) * (tall ? 1.5f : 1.0f) + Vec3(0, height_m - 0.15f, 0);
        site.close().beam({-0.1f, hook.y, -0.08f}, hook + Vec3(0.08f, 0, 0.06f), {0.09f, 0.09f}, timber);
        site.line({0, hook.y - 0.6f, 0}, hook * Vec3(0.7f, 1, 0.7f), site.palette.iron);
        const float glass_m = tall ? 0.26f : 0.16f;
        const Vec3 flame = hook - Vec3(0, 0.25f + glass_m * 2, 0);
        site.line(hook, flame, site.palette.iron);
        site.distant().tube({Vec3(0), 0.22f}, {{0, height_m, 0}, 0.12f}, 3, timber, Shading::smooth, Ends::open);
        site.distant().ellipsoid(flame, Vec3(glass_m * 1.5f), 4, site.palette.soul);
        site.close().tube({flame - Vec3(0, glass_m, 0), glass_m * 0.8f}, {flame + Vec3(0, glass_m, 0), glass_m}, 6,
                          site.palette.soul);
        site.close().tube({flame + Vec3(0, glass_m, 0), glass_m * 1.4f}, {flame + Vec3(0, glass_m * 2, 0), 0.02f}, 6,
                          site.palette.iron);
        site.close().tube({flame - Vec3(0, glass_m * 1.3f, 0), glass_m * 0.6f},
                          {flame - Vec3(0, glass_m * 0.9f, 0), glass_m}, 6, site.palette.iron);
        for (int bar = 0; bar < 5; ++bar) {
            const Vec3 out = level_direction(2 * pi * share_of(bar, 5)) * (glass_m * 1.1f);
            site.line(flame + out * 0.85f - Vec3(0, glass_m, 0), flame + out + Vec3(0, glass_m, 0), site.palette.iron);
        }
        if (tall)
            site.body().prism(std::to_array<Vec2>({{0, 4.35f}, {-1.3f, 3.95f}, {0, 3.65f}}), -0.02f, 0.02f,
                              site.palette.guide);
        for (const float side : both_sides) grow_tuft(site, {side * 0.3f, 0, 0.1f}, 0.45f, 7);
        workshop.add_lamp(
            {.position = flame, .colour = hex_colour(0x9ff0e0) * (tall ? 3.0f : 1.4f), .range_m = tall ? 6.0f : 4.0f});
    }
};

struct Soul {
    void describe(Fields& /*fields*/, Materials /*materials*/) {}

    /// A flame with a face, trailing sparks.
    static void build(Workshop& workshop) {
        const Site site = workshop.part(Role::scenery);
        site.body().tube(std::to_array<TubePoint>({{{0, 0, 0}, 0},
                                                   {{0, 0.12f, 0}, 0.26f},
                                                   {{0, 0.38f, 0}, 0.36f},
                                                   {{0.03f, 0.68f, 0}, 0.24f},
                                                   {{0.12f, 0.92f, 0}, 0.1f},
                                                   {{0.04f, 1.25f, 0}, 0}}),
                         8, site.palette.soul, Shading::smooth, Ends::open);
        for (const float side : both_sides) {
            site.body().ellipsoid({side * 0.12f, 0.42f, 0.31f}, {0.05f, 0.09f, 0.05f}, 4, site.palette.interior);
        }
        for (int spark = 0; spark < 7; ++spark) {
            const float height_m = site.random.between(0, 1.7f);
            site.body().ellipsoid(level_direction(2 * pi * share_of(spark, 7)) * 0.7f + world_up * height_m,
                                  Vec3(0.05f), 3, site.palette.soul);
        }
        workshop.add_lamp({.position = {0, 0.5f, 0}, .colour = hex_colour(0x9ff0e0) * 3.0f, .range_m = 6});
    }
};

struct Mark {
    Vec3 size{4, 2, 4};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.3f); }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        const Paint& black = site.palette.forbidden;
        for (int side = 0; side < 4; ++side) {
            const Vec2 extent = side % 2 == 0 ? Vec2(size.x, size.z) : Vec2(size.z, size.x);
            const Site edge = site.turned(side).at({0, 0, extent.y / 2});
            // Teeth painted on the floor point in from the edge, and a black stake stands at each corner.
            const int teeth = steps_in(extent.x, 0.6f);
            for (int tooth = 0; tooth < teeth; ++tooth) {
                const float left = along_centred(extent.x, tooth, teeth);
                const float right = along_centred(extent.x, tooth + 1, teeth);
                edge.close().triangle({left, decal_m, 0}, {right, decal_m, 0}, {(left + right) / 2, decal_m, -0.5f},
                                      black);
            }
            const float stake_m = glm::min(size.y, 0.75f);  // low enough for the camera to pass over

            edge.body().box(standing_box({0.1f, stake_m, 0.1f}, {extent.x / 2, 0, 0}), black);
            edge.body().ellipsoid({extent.x / 2, stake_m, 0}, {0.2f, 0.24f, 0.2f}, 4, black, Shading::faceted);
        }
    }
};

}  // namespace

KindList marker_kinds() {
    return {kind_of<Lever>("lever", "A lever. Its last part is the handle, whose origin is the pivot."),
            kind_of<Coin>("coin", "A coin of the ferry fare, centred on the origin."),
            kind_of<Mooring>("mooring", "A mooring post with a mint lantern, for checkpoints and goals."),
            kind_of<Soul>("soul", "A mint flame that gives light: one of those whom the Ferrier has come for."),
            kind_of<Mark>("mark", "Black teeth and stakes round a place that cannot be folded.")};
}

}  // namespace tidefold
