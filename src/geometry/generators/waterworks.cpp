// The plant that was meant to keep a tunnel dry and aired, and what it has come to.
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/plumbing.hpp"

namespace tidefold {
namespace {

struct Pump {
    Vec3 colour = hex_colour(0x4f8a78);
    float intake_m = 5;
    float riser_m = 5;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.colour("colour", colour, "Its paint.");
        fields.number("intake", intake_m, {0.5f, 30}, "How far its legs and its intake reach below the origin.");
        fields.number("riser", riser_m, {3, 30}, "How far its outlet rises above the origin.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.7f, 3.5f);
        const Site hub = site.at({0, 1.6f, 0});
        add_casing(hub, paint);
        add_motor(hub.at({0, 0, -0.55f}), paint.shaded(0.6f));
        const Paint pipe = site.palette.rust.damped(0.5f);
        site.body().tube({{1.25f, 1.6f, 0}, 0.5f}, {{1.25f, riser_m, 0}, 0.5f}, 8, paint, Shading::smooth, Ends::open);
        for (const float y : {3.0f, riser_m - 0.3f}) add_flange(site, {1.25f, y, 0}, world_up, 0.68f, pipe);
        const std::array<TubePoint, 4> intake{{{{0, 1.6f, 0.5f}, 0.52f},
                                               {{0, 1.55f, 1.2f}, 0.52f},
                                               {{0, 0.9f, 1.7f}, 0.52f},
                                               {{0, -intake_m, 1.7f}, 0.52f}}};
        site.body().tube(intake, 8, pipe, Shading::smooth, Ends::open);
        add_flange(hub, {0, 0, 0.75f}, {0, 0, 1}, 0.72f, site.palette.iron);
        add_flange(site, {0, 0.2f, 1.7f}, world_up, 0.7f, site.palette.iron);
        add_hand_wheel(site.at({1.25f, 3.5f, 0.75f}), 0.45f, site.palette.paint.tinted(hex_colour(0xa8483a)));
        for (const float x : both_sides) {
            for (const float z : {0.0f, -2.0f}) {
                site.body().beam({x * 0.7f, 1, z}, {x * 1.1f, -intake_m, z}, {0.3f, 0.3f}, site.palette.iron,
                                 Ends::open);
            }
        }
        grow_clump(site, {-0.3f, 3.05f, 0}, {0.9f, 0.3f, 0.6f}, 0.3f);
        hang_vines(site, {-1.3f, 2.5f, 0.62f}, {0.4f, 3, 0.62f}, 3);
    }

    /// A snail's shell, which widens all the way round to its outlet.
    static void add_casing(const Site& hub, const Paint& paint) {
        constexpr int turns = 11;
        std::vector<TubePoint> shell;
        for (int turn = 0; turn <= turns; ++turn) {
            const float share = share_of(turn, turns);
            const Vec3 way{cosine(2 * pi * share), sine(2 * pi * share), 0};
            shell.push_back({way * glm::mix(0.85f, 1.25f, share), glm::mix(0.36f, 0.54f, share)});
            if (turn > 0)
                hub.trim().box(centred_box(way * 0.78f + Vec3(0, 0, 0.58f), Vec3(0.12f)), hub.palette.steel,
                               face::mounted);
        }
        hub.body().tube(shell, 6, paint, Shading::smooth, Ends::open);
        hub.body().tube({{0, 0, -0.56f}, 1}, {{0, 0, 0.56f}, 1}, 10, paint.shaded(0.75f));
    }

    static void add_motor(const Site& back, const Paint& paint) {
        back.body().tube({Vec3(0), 0.8f}, {{0, 0, -1.9f}, 0.8f}, 8, paint);
        for (const float z : {-0.5f, -1.0f, -1.5f}) add_flange(back, {0, 0, z}, {0, 0, 1}, 0.92f, back.palette.iron);
    }
};

struct JetFan {
    float hang_m = 0.9f;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("hang", hang_m, {0.5f, 10}, "How far its middle hangs below the origin.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Site drum = site.askew({0, -hang_m, 0}, 0.1f);
        const std::array<TubePoint, 4> profile{
            {{{-1.3f, 0, 0}, 0.52f}, {{-1, 0, 0}, 0.42f}, {{1, 0, 0}, 0.42f}, {{1.3f, 0, 0}, 0.52f}}};
        drum.body().tube(profile, 8, site.palette.steel.damped(0.5f), Shading::smooth, Ends::open);
        for (const int quarters : {1, 3}) {
            const Site mouth = drum.turned(quarters).at({0, 0, 1.25f});
            mouth.body().tube({Vec3(0), 0.5f}, {{0, 0, 0.01f}, 0}, 8, site.palette.interior, Shading::smooth,
                              Ends::open);
            for (int blade = 0; blade < 5; ++blade) {
                mouth.trim()
                    .at({0, 0, 0.04f}, rotation(0, 0, 2 * pi * share_of(blade, 5)))
                    .triangle(Vec3(0), {0.42f, -0.1f, 0}, {0.4f, 0.14f, 0}, site.palette.steel);
            }
        }
        for (const float x : {-0.7f, 0.7f})
            site.trim().beam({x, 0, 0}, {x, 0.3f - hang_m, 0}, {0.09f, 0.09f}, site.palette.iron, Ends::open);
    }
};

struct Catwalk {
    Vec3 size{8, 0.35f, 2.6f};
    float legs_m = 4;
    bool marked = false;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size);
        fields.number("legs", legs_m, {0.5f, 30}, "How far its braced legs reach below it.");
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::metal);
        site.body().box(box, site.palette.rust, face::sides | face::bottom);
        if (marked) mark_edges(site, box);
        const int plates = steps_in(size.x, 1.3f);
        for (int plate = 0; plate < plates; ++plate) {
            Bounds sheet = box;
            sheet.min.x = along_centred(size.x, plate, plates);
            sheet.max.x = along_centred(size.x, plate + 1, plates);
            const float shade = site.random.between(0.6f, 1);
            site.body().box(sheet, site.palette.sheet_metal.tinted(hex_colour(0x9aa59c)).shaded(shade).damped(0.4f),
                            face::top);
        }
        const Site frame = workshop.fixed_part(Role::scenery);
        const int spans = steps_in(size.x, 3);
        for (const float side : both_sides) {
            for (int leg = 0; leg <= spans; ++leg) {
                const Vec3 head{along_centred(size.x * 0.94f, leg, spans), 0, side * size.z * 0.44f};
                const Vec3 foot = head - world_up * legs_m;
                frame.body().beam(head, foot, {0.18f, 0.18f}, frame.palette.iron, Ends::open);
                if (leg == spans) continue;
                const Vec3 along{size.x * 0.94f / static_cast<float>(spans), 0, 0};
                frame.line(head, glm::mix(head, foot, 0.6f) + along, frame.palette.rust);
                frame.line(head + along, glm::mix(head, foot, 0.6f), frame.palette.rust);
            }
        }
        overgrow_top(frame, box, 0.3f);
    }
};

