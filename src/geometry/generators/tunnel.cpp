// The shell of a road tunnel: its walls, roof, columns and ramps.
#include <algorithm>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// One of the marks that floods have left: how far up it reaches as a share of the highest, and its stain.
struct TideBand {
    float top;
    Vec3 stain;
    float damp;
};

constexpr std::array tide_bands{
    TideBand{0.36f, {0.13f, 0.2f, 0.12f}, 0.8f}, TideBand{0.64f, {0.38f, 0.43f, 0.26f}, 0.45f},
    TideBand{0.68f, {0.2f, 0.2f, 0.12f}, 0.2f}, TideBand{0.95f, {0.68f, 0.64f, 0.46f}, 0.15f},
    TideBand{1.0f, {0.3f, 0.24f, 0.15f}, 0.1f}};

void describe_tide(Fields& fields, float& tide_m) {
    fields.number("tide", tide_m, {0, 20}, "How far up it the highest flood has left its mark.");
}

/// The sides of a box that stands at y = 0, stained up to `tide_m`.
void add_stained_box(const MeshBuilder& builder, const Bounds& box, float tide_m, const Paint& paint, Faces faces) {
    Bounds band = box;
    for (const TideBand& mark : tide_bands) {
        band.max.y = glm::min(mark.top * tide_m, box.max.y);
        builder.box(band, paint.tinted(mark.stain).damped(mark.damp), faces);
        band.min.y = band.max.y;
    }
    band.max.y = box.max.y;
    builder.box(band, paint.damped(0.15f), faces);
}

struct TiledWall {
    Vec3 size{10, 5.3f, 0.6f};
    MaterialChoice material{"tiles"};
    Vec3 band = hex_colour(0x3f8a80);
    float bay_m = 5;
    float tide_m = 2.4f;
    float overgrowth = 0.4f;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.3f);
        material.describe(fields, materials, "material", "What its front is faced with.");
        fields.colour("band", band, "The colour of the band of tiles above the tide marks.");
        fields.number("bay", bay_m, {2, 60}, "About how far apart its pilasters are.");
        describe_tide(fields, tide_m);
        fields.number("overgrowth", overgrowth, {0, 1}, "How much ivy hangs down it.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size);
        site.collide(box, Surface::stone);
        site.occlude(box);
        site.body().box(box, site.palette.stone.damped(0.9f, size.y * 1.3f), face::all & ~face::front);
        const Site front = site.at({0, 0, size.z / 2});
        lay_tiles(front);
        const int bays = steps_in(size.x, bay_m);
        for (int bay = 0; bay < bays && size.y > 3 && size.x > 2; ++bay) {
            const float width_m = size.x / static_cast<float>(bays);
            dress_bay(front.at({along_centred(size.x, bay, bays) + width_m / 2, 0, 0}), width_m, bay > 0);
        }
    }

    [[nodiscard]] float highest_tide_m() const { return glm::min(tide_m, size.y * 0.7f); }

    void lay_tiles(const Site& front) const {
        const float high_m = highest_tide_m();
        const float stripe_m = glm::min(glm::ceil(high_m * 4.3f) / 4 + 0.25f, size.y);
        const float stripe_top_m = glm::min(stripe_m + 0.5f, size.y);
        const int stretches = steps_in(size.x, 2.5f);
        Vec2 swell{1, 1};
        for (int stretch = 0; stretch < stretches; ++stretch) {
            const Vec2 x{along_centred(size.x, stretch, stretches), along_centred(size.x, stretch + 1, stretches)};
            swell = {swell.y, 1 + front.random.spread(0.04f)};
            Vec2 low{0};
            const auto lay = [&](Vec2 high, const Paint& paint) {
                front.body().quad({x.x, low.x, 0}, {x.y, low.y, 0}, {x.y, high.y, 0}, {x.x, high.x, 0}, paint);
                low = high;
            };
            for (const TideBand& mark : tide_bands)
                lay(swell * mark.top * high_m, material.paint.tinted(mark.stain).damped(mark.damp));
            lay(Vec2(stripe_m), material.paint);
            lay(Vec2(stripe_top_m), material.paint.tinted(band));
            lay(Vec2(size.y), material.paint.damped(0.3f));
        }
    }

    void dress_bay(const Site& bay, float width_m, bool has_pilaster) const {
        Random& random = bay.random;
        const float half_m = width_m / 2;
        if (has_pilaster) {
            add_stained_box(bay.trim(), {{-half_m - 0.3f, 0, 0}, {0.3f - half_m, size.y, 0.18f}}, highest_tide_m(),
                            bay.palette.trim, face::left | face::right | face::front);
        }
        const float tray_m = size.y * 0.82f;
        bay.trim().box({{-half_m, tray_m, 0}, {half_m, tray_m + 0.14f, 0.26f}}, bay.palette.rust,
                       face::front | face::bottom);
        const Vec3 slack{random.spread(half_m / 2), tray_m - random.between(0.2f, 0.7f), 0.24f};
        for (const float side : both_sides) bay.line({side * half_m, tray_m, 0.24f}, slack, bay.palette.rubber);
        // Tiles fall in steps, a few courses at a time.
        const Vec3 scar{random.spread(half_m * 0.5f), random.between(0.3f, 0.6f) * size.y, decal_m};
        for (int course = 0; course < 3; ++course) {
            const float left = -0.25f * static_cast<float>(1 + random.below(3));
            const float right = 0.25f * static_cast<float>(random.below(3));
            const float y = 0.25f * static_cast<float>(course);
            bay.trim().at(scar).panel({left, y}, {right, y + 0.25f}, 0, bay.palette.brick.shaded(0.55f));
        }
        if (!random.chance(overgrowth)) return;
        const float x = random.spread(half_m * 0.4f);
        hang_vines(bay, {x - half_m * 0.6f, tray_m, 0.3f}, {x + half_m * 0.6f, tray_m, 0.3f}, size.y * 0.6f);
        grow_ivy(bay, {random.spread(half_m * 0.5f), 0.3f}, {1.8f, glm::min(size.y * 0.6f, 5.0f)});
    }
};

