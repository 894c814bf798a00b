// What stands on a shop's floor or hangs from its ceiling.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"
#include "tidefold/geometry/generators/wares.hpp"

namespace tidefold {
namespace {

Paint ivory(const Site& site) {
    return site.palette.plain.tinted(hex_colour(0xe6dcc4));
}

Paint brass(const Site& site) {
    return site.palette.plain.tinted(hex_colour(0xa88a50));
}

struct Shelves {
    Vec3 size{3, 2.1f, 0.6f};
    Vec3 colour = hex_colour(0x8a6648);
    float stock = 0.3f;
    std::string text;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.4f, 8);
        fields.colour("colour", colour, "Its paint.");
        fields.number("stock", stock, {0, 1}, "The share of its goods that are left. The highest go last.");
        describe_lettering(fields, "text", text, "A board on top that says what it held.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.6f, 1.2f);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::wood);
        site.body().box(box, paint, face::back | face::top | face::left | face::right);
        site.body().panel(Vec2(box.min), Vec2(box.max), box.min.z + 0.05f, paint.shaded(0.45f));
        const int bays = steps_in(size.x, 1.5f);
        for (int upright = 0; upright <= bays; ++upright) {
            const Vec3 foot{along_centred(size.x - 0.12f, upright, bays), 0, 0};
            site.close().box(standing_box({0.1f, size.y, size.z}, foot), paint, face::sides & ~face::back);
        }
        const int boards = steps_in(size.y, 0.55f);
        for (int board = 0; board <= boards; ++board) {
            const float y = 0.1f + (size.y - 0.11f) * share_of(board, boards);
            site.close().box({{box.min.x, y - 0.08f, box.min.z}, {box.max.x, y, box.max.z + decal_m}},
                             paint.shaded(1.5f), face::front | face::top);
            if (board < boards) add_goods(site.at({0, y, 0}), stock * (0.5f + share_of(board, boards)));
        }
        if (text.empty()) return;
        const Vec2 board{glm::min(size.x, 2.4f), 0.56f};
        const Site header = site.at({0, size.y + board.y / 2, 0}, rotation(0, 0, site.random.spread(0.05f)));
        header.body().box(centred_box(Vec3(0), {board, 0.06f}), site.palette.paint.tinted(hex_colour(0x7a3830)));
        write_across(header.trim().at({0, 0, 0.03f + decal_m}), text, board * Vec2(0.86f, 0.68f), ivory(site));
    }

    void add_goods(const Site& site, float share) const {
        const int places = steps_in(size.x - 0.3f, 0.42f);
        Paint packet = site.palette.plain.tinted(faded_dye(site.random));
        for (int place = 0; place < places; ++place) {
            if (site.random.chance(0.4f)) packet = site.palette.plain.tinted(faded_dye(site.random));
            if (!site.random.chance(share)) continue;
            const Vec3 bulk = Vec3(0.27f, 0.27f, 0.26f) + site.random.in_box({0.08f, 0.1f, 0.04f});
            const Vec3 foot{along_centred(size.x - 0.3f, 2 * place + 1, 2 * places), 0, size.z / 2 - 0.18f};
            site.trim().box(standing_box(bulk, foot), packet, face::standing & ~face::back);
        }
    }
};

struct Counter {
    Vec3 size{3, 1, 0.9f};
    Vec3 colour = hex_colour(0x4f7f78);
    bool till = true;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.6f, 12);
        fields.colour("colour", colour, "The paint on its panels.");
        fields.flag("till", till, "Stands a till on it, with its drawer pulled out.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::wood);
        site.body().box(box, site.palette.wood.shaded(0.7f).damped(0.7f, 1), face::sides);
        site.body().box(standing_box({size.x + 0.16f, 0.09f, size.z + 0.16f}, {0, size.y - 0.08f, 0}),
                        site.palette.trim.shaded(1.3f), face::standing);
        const int panels = steps_in(size.x, 1);
        for (const int facing : {0, 2}) {
            for (int panel = 0; panel < panels; ++panel) {
                site.turned(facing).trim().panel({along_centred(size.x, panel, panels) + 0.12f, 0.18f},
                                                 {along_centred(size.x, panel + 1, panels) - 0.12f, size.y - 0.24f},
                                                 size.z / 2 + decal_m, site.palette.paint.tinted(colour));
            }
        }
        if (!till) return;
        const Site top = site.at({size.x * 0.25f, size.y, 0}, rotation(site.random.spread(0.4f)));
        Corners keys = corners_of(standing_box({0.55f, 0.45f, 0.5f}));
        for (const unsigned corner : {6U, 7U}) keys[corner].z = -0.05f;
        top.trim().hull(keys, brass(site), face::standing);
        top.trim().box(standing_box({0.4f, 0.2f, 0.12f}, {0, 0.45f, -0.16f}), ivory(site), face::standing);
        top.trim().box(standing_box({0.48f, 0.12f, 0.36f}, {0, 0, 0.42f}), site.palette.iron, face::standing);
    }
};

