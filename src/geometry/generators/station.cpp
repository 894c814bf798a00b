// The shell of a power station: its walls, roof and cooling towers.
#include <algorithm>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/plumbing.hpp"

namespace tidefold {
namespace {

struct HallWall {
    static constexpr float pier_m = 0.3f;

    Vec3 size{24, 14, 1};
    MaterialChoice material{"brick"};
    MaterialChoice panes{"glass"};
    Vec3 dado = hex_colour(0x3f6f62);
    float bay_m = 6;
    float sill_m = 4;
    bool open = false;
    float overgrowth = 0.4f;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.3f);
        material.describe(fields, materials, "material", "What it is built of.");
        panes.describe(fields, materials, "panes", "What its windows are glazed with.");
        fields.colour("dado", dado, "The glazed tiles at the foot of its front.");
        fields.number("bay", bay_m, {3, 60}, "About how far apart its piers are.");
        fields.number("sill", sill_m, {1, 60}, "The height of its windows' sills. With no room above, it has none.");
        fields.flag("open", open, "Most panes are gone, so that the sun comes through their bars.");
        fields.number("overgrowth", overgrowth, {0, 1}, "The share of its bays that ivy has come into.");
    }

    [[nodiscard]] float head_m() const { return size.y - 1.6f; }
    [[nodiscard]] bool has_windows() const { return head_m() - sill_m > 1.5f && size.x > 2.9f; }

    void build(Workshop& workshop) const {
        const Site whole = workshop.fixed_part(Role::backdrop);
        const Bounds box = standing_box(size);
        // Out to the face of its piers, so that no camera gets behind a pipe.
        whole.collide(Bounds{box.min, box.max + Vec3(0, 0, pier_m)}, Surface::stone);
        const Paint wall = material.paint.damped(0.8f, 6);
        const bool pierced = open && has_windows();
        whole.body().box({box.min, {box.max.x, pierced ? sill_m : size.y, box.max.z}}, wall, face::standing);
        whole.occlude({box.min, {box.max.x, pierced ? sill_m : size.y, box.max.z}});
        if (pierced) whole.body().box({{box.min.x, head_m(), box.min.z}, box.max}, material.paint.damped(0.3f));
        const Site front = whole.at({0, 0, size.z / 2});
        const float dado_m = std::min({2.2f, sill_m - 0.3f, size.y / 2});
        front.body().panel({box.min.x, 0}, {box.max.x, dado_m}, decal_m,
                           whole.palette.tiles.tinted(dado).damped(0.9f, 2));
        for (const float y : {dado_m, size.y - 0.9f}) {
            whole.body().box({{box.min.x, y, box.min.z - 0.12f}, {box.max.x, y + 0.22f, box.max.z + 0.12f}},
                             whole.palette.trim.shaded(0.7f), face::front | face::back | face::top | face::bottom);
        }
        const int bays = steps_in(size.x, bay_m);
        const float width_m = size.x / static_cast<float>(bays);
        for (int bay = 0; bay < bays; ++bay) {
            const Site site =
                workshop.fixed_part(Role::scenery).at({along_centred(size.x, bay, bays) + width_m / 2, 0, size.z / 2});
            add_pier(site, width_m, pierced);
            if (has_windows()) add_window(site, width_m * 0.27f);
            add_fittings(site, width_m, dado_m);
        }
    }

    void add_pier(const Site& bay, float width_m, bool pierced) const {
        for (const float side : pierced ? std::span<const float>(both_sides) : std::span<const float>()) {
            const float middle_m = side * width_m * 0.385f;
            bay.body().box({{middle_m - width_m * 0.115f, sill_m, -size.z}, {middle_m + width_m * 0.115f, head_m(), 0}},
                           material.paint.damped(0.4f), face::sides);
        }
        const Bounds pier{{-width_m / 2, 0, -size.z - pier_m}, {0.7f - width_m / 2, size.y - 0.9f, pier_m}};
        bay.body().box(pier, material.paint.shaded(0.72f).damped(0.9f, 5), face::sides);
        bay.trim().box({{pier.min.x - 0.1f, pier.max.y - 0.5f, 0}, pier.max + Vec3(0.1f, 0, 0.35f)},
                       bay.palette.trim.shaded(0.7f), face::mounted);
    }

