// What once ran on electricity, and what carried it.
#include <string>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

struct Escalator {
    Vec3 size{9, 4.9f, 2.2f};
    Vec3 colour = hex_colour(0xd8ccb0);

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 1.5f, 30);
        fields.colour("colour", colour, "The paint on its sides.");
        if (size.y > size.x * 0.9f) fields.reject("size", "it is too steep to walk up; make it longer or lower");
    }

    /// The slope between two depths, from `below_m` under the treads to `above_m` over them.
    [[nodiscard]] Corners slope(float back_z, float front_z, float below_m, float above_m) const {
        Corners corners = corners_of({{-size.x / 2, -below_m, back_z}, {size.x / 2, above_m, front_z}});
        for (const unsigned corner : {0U, 2U, 4U, 6U}) corners[corner].y += size.y;
        return corners;
    }

    void build(Workshop& workshop) const {
        constexpr float truss_m = 0.75f;
        constexpr float side_m = 0.2f;
        constexpr float hand_m = 0.95f;
        const Site site = workshop.fixed_part(Role::solid);
        const Site growth = workshop.part(Role::scenery);
        const Paint casing = site.palette.trim.tinted(colour * 1.5f).damped(0.4f, size.y);
        const float half_m = size.z / 2 - side_m;
        site.collide(slope(-half_m, half_m, truss_m, 0), Surface::metal);
        site.body().hull(slope(-half_m, half_m, truss_m, 0), casing.shaded(0.7f), face::bottom | face::left);
        site.distant().hull(slope(-half_m, half_m, truss_m, 0), site.palette.iron, face::top);
        add_treads(site, growth, half_m);
        for (const float side : both_sides) {
            const float z = side * (half_m + side_m / 2);
            site.collide(slope(z - side_m / 2, z + side_m / 2, truss_m, hand_m), Surface::metal);
            // The glass has gone from its sides, so the treads show in the flat view.
            site.body().hull(slope(z - side_m / 2, z + side_m / 2, truss_m, -0.2f), casing);
            const int bays = steps_in(size.x, 1.1f);
            for (int post = 1; post < bays; ++post) {
                const Vec3 foot{along_centred(size.x, post, bays), size.y * (1 - share_of(post, bays)) - 0.25f, z};
                site.trim().box(standing_box({0.1f, hand_m + 0.25f, 0.1f}, foot), casing, face::sides);
            }
            site.trim().hull(slope(z - 0.13f, z + 0.13f, 0.45f, -0.3f), site.palette.paint.tinted(hex_colour(0x8a4a3c)),
                             face::front | face::back);
            site.close().hull(slope(z - 0.13f, z + 0.13f, 0.06f - hand_m, hand_m + 0.07f), site.palette.rubber);
            for (const Vec3& end : {Vec3(-size.x / 2, size.y, z), Vec3(size.x / 2, 0, z)}) {
                const Vec3 hub = end + world_up * (hand_m / 2 + 0.03f);
                const Vec3 axle{0, 0, 0.14f};
                site.trim().tube({hub - axle, 0.54f}, {hub + axle, 0.54f}, 8, site.palette.rubber, Shading::faceted,
                                 Ends::open);
                site.trim().tube({hub - axle, 0.5f}, {hub + axle, 0.5f}, 8, casing, Shading::faceted);
            }
            hang_vines(growth, {-size.x * 0.45f, size.y * 0.95f + hand_m, z + side * 0.2f},
                       {0, size.y / 2 + hand_m, z + side * 0.2f}, 2.6f);
        }
    }

    void add_treads(const Site& site, const Site& growth, float half_m) const {
        const int count = steps_in(size.y, 0.23f);
        const float riser_m = size.y / static_cast<float>(count);
        for (int step = 0; step < count; ++step) {
            // Half a riser down, so that the slope that is walked on runs through the middle of each tread.
            const float top_m = size.y * share_of(2 * (count - step) - 1, 2 * count);
            const Bounds box{{along_centred(size.x, step, count), top_m - riser_m, -half_m},
                             {along_centred(size.x, step + 1, count), top_m, half_m}};
            site.close().box(box, site.palette.steel.shaded(site.random.between(0.7f, 1.1f)), face::top);
            site.close().box(box, site.palette.iron.shaded(1.4f), face::right | face::front | face::back);
            if (site.random.chance(0.3f)) {
                grow_tuft(growth, {box.centre().x, top_m, pick(site.random, both_sides) * half_m * 0.85f}, 0.35f, 5);
            }
        }
    }
};