struct ClothesRail {
    float length_m = 2;
    float stock = 0.6f;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("length", length_m, {0.8f, 8}, "Along x.");
        fields.number("stock", stock, {0, 1}, "The share of its hangers that still carry something.");
    }

    void build(Workshop& workshop) const {
        constexpr float height_m = 1.6f;
        const Site site = workshop.part(Role::scenery);
        const Vec3 half{length_m / 2, 0, 0};
        const Vec3 rise{0, height_m, 0};
        site.body().beam(rise - half, rise + half, Vec2(0.06f), brass(site), Ends::open);
        for (const float side : both_sides) {
            site.body().beam(half * side, half * side + rise, Vec2(0.06f), brass(site), Ends::open);
            site.line(half * side + Vec3(0, 0.04f, -0.3f), half * side + Vec3(0, 0.04f, 0.3f), brass(site));
        }
        const int hangers = steps_in(length_m, 0.22f);
        for (int hanger = 1; hanger < hangers; ++hanger) {
            if (!site.random.chance(stock)) continue;
            // On the slant, so that they have width from the side as well.
            add_garment(site.askew({along_centred(length_m, hanger, hangers), height_m - 0.08f, 0}, 0.1f, 0.9f));
        }
    }
};

struct Mannequin {
    void describe(Fields& /*fields*/, Materials /*materials*/) {}

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        Random& random = workshop.random;
        const Paint skin = ivory(site).damped(0.5f, 1);
        const Paint cloth = site.palette.paint.tinted(faded_dye(random));
        site.collide(standing_box({0.4f, 1.75f, 0.4f}), Surface::wood);
        site.body().box(standing_box({0.55f, 0.1f, 0.55f}), site.palette.iron);
        site.close().beam({0, 0.1f, 0}, {0, 0.8f, 0}, Vec2(0.09f), brass(site));
        const float hem_m = random.between(0.3f, 0.75f);
        const Site figure = site.askew(Vec3(0), 0.05f);
        figure.body()
            .at(Vec3(0), Mat3(1), {1, 1, 0.72f})
            .tube(std::to_array<TubePoint>({{{0, hem_m, 0}, 0.5f - hem_m * 0.3f},
                                            {{0, 1.12f, 0}, 0.15f},
                                            {{0, 1.44f, 0}, 0.26f},
                                            {{0, 1.55f, 0}, 0.07f}}),
                  6, cloth);
        if (random.chance(0.8f)) figure.body().ellipsoid({0, 1.7f, 0}, {0.14f, 0.18f, 0.14f}, 5, skin);
        for (const float side : both_sides) {
            if (random.chance(0.2f)) continue;
            const Vec3 elbow{side * 0.38f, 1.16f, 0.02f};
            const Vec3 hand = elbow + Vec3(side * 0.05f, 0, 0.18f) + random.in_box({0.15f, 0.32f, 0.05f});
            figure.close().tube(
                std::to_array<TubePoint>({{{side * 0.22f, 1.44f, 0}, 0.08f}, {elbow, 0.07f}, {hand, 0.05f}}), 3, skin);
        }
    }
};

