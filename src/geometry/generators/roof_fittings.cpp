// What stands on a roof, and leads from one to the next.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/fittings.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

void build_stack(const Site& site, const Vec3& /*colour*/) {
    constexpr Vec3 size{0.8f, 2, 1.9f};
    site.collide(standing_box(size), Surface::stone);
    site.body().box(standing_box(size + Vec3(0, 1, 0), {0, -1, 0}), site.palette.brick.damped(0.7f, 2), face::sides);
    site.body().box(standing_box({1, 0.2f, 2.1f}, {0, size.y - 0.2f, 0}), site.palette.trim.damped(0.6f));
    for (const float z : {-0.62f, 0.0f, 0.62f}) {
        const float pot_m = site.random.between(0.3f, 0.9f);
        site.askew({0, size.y, z}, 0.08f)
            .trim()
            .tube({Vec3(0), 0.2f}, {{0, pot_m, 0}, 0.15f}, 5, site.palette.plain.tinted(hex_colour(0xb4694a)));
    }
    grow_ivy(site.turned(3).at({0, 0, 0.3f}), {0.3f, 0}, {1, 1.8f});
}

void build_vent(const Site& site, const Vec3& colour) {
    const Paint metal = site.palette.paint.tinted(colour).damped(0.6f, 1);
    const Bounds housing = standing_box({1.3f, 0.7f, 0.9f});
    site.collide(housing, Surface::metal);
    site.body().box(housing, metal, face::standing);
    site.trim().tube({{-0.25f, 0.7f, 0}, 0.34f}, {{-0.25f, 0.73f, 0}, 0.34f}, 6, site.palette.interior);
    for (const float y : {0.2f, 0.35f, 0.5f}) site.line({-0.5f, y, 0.47f}, {0.5f, y, 0.47f}, site.palette.iron);
    const Site cowl = site.at({0.38f, 0.7f, 0}, rotation(site.random.spread(pi)));
    cowl.trim().tube(std::to_array<TubePoint>({{Vec3(0), 0.13f}, {{0, 0.6f, 0}, 0.14f}, {{0.36f, 0.82f, 0}, 0.26f}}), 5,
                     site.palette.steel);
}

void build_skylight(const Site& site, const Vec3& colour) {
    const Bounds kerb = standing_box({2.4f, 0.25f, 1.5f});
    site.collide(kerb, Surface::glass);
    site.body().box(kerb, site.palette.paint.tinted(colour).damped(0.7f), face::sides);
    for (const int quarters : {0, 2}) {
        const Site side = site.turned(quarters);
        side.body().triangle({1.2f, 0.25f, 0.75f}, {1.2f, 0.25f, -0.75f}, {1.2f, 0.6f, 0}, site.palette.glass);
        for (int pane = 0; pane < 4; ++pane) {
            const float left = along_centred(2.4f, pane, 4);
            const bool broken = site.random.chance(0.25f);
            side.body().quad({left, 0.25f, 0.75f}, {left + 0.6f, 0.25f, 0.75f}, {left + 0.6f, 0.6f, 0}, {left, 0.6f, 0},
                             broken ? site.palette.interior : site.palette.glass.shaded(2));
            side.line({left, 0.28f, 0.75f}, {left, 0.63f, 0}, site.palette.trim);
        }
    }
    site.line({-1.2f, 0.63f, 0}, {1.2f, 0.63f, 0}, site.palette.trim);
}

