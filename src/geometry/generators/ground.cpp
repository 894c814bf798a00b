#include <vector>

#include "tidefold/core/noise.hpp"
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/underground.hpp"

namespace tidefold {
namespace {

constexpr float roadway_half_m = 5;
constexpr float kerb_m = 0.15f;
constexpr float dash_m = 2.2f;

/// A strip of the top along x, from one point of the cross-section (z, y) to the next.
struct Strip {
    Vec2 from{0};
    Vec2 to{0};
    Paint paint;
};

struct Ground {
    Vec3 size{20, 8, 17};
    MaterialChoice material{"earth"};
    bool road = false;
    bool broken_start = false;
    bool broken_end = false;
    bool buried = true;
    float crossing_x = 0;
    bool crossing = false;
    float swept = 0;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.5f, 400);
        material.describe(fields, materials, "material", "What its top is made of, where it is not a road.");
        fields.flag("road", road, "A roadway 10 m wide along x, between pavements 0.15 m higher.");
        fields.flag("crossing", crossing, "Paints a crossing on the road.");
        fields.number("crossing_x", crossing_x, {-200, 200}, "Where the crossing lies along it.");
        fields.flag("broken_start", broken_start, "Dresses the -X end as the edge of a collapse.");
        fields.flag("broken_end", broken_end, "The same for the +X end.");
        fields.flag("buried", buried, "Fills it with pipes, cellars and relics, for the flat view to cut open.");
        fields.number("swept", swept, {0, 1}, "How far moss is kept off the middle of a road, as for a fight.");
        if (crossing && std::abs(crossing_x) + 1.4f > size.x / 2)
            fields.reject("crossing_x", "the crossing runs off the road; move it nearer 0");
        if (road && size.z < 2 * roadway_half_m + 1)
            fields.reject("size", "a road needs a depth of 11 or more; widen it");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size, {0, -size.y, 0});
        const std::vector<Strip> strips = cross_section(site.palette);
        build_top(site, strips);
        build_sides(site, strips);
        site.collide(box, road ? Surface::asphalt : material.surface);
        for (const float side : both_sides) {
            const float pavement_m = size.z / 2 - roadway_half_m;
            const Vec3 foot{0, -0.3f, side * (roadway_half_m + pavement_m / 2)};
            if (road) site.collide(standing_box({size.x, 0.3f + kerb_m, pavement_m}, foot), Surface::stone);
            if (side < 0 ? broken_start : broken_end) {
                const Vec3 lip{side * size.x / 2, 0, 0};
                const int quarters = side < 0 ? 3 : 1;
                break_edge(site.at(lip).turned(quarters));
                dress_break(workshop.fixed_part(Role::scenery).at(lip).turned(quarters));
            }
        }
        if (buried && size.z > 2) {
            add_underground(workshop.fixed_part(Role::section).at({0, 0, 0.3f - size.z / 2}), Vec2(size));
        }
    }

    [[nodiscard]] std::vector<Strip> cross_section(const Palette& palette) const {
        std::vector<Strip> strips;
        Vec2 point{-size.z / 2, road ? kerb_m : 0};
        const auto reach = [&](float z, float y, const Paint& paint) {
            strips.push_back({point, {z, y}, paint});
            point = {z, y};
        };
        if (!road) {
            reach(size.z / 2, 0, material.paint);
            return strips;
        }
        const Paint kerb = palette.trim.shaded(0.85f);
        reach(-roadway_half_m - 0.28f, kerb_m, palette.paving);
        reach(-roadway_half_m, kerb_m, kerb);
        reach(-roadway_half_m, 0, kerb);
        reach(0, 0, palette.asphalt);
        // The other half is the mirror of this one.
        for (std::size_t index = strips.size(); index-- > 0;) {
            const Strip mirrored = strips[index];
            reach(-mirrored.from.x, mirrored.from.y, mirrored.paint);
        }
        return strips;
    }

    [[nodiscard]] int columns() const { return road ? steps_in(size.x, 2 * dash_m) : 1; }

    void build_top(const Site& site, const std::vector<Strip>& strips) const {
        for (int column = 0; column < columns(); ++column) {
            const float start = along_centred(size.x, column, columns());
            const float end = along_centred(size.x, column + 1, columns());
            for (const Strip& strip : strips) lay_strip(site.body(), strip, start, end);
            if (!road) continue;
            for (const float side : both_sides) paint_line(site, start, end, side * 4.25f, 0.14f);
            const float dash_end = (start + end) / 2;
            if (!crossing || dash_end < crossing_x - dash_m || start > crossing_x + dash_m)
                paint_line(site, start, dash_end, 0, 0.2f);
        }
        for (int bar = 0; road && crossing && bar < 8; ++bar) {
            paint_line(site, crossing_x - 1.4f, crossing_x + 1.4f, along_centred(7, bar, 7), 0.5f);
        }
        // Moss creeps in from the walls, and leaves the crown of the road bare.
        const auto seed = static_cast<std::uint32_t>(site.random.bits());
        for (Mesh* mesh : {&site.shape().body, &site.shape().trim}) {
            for (Vertex& vertex : mesh->vertices) {
                const Vec2 plan{vertex.position.x, vertex.position.z};
                const float verge = road ? saturate(std::abs(plan.y) / roadway_half_m) : 0.7f;
                vertex.damp = saturate(0.62f * verge + 0.7f * value_noise(plan * 0.12f, seed) - 0.12f);
                if (road && std::abs(plan.y) <= roadway_half_m) vertex.damp *= 1 - swept * (1 - 0.4f * verge);
            }
        }
    }

    static void lay_strip(const MeshBuilder& builder, const Strip& strip, float start, float end) {
        builder.quad({start, strip.to.y, strip.to.x}, {end, strip.to.y, strip.to.x}, {end, strip.from.y, strip.from.x},
                     {start, strip.from.y, strip.from.x}, strip.paint);
    }

    static void paint_line(const Site& site, float start, float end, float z, float width_m) {
        site.trim().box({{start, 0, z - width_m / 2}, {end, decal_m / 2, z + width_m / 2}}, site.palette.road_paint,
                        face::top);
    }

    void build_sides(const Site& site, const std::vector<Strip>& strips) const {
        const Paint soil = site.palette.soil.damped(0.45f);
        const Bounds box{{-size.x / 2, -size.y, -size.z / 2}, {size.x / 2, strips.front().from.y, size.z / 2}};
        site.body().box(box, soil, face::front | face::back | face::bottom);
        site.occlude(standing_box(size, {0, -size.y, 0}));
        const Vec2 plan{size.x / 2, size.z / 2};
        site.at(Vec3(0), rotation(0, -pi / 2)).occlude(-plan, plan, -decal_m);
        for (const Strip& strip : strips) {
            site.body().box({{box.min.x, -size.y, strip.from.x}, {box.max.x, strip.from.y, strip.to.x}}, soil,
                            face::left | face::right);
        }
    }

    /// The lip runs along x here, and the drop is towards +Z. Nothing reaches out further than a capsule's radius.
    void break_edge(const Site& site) const {
        Random& random = site.random;
        const int shards = steps_in(size.z, 1.4f);
        for (int shard = 0; shard < shards; ++shard) {
            const float left = along_centred(size.z, shard, shards);
            const float right = along_centred(size.z, shard + 1, shards);
            const bool paved = road && std::abs(left + right) / 2 > roadway_half_m;
            const float top = paved ? kerb_m : 0;
            Corners crust = corners_of({{left, top - 0.32f, 0}, {right, top - 0.01f, 0.05f}});
            for (const unsigned corner : {6U, 7U}) crust[corner].z = random.between(0.05f, 0.36f);
            site.trim().hull(
                crust, (paved ? site.palette.paving : (road ? site.palette.asphalt : material.paint)).damped(0.5f),
                face::mounted);
            for (int rock = 0; rock < static_cast<int>(size.y / 7) && rock < 3; ++rock) {
                const float depth_m = random.between(0.9f, glm::min(size.y - 1, 4.0f + 4 * static_cast<float>(rock)));
                const Vec3 lump = Vec3(1.1f, 0.7f, 0.6f) + random.in_box({0.5f, 0.3f, 0.1f});
                const Paint paint = (random.chance(0.5f) ? site.palette.soil : site.palette.stone).damped(0.7f);
                // Stood out from the face, so that its open underside is in the soil.
                add_chunk(site.trim().at({(left + right) / 2, -depth_m, 0}, rotation(0, pi / 2)), random, Vec3(0),
                          {lump.x, lump.z, lump.y}, paint, 0.1f);
            }
        }
    }

    void dress_break(const Site& site) const {
        Random& random = site.random;
        for (int spot = steps_in(size.z, 1.2f); spot > 0; --spot) {
            const Vec3 lip{random.spread(size.z / 2 - 0.2f), 0, 0.1f};
            const float height_m = random.between(0.3f, 0.6f);
            grow_tuft(site, lip - Vec3(0, 0, 0.25f), height_m, 7);
            if (spot % 2 == 0) hang_vines(site, lip + Vec3(-0.4f, 0, 0.3f), lip + Vec3(0.4f, 0, 0.3f), 3.5f);
            if (spot % 3 == 0) add_rebar(site, lip - Vec3(0, 0.3f, 0), {0, -0.4f, 0.9f}, 2);
        }
        for (int pipe = steps_in(size.z, 6); pipe > 0 && size.y > 3; --pipe) {
            const Vec3 root = Vec3(0, -1.7f, -0.1f) + random.in_box({size.z * 0.4f, 0.7f, 0});
            const float radius_m = random.between(0.14f, 0.42f);
            const Vec3 mouth = root + Vec3(0, -0.15f, 0.95f);
            site.trim().tube({root, radius_m}, {mouth, radius_m}, 6, site.palette.rust.damped(0.6f));
            site.trim().tube({glm::mix(root, mouth, 1.02f), radius_m * 0.7f}, {glm::mix(root, mouth, 1.03f), 0}, 6,
                             site.palette.interior, Shading::smooth, Ends::open);
        }
    }
};

}  // namespace

KindList ground_kinds() {
    return {kind_of<Ground>("ground", "A thick slab of earth or road. Its origin is the middle of its top.")};
}

}  // namespace tidefold
