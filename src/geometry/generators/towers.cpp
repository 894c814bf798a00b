// Seen through so much haze that little but the outline is left, so the outline gets the triangles.
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

constexpr float floor_m = 3.6f;
constexpr float standoff_m = 0.25f;  // far enough off the wall for the depth buffer at several hundred metres

/// Calls `dress(wall, width)` for each side of a box, with the wall as the plane z = 0.
template <typename Dress>
void for_each_wall(const Site& site, const Vec3& size, const Dress& dress) {
    for (int side = 0; side < 4; ++side) {
        const bool end = side % 2 == 1;
        dress(site.turned(side).at({0, 0, (end ? size.x : size.z) / 2}), end ? size.z : size.x);
    }
}

void add_window_bands(const Site& site, const Vec3& size, const Vec3& colour) {
    for_each_wall(site, size, [&](const Site& wall, float width_m) {
        const int columns = steps_in(width_m, 5);
        for (int floor = 1; floor < steps_in(size.y, floor_m); ++floor) {
            const float level = floor_m * static_cast<float>(floor);
            const int gap = site.random.below(columns * 5);
            const Paint glass = site.palette.tower.tinted(colour * Vec3(0.16f, 0.2f, 0.26f));
            const auto band = [&](int from, int to) {
                wall.trim().panel({along_centred(width_m * 0.94f, from, columns), level - 1},
                                  {along_centred(width_m * 0.94f, to, columns), level + 0.9f}, standoff_m, glass);
            };
            band(0, glm::min(gap, columns));
            if (gap < columns) band(gap + 1, columns);
        }
        for (int creeper = 0; creeper < columns; ++creeper) {
            const Vec3 chance = site.random.in_box(Vec3(1));
            const Vec3 top{chance.x * (width_m / 2 - 2), size.y * (0.7f + 0.3f * chance.y), 3 * standoff_m};
            const Vec3 half{1.4f + 0.6f * chance.z, 0, 0};
            wall.trim().triangle(top + half, top - half, top - Vec3(0, size.y * (0.25f + 0.12f * chance.z), 0),
                                 site.palette.thicket.tinted(Greens{}.at(0.25f)));
        }
        for (int rib = 1; rib < columns; ++rib) {
            const float x = along_centred(width_m * 0.94f, rib, columns);
            wall.trim().panel({x - 0.45f, 0}, {x + 0.45f, size.y}, 2 * standoff_m, site.palette.tower.tinted(colour));
        }
    });
}

/// Bare floors and columns, which shrink towards one corner as they rise.
void add_skeleton(const Site& site, Vec3 size, int floors, const Paint& paint) {
    const Vec3 corner = glm::sign(site.random.in_box({1, 0, 1}));
    const Vec3 anchor = corner * size * 0.5f;
    for (int floor = 0; floor < floors; ++floor) {
        size.x *= site.random.between(0.62f, 0.95f);
        size.z *= site.random.between(0.62f, 0.95f);
        const Site level = site.at(anchor - corner * size * 0.5f + Vec3(0, floor_m * static_cast<float>(floor), 0));
        level.body().box(standing_box({size.x, 0.7f, size.z}, {0, floor_m - 0.7f, 0}), paint);
        level.body().box(standing_box({size.x * 0.4f, floor_m, size.z * 0.4f}, corner * size * 0.29f), paint,
                         face::sides);
        for_each_wall(level, size, [&](const Site& wall, float width_m) {
            const int columns = steps_in(width_m, 7);
            for (int column = 0; column < columns; ++column) {
                const float x = along_centred(width_m, column, columns) + 0.6f;
                const float tall_m = floor_m * (site.random.chance(0.25f) ? 1.7f : 1);
                wall.body().tube({{x, 0, -0.6f}, 0.7f}, {{x, tall_m, -0.6f}, 0.7f}, 3, paint, Shading::smooth,
                                 Ends::open);
            }
        });
    }
}