void build_tank(const Site& site, const Vec3& colour) {
    constexpr float deck_m = 2.2f;
    constexpr float rim_m = 4.8f;
    for (int leg = 0; leg < 4; ++leg) {
        const Site side = site.turned(leg);
        side.body().beam({1, 0, 1}, {0.85f, deck_m, 0.85f}, {0.14f, 0.14f}, site.palette.iron, Ends::open);
        side.collide(standing_box({0.16f, deck_m, 0.16f}, {0.95f, 0, 0.95f}), Surface::metal);
        for (const float way : both_sides) side.line({way, 0.2f, 1}, {way * -0.85f, deck_m, 0.85f}, site.palette.iron);
    }
    site.collide(standing_box({2.2f, rim_m - deck_m, 2.2f}, {0, deck_m, 0}), Surface::wood);
    site.body().tube({{0, deck_m, 0}, 1.35f}, {{0, rim_m, 0}, 1.25f}, 9,
                     site.palette.sheet_metal.tinted(colour).damped(0.4f));
    site.body().tube({{0, rim_m, 0}, 1.5f}, {{0, rim_m + 0.9f, 0}, 0}, 9, site.palette.rust, Shading::faceted);
    for (const float y : {2.6f, 3.5f, 4.4f}) {
        for (int link = 0; link < 9; ++link) {
            const auto hoop = [&](int at) { return level_direction(2 * pi * share_of(at, 9)) * 1.4f + world_up * y; };
            site.line(hoop(link), hoop(link + 1), site.palette.iron);
        }
    }
    site.trim().tube({Vec3(0), 0.1f}, {{0, deck_m, 0}, 0.1f}, 4, site.palette.rust, Shading::smooth, Ends::open);
    hang_vines(site, {-1.3f, deck_m + 0.9f, 0.6f}, {-0.4f, deck_m + 0.2f, 1.3f}, 2.4f);
}

void build_aerial(const Site& site, const Vec3& colour) {
    const float height_m = site.random.between(3.4f, 5);
    add_aerial(site, height_m);
    add_aerial(site.at({0.25f, 0, 0.2f}, rotation(1)), height_m * 0.68f);
    const Site dish = site.at({0, 1.2f, 0.1f}, rotation(site.random.spread(1), -0.5f));
    dish.trim().tube({Vec3(0), 0.1f}, {{0, 0, 0.16f}, 0.45f}, 7, site.palette.paint.tinted(colour));
    dish.line({0, -0.4f, 0.16f}, {0, 0, 0.7f}, site.palette.iron);
}

struct RoofFitting {
    enum class Style : std::uint8_t { chimney, vent, skylight, tank, aerial } style = Style::chimney;
    Vec3 colour = hex_colour(0xa8aca4);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.choice("style", style, {"chimney", "vent", "skylight", "tank", "aerial"}, "What it is.");
        fields.colour("colour", colour, "Its paint, where it has any.");
    }

    void build(Workshop& workshop) const {
        constexpr std::array builders{build_stack, build_vent, build_skylight, build_tank, build_aerial};
        builders[static_cast<std::size_t>(style)](workshop.part(Role::backdrop), colour);
    }
};

