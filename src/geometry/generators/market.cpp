// Where people bought, sold and were told things.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/fittings.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

Paint whitewash(const Site& site) {
    return site.palette.plain.tinted(hex_colour(0xe2dac6));
}

/// A lettered board that faces +Z, centred on the site.
void add_name_board(const Site& site, std::string_view text, Vec2 size, const Vec3& colour) {
    if (text.empty()) return;
    site.body().box(centred_box(Vec3(0), {size, 0.06f}), site.palette.paint.tinted(colour * 0.55f));
    write_across(site.trim().at({0, 0, 0.03f + decal_m}), text, size * Vec2(0.86f, 0.66f), whitewash(site));
}

struct Stall {
    float width_m = 3;
    Vec3 colour = hex_colour(0xb0483a);
    Vec3 wares = hex_colour(0xa9b84c);
    std::string text;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("width", width_m, {1.5f, 8}, "Of its counter.");
        fields.colour("colour", colour, "The stripes of its canopy.");
        fields.colour("wares", wares, "The colour of what has run wild in its trays.");
        describe_lettering(fields, "text", text, "What it sold.");
    }

    void build(Workshop& workshop) const {
        constexpr float ridge_m = 3.05f;
        const Site site = workshop.part(Role::backdrop).askew({0, -0.04f, 0}, 0.03f);
        const Paint timber = site.palette.wood.damped(0.7f, 1.2f);
        const Bounds counter = standing_box({width_m - 0.2f, 0.85f, 1.1f}, {0, 0, 0.3f});
        site.body().box(counter, timber.shaded(1.25f), face::standing);
        site.collide(counter, Surface::wood);
        for (const float side : both_sides) {
            const float x = side * (width_m / 2 - 0.05f);
            site.close().box(standing_box({0.1f, 2.45f, 0.1f}, {x, 0, 0.9f}), timber, face::sides);
            site.close().box(standing_box({0.1f, ridge_m, 0.1f}, {x, 0, -0.3f}), timber, face::sides);
        }
        for (const int facing : {0, 2}) add_awning(site.at({0, ridge_m, -0.3f}).turned(facing), width_m + 0.3f, colour);
        add_name_board(site.at({0, 0.48f, 0.89f}, rotation(0, 0, site.random.spread(0.06f))), text,
                       {glm::min(width_m - 0.6f, 2.0f), 0.56f}, colour);

        const int trays = steps_in(width_m, 0.95f);
        for (int tray = 0; tray < trays; ++tray) {
            const float x = along_centred(width_m - 0.3f, 2 * tray + 1, 2 * trays);
            const Site tilted = site.at({x, 0.98f, 0.4f}, rotation(site.random.spread(0.15f), 0.3f));
            tilted.trim().box(centred_box(Vec3(0), {0.72f, 0.2f, 0.8f}), timber.shaded(1.9f), face::standing);
            if (site.random.chance(0.2f)) continue;
            grow_clump(tilted, {0, 0.2f, 0}, {0.33f, 0.16f, 0.33f}, 0.2f, {wares * 0.35f, wares * 0.7f, wares}, 0);
        }
        hang_vines(site, {-width_m / 2, 2.5f, 1}, {-width_m / 4, 2.4f, 1}, 1.4f);
        for (const float side : both_sides) grow_tuft(site, {side * width_m / 2, 0, 0.95f}, 0.55f, 8);
    }
};

