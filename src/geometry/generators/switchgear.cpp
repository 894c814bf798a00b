// The dry side of a power station: what steers the current and carries it away.
#include <algorithm>
#include <array>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/plumbing.hpp"

namespace tidefold {
namespace {

/// A row of dials, tell-tales or a screen, across a panel that faces +Z.
void add_instruments(const Site& row, float width_m, const Paint& lit) {
    Random& random = row.random;
    constexpr std::array tell_tales{0xff6a4aU, 0x7dffa8U, 0xffd27aU, 0x8ad0ffU};
    const float kind = random.unit();
    const float half_m = width_m * 0.36f;
    if (kind < 0.4f) {
        for (const float x : both_sides)
            add_dial(row.at({x * half_m * 0.6f, 0, 0}), std::min(half_m * 0.38f, 0.2f), lit.shaded(0.35f));
    } else if (kind < 0.65f) {
        row.trim().panel({-half_m - 0.05f, -0.25f}, {half_m + 0.05f, 0.25f}, decal_m, row.palette.rubber);
        const Paint screen = random.chance(0.65f) ? lit.tinted(hex_colour(0x48c890)).shaded(0.6f) : row.palette.glass;
        row.body().panel({-half_m, -0.2f}, {half_m, 0.2f}, 2 * decal_m, screen);
        const Vec3 peak(random.spread(half_m / 2), 0.14f, 3 * decal_m);
        for (const float x : both_sides) row.line({x * half_m, -0.1f, peak.z}, peak, row.palette.rubber);
    } else {
        for (int lamp = 0; lamp < 4; ++lamp) {
            const Vec2 middle(along_centred(2 * half_m, 2 * lamp + 1, 8), 0);
            const Paint paint = lit.tinted(hex_colour(pick(random, tell_tales)));
            row.trim().panel(middle - 0.07f, middle + 0.07f, decal_m, random.chance(0.7f) ? paint : row.palette.rubber);
        }
    }
}

struct Switchboard {
    Vec3 size{6, 3, 1};
    Vec3 colour = hex_colour(0x7f9a90);
    MaterialChoice lights{"plain"};
    bool desk = false;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.5f, 30);
        fields.colour("colour", colour, "Its enamel.");
        lights.describe(fields, materials, "lights",
                        "What its dials and screens are made of: white, with some emission.");
        fields.flag("desk", desk, "Makes it a desk, with its instruments on a slope and a chair before it.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::metal);
        const Paint enamel = site.palette.paint.tinted(colour).damped(0.6f, 1.5f);
        const Bounds carcass{box.min, {box.max.x, desk ? size.y * 0.6f : size.y, box.max.z}};
        site.body().box(carcass, enamel.shaded(0.45f), face::standing);
        if (size.y > 2) site.occlude(carcass);
        const int cubicles = steps_in(size.x, 1.3f);
        const float width_m = size.x / static_cast<float>(cubicles);
        for (int cubicle = 0; cubicle < cubicles; ++cubicle) {
            const Site front = site.at({along_centred(size.x, 2 * cubicle + 1, 2 * cubicles), 0, size.z / 2});
            const Paint door = enamel.shaded(site.random.between(0.75f, 1));
            front.body().panel({0.05f - width_m / 2, 0.12f}, {width_m / 2 - 0.05f, carcass.max.y - 0.08f}, 0.01f, door);
            if (desk) add_slope(front, width_m, door);
            for (int row = 0; !desk && row < std::min(static_cast<int>((size.y - 1) / 0.65f), 4); ++row) {
                add_instruments(front.at({0, 1.3f + 0.65f * static_cast<float>(row), 0.01f}), width_m, lights.paint);
            }
        }
    }

