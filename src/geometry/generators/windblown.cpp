// Things whose point is that they move: flags, banners, rags, and plants that show a current or a way up.
#include <string>

#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"
#include "tidefold/geometry/generators/sheets.hpp"

namespace tidefold {
namespace {

struct Dyes {
    Vec3 colour = hex_colour(0x3f6f8a);
    Vec3 accent = hex_colour(0xe2dac6);
    float torn = 0.3f;

    void describe(Fields& fields) {
        fields.colour("colour", colour, "Its ground.");
        fields.colour("accent", accent, "Its stripe or its letters.");
        fields.number("torn", torn, {0, 1}, "How much of its free edge is missing.");
    }

    [[nodiscard]] Paint paint(const Site& site, bool accented) const {
        return site.palette.cloth.tinted(accented ? accent : colour);
    }

    /// For each strip of a sheet, how many cells of its end are gone, up to `most`.
    [[nodiscard]] std::vector<int> tatters(Random& random, int strips, int most) const {
        std::vector<int> lost(strips);
        for (int& cells : lost) cells = random.chance(torn) ? 1 + random.below(most) : 0;
        return lost;
    }
};

struct Flag {
    float height_m = 5;
    Vec2 size{1.7f, 1};
    Dyes dyes;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {0.5f, 30}, "Of its pole.");
        fields.vector("size", size, {0.3f, 6}, "The length and the depth of its cloth.");
        dyes.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery).askew(Vec3(0), 0.03f);
        const Vec3 head{0, height_m, 0};
        site.line(Vec3(0), head, site.palette.steel);
        site.close().tube({{0, -0.1f, 0}, 0.06f}, {head, 0.035f}, 4, site.palette.steel, Shading::smooth, Ends::open);
        site.trim().ellipsoid(head, Vec3(0.08f), 4, site.palette.trim);

        const auto place = [&](Vec2 share) {
            const float droop_m = 0.22f * size.x * square(share.x);
            return head -
                   Vec3(size.x * share.x, 0.12f + size.y * share.y + droop_m, -0.3f * size.y * share.x * share.y);
        };
        const Int2 cells{glm::clamp(steps_in(size.x, 0.19f), 4, 16), 5};
        const std::vector<int> lost = dyes.tatters(site.random, cells.y, 2);
        const auto paint = [&](Int2 cell) -> std::optional<Paint> {
            if (cell.x >= cells.x - lost[cell.y]) return std::nullopt;
            return dyes.paint(site, cell.y == 2 || cell.x == cells.x / 3);
        };
        site.swaying([&](const Vec3& point) { return cloth_weight(1, -point.x / size.x); },
                     [&] {
                         add_sheet(site.close(), cells, place, paint);
                         add_sheet(site.distant(), {3, 1}, place, [&](Int2) { return dyes.paint(site, false); });
                     });
        site.sway_as({.horizontal = glm::clamp(size.x, 0.6f, 2.0f)});
    }
};

/// Its letters are cells of the cloth itself, since anything laid over it would sink in as it rippled.
struct Banner {
    Vec2 size{1, 3.6f};
    std::string text;
    Dyes dyes{.colour = hex_colour(0x8a4f48)};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.3f, 20}, "Its width and its drop, from a rod at the origin.");
        describe_lettering(fields, "text", text, "What it says: downwards if it is taller than it is wide.");
        dyes.describe(fields);
    }

    [[nodiscard]] bool reads_down() const { return size.y > size.x; }

    [[nodiscard]] Int2 cells() const {
        const auto letters = static_cast<int>(text.size());
        if (letters == 0) return glm::clamp(Int2(size / 0.3f), 4, 14);
        return reads_down() ? Int2(5, 6 * letters + 4) : Int2(4 * letters + 3, 8);
    }

    [[nodiscard]] bool is_accented(Int2 cell) const {
        if (text.empty()) return cell.x == 0 || cell.x == cells().x - 1;
        const Int2 from_first = cell - (reads_down() ? Int2(1, 2) : Int2(2, 1));
        if (from_first.x < 0 || from_first.y < 0) return false;
        const int letter = reads_down() ? from_first.y / 6 : from_first.x / 4;
        const Int2 within = from_first - letter * (reads_down() ? Int2(0, 6) : Int2(4, 0));
        return letter < std::ssize(text) && is_inked(text[letter], within);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery).askew(Vec3(0), 0.015f);
        const Vec3 end{size.x / 2 + 0.12f, 0, 0};
        site.close().beam(-end, end, {0.06f, 0.06f}, site.palette.iron);
        const Int2 grid = cells();
        const std::vector<int> lost = dyes.tatters(site.random, grid.x, reads_down() ? 2 : 1);
        const auto place = [&](Vec2 share) { return Vec3(size.x * (share.x - 0.5f), -size.y * share.y, 0); };
        const auto paint = [&](Int2 cell) -> std::optional<Paint> {
            if (cell.y >= grid.y - lost[cell.x]) return std::nullopt;
            return dyes.paint(site, is_accented(cell));
        };
        site.swaying([&](const Vec3& point) { return cloth_weight(1, -point.y / size.y); },
                     [&] {
                         add_sheet(site.close(), grid, place, paint);
                         add_sheet(site.distant(), {1, 3}, place, [&](Int2) { return dyes.paint(site, false); });
                     });
        site.sway_as({.horizontal = glm::clamp(0.5f + 0.2f * size.y, 0.6f, 1.3f)});
    }
};