struct Shutter {
    Vec3 size{3.2f, 3.2f, 0.16f};
    Vec3 colour = hex_colour(0x8f9c9c);
    std::string text;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.1f, 20);
        fields.colour("colour", colour, "Its paint.");
        describe_lettering(fields, "text", text, "What is daubed on its front.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::metal);
        site.occlude(box);
        const int slats = steps_in(size.y, 0.22f);
        for (int slat = 0; slat < slats; ++slat) {
            Bounds strip = box;
            strip.min.y = size.y * share_of(slat, slats);
            strip.max.y = size.y * share_of(slat + 1, slats);
            const Paint paint = site.palette.paint.tinted(colour * (slat % 2 == 0 ? 1 : 0.68f));
            site.close().box(strip, slat == 0 ? site.palette.guide : paint, face::front | face::back);
        }
        site.body().box(box, site.palette.iron, face::all & ~(face::front | face::back));
        site.distant().box(box, site.palette.paint.tinted(colour), face::front | face::back);
        write_across(site.trim().at({0, size.y * 0.55f, size.z / 2 + decal_m}, rotation(0, 0, 0.07f)), text,
                     Vec2(size) * Vec2(0.85f, 0.3f), site.palette.plain.tinted(hex_colour(0x7a2f2a)));
    }
};

struct Feeder {
    std::vector<Vec3> points{{-1, 2.5f, 0}, {1, 2.5f, 0}};
    float hung_m = 0;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.points("points", points, {-100, 100}, "Its corners, from 2 to 16 of them. It has a plug at either end.");
        fields.number("hung", hung_m, {0, 100}, "The height that rods go up to from its ends; 0 for none.");
        if (points.size() < 2 || points.size() > 16) fields.reject("points", "give from 2 to 16 of them");
    }

    void build(Workshop& workshop) const {
        constexpr float radius_m = 0.075f;
        // Solid with nothing to collide with: flat, it is drawn in front of all scenery, whatever its depth.
        const Site site = workshop.fixed_part(Role::solid);
        for (std::size_t index = 1; index < points.size(); ++index) {
            site.body().beam(points[index - 1], points[index], Vec2(2 * radius_m), site.palette.guide);
        }
        const Site rods = workshop.fixed_part(Role::scenery);
        for (const auto& [end, before] :
             {std::pair(points.front(), points[1]), std::pair(points.back(), points[points.size() - 2])}) {
            const Vec3 inward = normalize_or(before - end, world_up);
            site.body().beam(end, end + inward * 0.14f, Vec2(0.28f), site.palette.danger);
            site.body().beam(end + inward * 0.14f, end + inward * 0.34f, Vec2(0.2f), site.palette.rubber);
            const Vec3 clamp = end + inward * 0.25f;
            if (hung_m > clamp.y) rods.line(clamp, {clamp.x, hung_m, clamp.z}, site.palette.iron);
        }
    }
};

struct Dynamo {
    Vec3 colour = hex_colour(0xa8483a);

    void describe(Fields& fields, Materials /*materials*/) { fields.colour("colour", colour, "Its paint."); }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.4f, 1);
        site.collide(standing_box({1.7f, 1.1f, 0.9f}), Surface::metal);
        site.body().box(standing_box({1.8f, 0.16f, 0.95f}), site.palette.iron, face::standing);
        site.body().box(standing_box({0.85f, 0.9f, 0.8f}, {-0.4f, 0.16f, 0}), paint, face::standing);
        site.body().tube({{0, 0.58f, 0}, 0.4f}, {{0.8f, 0.58f, 0}, 0.4f}, 8, paint.shaded(0.7f));
        site.trim().tube({{0.25f, 0.58f, 0}, 0.44f}, {{0.5f, 0.58f, 0}, 0.44f}, 8, site.palette.steel);
        site.trim().tube({{-0.6f, 1, -0.2f}, 0.07f}, {{-0.6f, 1.7f, -0.2f}, 0.07f}, 4, site.palette.rust);
        for (int louvre = 0; louvre < 4; ++louvre) {
            const float y = 0.36f + 0.16f * static_cast<float>(louvre);
            site.trim().panel({-0.72f, y}, {-0.1f, y + 0.07f}, 0.4f + decal_m, site.palette.interior);
        }
    }
};

}  // namespace

KindList machine_kinds() {
    return {kind_of<Escalator>("escalator",
                               "A stopped escalator that goes down towards +X, between handrails that are solid."),
            kind_of<Shutter>("shutter", "A slatted steel door with a yellow foot, to be made a gate."),
            kind_of<Feeder>("feeder", "A length of heavy yellow cable between two plugs. It does not collide."),
            kind_of<Dynamo>("dynamo", "A small engine and its generator, which collide as backdrop.")};
}

}  // namespace tidefold
