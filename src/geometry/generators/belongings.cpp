// What people brought with them when they fled, and what they made of it when they could go no further.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/wares.hpp"

namespace tidefold {
namespace {

/// It lies on the origin. An open one has its lid thrown back and its clothes hanging out.
void add_suitcase(const Site& site, const Vec3& size, bool open) {
    const Paint hide = site.palette.cloth.tinted(faded_dye(site.random)).damped(0.2f);
    site.body().box(standing_box(size), hide, face::standing);
    site.trim().box(centred_box({0, size.y / 2, size.z / 2 + 0.03f}, {0.2f, 0.06f, 0.08f}), site.palette.rubber,
                    face::top | face::front);
    if (open) {
        site.at({0, size.y, -size.z / 2}, rotation(0, -1.9f))
            .body()
            .box({{-size.x / 2, 0, 0}, {size.x / 2, 0.06f, size.z}}, hide);
        const Paint linen = site.palette.cloth.tinted(hex_colour(0xe4e0d4));
        add_chunk(site.trim(), site.random, {0.05f, size.y, 0.1f}, size * Vec3(0.8f, 0.5f, 0.9f), linen, 0.15f);
        return;
    }
    for (const float side : both_sides) {
        site.trim().box(standing_box({0.07f, size.y + decal_m, size.z + decal_m}, {side * size.x * 0.28f, 0, 0}),
                        hide.shaded(0.3f), face::top | face::front | face::back);
    }
}

struct Luggage {
    Vec2 size{2, 1.4f};
    int pieces = 5;
    int layers = 1;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.1f, 30}, "The width and depth that it is strewn over.");
        fields.integer("pieces", pieces, {1, 40}, "How many cases lie on the ground.");
        fields.integer("layers", layers, {1, 4}, "How high they may be piled. Only those on top lie open.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        Random& random = workshop.random;
        for (int piece = 0; piece < pieces; ++piece) {
            // Spread evenly along x, so that few lie inside one another.
            Vec3 foot{size.x * (share_of(2 * piece + 1, 2 * pieces) - 0.5f), 0, random.spread(size.y / 2)};
            for (int left = 1 + random.below(layers); left > 0; --left) {
                const Vec3 bulk = Vec3(0.8f, 0.28f, 0.52f) + random.in_box({0.2f, 0.07f, 0.1f});
                const float yaw = random.spread(pi);
                const bool open = left == 1 && random.chance(0.25f);
                add_suitcase(site.askew(foot, 0.12f, yaw), bulk, open);
                foot.y += bulk.y;
            }
        }
    }
};

/// A panelled house door that lies face up, along z.
void add_house_door(const Site& site) {
    const Paint paint = site.palette.paint.tinted(faded_dye(site.random)).damped(0.25f);
    site.body().box(standing_box({0.86f, 0.07f, 2.05f}), paint, face::standing);
    for (const float x : {-0.19f, 0.19f}) {
        for (const float z : {-0.48f, 0.44f})
            site.trim().box(standing_box({0.24f, 0.07f + decal_m, 0.7f}, {x, 0, z}), paint.shaded(0.5f), face::top);
    }
    site.trim().box(standing_box(Vec3(0.08f), {0.36f, 0.07f, 0}), site.palette.steel, face::standing);
}

struct Raft {
    int doors = 4;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.integer("doors", doors, {2, 10}, "How many lie side by side along x, each 0.9 m wide.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const float length_m = 0.9f * static_cast<float>(doors);
        for (int door = 0; door < doors; ++door) {
            const float z = site.random.spread(0.14f);
            add_house_door(site.askew({along_centred(length_m, door, doors) + 0.45f, 0.26f, z}, 0.04f));
        }
        for (const float side : both_sides) {
            const Vec3 end{length_m / 2 + 0.15f, 0.36f, side * 0.8f};
            site.trim().beam(end * Vec3(-1, 1, 1), end, {0.1f, 0.07f}, site.palette.wood);
            for (const float x : {-0.3f * length_m, 0.3f * length_m}) {
                site.body().tube({{x - 0.45f, 0, side * 0.85f}, 0.3f}, {{x + 0.45f, 0, side * 0.85f}, 0.3f}, 6,
                                 site.palette.paint.tinted(hex_colour(0x35607f)).damped(0.5f));
            }
        }
        const Vec3 head{0.15f, 2.9f, 0.1f};
        site.body().beam({0, 0.3f, 0}, head, {0.09f, 0.09f}, site.palette.wood);
        site.body().triangle(head, {0.06f, 0.9f, 0.05f}, {length_m * 0.42f, 1.1f, 0.5f},
                             site.palette.cloth.tinted(hex_colour(0xe4e0d4)).damped(0.15f));
        for (const float side : both_sides) site.line(head, {side * length_m / 2, 0.35f, 0}, site.palette.wood);
        add_suitcase(site.askew({-0.3f * length_m, 0.34f, 0}, 0.05f, 1), {0.75f, 0.28f, 0.5f}, false);
    }
};

}  // namespace

KindList belonging_kinds() {
    return {kind_of<Luggage>("luggage", "Suitcases, strewn or piled. They do not collide."),
            kind_of<Raft>("raft",
                          "House doors lashed over drums, with a sheet for a sail. Its origin is at the waterline.")};
}

}  // namespace tidefold
