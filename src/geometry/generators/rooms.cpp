// The shell of a room: walls with doorways, floors that are also ceilings, and what holds them up, edges them or breaks
// in.
#include <algorithm>
#include <vector>

#include "tidefold/core/noise.hpp"
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

constexpr float jamb_m = 0.24f;

struct RoomWall {
    Vec3 size{12, 4.5f, 0.4f};
    MaterialChoice material{"cream_plaster"};
    Vec3 dado = hex_colour(0x4f7f78);
    float dado_m = 1.2f;
    float bay_m = 4;
    std::vector<Vec3> doors;
    bool marked = false;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What it is made of.");
        fields.colour("dado", dado, "The paint on its lower part.");
        fields.number("dado_m", dado_m, {0, 10}, "How high that paint, or the stain of a flood, reaches.");
        fields.number("bay", bay_m, {0, 20}, "From one pilaster to the next. Under 2, it has none and no cornice.");
        fields.points("doors", doors, {-30, 30}, "Each doorway's middle along x, its width and its height.");
        fields.flag("marked", marked, "Paints the frames of its doorways guide yellow.");
        float free_x = -size.x / 2;
        for (const Vec3& door : doors) {
            const bool fits = door.x - door.y / 2 > free_x && door.x + door.y / 2 < size.x / 2 && door.z < size.y;
            if (!fits || glm::min(door.y, door.z) < 0.5f) {
                return fields.reject("doors",
                                     "a doorway does not fit; list them from -X to +X, each 0.5 m or more "
                                     "either way, with wall beside and above it");
            }
            free_x = door.x + door.y / 2;
        }
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds whole = standing_box(size);
        Bounds rest = whole;
        for (const Vec3& door : doors) {
            const float left = door.x - door.y / 2;
            const float right = door.x + door.y / 2;
            raise(site, {rest.min, {left, size.y, whole.max.z}});
            raise(site, {{left, door.z, whole.min.z}, {right, size.y, whole.max.z}});
            frame(site, door);
            rest.min.x = right;
        }
        raise(site, rest);
        // Occluders that only meet leave a crack, so one more spans the wall above its doorways.
        Bounds above = whole;
        for (const Vec3& door : doors) above.min.y = glm::max(above.min.y, door.z);
        if (!doors.empty()) site.occlude(above);
        if (bay_m >= 2) add_order(site.at({0, 0, size.z / 2}));
    }

    void raise(const Site& site, const Bounds& box) const {
        site.collide(box, material.surface);
        site.occlude(box);
        const Paint wall = material.paint.damped(0.55f, 3);
        site.body().box(box, wall, face::all & ~face::front);
        const float painted_m = glm::clamp(dado_m, box.min.y, box.max.y);
        site.body().panel({box.min.x, painted_m}, Vec2(box.max), box.max.z, wall);
        site.body().panel(Vec2(box.min), {box.max.x, painted_m}, box.max.z,
                          site.palette.tiles.tinted(dado).damped(0.7f, 2));
        if (bay_m < 2 || painted_m == box.min.y) return;
        site.trim().box({{box.min.x, painted_m - 0.1f, box.max.z}, {box.max.x, painted_m, box.max.z + 0.06f}},
                        site.palette.wood, face::front | face::top);
    }

    void frame(const Site& site, const Vec3& door) const {
        const Paint paint = marked ? site.palette.guide : site.palette.wood.shaded(0.7f);
        const float depth_m = size.z + 0.16f;
        for (const float side : both_sides) {
            const Vec3 foot{door.x + side * (door.y / 2 + jamb_m / 2 - decal_m), 0, 0};
            site.body().box(standing_box({jamb_m, door.z, depth_m}, foot), paint, face::sides);
        }
        site.body().box(standing_box({door.y + 3 * jamb_m, jamb_m, depth_m}, {door.x, door.z - decal_m, 0}), paint);
    }

    [[nodiscard]] bool is_clear(float x, float half_m) const {
        return std::ranges::none_of(doors,
                                    [=](const Vec3& door) { return std::abs(door.x - x) < door.y / 2 + half_m; });
    }

    /// Pilasters and a cornice, with a sunk panel between each pair.
    void add_order(const Site& site) const {
        const Paint plaster = site.palette.trim.shaded(1.15f);
        const float top_m = size.y * 0.9f;
        site.close().box({{-size.x / 2, top_m, 0}, {size.x / 2, size.y, 0.24f}}, plaster, face::front | face::bottom);
        const int bays = steps_in(size.x, bay_m);
        const float half_m = size.x / static_cast<float>(2 * bays);
        for (int bay = 0; bay < bays; ++bay) {
            const float x = along_centred(size.x, bay, bays);
            if (bay > 0 && is_clear(x, 0.5f)) {
                constexpr Faces shown = face::front | face::left | face::right;
                site.close().box({{x - 0.28f, 0, 0}, {x + 0.28f, top_m, 0.14f}}, plaster.damped(0.7f, 2), shown);
                site.trim().box({{x - 0.4f, top_m * 0.93f, 0}, {x + 0.4f, top_m, 0.22f}}, plaster,
                                shown | face::bottom);
            }
            const Vec2 least{x + half_m * 0.35f, dado_m + 0.35f};
            const Vec2 most{x + half_m * 1.65f, top_m - 0.35f};
            if (least.y > most.y - 0.5f || !is_clear(x + half_m, half_m * 0.8f)) continue;
            const float shade = site.random.between(0.72f, 0.86f);
            const float cut_m = glm::min(0.45f, half_m * 0.3f);
            site.trim().polygon(std::to_array<Vec3>({{least, decal_m},
                                                     {most.x, least.y, decal_m},
                                                     {most.x, most.y - cut_m, decal_m},
                                                     {most.x - cut_m, most.y, decal_m},
                                                     {least.x + cut_m, most.y, decal_m},
                                                     {least.x, most.y - cut_m, decal_m}}),
                                material.paint.shaded(shade));
        }
    }
};

