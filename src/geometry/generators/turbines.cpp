// The wet side of a power station: what the water drives, and what carries it there.
#include <algorithm>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"
#include "tidefold/geometry/generators/plumbing.hpp"

namespace tidefold {
namespace {

struct Turbine {
    static constexpr int sides = 16;

    Vec3 colour = hex_colour(0x9db8a4);
    std::string text;
    float footing_m = 0.5f;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.colour("colour", colour, "Its enamel.");
        describe_lettering(fields, "text", text, "What is painted on its drum.");
        fields.number("footing", footing_m, {0.1f, 30}, "How far its base reaches below the origin.");
    }

    /// A drum that collides as a star of boxes, which is round enough to walk along.
    static void add_drum(const Site& site, Vec2 span, Vec2 radii, const Paint& paint) {
        site.body().tube({world_up * span.x, radii.x}, {world_up * span.y, radii.y}, sides, paint, Shading::faceted);
        for (int turn = 0; turn < 4; ++turn) {
            site.at(Vec3(0), rotation(pi * share_of(turn, 4)))
                .collide(standing_box({1.88f * radii.y, span.y - span.x, 0.78f * radii.y}, world_up * span.x),
                         Surface::metal);
        }
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::backdrop);
        const Paint enamel = site.palette.paint.tinted(colour).damped(0.5f, 1.6f);
        const Paint oxide = site.palette.paint.tinted(hex_colour(0xa8483a));
        const Paint brass = site.palette.paint.tinted(hex_colour(0xb88a48));
        add_drum(site, {-footing_m, 3.9f}, {4.5f, 4.4f}, enamel);
        add_drum(site, {3.9f, 4.3f}, {5.2f, 5.3f}, site.palette.iron.shaded(1.5f).damped(0.6f));
        add_drum(site, {4.3f, 8.2f}, {3.7f, 3.6f}, enamel.damped(0));
        add_drum(site, {8.2f, 9.4f}, {3.95f, 2.2f}, oxide);
        add_drum(site, {9.4f, 10.8f}, {1.4f, 1.3f}, brass);
        site.body().tube({world_up * 10.8f, 1.5f}, {world_up * 11.6f, 0.2f}, 8, site.palette.iron);
        for (const auto& [y, radius_m] : {std::pair{0.9f, 4.6f}, {7.6f, 3.72f}}) {
            site.trim().tube({world_up * y, radius_m}, {world_up * (y + 0.3f), radius_m}, sides, brass,
                             Shading::faceted, Ends::open);
        }
        for (int side = 0; side < sides; ++side)
            dress_side(site.at(Vec3(0), rotation(2 * pi * share_of(side, sides))), side, enamel);
    }

    void dress_side(const Site& side, int index, const Paint& enamel) const {
        const Palette& palette = side.palette;
        if (index % 2 == 1) {
            side.body().box({{-0.14f, 0, 4.2f}, {0.14f, 3.9f, 4.85f}}, enamel.shaded(0.6f),
                            face::left | face::right | face::front);
            side.trim().box({{-0.1f, 4.3f, 3.4f}, {0.1f, 8.2f, 3.9f}}, enamel.shaded(0.6f),
                            face::left | face::right | face::front);
        } else if (index % 4 == 0 && !text.empty()) {
            write_across(side.trim().at({0, 6.3f, 3.72f}), text, {2.3f, 1.5f},
                         palette.paint.tinted(hex_colour(0x23383a)));
            add_dial(side.at({0, 2.4f, 4.5f}), 0.42f, palette.road_paint);
        } else {
            for (int slat = 0; slat < 4; ++slat) {
                const float y = 5.2f + 0.5f * static_cast<float>(slat);
                side.trim().panel({-0.55f, y}, {0.55f, y + 0.28f}, 3.72f, palette.interior);
            }
            add_hand_wheel(side.at({0, 2.1f, 4.65f}), 0.5f, palette.paint.tinted(hex_colour(0xa8483a)));
        }
        add_railing(side, {-1.02f, 4.3f, 5.1f}, {1.02f, 4.3f, 5.1f}, 1, palette.iron);
        if (side.random.chance(0.3f)) hang_vines(side, {-0.8f, 4.1f, 5.25f}, {0.8f, 4.1f, 5.25f}, 2.4f);
        if (side.random.chance(0.25f)) grow_clump(side, {0, 8.9f, 2.9f}, {1.1f, 0.55f, 0.9f}, 0.36f);
    }
};