/// The underside of an arch at `across`, from -1 to 1, as a drop from its crown between 0 and 1.
float arch_drop(float across) {
    return 1 - std::sqrt(glm::max(1 - square(across), 0.0f));
}

/// What fills the corners above an arch along x. It hangs from y = 0, by `crown_m` in the middle.
void add_spandrels(const MeshBuilder& builder, float span_m, float crown_m, float rise_m, float thickness_m,
                   const Paint& paint) {
    constexpr std::array stops{-1.0f, -0.92f, -0.7f, -0.35f, 0.35f, 0.7f, 0.92f, 1.0f};
    for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
        Corners corners = corners_of(
            {{stops[stop] * span_m / 2, 0, -thickness_m / 2}, {stops[stop + 1] * span_m / 2, 0, thickness_m / 2}});
        for (const unsigned low : {0U, 1U, 4U, 5U})
            corners[low].y = -crown_m - rise_m * arch_drop(stops[stop + (low & 1U)]);
        builder.hull(corners, paint, face::front | face::back | face::bottom);
    }
}

struct Vault {
    Vec3 size{20, 0.8f, 12};
    MaterialChoice top{"earth"};
    float bay_m = 5;
    std::vector<Vec3> holes;
    float overgrowth = 0.4f;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.3f, 40);
        top.describe(fields, materials, "material", "What its top is made of.");
        fields.number("bay", bay_m, {2, 60}, "About how far apart its ribs are, along x.");
        fields.points("holes", holes, {-20, 20}, "Where it has fallen in: the x, the radius and the z of each.");
        fields.number("overgrowth", overgrowth, {0, 1}, "How thickly vines hang from its ribs and holes.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        site.collide(standing_box(size), top.surface);
        site.body().box(standing_box(size), site.palette.concrete.damped(0.6f), face::sides);
        const Site below = workshop.fixed_part(Role::scenery);
        lay_deck(site, below);
        const int bays = steps_in(size.x, bay_m);
        for (int rib = 0; rib <= bays; ++rib) add_rib(below.at({along_centred(size.x - 0.5f, rib, bays), 0, 0}));
    }

    [[nodiscard]] int columns() const { return steps_in(size.x, 0.9f); }
    [[nodiscard]] int rows() const { return steps_in(size.z, 0.9f); }

    [[nodiscard]] Bounds cells(int first_column, int end_column, int first_row, int end_row) const {
        return {{along_centred(size.x, first_column, columns()), 0, along_centred(size.z, first_row, rows())},
                {along_centred(size.x, end_column, columns()), size.y, along_centred(size.z, end_row, rows())}};
    }

    /// The rim never falls, so that the deck keeps its outline.
    [[nodiscard]] bool fallen(int column, int row) const {
        if (column <= 0 || row <= 0 || column + 1 >= columns() || row + 1 >= rows()) return false;
        const Vec3 middle = cells(column, column + 1, row, row + 1).centre();
        return std::ranges::any_of(holes,
                                   [&](const Vec3& hole) { return glm::length(horizontal(middle - hole)) < hole.y; });
    }

    void lay_deck(const Site& site, const Site& below) const {
        for (int column = 0; column < columns(); ++column) {
            int start = 0;
            for (int row = 0; row <= rows(); ++row) {
                if (row < rows() && !fallen(column, row)) continue;
                if (row > start) lay_plank(site, cells(column, column + 1, start, row));
                start = row + 1;
                if (row < rows()) break_cell(site, below, column, row);
            }
        }
    }

    void lay_plank(const Site& site, const Bounds& plank) const {
        site.body().box(plank, top.paint.damped(0.6f), face::top);
        site.body().box(plank, site.palette.concrete.shaded(0.6f).damped(0.35f), face::bottom);
        // Turned to face down, so that from inside it hides the city above.
        site.at(Vec3(0), Mat3(1, 0, 0, 0, 0, 1, 0, -1, 0))
            .occlude({plank.min.x, plank.min.z}, {plank.max.x, plank.max.z}, 0);
    }

    void break_cell(const Site& site, const Site& below, int column, int row) const {
        struct Neighbour {
            int column;
            int row;
            Faces bared;
        };
        Random& random = site.random;
        const Vec3 middle = horizontal(cells(column, column + 1, row, row + 1).centre());
        for (const Neighbour& next :
             {Neighbour{column - 1, row, face::right}, Neighbour{column + 1, row, face::left},
              Neighbour{column, row - 1, face::front}, Neighbour{column, row + 1, face::back}}) {
            if (fallen(next.column, next.row)) continue;
            const Bounds kept = cells(next.column, next.column + 1, next.row, next.row + 1);
            site.body().box(kept, site.palette.concrete.damped(0.8f), next.bared);
            const Vec3 inward = middle - horizontal(kept.centre());
            const Vec3 lip = middle - inward * 0.45f;
            if (random.chance(0.35f)) add_rebar(below, lip + Vec3(0, 0.15f, 0), inward, 2);
            if (!random.chance(overgrowth)) continue;
            hang_vines(below, lip - Vec3(0.3f, 0, 0.3f), lip + Vec3(0.3f, 0, 0.3f), 3.2f);
            if (random.chance(0.5f)) grow_clump(below, lip + Vec3(0, size.y * 0.6f, 0), {0.6f, 0.4f, 0.6f}, 0.32f);
        }
    }

    void add_rib(const Site& rib) const {
        Random& random = rib.random;
        add_spandrels(rib.turned(1).body(), size.z, 0.25f, glm::min(1.3f, size.z / 8), 0.5f,
                      rib.palette.trim.shaded(0.8f).damped(0.45f));
        for (int spot = steps_in(size.z, 3); spot > 0; --spot) {
            if (!random.chance(overgrowth)) continue;
            const float z = random.spread(size.z * 0.45f);
            hang_vines(rib, {0.3f, -0.2f, z - 0.7f}, {0.3f, -0.2f, z + 0.7f}, 1.9f);
        }
    }
};