struct Floor {
    Vec3 size{12, 0.35f, 8};
    MaterialChoice material{"wood"};
    MaterialChoice ceiling{"trim"};
    float damp = 0.4f;
    float beams_m = 0;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What its top is made of.");
        ceiling.describe(fields, materials, "ceiling", "What its underside and its edges are made of.");
        fields.number("damp", damp, {0, 1}, "How readily moss grows on it, in drifts.");
        fields.number("beams", beams_m, {0, 20}, "From one beam under it to the next. Under 1, it has none.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size, {0, -size.y, 0});
        site.collide(box, material.surface);
        lay_top(site);
        site.body().box(box, ceiling.paint, face::all & ~face::top);
        // Both lie in the middle of the slab, one facing up and one down.
        const Vec2 half{size.x / 2, size.z / 2};
        for (const float side : both_sides) site.at(box.centre(), rotation(0, side * pi / 2)).occlude(-half, half, 0);
        if (beams_m >= 1) hang_beams(workshop.fixed_part(Role::scenery).at({0, -size.y, 0}));
    }

    void lay_top(const Site& site) const {
        const int columns = steps_in(size.x, 4);
        const int rows = steps_in(size.z, 4);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                site.body().box({{along_centred(size.x, column, columns), -size.y, along_centred(size.z, row, rows)},
                                 {along_centred(size.x, column + 1, columns), 0, along_centred(size.z, row + 1, rows)}},
                                material.paint, face::top);
            }
        }
        const auto seed = static_cast<std::uint32_t>(site.random.bits());
        for (Vertex& vertex : site.shape().body.vertices) {
            vertex.damp = saturate(damp * 2 * value_noise(Vec2(vertex.position.x, vertex.position.z) * 0.17f, seed));
        }
    }

    void hang_beams(const Site& site) const {
        constexpr float drop_m = 0.22f;
        const Paint paint = ceiling.paint.shaded(0.8f);
        const int columns = steps_in(size.x, beams_m);
        const int rows = steps_in(size.z, beams_m);
        for (int column = 1; column < columns; ++column) {
            site.body().box(standing_box({0.4f, drop_m, size.z}, {along_centred(size.x, column, columns), -drop_m, 0}),
                            paint, face::all & ~face::top);
        }
        for (int row = 1; row < rows; ++row) {
            site.body().box(standing_box({size.x, 0.16f, 0.3f}, {0, -0.16f, along_centred(size.z, row, rows)}), paint,
                            face::front | face::back | face::bottom);
        }
    }
};