struct Penstock {
    std::vector<Vec3> points{{-5, 1, 0}, {5, 1, 0}};
    float radius_m = 0.8f;
    Vec3 colour = hex_colour(0x5f8a80);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.points("points", points, {-200, 200}, "Its corners, from 2 to 16 of them.");
        fields.number("radius", radius_m, {0.05f, 4}, "Of its bore.");
        fields.colour("colour", colour, "Its paint.");
        if (points.size() < 2 || points.size() > 16) fields.reject("points", "give from 2 to 16");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.5f);
        const int sides = radius_m > 0.4f ? 8 : 5;
        for (std::size_t leg = 1; leg < points.size(); ++leg) {
            const Vec3 run = points[leg] - points[leg - 1];
            if (glm::length(run) < 0.01f) continue;
            site.body().tube({points[leg - 1], radius_m}, {points[leg], radius_m}, sides, paint, Shading::smooth,
                             Ends::open);
            if (leg > 1) site.body().ellipsoid(points[leg - 1], Vec3(radius_m * 1.15f), sides, paint.shaded(0.7f));
            const int lengths = std::min(steps_in(glm::length(run), 5), 24);
            for (int joint = 0; joint < lengths; ++joint) {
                const Vec3 middle = points[leg - 1] + run * share_of(2 * joint + 1, 2 * lengths);
                add_flange(site, middle, glm::normalize(run), radius_m * 1.22f, site.palette.rust);
                if (radius_m > 0.4f && site.random.chance(0.35f)) {
                    grow_clump(site, middle + world_up * radius_m, Vec3(1, 0.4f, 0.8f) * radius_m, 0.3f);
                }
            }
        }
    }
};

struct Pontoon {
    Vec3 size{3, 0.4f, 2.6f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.3f, 20); }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::wood);
        add_boards(site, box, 0.4f, site.palette.wood.damped(0.5f));
        mark_edges(site, box);
        const int drums = steps_in(size.x, 1);
        for (int drum = 0; drum < drums; ++drum) {
            const Vec3 end(along_centred(size.x, 2 * drum + 1, 2 * drums), -0.25f, size.z / 2);
            const Paint paint = site.palette.paint.tinted(hex_colour(drum % 2 == 0 ? 0x4f7f9a : 0x9a4a3a)).damped(0.7f);
            site.body().tube({end, 0.4f}, {end - Vec3(0, 0, size.z), 0.4f}, 6, paint);
        }
    }
};

struct Sluice {
    Vec3 size{1.2f, 9, 12};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.5f, 40); }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::metal);
        site.occlude(box);
        site.body().box(box, site.palette.paint.tinted(hex_colour(0x4a6f72)).damped(0.8f, size.y * 0.6f));
        const int leaves = steps_in(size.z, 4);
        for (int post = 0; post <= leaves; ++post) {
            const float z = along_centred(size.z - 0.5f, post, leaves);
            site.body().box(standing_box({size.x + 0.3f, size.y, 0.5f}, {0, 0, z}),
                            site.palette.concrete.damped(0.9f, size.y));
            if (post == leaves) continue;
            const Site head = site.at({0, size.y, z + (size.z - 0.5f) / static_cast<float>(2 * leaves)});
            head.trim().beam(Vec3(0), world_up * 1.6f, {0.14f, 0.14f}, site.palette.iron, Ends::open);
            add_hand_wheel(head.at(world_up * 1.2f).turned(1), 0.7f, site.palette.paint.tinted(hex_colour(0xa8483a)));
        }
        const int ribs = steps_in(size.y, 1.5f);
        for (int rib = 1; rib < ribs; ++rib) {
            site.trim().box(
                standing_box({size.x + 0.16f, 0.18f, size.z - 0.1f}, world_up * (size.y * share_of(rib, ribs))),
                site.palette.rust, face::left | face::right | face::top | face::bottom);
        }
        overgrow_top(workshop.fixed_part(Role::scenery), box, 0.7f);
    }
};

struct BiohazardSign {
    float height_m = 1.9f;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {0, 10},
                      "Of its plate's middle, on a post. At 0 it has none, and hangs on a wall.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Palette& palette = site.palette;
        if (height_m > 0)
            site.body().beam({0, 0, -0.08f}, {0, height_m, -0.08f}, {0.1f, 0.1f}, palette.iron, Ends::open);
        const MeshBuilder plate = site.at(world_up * height_m).body();
        const Paint orange = palette.danger.shaded(0.55f);
        plate.box(centred_box(Vec3(0), {1.5f, 1.5f, 0.04f}), palette.rubber);
        plate.panel(Vec2(-0.68f), Vec2(0.68f), 0.03f, orange);
        // Three crescents, each a disc with a bite taken out of it, round a hole.
        for (int lobe = 0; lobe < 3; ++lobe) {
            const MeshBuilder turned = plate.at({0, -0.07f, 0}, rotation(0, 0, 2 * pi * share_of(lobe, 3)));
            add_disc(turned, {0, 0.27f, 0.04f}, 0.37f, 10, palette.forbidden);
            add_disc(turned, {0, 0.41f, 0.05f}, 0.25f, 10, orange);
            turned.panel({-0.2f, 0.27f}, {0.2f, 0.35f}, 0.06f, palette.forbidden);
        }
        add_disc(plate, {0, -0.07f, 0.06f}, 0.08f, 6, orange);
    }
};

}  // namespace

KindList turbine_kinds() {
    return {kind_of<Turbine>(
                "turbine",
                "An upright generator 11 m tall and 10.6 across, with a gallery at 4.3 m. It collides as backdrop."),
            kind_of<Penstock>("penstock", "A great flanged pipe through a list of corners. It does not collide."),
            kind_of<Pontoon>("pontoon", "A deck on oil drums, with a yellow rim."),
            kind_of<Sluice>("sluice", "A wall of steel leaves between piers, along z."),
            kind_of<BiohazardSign>("biohazard_sign",
                                   "An orange warning, for live water. It faces +Z and does not collide.")};
}

}  // namespace tidefold
