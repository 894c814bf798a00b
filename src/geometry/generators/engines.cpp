// The great machines that stand along a power station's walls, and the crane that serves them.
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/plumbing.hpp"

namespace tidefold {
namespace {

constexpr Vec3 forwards{0, 0, 1};

Vec3 round_z(float share, float radius_m) {
    return rotation(0, 0, 2 * pi * share) * Vec3(radius_m, 0, 0);
}

struct Flywheel {
    float radius_m = 4;
    Vec3 colour = hex_colour(0xa8483a);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("radius", radius_m, {1, 12}, "Of the wheel, whose hub is 0.8 of that up.");
        fields.colour("colour", colour, "Its enamel.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        const Paint enamel = site.palette.paint.tinted(colour).damped(0.3f, 3);
        const Paint iron = site.palette.iron.shaded(1.3f);
        const Vec3 hub = world_up * (0.8f * radius_m);
        add_wheel(site.at(hub), enamel, iron);
        const Vec3 front = forwards * 0.6f;
        for (const float side : both_sides) {
            site.body().beam(front + Vec3(side * radius_m * 0.45f, 0, 0), hub + front, {0.4f, 0.5f}, iron, Ends::open);
        }
        // A rod from its crank to the cylinder that drove it.
        const Vec3 gland = Vec3(1.35f * radius_m, 0.36f * radius_m, 0);
        const Vec3 back_end = gland + Vec3(0.8f * radius_m, 0, 0);
        site.body().beam(hub + round_z(site.random.between(0, 1), 0.3f * radius_m) + front * 1.5f, gland + front,
                         {0.2f, 0.3f}, site.palette.steel);
        site.body().tube({gland, 0.22f * radius_m}, {back_end, 0.22f * radius_m}, 8, enamel.shaded(0.8f));
        for (const float share : {0.02f, 0.5f, 0.98f}) {
            add_flange(site, glm::mix(gland, back_end, share), {1, 0, 0}, 0.22f * radius_m, iron);
        }
        site.body().box({{gland.x, 0, -0.7f}, {back_end.x, 0.2f * radius_m, 0.7f}}, iron, face::standing);
        hang_vines(site, hub + round_z(0.32f, radius_m) + front, hub + round_z(0.2f, radius_m) + front,
                   radius_m * 0.8f);
        grow_clump(site, hub + round_z(0.27f, radius_m), {1.2f, 0.5f, 0.7f}, 0.36f);
    }

