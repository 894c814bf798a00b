// Things that give a place something to be remembered by. None of them collides.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

Vec3 upright_direction(float angle) {
    return {cosine(angle), sine(angle), 0};
}

struct Culvert {
    Vec2 size{3, 3};
    float fall_m = 0;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.6f, 12}, "The width and height of its mouth, in a wall at z = 0.");
        fields.number("fall", fall_m, {0, 30}, "How far water pours from it. With none it is dry.");
    }

    void build(Workshop& workshop) const {
        constexpr int stones = 7;
        constexpr float face_z = 0.3f;
        const Site site = workshop.part(Role::scenery);
        const Vec3 radii{size.x / 2, glm::min(size.x / 2, size.y * 0.8f), 0};
        const Vec3 spring{0, size.y - radii.y, 0};
        const auto rim = [&](int joint, float out_m) {
            return Vec2(spring + upright_direction(pi * share_of(joint, stones)) * (radii + out_m));
        };
        const Paint stone = site.palette.trim.damped(0.5f);
        std::vector<Vec3> mouth{{-radii.x, 0, face_z}, {radii.x, 0, face_z}, {rim(0, 0), face_z}};
        for (int joint = 0; joint < stones; ++joint) {
            const float thick_m = joint == stones / 2 ? 0.6f : site.random.between(0.32f, 0.45f);
            const Paint shaded = stone.shaded(site.random.between(0.75f, 1.1f));
            site.trim().prism(
                std::array{rim(joint, 0), rim(joint, thick_m), rim(joint + 1, thick_m), rim(joint + 1, 0)}, 0,
                face_z + 0.15f, shaded, face::mounted);
            mouth.emplace_back(rim(joint + 1, 0), face_z);
        }
        site.body().polygon(mouth, site.palette.interior);
        for (const float side : both_sides) {
            site.trim().box(
                standing_box({0.4f, spring.y, face_z + 0.15f}, {side * (radii.x + 0.2f), 0, face_z / 2 + 0.075f}),
                stone, face::sides);
        }
        site.trim().box(standing_box({size.x + 1, 0.25f, 0.7f}, {0, -0.2f, 0.25f}), stone);
        const int bars = steps_in(size.x, 0.4f);
        for (int bar = 1; bar < bars; ++bar) {
            const float x = along_centred(size.x, bar, bars);
            const float top = spring.y + radii.y * std::sqrt(1 - square(x / radii.x));
            site.line({x, 0, face_z + 0.08f}, {x, top, face_z + 0.08f}, site.palette.rust);
        }
        hang_vines(site, {-radii.x * 0.8f, size.y, 0.55f}, {radii.x * 0.2f, size.y + 0.3f, 0.55f}, size.y * 0.7f);
        if (fall_m > 0) workshop.add_spout({make_transform({0, 0.1f, 0.55f}), size.x * 0.6f, fall_m, 1});
    }
};

struct Graffiti {
    std::string text = "TURN BACK";
    Vec2 size{4, 0.8f};
    Vec3 colour = hex_colour(0xe2dac6);

    void describe(Fields& fields, Materials /*materials*/) {
        describe_lettering(fields, "text", text, "What it says.");
        fields.vector("size", size, {0.2f, 40}, "The room that it may take, about its origin on a wall at z = 0.");
        fields.colour("colour", colour, "Its paint.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const MeshBuilder wall = site.trim().at({0, 0, decal_m}, rotation(0, 0, site.random.spread(0.05f)));
        const Paint paint = site.palette.cloth.tinted(colour);
        write_across(wall, text, size, paint);
        wall.triangle({-size.x / 2, size.y * -0.64f, 0}, {-size.x / 2, size.y * -0.8f, 0},
                      {size.x / 2, size.y * -0.66f, 0}, paint);
    }
};

struct Wheel {
    float radius_m = 18;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("radius", radius_m, {4, 60}, "Of its rim. It is a flat frame, drawn only from +Z.");
    }

    void build(Workshop& workshop) const {
        constexpr int spokes = 16;
        const Site site = workshop.part(Role::scenery);
        const Paint steel = site.palette.tower.tinted(hex_colour(0x8a7c78));
        const Vec3 hub{0, radius_m * 1.15f, 0};
        const auto strut = [&](const Vec3& from, const Vec3& to, float share) {
            const Vec3 half = glm::normalize(glm::cross(Vec3(0, 0, 1), to - from)) * (radius_m * share * 0.8f);
            site.body().quad(from - half, to - half, to + half, from + half, steel);
        };
        for (const float side : both_sides) strut({side * radius_m * 0.5f, -2, radius_m * 0.1f}, hub, 0.04f);
        site.body().ellipsoid(hub, Vec3(radius_m * 0.09f), 4, steel);
        const int broken = 1 + site.random.below(3);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec3 here = upright_direction(2 * pi * share_of(spoke, spokes)) * radius_m;
            const Vec3 next = upright_direction(2 * pi * share_of(spoke + 1, spokes)) * radius_m;
            strut(hub, hub + here, 0.011f);
            strut(hub + here * 0.72f, hub + next * 0.72f, 0.012f);
            if (spoke == broken) continue;
            strut(hub + here, hub + next, 0.024f);
            if (site.random.chance(0.15f)) continue;
            const Vec3 colour = hex_colour(pick(site.random, std::array{0xb0483aU, 0x4f8a88U, 0xd8d2c2U}));
            site.body().box(centred_box(hub + here - Vec3(0, radius_m * 0.09f, 0), Vec3(0.13f, 0.12f, 0.1f) * radius_m),
                            site.palette.tower.tinted(colour), face::front);
        }
    }
};

}  // namespace

KindList landmark_kinds() {
    return {kind_of<Culvert>("culvert", "A barred stone arch for a wall at z = 0, from which water may pour."),
            kind_of<Graffiti>("graffiti", "Words daubed on a wall."),
            kind_of<Wheel>("wheel", "A far, broken fairground wheel.")};
}

}  // namespace tidefold