struct Tower {
    Vec3 size{18, 70, 18};
    Vec3 colour = hex_colour(0x9a978f);
    int bare_floors = 3;
    int tiers = 2;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 4, 160);
        fields.colour("colour", colour, "The colour of its concrete.");
        fields.integer("bare_floors", bare_floors, {0, 8},
                       "Floors stripped to their frame, on top of `size`. With none it has a mast.");
        fields.integer("tiers", tiers, {1, 4}, "How many ever narrower blocks it is stacked from.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.far_part();
        Random& random = workshop.random;
        const Paint concrete = site.palette.tower.tinted(colour);
        // Deep enough to stay in the ground when the tower leans.
        site.body().box({size * Vec3(-0.5f, 0, -0.5f) - Vec3(0, size.x, 0), size * Vec3(0.5f, 0, 0.5f)}, concrete,
                        face::sides);
        Vec3 tier = size;
        Vec3 foot(0);
        for (int index = 0; index < tiers; ++index) {
            tier.y = (size.y - foot.y) * (index + 1 == tiers ? 1 : 0.62f);
            if (index > 0) {
                const Vec3 narrower = tier * Vec3(0.74f, 1, 0.8f);
                foot += random.in_box((tier - narrower) * 0.5f);
                tier = narrower;
            }
            site.body().box(standing_box(tier, foot), concrete, face::standing);
            add_window_bands(site.at(foot), tier, colour);
            foot.y += tier.y;
            for (int clump = 0; clump < 3; ++clump) {
                const Vec3 edge = level_direction(random.spread(pi)) * tier * 0.5f;
                grow_clump(site, foot + edge + world_up, {3, 2, 3}, 3);
            }
        }
        add_skeleton(site.at(foot), tier, bare_floors, concrete);
        if (bare_floors == 0) {
            site.body().box(standing_box({tier.x * 0.4f, 4, tier.z * 0.4f}, foot), concrete, face::standing);
            site.body().tube({foot, 0.9f}, {foot + Vec3(0.6f, size.y * 0.22f, 0), 0.2f}, 4, concrete);
        }
    }
};

struct Skyline {
    Vec3 size{120, 30, 30};
    bool windows = false;
    Vec3 colour = hex_colour(0x94908c);

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 8, 600);
        fields.colour("colour", colour, "The colour of its blocks.");
        fields.flag("windows", windows, "Gives them windows, which haze hides past about 100 m.");
        if (windows && size.y > 40) fields.reject("windows", "a row over 40 m tall cannot have windows; use towers");
    }

    void build(Workshop& workshop) const {
        Random& random = workshop.random;
        const int blocks = steps_in(size.x, 11);
        for (int index = 0; index < blocks; ++index) {
            const Vec3 block = Vec3(11, size.y * 0.68f, 11) + random.in_box({3, size.y * 0.32f, 3});
            const Vec3 foot = Vec3(along_centred(size.x, index, blocks) + 5, -1, 0) + random.in_box({2, 0, size.z / 2});
            const Site site = workshop.far_part().askew(foot, 0.04f);
            const Vec3 shade = colour * random.between(0.7f, 1.1f);
            const Paint concrete = site.palette.tower.tinted(shade);
            site.body().box(standing_box(block), concrete, face::standing);
            if (windows) add_window_bands(site, block, shade);
            for (int stump = 0; stump < 2; ++stump) {
                const Vec3 extra = Vec3(3.5f, 3, 4) + random.in_box(Vec3(2));
                const Vec3 place = random.in_box(horizontal(block - extra) * 0.5f);
                site.body().box(standing_box(extra, place + Vec3(0, block.y, 0)), concrete, face::standing);
            }
        }
    }
};

}  // namespace

KindList tower_kinds() {
    return {kind_of<Tower>("tower", "A far tower block with a ruined top. Give it `roll` or `pitch` to make it lean."),
            kind_of<Skyline>("skyline", "A row of far, plain blocks along x.")};
}

}  // namespace tidefold