struct Billboard {
    Vec2 size{6, 4.3f};
    float legs_m = 0.8f;
    std::string text;
    Vec3 colour = hex_colour(0x3f6f8a);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {1, 20}, "The width and height of its board.");
        fields.number("legs", legs_m, {0, 20}, "How far the board stands above the origin.");
        describe_lettering(fields, "text", text, "What it says, over a sun and waves.");
        fields.colour("colour", colour, "The colour of its picture.");
    }

    void build(Workshop& workshop) const {
        constexpr float thick_m = 0.5f;
        const Site site = workshop.part(Role::solid).at({0, legs_m, 0});
        const Bounds board = standing_box({size, thick_m});
        site.collide(board, Surface::wood);
        site.body().box(board, site.palette.wood.shaded(0.85f).damped(0.35f));
        site.occlude(board);
        paint_picture(site.at({0, size.y / 2, thick_m / 2}));

        const Site frame = workshop.part(Role::scenery).at({0, 0, -thick_m / 2 - 0.06f});
        const float top_m = legs_m + size.y;
        const int bays = steps_in(size.x, 2.4f);
        for (int post = 0; post <= bays; ++post) {
            const float x = along_centred(size.x - 0.3f, post, bays);
            frame.body().beam({x, 0, 0}, {x, top_m, 0}, {0.14f, 0.14f}, frame.palette.rust, Ends::open);
            frame.trim().beam({x, 0, -1.1f}, {x, top_m * 0.85f, 0}, {0.1f, 0.1f}, frame.palette.rust, Ends::open);
            frame.line({x, top_m, 0}, {x, top_m + 0.35f, 1.1f}, frame.palette.iron);
            frame.trim().box(centred_box({x, top_m + 0.3f, 1.1f}, {0.3f, 0.14f, 0.24f}), frame.palette.iron);
            if (post == bays) continue;
            const float next = along_centred(size.x - 0.3f, post + 1, bays);
            frame.line({x, 0, -0.1f}, {next, top_m, -0.1f}, frame.palette.iron);
            frame.line({next, 0, -0.1f}, {x, top_m, -0.1f}, frame.palette.iron);
        }
        hang_vines(frame, {-size.x / 2, top_m, 0.7f}, {-size.x * 0.25f, top_m, 0.7f}, size.y * 0.8f);
        hang_vines(frame, {size.x * 0.1f, top_m, -0.1f}, {size.x * 0.45f, top_m, -0.1f}, size.y * 0.8f);
    }

    void paint_picture(const Site& site) const {
        const Vec2 half = size * 0.5f - 0.14f;
        const Paint paper = site.palette.cloth.tinted(hex_colour(0xe2dac6));
        site.body().panel(-half, half, decal_m, paper);
        const Vec3 sun{half.x * 0.55f, -half.y * 0.3f, decal_m};
        const float sun_m = glm::min(half.x, half.y) * 0.4f;
        site.trim().tube({sun, sun_m}, {sun + Vec3(0, 0, decal_m), sun_m}, 10,
                         site.palette.cloth.tinted(hex_colour(0xc07868)));
        const Paint sea = site.palette.cloth.tinted(colour);
        site.body().panel(-half, {half.x, -half.y * 0.45f}, 3 * decal_m, sea);
        const int waves = steps_in(size.x, 0.9f);
        for (int wave = 0; wave < waves; ++wave) {
            const Vec3 left{along_centred(half.x * 2, wave, waves), -half.y * 0.45f, 3 * decal_m};
            const Vec3 run{half.x * 2 / static_cast<float>(waves), 0, 0};
            site.trim().triangle(left, left + run, left + run * 0.8f + Vec3(0, half.y * 0.16f, 0), sea);
        }
        write_across(site.body().at({0, half.y * 0.5f, 3 * decal_m}), text, half * Vec2(1.8f, 0.62f), sea.shaded(0.7f));
    }
};

/// Posts, and a rail that is walked against.
void add_handrail(const Site& site, const Vec3& from, const Vec3& to, const Paint& paint) {
    constexpr Vec3 rise{0, 1, 0};
    site.trim().beam(from + rise, to + rise, {0.07f, 0.07f}, paint, Ends::open);
    add_railing(site, from, to, rise.y, site.palette.iron);
    const Vec3 aside = glm::normalize(glm::cross(to - from, world_up));
    Corners corners = corners_of({{0, 0, -0.04f}, {1, 1, 0.04f}});
    for (Vec3& corner : corners) corner = (corner.x == 0 ? from : to) + rise * corner.y + aside * corner.z;
    site.collide(corners, Surface::metal);
}