struct Trolleys {
    Vec3 size{0.7f, 1, 1};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.5f, 8); }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        site.collide(standing_box(size), Surface::metal);
        const int columns = steps_in(size.x, 0.9f);
        const int rows = steps_in(size.z, 1.1f);
        const int layers = glm::min(steps_in(size.y, 0.8f), 4);
        for (int index = 0; index < columns * rows * layers; ++index) {
            const int layer = index / (columns * rows);
            const Vec3 foot{along_centred(size.x, 2 * (index % columns) + 1, 2 * columns),
                            size.y * share_of(layer, layers),
                            along_centred(size.z, 2 * (index / columns % rows) + 1, 2 * rows)};
            const float yaw = site.random.spread(columns * rows == 1 ? 0 : pi);
            add_trolley(site.askew(foot, layer == 0 ? 0.05f : 0.6f, yaw));
        }
    }

    static void add_trolley(const Site& site) {
        const Paint wire = site.palette.plain.tinted(hex_colour(0xb4bcc0) * site.random.between(0.6f, 1));
        const std::array<Vec3, 4> rim{
            {{-0.3f, 0.92f, -0.45f}, {0.3f, 0.92f, -0.45f}, {0.24f, 0.88f, 0.5f}, {-0.24f, 0.88f, 0.5f}}};
        const auto under = [](const Vec3& point, float down) {
            return point * glm::mix(Vec3(1), Vec3(0.8f, 0.48f, 0.8f), down);
        };
        for (std::size_t side = 0; side < rim.size(); ++side) {
            const Vec3& from = rim[side];
            const Vec3& to = rim[(side + 1) % rim.size()];
            for (const float down : {0.0f, 0.5f, 1.0f}) site.line(under(from, down), under(to, down), wire);
            const int bars = side % 2 == 0 ? 2 : 4;
            for (int bar = 0; bar < bars; ++bar) {
                const Vec3 top = glm::mix(from, to, share_of(bar, bars));
                site.line(top, under(top, 1), wire);
            }
            const Vec3 wheel = from * Vec3(0.9f, 0.08f, 0.9f);
            site.line(under(from, 1), wheel, wire);
            site.trim().box(centred_box(wheel, {0.06f, 0.14f, 0.14f}), site.palette.rubber, face::left | face::right);
        }
        site.body().beam({-0.32f, 1.02f, -0.56f}, {0.32f, 1.02f, -0.56f}, Vec2(0.08f),
                         site.palette.plain.tinted(hex_colour(0xa8483a)), Ends::open);
        if (site.random.chance(0.5f)) add_carton(site.at({0, 0.44f, 0}), {0.4f, 0.4f, 0.55f});
    }
};

struct Cartons {
    Vec3 size{1.6f, 1.3f, 0.8f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.4f, 6); }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        site.collide(standing_box(size), Surface::wood);
        const int layers = steps_in(size.y, 0.65f);
        for (int layer = 0; layer < layers; ++layer) {
            const float wide_m = size.x * (1 - 0.3f * share_of(layer, layers));
            const int count = steps_in(wide_m, 0.8f);
            const Vec3 each = Vec3(wide_m * 0.92f, size.y, size.z * 0.9f) / Vec3(count, layers, 1);
            for (int index = 0; index < count; ++index) {
                const Vec3 foot{along_centred(wide_m, 2 * index + 1, 2 * count), size.y * share_of(layer, layers), 0};
                add_carton(site.at(foot, rotation(site.random.spread(0.2f))), each);
            }
        }
    }
};

struct Pendant {
    float drop_m = 1;
    int globes = 1;
    MaterialChoice glass{"trim"};

    void describe(Fields& fields, Materials materials) {
        fields.number("drop", drop_m, {0.3f, 20}, "How far it hangs below its origin.");
        fields.integer("globes", globes, {1, 12}, "More than one make a chandelier.");
        glass.describe(fields, materials, "material", "What its globes are made of. For light, put a lamp under it.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Vec3 hub{0, -drop_m, 0};
        site.line(Vec3(0), hub, site.palette.iron);
        const Site ring = site.askew(hub, globes == 1 ? 0 : 0.2f);
        const float radius_m = 0.17f * static_cast<float>(globes - 1);
        const auto arm = [&](int globe) {
            return level_direction(2 * pi * share_of(globe, globes)) * radius_m - world_up * radius_m;
        };
        for (int globe = 0; globe < globes; ++globe) {
            if (globes > 1) {
                ring.line(Vec3(0), arm(globe), brass(site));
                ring.trim().tube({arm(globe), 0.06f}, {arm(globe + 1), 0.06f}, 3, brass(site), Shading::smooth,
                                 Ends::open);
                if (site.random.chance(0.2f)) continue;
            }
            ring.body().ellipsoid(arm(globe) - world_up * 0.18f, Vec3(0.23f), 5, glass.paint);
        }
    }
};

}  // namespace

KindList shop_fitting_kinds() {
    return {kind_of<Shelves>("shelves", "Shelves, and what is left on them. They collide as backdrop."),
            kind_of<Counter>("counter", "A panelled counter, which collides as backdrop."),
            kind_of<ClothesRail>("clothes_rail", "A rail of clothes, which does not collide."),
            kind_of<Mannequin>("mannequin", "A dressed dummy, which collides as backdrop and can be made to break."),
            kind_of<Trolleys>("trolleys", "One wire trolley, or as many as fill its size. They collide as backdrop."),
            kind_of<Cartons>("cartons", "A stack of cardboard boxes, which collides as backdrop."),
            kind_of<Pendant>("pendant", "A lamp that hangs from its origin.")};
}

}  // namespace tidefold