    void add_slope(const Site& front, float width_m, const Paint& paint) const {
        Corners hull = corners_of({{-width_m / 2, size.y * 0.6f, -size.z}, {width_m / 2, size.y, 0}});
        hull[6].z = hull[7].z = -size.z * 0.6f;
        front.body().hull(hull, paint, face::standing);
        const float lean = arc_tangent(size.z * 0.6f, size.y * 0.4f);
        add_instruments(front.at({0, size.y * 0.8f, -size.z * 0.3f}, rotation(0, -lean)), width_m, lights.paint);
        if (!front.random.chance(0.35f)) return;
        const Site chair = front.at({0, 0, 0.8f}, rotation(front.random.spread(1.2f)));
        const Paint seat = front.palette.paint.tinted(hex_colour(0x8a4a38));
        chair.trim().beam(Vec3(0), world_up * 0.45f, {0.1f, 0.1f}, front.palette.iron, Ends::open);
        chair.trim().box(standing_box({0.5f, 0.1f, 0.5f}, world_up * 0.45f), seat);
        chair.trim().box(standing_box({0.46f, 0.45f, 0.08f}, {0, 0.62f, 0.25f}), seat);
    }
};

struct Transformer {
    Vec3 size{4, 3, 3};
    Vec3 colour = hex_colour(0x7a9088);
    bool marked = false;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 1, 12);
        fields.colour("colour", colour, "Its paint.");
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::metal);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.7f, size.y);
        const Bounds tank = standing_box(size - Vec3(0.5f, 0.2f, 0.5f));
        site.body().box(tank, paint.shaded(0.6f), face::sides);
        site.body().box({{box.min.x, size.y - 0.25f, box.min.z}, box.max}, paint);
        site.body().box(standing_box({size.x, 0.35f, size.z}), site.palette.concrete.damped(0.9f), face::standing);
        for (int quarters = 0; quarters < 4; ++quarters) {
            const Vec2 half = (quarters % 2 == 0 ? Vec2(size.x, size.z) : Vec2(size.z, size.x)) / 2.0f;
            const int fins = steps_in(half.x, 0.3f);
            for (int fin = 0; fin <= fins; ++fin) {
                const float x = along_centred(1.5f * half.x, fin, fins);
                site.turned(quarters).trim().box(
                    {{x - 0.07f, 0.5f, half.y - 0.25f}, {x + 0.07f, size.y * 0.8f, half.y}}, paint,
                    face::left | face::right | face::front);
            }
        }
        if (marked) mark_edges(site, box);
        const Site top = workshop.part(Role::scenery);
        for (const float x : {-0.3f, 0.0f, 0.3f}) {
            const Vec3 foot(x * size.x, size.y, -0.36f * size.z);
            add_insulator(top, foot, foot + Vec3(x * 1.2f, 1.6f, -0.2f), 0.26f);
        }
        overgrow_top(top, box, 0.35f);
    }
};

struct Pylon {
    float height_m = 22;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {5, 80}, "To its tip.");
    }

    [[nodiscard]] Vec3 leg_at(int corner, float share) const {
        const float out_m = height_m * (0.012f + 0.15f * square(1 - share));
        return level_direction(pi / 4 + pi / 2 * static_cast<float>(corner)) * out_m + world_up * (height_m * share);
    }

    void build(Workshop& workshop) const {
        constexpr int stages = 6;
        const Site site = workshop.fixed_part(Role::scenery);
        const Paint steel = site.palette.steel.shaded(0.45f);
        const Vec2 section(height_m * 0.009f);
        for (int index = 0; index < 4 * stages; ++index) {
            const int corner = index % 4;
            const Vec2 shares(share_of(index / 4, stages), share_of(index / 4 + 1, stages));
            site.body().beam(leg_at(corner, shares.x), leg_at(corner, shares.y), section, steel, Ends::open);
            site.line(leg_at(corner, shares.x), leg_at(corner + 1, shares.y), steel);
            site.line(leg_at(corner + 1, shares.x), leg_at(corner, shares.y), steel);
            site.line(leg_at(corner, shares.y), leg_at(corner + 1, shares.y), steel);
        }
        for (const auto& [share, reach] : {std::pair{0.6f, 0.24f}, {0.74f, 0.19f}, {0.88f, 0.13f}}) {
            const Vec3 tip(0, height_m * share, height_m * reach);
            site.body().beam(tip, tip * Vec3(1, 1, -1), section, steel, Ends::open);
            for (const float side : both_sides) {
                const Vec3 end = tip * Vec3(1, 1, side);
                site.line(end, world_up * (height_m * (share + 0.08f)), steel);
                add_insulator(site, end - world_up * (height_m * 0.06f), end, height_m * 0.011f);
            }
        }
    }
};