struct Arcade {
    Vec3 size{15, 5.3f, 0.55f};
    MaterialChoice material{"tiles"};
    float bay_m = 5;
    float tide_m = 2.4f;
    float overgrowth = 0.4f;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.3f);
        material.describe(fields, materials, "material", "What its columns are faced with.");
        fields.number("bay", bay_m, {2, 60}, "About how far apart its columns are.");
        describe_tide(fields, tide_m);
        fields.number("overgrowth", overgrowth, {0, 1}, "The share of its columns that ivy climbs.");
    }

    void build(Workshop& workshop) const {
        const int bays = steps_in(size.x, bay_m);
        const float span_m = size.x / static_cast<float>(bays);
        const float rise_m = glm::min(span_m * 0.26f, size.y * 0.24f);
        const float crown_m = size.y * 0.05f;
        const Site arches = workshop.fixed_part(Role::scenery);
        for (int bay = 0; bay <= bays; ++bay) {
            const Vec3 foot{along_centred(size.x, bay, bays), 0, 0};
            add_column(workshop.fixed_part(Role::backdrop).at(foot), size.y - rise_m - crown_m);
            if (bay == bays) break;
            add_spandrels(arches.body().at(foot + Vec3(span_m / 2, size.y, 0)), span_m, crown_m, rise_m, size.z * 0.8f,
                          arches.palette.trim.damped(0.4f));
        }
    }

    void add_column(const Site& site, float spring_m) const {
        const float width_m = glm::min(size.z, 2.0f);
        const Bounds shaft = standing_box({width_m, size.y, width_m});
        site.collide(shaft, Surface::stone);
        add_stained_box(site.close(), shaft, tide_m, material.paint, face::sides);
        site.distant().box(shaft, material.paint.shaded(0.6f), face::sides);
        site.trim().box(centred_box({0, spring_m, 0}, {width_m + 0.24f, 0.22f, width_m + 0.24f}), site.palette.trim,
                        face::sides | face::bottom);
        if (!site.random.chance(overgrowth)) return;
        for (const int quarters : {0, 1}) {
            grow_ivy(site.turned(quarters).at({0, 0, width_m / 2 - 0.12f}), {0, 0.3f},
                     {width_m, glm::min(spring_m * 1.1f, 6.0f)});
        }
    }
};

struct Ramp {
    Vec3 size{8, 1, 6};
    MaterialChoice material{"asphalt"};

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What its slope is made of.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        // It goes on a little below its foot, so that the low end has a face and the whole stays a closed solid.
        Corners wedge = corners_of({{-size.x / 2, -0.05f, -size.z / 2}, {size.x / 2, size.y, size.z / 2}});
        wedge[3].y = wedge[7].y = 0;
        site.collide(wedge, material.surface);
        site.body().hull(wedge, material.paint.damped(0.9f, size.y * 1.6f), face::top);
        site.body().hull(wedge, site.palette.concrete.damped(0.6f), face::sides);
    }
};

}  // namespace

KindList tunnel_kinds() {
    return {kind_of<TiledWall>("tiled_wall", "A wall along x, whose tiled front bears the marks of floods."),
            kind_of<Vault>("vault",
                           "A roof on arched ribs, which hang below its origin. Its holes let only light through."),
            kind_of<Arcade>("arcade", "Tiled columns along x, with arches between. The columns collide as backdrop."),
            kind_of<Ramp>("ramp", "A slope that goes down towards +X.")};
}

}  // namespace tidefold