    void add_window(const Site& bay, float half_m) const {
        constexpr int columns = 3;
        const int rows = steps_in(head_m() - sill_m, 1.5f);
        const float z = open ? -size.z / 2 : decal_m;
        const auto corner = [&](int column, int row) {
            return Vec2(along_centred(2 * half_m, column, columns), glm::mix(sill_m, head_m(), share_of(row, rows)));
        };
        const Paint frame = bay.palette.iron.shaded(0.7f);
        const std::array faces{bay.at({0, 0, z}), bay.at({0, 0, open ? z : -size.z - decal_m}).turned(2)};
        for (const Site& side : faces) {
            if (!open) side.body().panel(corner(0, 0) - 0.1f, corner(columns, rows) + 0.1f, 0, frame);
            for (int pane = 0; pane < columns * rows; ++pane) {
                const bool inside = &side == faces.data();
                if (!bay.random.chance(open ? 0.16f : 0.86f) || (!inside && !open && pane % 2 == 1)) continue;
                const Paint glass =
                    inside && !open ? panes.paint : bay.palette.sheet_metal.tinted(hex_colour(0x5f7a72));
                side.body().panel(corner(pane % columns, pane / columns) + 0.07f,
                                  corner(pane % columns + 1, pane / columns + 1) - 0.07f, decal_m,
                                  glass.shaded(bay.random.between(0.45f, 1)));
            }
            for (int bar = 1; open && bar < columns; ++bar) {
                side.body().panel(corner(bar, 0) - Vec2(0.07f, 0), corner(bar, rows) + Vec2(0.07f, 0), 0, frame);
            }
            for (int bar = 1; open && bar < rows; ++bar) {
                side.body().panel(corner(0, bar) - Vec2(0, 0.07f), corner(columns, bar) + Vec2(0, 0.07f), 0, frame);
            }
            // Corners knocked off the head make an arch of it.
            const float arch_m = std::min(half_m * 0.7f, (head_m() - sill_m) / 3);
            for (const float end : both_sides) {
                const Vec3 top(end * (half_m + 0.1f), head_m() + 0.1f, 3 * decal_m);
                const Vec3 in = top - Vec3(end * arch_m, 0, 0);
                const Vec3 down = top - Vec3(0, arch_m, 0);
                side.body().triangle(top, end > 0 ? in : down, end > 0 ? down : in, material.paint);
            }
        }
        bay.trim().box({{-half_m - 0.2f, sill_m - 0.25f, 0}, {half_m + 0.2f, sill_m, 0.25f}},
                       bay.palette.trim.shaded(0.7f), face::mounted);
    }

    void add_fittings(const Site& bay, float width_m, float dado_m) const {
        Random& random = bay.random;
        const float half_m = width_m / 2;
        const Paint pipe = bay.palette.paint.tinted(hex_colour(0x8a5a3c)).damped(0.4f);
        if (dado_m + 1 < std::min(sill_m, size.y)) {
            bay.trim().tube({{-half_m, dado_m + 0.7f, 0.12f}, 0.17f}, {{half_m, dado_m + 0.7f, 0.12f}, 0.17f}, 4, pipe,
                            Shading::smooth, Ends::open);
        }
        if (random.chance(0.5f)) {
            const float x = half_m * 0.75f;
            bay.trim().tube({{x, 0, 0.2f}, 0.13f}, {{x, size.y - 1, 0.2f}, 0.13f}, 4, bay.palette.rust, Shading::smooth,
                            Ends::open);
            add_hand_wheel(bay.at({x, dado_m * 0.7f, 0.42f}), 0.3f, bay.palette.paint.tinted(hex_colour(0xa8483a)));
        } else {
            const Site box = bay.at({random.spread(half_m / 2), dado_m * 0.45f, 0});
            box.trim().box({{-0.4f, 0, 0}, {0.4f, 0.9f, 0.22f}}, bay.palette.steel.damped(0.3f), face::mounted);
            add_dial(box.at({0, 0.6f, 0.22f}), 0.15f, bay.palette.road_paint);
        }
        if (!random.chance(overgrowth)) return;
        const float from_m = has_windows() && random.chance(0.5f) ? sill_m : size.y - 1;
        hang_vines(bay, {-half_m * 0.6f, from_m, 0.35f}, {half_m * 0.5f, from_m, 0.35f}, std::min(from_m * 0.6f, 6.0f));
        grow_ivy(bay, {random.spread(half_m * 0.5f), 0.2f}, {2.2f, std::min(size.y * 0.55f, 6.0f)});
        if (open && has_windows()) grow_clump(bay, {random.spread(1), sill_m + 0.4f, -0.2f}, {1.3f, 0.7f, 0.7f}, 0.36f);
    }
};

