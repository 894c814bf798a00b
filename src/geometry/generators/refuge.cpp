// What people leave where they have waited for a long time.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"
#include "tidefold/geometry/generators/wares.hpp"

namespace tidefold {
namespace {

Paint linen(const Site& site) {
    return site.palette.cloth.tinted(hex_colour(0xeee6d2));
}

struct Furniture {
    enum class Style : std::uint8_t { cot, bed, sofa, wardrobe, table, lamp } style = Style::cot;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.choice("style", style, {"cot", "bed", "sofa", "wardrobe", "table", "lamp"},
                      "What it is. Its seed chooses its colours.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Paint cloth = site.palette.cloth.tinted(faded_dye(site.random));
        constexpr std::array builders{cot, bed, sofa, wardrobe, table, lamp};
        site.collide(standing_box(builders.at(static_cast<std::size_t>(style))(site, cloth)), Surface::wood);
    }

    // Each gives the size that it collides as. Beds lie along x, with their heads at -X.

    static void make_up(const Site& site, const Vec3& size, const Paint& blanket) {
        site.body().box({{-size.x / 2, size.y - 0.14f, -size.z / 2}, {size.x / 2, size.y, size.z / 2}}, linen(site),
                        face::standing);
        const float turned_down = site.random.between(-0.25f, 0.1f);
        Corners cover = corners_of({{size.x * turned_down, size.y - 0.22f, -size.z / 2 - 0.04f},
                                    Vec3(size.x / 2, size.y, size.z / 2) + 0.04f});
        for (const unsigned corner : {2U, 6U}) cover[corner] += site.random.in_box({0.15f, 0, 0}) + world_up * 0.08f;
        site.body().hull(cover, blanket, face::standing);
        add_chunk(site.trim(), site.random, {0.28f - size.x / 2, size.y + 0.06f, 0}, {0.36f, 0.16f, size.z * 0.7f},
                  linen(site).shaded(1.15f), 0.1f);
    }

    static Vec3 cot(const Site& site, const Paint& blanket) {
        const Vec3 size{1.9f, 0.34f, 0.8f};
        make_up(site, size, blanket);
        for (const float end : both_sides) {
            site.trim().box(standing_box({0.08f, 0.2f, size.z}, {end * 0.75f, 0, 0}), site.palette.iron, face::sides);
        }
        return size;
    }

    static Vec3 bed(const Site& site, const Paint& blanket) {
        const Vec3 size{2.1f, 0.6f, 1.4f};
        make_up(site, size, blanket);
        for (const Vec2 board : {Vec2(-1.08f, 1.2f), Vec2(1.12f, 0.8f)}) {
            site.body().box(standing_box({0.1f, board.y, 1.5f}, {board.x, 0, 0}), site.palette.wood.shaded(0.7f),
                            face::standing);
        }
        return size;
    }

    static Vec3 sofa(const Site& site, const Paint& cloth) {
        const Paint damp = cloth.damped(0.8f, 1);
        site.body().box(standing_box({1.9f, 0.3f, 0.85f}), damp.shaded(0.6f), face::standing);
        site.body().box(standing_box({1.9f, 0.95f, 0.25f}, {0, 0, -0.34f}), damp, face::standing);
        for (const float side : both_sides) {
            site.body().box(standing_box({0.24f, 0.66f, 0.9f}, {side * 1, 0, 0}), damp.shaded(0.85f), face::standing);
            add_chunk(site.trim(), site.random, {side * 0.44f, 0.38f, 0.1f}, {0.85f, 0.2f, 0.7f}, cloth, 0.05f);
        }
        return {2.2f, 0.6f, 0.9f};
    }

    static Vec3 wardrobe(const Site& site, const Paint& /*cloth*/) {
        const Vec3 size{1.4f, 2.1f, 0.65f};
        const Paint wood = site.palette.wood.shaded(site.random.between(0.55f, 0.9f));
        site.body().box(standing_box(size), wood, face::sides);
        site.body().box(standing_box({1.56f, 0.14f, 0.8f}, {0, size.y - 0.13f, 0}), wood.shaded(0.7f));
        const float front_z = size.z / 2 + decal_m;
        site.trim().panel({-0.58f, 0.4f}, {-0.06f, 1.85f}, front_z, site.palette.glass.shaded(2));
        site.trim().panel({0.04f, 0.25f}, {0.62f, 1.9f}, front_z, site.palette.interior);
        site.at({0.62f, 0, front_z}, rotation(site.random.between(0.6f, 2.2f)))
            .trim()
            .box({{-0.6f, 0.25f, 0}, {0, 1.9f, 0.05f}}, wood.shaded(1.3f));
        return size;
    }

    static Vec3 table(const Site& site, const Paint& cloth) {
        site.body().box(standing_box({1.7f, 0.2f, 0.95f}, {0, 0.6f, 0}), cloth, face::standing);
        for (int leg = 0; leg < 4; ++leg) {
            const Vec3 foot{leg % 2 == 0 ? -0.72f : 0.72f, 0, leg < 2 ? -0.36f : 0.36f};
            site.close().box(standing_box({0.1f, 0.6f, 0.1f}, foot), site.palette.wood, face::sides);
            const Vec3 place = foot * 0.7f + world_up * 0.8f + site.random.in_box({0.15f, 0, 0.05f});
            site.trim().tube({place, 0.08f}, {place + world_up * 0.1f, 0.16f}, 5, linen(site));
        }
        return {1.7f, 0.8f, 0.95f};
    }