struct LiveWire {
    float height_m = 5;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {1, 20}, "How far above the origin it hangs from.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        Random& random = workshop.random;
        const int links = steps_in(height_m, 0.45f);
        Vec3 joint{0};
        for (int link = 0; link < links; ++link) {
            const Vec3 next = random.in_box({0.07f, 0, 0.07f}) + world_up * height_m * share_of(link + 1, links);
            site.body().tube({joint, 0.085f}, {next, 0.085f}, 4,
                             link % 5 == 4 ? site.palette.rubber : site.palette.danger, Shading::smooth, Ends::open);
            add_arc(site, joint, next, 0.33f);
            joint = next;
        }
        for (int ray = 0; ray < 7; ++ray) {
            const Vec3 way = level_direction(2 * pi * share_of(ray, 7));
            add_arc(site, world_up * 0.5f, way * 0.45f + world_up * 0.05f, 0.14f);
        }
    }

    static void add_arc(const Site& site, const Vec3& from, const Vec3& to, float stray_m) {
        constexpr int kinks = 3;
        Vec3 point = from;
        for (int kink = 1; kink <= kinks; ++kink) {
            const Vec3 stray = site.random.in_box({stray_m, 0.05f, stray_m});
            const Vec3 next = glm::mix(from, to, share_of(kink, kinks)) + (kink < kinks ? stray : Vec3(0));
            site.line(point, next, site.palette.danger);
            point = next;
        }
    }
};

struct TubeLight {
    MaterialChoice material{"plain"};
    float droop = 0;
    float strength = 0;
    float range_m = 6;
    float flicker = 0.8f;

    void describe(Fields& fields, Materials materials) {
        material.describe(fields, materials, "material", "What its tube is made of.");
        fields.angle("droop", droop, {0, 85}, "How far its +X end has swung down.");
        fields.number("strength", strength, {0, 100}, "Of its greenish lamp. At 0 it has none.");
        fields.number("range_m", range_m, {0.5f, 20}, "It lights nothing further off.");
        fields.number("flicker", flicker, {0, 1}, "The share of its light that comes and goes.");
    }

    void build(Workshop& workshop) const {
        constexpr float length_m = 1.8f;
        const Vec3 hinge{-length_m / 2, -0.55f, 0};
        const Mat3 turn = rotation(0, 0, -droop);
        const Site site = workshop.part(Role::scenery);
        const Site batten = site.at(hinge, turn);
        batten.body().box({{0, 0, -0.16f}, {length_m, 0.1f, 0.16f}}, site.palette.iron);
        batten.body().box({{0.06f, -0.13f, -0.1f}, {length_m - 0.06f, 0, 0.1f}}, material.paint,
                          face::sides | face::bottom);
        site.line(horizontal(hinge), hinge, site.palette.rubber);
        site.line(-horizontal(hinge), hinge + turn * Vec3(length_m, 0.1f, 0), site.palette.rubber);
        if (strength == 0) return;
        // Just clear of the tube, so that the tube is seen to fail with its light.
        workshop.add_lamp({.position = hinge + turn * Vec3(length_m / 2, -0.6f, 0),
                           .colour = hex_colour(0xc8f0d8) * strength,
                           .range_m = range_m,
                           .flicker = flicker});
    }
};

}  // namespace

KindList waterwork_kinds() {
    return {kind_of<Pump>("pump", "A pump 3.4 m across, on legs, with its intake towards +Z. It does not collide."),
            kind_of<JetFan>("jet_fan", "A tunnel's fan, along x, which hangs from the origin."),
            kind_of<Catwalk>("catwalk", "A steel deck along x, on braced legs that do not collide."),
            kind_of<LiveWire>("live_wire", "A hanging cable wrapped in arcs of danger orange, about 0.7 m across."),
            kind_of<TubeLight>("tube_light", "A failing strip light along x, which hangs from the origin.")};
}

}  // namespace tidefold
