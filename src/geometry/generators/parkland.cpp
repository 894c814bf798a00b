// Cast iron from a promenade, with the detail to be seen from a few steps away.
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

struct ParkBench {
    float length_m = 1.9f;
    float broken = 0.25f;
    Vec3 colour = hex_colour(0x8fb0a4);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("length", length_m, {0.6f, 6}, "Along x.");
        fields.number("broken", broken, {0, 1}, "The chance that each slat has snapped.");
        fields.colour("colour", colour, "The paint of its slats.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.4f);
        for (const float z : {0.22f, 0.07f, -0.08f}) add_slat(site, {0, 0.45f, z}, {0.11f, 0.04f}, paint);
        for (const float y : {0.6f, 0.76f, 0.92f}) add_slat(site, {0, y, 0.01f - 0.33f * y}, {0.04f, 0.1f}, paint);
        for (const float side : both_sides) {
            const Site end = site.at({side * (length_m / 2 - 0.12f), 0, 0});
            add_iron(end, std::to_array<Vec2>({{-0.36f, 0}, {-0.2f, 0.22f}, {-0.18f, 0.42f}, {-0.36f, 0.98f}}));
            add_iron(end, std::to_array<Vec2>({{0.34f, 0}, {0.22f, 0.16f}, {0.28f, 0.4f}, {-0.18f, 0.4f}}));
            add_iron(end, std::to_array<Vec2>({{0.24f, 0.4f}, {0.31f, 0.58f}, {0.22f, 0.68f}, {-0.26f, 0.68f}}));
        }
        site.collide(standing_box({length_m, 0.47f, 0.55f}), Surface::wood);
    }

    /// One that has snapped droops from its end.
    void add_slat(const Site& site, const Vec3& middle, Vec2 section, const Paint& paint) const {
        const Vec3 half{site.random.chance(0.5f) ? length_m / 2 : -length_m / 2, 0, 0};
        Vec3 end = middle + half;
        if (site.random.chance(broken)) {
            end = middle + half * site.random.between(-0.2f, 0.4f);
            end.y -= site.random.between(0.02f, 0.16f);
        }
        site.body().beam(middle - half, end, section, paint.shaded(site.random.between(0.75f, 1.1f)));
    }

    /// `path` is in z and y.
    static void add_iron(const Site& end, std::span<const Vec2> path) {
        std::vector<TubePoint> points;
        for (const Vec2 point : path) points.push_back({{0, point.y, point.x}, 0.036f});
        end.body().tube(points, 3, end.palette.iron, Shading::smooth, Ends::open);
    }
};

struct LanternPost {
    float height_m = 4;
    Vec3 colour = hex_colour(0x2f4446);
    MaterialChoice glass{"glass"};

    void describe(Fields& fields, Materials materials) {
        fields.number("height", height_m, {2, 8}, "To the foot of its lantern, which is 0.9 m tall.");
        fields.colour("colour", colour, "Its paint.");
        glass.describe(fields, materials, "glass", "What its panes are made of. A lit one needs a `lamp` as well.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Paint iron = site.palette.paint.tinted(colour).damped(0.7f, 1.5f);
        site.body().tube(std::to_array<TubePoint>({{world_up * -0.2f, 0.2f},
                                                   {world_up * 0.7f, 0.15f},
                                                   {world_up * 0.9f, 0.075f},
                                                   {world_up * (height_m - 0.2f), 0.05f},
                                                   {world_up * height_m, 0.13f}}),
                         6, iron);
        const Vec3 rest = world_up * (height_m - 0.45f);
        site.trim().beam(rest - Vec3(0.38f, 0, 0), rest + Vec3(0.38f, 0, 0), Vec2(0.05f), iron);
        site.collide(standing_box({0.2f, height_m, 0.2f}), Surface::metal);

        const Site lantern = site.askew(world_up * height_m, 0.08f);
        const Vec3 low{0.12f, 0, 0.12f};
        const Vec3 high{0.24f, 0.5f, 0.24f};
        const Vec3 mirror{-1, 1, 1};
        for (int side = 0; side < 4; ++side) {
            const MeshBuilder face = lantern.turned(side).body();
            face.quad(low * mirror, low, high, high * mirror, glass.paint);
            face.beam(low, high, Vec2(0.04f), iron, Ends::open);
            const Vec3 eave = high * Vec3(1.3f, 1, 1.3f);
            face.triangle(eave * mirror, eave, world_up * 0.74f, iron);
            face.triangle(eave, eave * mirror, world_up * high.y, iron);
        }
        lantern.trim().tube({world_up * 0.68f, 0.06f}, {world_up * 0.92f, 0}, 4, iron, Shading::smooth, Ends::open);
    }
};

}  // namespace

KindList parkland_kinds() {
    return {kind_of<ParkBench>("park_bench", "A slatted bench with iron ends. Its seat collides as backdrop."),
            kind_of<LanternPost>("lantern_post", "An old iron lamp post, which collides as backdrop.")};
}

}  // namespace tidefold