struct TrussRoof {
    Vec3 size{24, 3, 20};
    float bay_m = 6;
    float holed = 0.2f;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.5f);
        fields.number("bay", bay_m, {3, 60}, "About how far apart its trusses are, along x.");
        fields.number("holed", holed, {0, 1}, "The share of its sheets that have fallen.");
    }

    void build(Workshop& workshop) const {
        const int bays = steps_in(size.x, bay_m);
        for (int bay = 0; bay < bays; ++bay) {
            const Site site = workshop.fixed_part(Role::scenery).at({along_centred(size.x, bay, bays), 0, 0});
            add_truss(site);
            add_sheets(site, size.x / static_cast<float>(bays));
        }
    }

    [[nodiscard]] Vec3 on_slope(int index, int count) const {
        const float across = 2 * share_of(index, count) - 1;
        return {0, size.y * (1 - std::abs(across)), across * size.z / 2};
    }

    void add_truss(const Site& site) const {
        constexpr int panels = 8;
        const Paint iron = site.palette.paint.tinted(hex_colour(0x3f5a52));
        site.body().beam(on_slope(0, 2), on_slope(2, 2), {0.25f, 0.35f}, iron, Ends::open);
        for (const int end : {0, 2})
            site.body().beam(on_slope(end, 2), on_slope(1, 2), {0.25f, 0.4f}, iron, Ends::open);
        for (int panel = 1; panel < panels; ++panel) {
            site.line(on_slope(panel, panels), horizontal(on_slope(panel, panels)), iron);
            site.line(on_slope(panel, panels), horizontal(on_slope(panel + (2 * panel < panels ? 1 : -1), panels)),
                      iron);
        }
    }

    void add_sheets(const Site& site, float width_m) const {
        constexpr int courses = 6;
        const Vec3 along(width_m, 0, 0);
        for (int course = 0; course < courses; ++course) {
            const Vec3 low = on_slope(course, courses) + world_up * 0.2f;
            const Vec3 high = on_slope(course + 1, courses) + world_up * 0.2f;
            site.line(low - world_up * 0.1f, low + along - world_up * 0.1f, site.palette.rust);
            if (site.random.chance(holed)) {
                site.line(glm::mix(low, high, 0.5f), glm::mix(low, high, 0.5f) + along, site.palette.rust);
                hang_vines(site, low, low + along * 0.7f, 4.5f);
                continue;
            }
            const Paint sheet =
                site.palette.sheet_metal.tinted(hex_colour(0x6f8078)).shaded(site.random.between(0.6f, 1));
            site.body().quad(low, high, high + along, low + along, sheet.damped(0.5f));
            site.body().quad(low, low + along, high + along, high, sheet.shaded(0.7f));
        }
    }
};

struct CoolingTower {
    static constexpr int facets = 24;
    static constexpr int bands = 11;