    static Vec3 lamp(const Site& site, const Paint& cloth) {
        site.body().tube({Vec3(0), 0.24f}, {{0, 0.12f, 0}, 0}, 5, site.palette.iron, Shading::faceted, Ends::open);
        site.line(Vec3(0), {0, 1.6f, 0}, site.palette.iron);
        site.askew({0, 1.45f, 0}, 0.15f).body().tube({Vec3(0), 0.38f}, {{0, 0.45f, 0}, 0.2f}, 6, cloth);
        return {0.3f, 0.12f, 0.3f};
    }
};

struct Tallies {
    int count = 23;
    float width_m = 3;
    Vec3 colour = hex_colour(0x3a3238);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.integer("count", count, {1, 1000}, "How many strokes there are.");
        fields.number("width", width_m, {0.8f, 20}, "Of a row. The first hangs from the origin, on a wall at z = 0.");
        fields.colour("colour", colour, "Chalk or charcoal.");
    }

    void build(Workshop& workshop) const {
        constexpr Vec2 gate{0.72f, 0.46f};  // four strokes and the one across them
        const Site site = workshop.part(Role::scenery);
        const Paint paint = site.palette.plain.tinted(colour);
        const int in_row = steps_in(width_m, gate.x);
        for (int stroke = 0; stroke < count; ++stroke) {
            const int row = stroke / 5 / in_row;
            const Vec3 corner{along_centred(width_m, stroke / 5 % in_row, in_row), -gate.y * static_cast<float>(row),
                              0};
            const bool across = stroke % 5 == 4;
            const Vec3 middle{across ? 0.26f : 0.065f + 0.13f * static_cast<float>(stroke % 5), -0.18f, 2 * decal_m};
            const Vec2 half{0.028f, across ? 0.32f : site.random.between(0.14f, 0.18f)};
            const float lean = (across ? -1.15f : 0) + site.random.spread(0.08f);
            site.body().at(corner + middle, rotation(0, 0, lean)).panel(-half, half, 0, paint);
        }
    }
};

struct Leavings {
    Vec2 size{3, 2};
    int pieces = 8;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.2f, 30}, "The floor that they are strewn over, along x and z.");
        fields.integer("pieces", pieces, {1, 200}, "How many cases, tins, bottles and rags there are.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        Random& random = workshop.random;
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec3 foot = random.in_box({size.x / 2, 0, size.y / 2});
            const Site place = site.at(foot, rotation(random.spread(pi)));
            const Paint dyed = site.palette.plain.tinted(faded_dye(random));
            if (piece % 5 == 0) {
                const Vec3 bulk = random.chance(0.5f) ? Vec3(0.7f, 0.22f, 0.48f) : Vec3(0.65f, 0.46f, 0.22f);
                place.trim().box(standing_box(bulk), dyed.shaded(0.5f), face::standing);
                place.trim().box(standing_box({0.09f, bulk.y + decal_m, bulk.z + 0.04f}), site.palette.wood,
                                 face::top | face::front | face::back);
            } else if (piece % 5 == 1) {
                place.trim().box(standing_box({0.16f, 0.2f, 0.16f}), dyed, face::standing);
            } else if (piece % 5 == 2) {
                place.trim().tube({Vec3(0), 0.11f}, {{0, 0.4f, 0}, 0.03f}, 3,
                                  site.palette.plain.tinted(hex_colour(0x6fa094)), Shading::smooth, Ends::open);
            } else {
                add_garment(place.at({0, random.between(0.02f, 0.05f), 0}, rotation(0, -pi / 2)));
            }
        }
    }
};

struct SheetLetters {
    std::string text = "HELP";
    Vec2 size{12, 4};

    void describe(Fields& fields, Materials /*materials*/) {
        describe_lettering(fields, "text", text, "It is read from +Z.");
        fields.vector("size", size, {1, 60}, "The ground that it may cover, along x and z.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        Mesh strokes;
        write_across(MeshBuilder(strokes), text.empty() ? "I" : text, size, {});
        // Each stroke is a quad. It is laid as overlapping sheets, with a brick on a corner of each.
        for (std::size_t first = 0; first < strokes.vertices.size(); first += 4) {
            const Vec3 least = strokes.vertices[first].position;
            const Vec3 extent = strokes.vertices[first + 2].position - least;
            const Vec3 along = extent.x > extent.y ? Vec3(extent.x, 0, 0) : Vec3(0, extent.y, 0);
            const int sheets = steps_in(glm::length(along), 1.5f * glm::length(extent - along));
            const Vec3 each = extent - along * share_of(sheets - 1, sheets);
            for (int sheet = 0; sheet < sheets; ++sheet) {
                lay_sheet(site, Vec2(least + along * share_of(sheet, sheets) + each / 2.0f), Vec2(each) * 0.52f);
            }
        }
    }

    static void lay_sheet(const Site& site, Vec2 middle, Vec2 half) {
        const float lift_m = site.random.between(0.02f, 0.06f);
        const Site place = site.at({middle.x, lift_m, -middle.y}, rotation(site.random.spread(0.07f)));
        const Vec3 dye = faded_dye(site.random);
        place.body().box({{-half.x, 0, -half.y}, {half.x, 0, half.y}},
                         site.palette.cloth.tinted(glm::mix(Vec3(0.95f), dye, 0.2f)), face::top);
        add_chunk(place.trim(), site.random, {half.x * 0.75f, 0.05f, half.y * 0.75f}, {0.3f, 0.14f, 0.2f},
                  site.palette.brick, 0.1f);
    }
};

}  // namespace

KindList refuge_kinds() {
    return {kind_of<Furniture>("furniture", "Something to sleep or live on, which collides as backdrop."),
            kind_of<Tallies>("tallies", "Days counted on a wall, in fives."),
            kind_of<Leavings>("leavings", "Small things, dropped on a floor."),
            kind_of<SheetLetters>("sheet_letters", "A word laid out in bed sheets, for the sky to read.")};
}

}  // namespace tidefold