struct Rag {
    float length_m = 0.7f;
    float stake_m = 0;
    MaterialChoice material{"guide"};

    void describe(Fields& fields, Materials materials) {
        fields.number("length", length_m, {0.2f, 3}, "How far it flies.");
        fields.number("stake", stake_m, {0, 10}, "The height of a cane that it is tied to; 0 for none.");
        material.describe(fields, materials, "material", "What it is made of.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery).askew(Vec3(0), 0.06f);
        if (stake_m > 0) site.line(Vec3(0), {0, stake_m, 0}, site.palette.iron);
        fly_streamer(site, {0, stake_m, 0}, {length_m, 0.1f + 0.18f * length_m}, material.paint);
    }
};

struct Climber {
    Vec2 size{1.2f, 3};
    Greens greens{hex_colour(0x3d7a3c), hex_colour(0x8fb63e), hex_colour(0xd6e05a)};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.4f, 20}, "Its width and height, on a wall at z = 0.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const int stems = glm::min(steps_in(size.x, 0.55f), 9);
        // Stiff, or its leaves would ripple like cloth and lose their points.
        const auto weight = [](const Vec3& point) { return stiff_weight(0.3f * ramp(0, 0.8f, point.y)); };
        site.swaying(weight, [&] {
            for (int stem = 0; stem < stems; ++stem) {
                const float x = along_centred(size.x, 2 * stem + 1, 2 * stems);
                grow_stem(site, x, size.y * (1 - 0.9f * std::abs(x) / size.x * site.random.unit()));
            }
        });
    }

    void grow_stem(const Site& site, float x, float height_m) const {
        const int rungs = steps_in(height_m, 0.42f);
        Vec3 last{x, 0, 0.1f};
        for (int rung = 0; rung < rungs; ++rung) {
            const float up = share_of(rung, rungs);
            const float side = rung % 2 == 0 ? 1 : -1;
            const Vec3 node{x * (1 - 0.3f * up) + side * site.random.between(0.03f, 0.12f), height_m * up + 0.08f,
                            0.12f};
            site.line(last, node, site.palette.foliage.tinted(greens.dark * 0.5f));
            // The topmost is the yellow of the way forward, and so shows when the world is flat.
            const Paint paint =
                rung == rungs - 1 ? site.palette.guide : site.palette.foliage.tinted(greens.at(0.45f + 0.6f * up));
            add_arrowhead(site.at(node, rotation(0, 0.2f, side * -0.12f)), paint);
            last = node;
        }
    }

    /// A raised rib gives it the same point from the side as from the front.
    static void add_arrowhead(const Site& site, const Paint& paint) {
        const Vec3 tip{0, 0.4f, 0.03f};
        const Vec3 rib{0, 0.02f, 0.2f};
        const Vec3 notch{0, 0.12f, 0};
        for (const Vec3& barb : {Vec3(-0.19f, -0.02f, 0.02f), Vec3(0.19f, -0.02f, 0.02f), rib}) {
            site.body().triangle(notch, barb, tip, paint);
            if (paint.material == site.palette.guide.material) site.body().triangle(notch, tip, barb, paint);
        }
    }
};

struct Waterweed {
    Vec3 size{3, 0.5f, 2};
    float length_m = 1.1f;
    float current = 0.8f;
    Greens greens{hex_colour(0x1f4a3c), hex_colour(0x3f7a48), hex_colour(0x8fb050)};

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.05f, 20);
        fields.number("length", length_m, {0.2f, 4}, "How far each ribbon streams.");
        fields.number("current", current, {0.05f, 5}, "How fast the water runs along its +X, in m/s.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        site.sway_as({.current = {current, 0}});
        for (int plant = glm::min(steps_in(size.x * size.z, 0.9f), 60); plant > 0; --plant) {
            const Vec3 root = site.random.in_box(horizontal(size) / 2.0f);
            for (int ribbon = 0; ribbon < 3; ++ribbon) grow_ribbon(site.at(root, rotation(site.random.spread(0.3f))));
        }
    }

    void grow_ribbon(const Site& site) const {
        const float reach_m = length_m * site.random.between(0.55f, 1);
        const float rise_m = size.y * site.random.between(0.7f, 1);
        constexpr int links = 5;
        const auto place = [&](Vec2 share) {
            const float breadth_m = (0.5f - share.y) * (0.05f + 0.3f * share.x) * (1 - square(share.x));
            return Vec3(reach_m * share.x, rise_m * (1 - square(square(1 - share.x))) - 0.6f * breadth_m, breadth_m);
        };
        const auto paint = [&](Int2 cell) { return site.palette.foliage.tinted(greens.at(share_of(cell.x, links))); };
        site.swaying([&](const Vec3& point) { return cloth_weight(1, point.x / length_m); },
                     [&] { add_sheet(site.trim(), {links, 1}, place, paint); });
    }
};

}  // namespace

KindList windblown_kinds() {
    return {kind_of<Flag>("flag", "A flag on a pole. It flies towards -X: turn it downwind."),
            kind_of<Banner>("banner", "A cloth that hangs from a rod, and may be lettered."),
            kind_of<Rag>("rag", "A yellow strip that flutters towards -X, to mark what can be used."),
            kind_of<Climber>("climber", "A plant whose leaves point up, to show where to climb."),
            kind_of<Waterweed>("waterweed", "Ribbons that rise from a bed and stream along +X in a current.")};
}

}  // namespace tidefold