struct Kiosk {
    Vec3 size{2.4f, 2.8f, 2.2f};
    Vec3 colour = hex_colour(0x4f7f86);
    std::string text;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 1.5f, 12);
        fields.colour("colour", colour, "Its paint.");
        describe_lettering(fields, "text", text, "What is written over its windows.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Bounds box = standing_box(size);
        site.body().box(box, site.palette.paint.tinted(hex_colour(0xd8d2c2)).damped(0.5f), face::sides);
        site.body().box(standing_box({size.x + 0.08f, size.y * 0.38f, size.z + 0.08f}),
                        site.palette.sheet_metal.tinted(colour).damped(0.9f, 1.5f), face::standing);
        Corners roof = corners_of(standing_box({size.x + 0.7f, 0.45f, size.z + 0.7f}, {0, size.y, 0}));
        for (const unsigned corner : {2U, 3U, 6U, 7U}) roof[corner] *= Vec3(0.45f, 1, 0.45f);
        site.body().hull(roof, site.palette.sheet_metal.tinted(colour * 0.8f).damped(0.7f));
        site.collide(box, Surface::metal);
        site.occlude(box);
        for (int side = 0; side < 4; ++side) {
            const Vec2 extent = side % 2 == 0 ? Vec2(size.x, size.z) : Vec2(size.z, size.x);
            const Site wall = site.turned(side).at({0, 0, extent.y / 2});
            const int panes = steps_in(extent.x, 1.1f);
            for (int pane = 0; pane < panes; ++pane) {
                const Paint& glass = site.random.chance(0.4f) ? site.palette.interior : site.palette.glass;
                wall.trim().panel({along_centred(extent.x - 0.2f, pane, panes) + 0.07f, size.y * 0.43f},
                                  {along_centred(extent.x - 0.2f, pane + 1, panes) - 0.07f, size.y * 0.73f}, decal_m,
                                  glass);
            }
            if (side == 0 || side == 3) {
                add_name_board(wall.at({0, size.y * 0.86f, 0.06f}), text, {extent.x * 0.9f, size.y * 0.2f}, colour);
            }
        }
        const Site growth = workshop.part(Role::scenery);
        grow_ivy(growth.at({0, 0, size.z / 2}), {size.x * 0.38f, 0}, {size.x * 0.3f, size.y * 0.8f});
        grow_bush(growth, {size.x * 0.2f, size.y + 0.2f, -size.z * 0.2f}, {1.4f, 0.7f, 1.2f});
    }
};

struct Bills {
    Vec2 size{6, 2.2f};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.8f, 20}, "The width and height that they cover, on a wall at z = 0.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const int rows = steps_in(size.y, 1.5f);
        const int columns = steps_in(size.x, 1.15f);
        const Vec2 cell = size / Vec2(columns, rows);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec3 centre{along_centred(size.x, 2 * column + 1, 2 * columns),
                                  size.y * share_of(2 * row + 1, 2 * rows), decal_m};
                const Vec3 place = centre + site.random.in_box({0.04f, cell.y * 0.06f, 0});
                paste(site.at(place, rotation(0, 0, site.random.spread(0.05f))), cell * 0.43f);
            }
        }
    }

    /// A faded sheet with a torn corner: a word, over a face or a wave.
    static void paste(const Site& site, Vec2 half) {
        Random& random = site.random;
        const Vec3 ink = hex_colour(pick(random, std::array{0x8a4f48U, 0x35607fU, 0x3f6b62U, 0x4a4452U}));
        const Vec3 paper = hex_colour(pick(random, std::array{0xe2dac6U, 0xd8c49cU, 0xb8ccc4U, 0xd8b0a4U}));
        const bool reversed = random.chance(0.3f);
        const Paint sheet = site.palette.cloth.tinted(reversed ? ink : paper);
        const Paint print = site.palette.plain.tinted(reversed ? paper : ink);
        const float torn = random.between(0.1f, 0.9f);
        site.body().polygon(std::to_array<Vec3>({{-half, 0},
                                                 {half.x * (1 - torn), -half.y, 0},
                                                 {half.x, half.y * (torn * 0.6f - 1), 0},
                                                 {half, 0},
                                                 {-half.x, half.y, 0}}),
                            sheet);
        const MeshBuilder face = site.trim().at({0, 0, decal_m}, Mat3(1), {half, 1});
        if (random.chance(0.5f)) {
            face.triangle({-0.6f, -0.6f, 0}, {0.6f, -0.6f, 0}, {0, 0.05f, 0}, print);
            face.quad({0, -0.25f, 0}, {0.36f, 0.05f, 0}, {0, 0.35f, 0}, {-0.36f, 0.05f, 0}, print);
        } else {
            for (const float x : {-0.75f, -0.25f, 0.25f}) {
                face.triangle({x, -0.45f, 0}, {x + 0.5f, -0.45f, 0}, {x + 0.5f, 0.1f - x * 0.2f, 0}, print);
            }
        }
        write_across(site.trim().at({0, half.y * 0.66f, decal_m}),
                     pick(random, std::array{"LOST", "HELP", "LEFT", "TIDE", "FLEE"}), half * Vec2(1.7f, 0.42f), print);
    }
};

}  // namespace

KindList market_kinds() {
    return {kind_of<Stall>("stall", "A market stall under a striped canopy. Its counter collides as backdrop."),
            kind_of<Kiosk>("kiosk", "A glazed hut for a sentry or a ticket seller. It collides as backdrop."),
            kind_of<Bills>("bills", "Faded notices, pasted on a wall.")};
}

}  // namespace tidefold