    void add_wheel(const Site& site, const Paint& enamel, const Paint& iron) const {
        constexpr int pieces = 20;
        for (int piece = 0; piece < pieces; ++piece) {
            Corners hull{};
            for (int index = 0; index < 8; ++index) {
                const float out_m = radius_m * ((index & 2) != 0 ? 1 : 0.84f);
                hull[index] = round_z(share_of(piece + 1 - (index & 1), pieces), out_m) +
                              forwards * ((index & 4) != 0 ? 0.4f : -0.4f);
            }
            site.body().hull(hull, piece % 5 == 0 ? iron : enamel, face::front | face::back | face::top | face::bottom);
        }
        for (int spoke = 0; spoke < 8; ++spoke) {
            site.body().beam(Vec3(0), round_z(share_of(spoke, 8) + 0.03f, radius_m * 0.86f), Vec2(0.075f * radius_m),
                             enamel.shaded(0.7f), Ends::open);
        }
        site.body().tube({forwards * -0.6f, 0.17f * radius_m}, {forwards * 0.9f, 0.14f * radius_m}, 8,
                         site.palette.paint.tinted(hex_colour(0xb88a48)));
    }
};

struct Boiler {
    Vec3 size{8, 5, 3};
    Vec3 colour = hex_colour(0xb8a888);
    float flue_m = 4;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 1);
        fields.colour("colour", colour, "Its enamel.");
        fields.number("flue", flue_m, {0.1f, 60}, "How far its pipes rise over it.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::backdrop);
        site.collide(standing_box(size), Surface::metal);
        const Paint enamel = site.palette.paint.tinted(colour).damped(0.25f);
        const Paint iron = site.palette.iron.shaded(1.3f);
        const float radius_m = std::min(size.z, size.y) / 2;
        const auto on_axis = [&](float share) { return Vec3((share - 0.5f) * size.x, size.y - radius_m, 0); };
        const std::vector<TubePoint> drum{{on_axis(0), 0.3f * radius_m},      {on_axis(0.03f), 0.75f * radius_m},
                                          {on_axis(0.09f), radius_m},         {on_axis(0.91f), radius_m},
                                          {on_axis(0.97f), 0.75f * radius_m}, {on_axis(1), 0.3f * radius_m}};
        site.body().tube(drum, 10, enamel);
        for (const float share : {0.12f, 0.37f, 0.63f, 0.88f}) {
            site.body().tube({on_axis(share - 0.012f), radius_m + 0.06f}, {on_axis(share + 0.012f), radius_m + 0.06f},
                             10, iron, Shading::smooth, Ends::open);
        }
        for (const float share : {0.24f, 0.76f}) {
            const Vec3 middle = on_axis(share);
            site.body().box({{middle.x - 0.35f, 0, -radius_m * 0.8f}, {middle.x + 0.35f, middle.y, radius_m * 0.8f}},
                            iron, face::sides);
            const Vec3 neck = middle + world_up * (radius_m + 0.5f);
            site.body().tube({middle, 0.3f}, {neck + world_up * flue_m, 0.3f}, 6, site.palette.rust, Shading::smooth,
                             Ends::open);
            add_flange(site, neck, world_up, 0.32f, iron);
            add_hand_wheel(site.at(neck + Vec3(0, 0.6f, 0.45f)), 0.45f,
                           site.palette.paint.tinted(hex_colour(0xa8483a)));
            add_dial(site.at(middle + forwards * (radius_m + 0.02f)), 0.3f, site.palette.road_paint);
        }
        const Vec3 ladder(0, 0, radius_m + 0.1f);
        const Vec3 across(0.3f, 0, 0);
        for (const float side : both_sides)
            site.line(ladder + across * side, ladder + across * side + world_up * (size.y + 0.6f), iron);
        for (int rung = 1; rung < steps_in(size.y, 0.45f); ++rung) {
            const Vec3 middle = ladder + world_up * (0.45f * static_cast<float>(rung));
            site.line(middle - across, middle + across, iron);
        }
        hang_vines(site, on_axis(0.55f) + Vec3(0, 0.3f, 1) * radius_m, on_axis(0.7f) + Vec3(0, 0.3f, 1) * radius_m, 2);
        grow_clump(site, on_axis(0.62f) + world_up * radius_m, {1.2f, 0.5f, 0.9f}, 0.36f);
    }
};

struct Girder {
    Vec3 size{20, 1.6f, 1.6f};
    Vec3 colour = hex_colour(0xb0663c);
    float hook_m = 0;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.3f);
        fields.colour("colour", colour, "Its paint.");
        fields.number("hook", hook_m, {0, 60}, "How far under its middle a crane's hook hangs; 0 for none.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.2f);
        const int bays = steps_in(size.x, 1.2f * size.y);
        for (const float side : both_sides) {
            const auto joint = [&](int bay, bool top) {
                return Vec3(along_centred(size.x, bay, bays), top ? size.y : 0, side * size.z / 2);
            };
            for (const bool top : {false, true}) site.body().beam(joint(0, top), joint(bays, top), Vec2(0.26f), paint);
            for (int bay = 0; bay < bays; ++bay) {
                site.body().beam(joint(bay, bay % 2 == 0), joint(bay + 1, bay % 2 == 1), Vec2(0.14f),
                                 paint.shaded(0.7f), Ends::open);
                if (site.random.chance(0.14f)) hang_vines(site, joint(bay, false), joint(bay + 1, false), 3);
            }
        }
        if (hook_m > 0) add_hook(site, paint);
    }

    void add_hook(const Site& site, const Paint& paint) const {
        const Paint& iron = site.palette.iron;
        site.body().box(centred_box({0, -0.3f, 0}, {2.2f, 1, size.z + 0.4f}), iron.shaded(1.4f));
        for (const float x : {-0.4f, -0.15f, 0.15f, 0.4f}) site.line({x, -0.8f, 0}, {x, -hook_m, 0}, iron);
        const Site block = site.at(world_up * -hook_m);
        block.body().tube({forwards * -0.25f, 0.6f}, {forwards * 0.25f, 0.6f}, 8, paint);
        const std::vector<TubePoint> hook{{{0, -0.5f, 0}, 0.14f},     {{0, -1, 0}, 0.15f},
                                          {{0.4f, -1.4f, 0}, 0.2f},   {{0.2f, -1.9f, 0}, 0.2f},
                                          {{-0.3f, -1.9f, 0}, 0.15f}, {{-0.55f, -1.4f, 0}, 0.05f}};
        block.body().tube(hook, 5, site.palette.steel);
    }
};

}  // namespace

KindList engine_kinds() {
    return {kind_of<Flywheel>("flywheel",
                              "A spoked wheel that faces +Z, with its cylinder towards +X. It does not collide."),
            kind_of<Boiler>("boiler", "A banded drum along x, on saddles. It collides as backdrop."),
            kind_of<Girder>("girder", "A lattice along x, which may carry a crane's hook. It does not collide.")};
}

}  // namespace tidefold