struct Gangway {
    Vec2 size{5, 1.6f};
    float drop_m = 0;
    enum class Rails : std::uint8_t { both, front, back, none } rails = Rails::both;
    bool dead_end = false;
    Vec3 colour = hex_colour(0x5f8089);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.6f, 30}, "Its length along x, from the origin, and its width.");
        fields.number("drop", drop_m, {0, 30}, "How far it goes down towards +X, as a stair.");
        fields.choice("rails", rails, {"both", "front", "back", "none"}, "The sides that have a handrail.");
        fields.flag("dead_end", dead_end, "Puts a handrail across its +X end too.");
        fields.colour("colour", colour, "Its paint.");
        if (drop_m > size.x * 0.95f) fields.reject("drop", "that is too steep to walk; lengthen it");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Site rail = workshop.fixed_part(Role::backdrop);
        const Paint iron = site.palette.paint.tinted(colour);
        const Vec3 end{size.x, -drop_m, 0};
        Corners deck = corners_of({{0, -0.2f, -size.y / 2}, {0, 0, size.y / 2}});
        for (std::size_t index = 1; index < deck.size(); index += 2) deck[index] += end;
        site.collide(deck, Surface::metal);
        site.distant().hull(deck, site.palette.rust);
        constexpr Vec3 bleached{1, 1.3f, 2.2f};
        const int treads = steps_in(size.x, drop_m > 0 ? 0.5f : 0.7f);
        for (int tread = 0; tread < treads; ++tread) {
            const Vec3 middle = end * share_of(2 * tread + 1, 2 * treads) - Vec3(0, 0.04f, 0);
            const Paint plate = site.palette.wood.tinted(bleached * site.random.between(0.7f, 1.1f)).damped(0.3f);
            site.close().box(centred_box(middle, {size.x / static_cast<float>(treads) * 0.94f, 0.08f, size.y}), plate,
                             face::top | face::right | face::bottom);
        }
        for (const float side : both_sides) {
            const Vec3 edge{0, 0, side * size.y / 2};
            const Vec3 under{0, 0.1f, 0};
            site.body().beam(edge - under, edge + end - under, {0.08f, 0.28f}, iron);
            if (rails == Rails::both || rails == (side > 0 ? Rails::front : Rails::back))
                add_handrail(rail, edge, edge + end, iron);
        }
        if (dead_end) add_handrail(rail, end - Vec3(0, 0, size.y / 2), end + Vec3(0, 0, size.y / 2), iron);
    }
};

struct Planks {
    Vec2 size{6, 1.5f};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.5f, 30}, "Its length along x, and its width. Its top is at the origin.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Bounds deck = standing_box({size.x, 0.08f, size.y}, {0, -0.08f, 0});
        site.collide(deck, Surface::wood);
        add_boards(site, deck, 0.55f, site.palette.wood.shaded(1.25f).damped(0.3f));
        for (const float side : both_sides) {
            const Vec3 end{size.x / 2, -0.17f, side * size.y * 0.42f};
            site.body().beam(end * Vec3(-1, 1, 1), end, {0.14f, 0.2f}, site.palette.wood.shaded(0.7f));
            const int spans = steps_in(size.x, 3);
            Vec3 last(0);
            for (int post = 0; post <= spans; ++post) {
                const Vec3 foot{along_centred(size.x - 0.2f, post, spans), -0.3f, side * size.y / 2};
                const Vec3 head = foot + Vec3(0, 1.35f, side * 0.15f) + site.random.in_box(Vec3(0.1f));
                site.trim().beam(foot, head, {0.08f, 0.08f}, site.palette.wood, Ends::open);
                const Vec3 slack = (last + head) * 0.5f - Vec3(0, 0.3f, 0);
                if (post > 0) site.line(last, slack, site.palette.trim);
                if (post > 0) site.line(slack, head, site.palette.trim);
                last = head;
            }
        }
    }
};

}  // namespace

KindList roof_fitting_kinds() {
    return {kind_of<RoofFitting>("roof_fitting", "A chimney, vent, skylight, tank or aerial. It collides as backdrop."),
            kind_of<Billboard>("billboard", "A solid board that faces +Z, with its struts behind it."),
            kind_of<Gangway>("gangway", "A boarded iron walk or stair. Its handrails collide as backdrop."),
            kind_of<Planks>("planks", "A footbridge of loose boards and ropes. It collides as backdrop.")};
}

}  // namespace tidefold