    float radius_m = 19;
    float height_m = 44;
    std::vector<Vec3> breaches;
    bool far = false;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("radius", radius_m, {4, 60}, "At its foot. At its waist it is 0.72 of that.");
        fields.number("height", height_m, {8, 150}, "To its lip.");
        fields.points("breaches", breaches, {-150, 150}, "Points on its shell, round each of which a hole has opened.");
        fields.flag("far", far, "It is only seen from afar, so it has no inside and does not collide.");
        if (breaches.size() > 64) fields.reject("breaches", "there are over 64; give fewer");
    }

    [[nodiscard]] Vec3 corner(int facet, int band, float inset_m = 0) const {
        const float share = share_of(band, bands);
        const float from_waist = (share - 0.72f) / 0.72f;
        const float out_m = radius_m * std::sqrt(square(0.72f) + square(0.694f * from_waist)) - inset_m;
        return level_direction(2 * pi * (static_cast<float>(facet % facets) + 0.5f) / facets) * out_m +
               world_up * (height_m * share);
    }

    [[nodiscard]] bool is_gone(int facet, int band) const {
        const Vec3 middle = (corner(facet, band) + corner(facet + 1, band + 1)) / 2.0f;
        const float near_m = 0.8f * glm::distance(middle, corner(facet, band));
        return std::ranges::any_of(breaches,
                                   [&](const Vec3& breach) { return glm::distance(breach, middle) < near_m * 1.25f; });
    }

    void build(Workshop& workshop) const {
        // In quarters, so that what is out of view is not drawn.
        constexpr int each = facets / 4;
        for (int first = 0; first < facets; first += each) {
            const Site site = far ? workshop.far_part() : workshop.fixed_part(Role::backdrop);
            for (int facet = first; facet < first + each; ++facet) {
                const Vec3 foot = (corner(facet, 0) + corner(facet + 1, 0)) / 2.0f;
                for (const int end : {facet, facet + 1}) {
                    site.body().beam(foot, corner(end, 1, 0.3f), {0.5f, 0.5f}, site.palette.concrete.damped(0.9f),
                                     Ends::open);
                }
                const float streak = site.random.between(0.72f, 1);
                for (int band = 1; band < bands; ++band) add_panel(site, facet, band, streak);
            }
        }
    }

    void add_panel(const Site& site, int facet, int band, float streak) const {
        constexpr float thickness_m = 0.6f;
        Corners hull{};
        for (int index = 0; index < 8; ++index) {
            hull[index] = corner(facet + 1 - (index & 1), band + (index >> 1 & 1), (index & 4) != 0 ? 0 : thickness_m);
        }
        if (is_gone(facet, band)) {
            for (const int end : {0, 1}) add_rebar(site, glm::mix(hull[2 + end], hull[3 - end], 0.2f), -world_up, 2);
            if (!far) hang_vines(site, hull[2], hull[3], 1.5f);
            return;
        }
        const bool stripe = band == bands - 2;
        const Paint paint = site.palette.concrete.tinted(stripe ? hex_colour(0xd08a70) : Vec3(1))
                                .shaded(streak * site.random.between(0.92f, 1))
                                .damped(band < 3 ? 0.75f : 0.22f);
        Faces faces = far ? face::front : face::front | face::back;
        faces |= (band == 1 || is_gone(facet, band - 1) ? face::bottom : 0) |
                 (band == bands - 1 || is_gone(facet, band + 1) ? face::top : 0);
        faces |= (is_gone(facet + 1, band) ? face::left : 0) | (is_gone(facet + facets - 1, band) ? face::right : 0);
        site.body().hull(hull, paint, faces);
        if (far) return;
        site.collide(hull, Surface::stone);
        // The joints between its panels are what give it a size.
        for (const Vec3& end : {corner(facet + 1, band, -0.05f), corner(facet, band + 1, -0.05f)}) {
            site.line(corner(facet, band, -0.05f), end, paint.shaded(0.55f));
        }
        const Vec3 inward = -glm::normalize(horizontal(hull[0] + hull[1]));
        site.line(hull[0] + inward * 0.05f, hull[2] + inward * 0.05f, site.palette.concrete.shaded(0.3f));
        if (band % 2 == 0)
            site.trim().beam(hull[0], hull[1], {0.6f, 0.35f}, site.palette.concrete.shaded(0.6f).damped(0.9f),
                             Ends::open);
        if (band % 2 == 1 || !site.random.chance(0.42f)) return;
        grow_clump(site, (hull[0] + hull[1]) / 2.0f + inward * 0.6f + world_up * 0.5f, {1.5f, 0.8f, 1.5f}, 0.6f);
        hang_vines(site, hull[0] + inward * 0.4f, glm::mix(hull[0], hull[1], 0.7f) + inward * 0.4f, 4);
    }
};

struct Stack {
    float height_m = 50;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {5, 200}, "To its lip.");
    }

    void build(Workshop& workshop) const {
        constexpr int bands = 9;
        const Site site = workshop.far_part();
        const auto at = [this](int band) {
            return TubePoint{world_up * (height_m * share_of(band, bands)),
                             height_m * glm::mix(0.055f, 0.034f, share_of(band, bands))};
        };
        for (int band = 0; band < bands; ++band) {
            const Paint paint = band < 5 || band % 2 == 0 ? site.palette.brick : site.palette.trim;
            site.body().tube(at(band), at(band + 1), 8, paint.damped(0.3f), Shading::faceted, Ends::open);
        }
        for (const int band : {3, 6, bands}) {
            const auto [middle, radius_m] = at(band);
            site.body().tube({middle, radius_m * 1.3f}, {middle + world_up * (radius_m * 0.3f), radius_m * 1.3f}, 8,
                             site.palette.iron);
        }
    }
};

}  // namespace

KindList station_kinds() {
    return {
        kind_of<HallWall>(
            "hall_wall", "A tall wall along x, with piers, windows and pipes on its +Z side. It collides as backdrop."),
        kind_of<TrussRoof>("truss_roof",
                           "A pitched roof of sheets on trusses, with its ridge along x. It does not collide."),
        kind_of<CoolingTower>("cooling_tower", "A hollow concrete shell on legs, which collides as backdrop."),
        kind_of<Stack>("stack", "A tall, banded chimney. It does not collide.")};
}

}  // namespace tidefold