struct CableRack {
    Vec2 size{12, 4};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {1, 40}, "Its length and height, on a wall at z = 0.");
    }

    void build(Workshop& workshop) const {
        constexpr std::array sheaths{0x2c2c34U, 0x8a4436U, 0x3f5f7fU, 0x9a9484U, 0x35383cU};
        const Site site = workshop.fixed_part(Role::scenery);
        const int spans = steps_in(size.x, 3);
        const int tiers = std::min(steps_in(size.y, 0.75f), 8);
        for (int post = 0; post <= spans; ++post) {
            site.trim().box(standing_box({0.14f, size.y, 0.6f}, {along_centred(size.x, post, spans), 0, 0.3f}),
                            site.palette.rust, face::left | face::right | face::front);
        }
        for (int tier = 0; tier < tiers; ++tier) {
            const float y = size.y * share_of(2 * tier + 1, 2 * tiers);
            const float radius_m = site.random.between(0.07f, 0.14f);
            std::vector<TubePoint> path;
            for (int point = 0; point <= 2 * spans; ++point) {
                const float sag_m = point % 2 == 0 ? 0 : (site.random.chance(0.15f) ? 0.9f : 0.22f);
                path.push_back({{along_centred(size.x, point, 2 * spans), y - sag_m, 0.5f}, radius_m});
            }
            site.body().tube(path, 3, site.palette.plain.tinted(hex_colour(pick(site.random, sheaths))),
                             Shading::smooth, Ends::open);
        }
    }
};

struct BrokenWire {
    Vec3 from{0, 6, -2};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("from", from, {-30, 30}, "Where it hangs from. Its frayed end is at the origin.");
    }

    void build(Workshop& workshop) const {
        constexpr int links = 8;
        const Site site = workshop.part(Role::scenery);
        const auto at = [this](int link) {
            const float share = share_of(link, links);
            return TubePoint{horizontal(from) * square(share) + world_up * (from.y * share + 0.01f * share), 0.09f};
        };
        for (int link = 0; link < links; ++link) {
            // Orange bands say that it can kill, even while it is dead.
            site.body().tube(at(link), at(link + 1), 4,
                             link % 2 == 0 ? site.palette.danger.shaded(0.5f) : site.palette.rubber, Shading::smooth,
                             Ends::open);
        }
        for (int strand = 0; strand < 5; ++strand) {
            site.line(Vec3(0), site.random.in_box({0.3f, 0.1f, 0.3f}) - world_up * 0.25f, site.palette.danger);
        }
        add_insulator(site, from, from + world_up * 0.9f, 0.2f);
    }
};

}  // namespace

KindList switchgear_kinds() {
    return {kind_of<Switchboard>("switchboard", "A row of cubicles or a desk, with dials and screens on its +Z side."),
            kind_of<Transformer>("transformer", "A finned tank with three insulators on top."),
            kind_of<Pylon>("pylon", "A lattice mast with its arms along z. It does not collide."),
            kind_of<CableRack>("cable_rack", "Tiers of sagging cable on a wall. They do not collide."),
            kind_of<BrokenWire>("broken_wire", "A fallen cable, banded in danger orange. It does not collide.")};
}

}  // namespace tidefold