struct Column {
    float height_m = 4.5f;
    Vec3 colour = hex_colour(0x4f7f78);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {2, 20}, "From the floor to the top of its capital.");
        fields.colour("colour", colour, "The paint on its pedestal.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Paint plaster = site.palette.trim.shaded(1.25f).damped(0.4f, 3);
        const float neck_m = height_m - 0.6f;
        // Slender even across its corners, so that the camera lets it pass in front.
        site.collide(standing_box({0.4f, height_m, 0.4f}), Surface::stone);
        site.distant().box(standing_box({0.45f, height_m, 0.45f}), plaster, face::sides);
        site.close().box(standing_box({0.6f, 1.05f, 0.6f}), site.palette.tiles.tinted(colour).damped(0.5f, 1.5f),
                         face::standing);
        site.close().tube({{0, 1.05f, 0}, 0.27f}, {{0, neck_m, 0}, 0.22f}, 7, plaster, Shading::smooth, Ends::open);
        Corners capital = corners_of(standing_box({0.95f, 0.6f, 0.95f}, {0, neck_m, 0}));
        for (const unsigned corner : {0U, 1U, 4U, 5U}) capital[corner] *= Vec3(0.42f, 1, 0.42f);
        site.close().hull(capital, site.palette.plain.tinted(hex_colour(0xb89a5c)), face::sides);
    }
};

struct Balustrade {
    float length_m = 6;
    Vec3 colour = hex_colour(0x2f4f4c);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("length", length_m, {0.5f, 60}, "Along x.");
        fields.colour("colour", colour, "The paint on its ironwork.");
    }

    void build(Workshop& workshop) const {
        constexpr float height_m = 1.05f;
        const Site site = workshop.fixed_part(Role::backdrop);
        const Paint iron = site.palette.plain.tinted(colour);
        site.collide(standing_box({length_m, height_m, 0.14f}), Surface::metal);
        site.body().box(standing_box({length_m, 0.1f, 0.16f}, {0, height_m - 0.1f, 0}), site.palette.wood);
        const int panels = steps_in(length_m, 1.75f);
        for (int post = 0; post <= panels; ++post) {
            const Vec3 foot{along_centred(length_m, post, panels), 0, 0};
            site.trim().box(standing_box({0.13f, height_m + 0.1f, 0.13f}, foot), iron, face::standing);
            if (post == panels) break;
            const Vec3 next{along_centred(length_m, post + 1, panels), 0, 0};
            add_railing(site, foot, next, height_m * 0.72f, iron);
            site.line(foot + world_up * 0.14f, next + world_up * 0.14f, iron);
        }
    }
};

struct Roots {
    Vec3 size{5, 4, 5};
    int count = 12;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.5f, 20);
        fields.integer("count", count, {1, 60}, "Every third is thick, and reaches the floor.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        for (int root = 0; root < count; ++root) {
            const Vec3 outward = level_direction(2.39996f * static_cast<float>(root)) * size / 2.0f;
            const bool thick = root % 3 == 0;
            const float drop_m = size.y * (thick ? 1 : site.random.between(0.2f, 0.7f));
            grow(site, outward * std::sqrt(share_of(root + 1, count)), drop_m, size.y * (thick ? 0.055f : 0.022f));
        }
    }

    /// It breaks through the ceiling part of the way out to its tip, and wanders down.
    void grow(const Site& site, const Vec3& reach, float drop_m, float girth_m) const {
        constexpr int knots = 5;
        const Paint bark = site.palette.plain.tinted(hex_colour(0x8c7858) * site.random.between(0.5f, 1.1f));
        std::vector<TubePoint> path;
        for (int knot = 0; knot < knots; ++knot) {
            const float along = share_of(knot, knots - 1);
            const Vec3 wander = site.random.in_box(Vec3(1, 0, 1) * drop_m * 0.08f);
            const Vec3 place = reach * glm::mix(0.65f, 1.0f, along) + wander - world_up * drop_m * along;
            path.push_back({place, girth_m * (1.1f - 0.85f * along)});
            const Vec3 stray = site.random.in_box({0.5f, 0, 0.5f});
            const Vec3 elbow = place + stray - world_up * (size.y + place.y) * 0.1f;
            site.line(place, elbow, bark);
            site.line(elbow, elbow - world_up * (size.y + elbow.y) * site.random.between(0.1f, 0.5f), bark);
        }
        site.trim().tube(path, girth_m > 0.15f ? 4 : 3, bark, Shading::smooth, Ends::open);
    }
};

}  // namespace

KindList room_kinds() {
    return {kind_of<RoomWall>("room_wall", "A wall along x with doorways, dressed on its +Z side."),
            kind_of<Floor>("floor", "A storey's slab, and the ceiling under it. Its origin is the middle of its top."),
            kind_of<Column>("column", "A slender column, which collides as backdrop."),
            kind_of<Balustrade>("balustrade", "An iron railing 1.05 m high, which collides as backdrop."),
            kind_of<Roots>("roots", "A tree's roots, which hang from a ceiling at the origin.")};
}

}  // namespace tidefold
