// What people brought with them when they fled, and what they made of it when they could go no further.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

Vec3 faded_colour(Random& random) {
    constexpr std::array<std::uint32_t, 7> colours{0xa8574a, 0x4f7f86, 0xc2a65a, 0x7d5a3c,
                                                   0x5f6fa0, 0xc9bda4, 0x8a5570};
    return hex_colour(pick(random, colours));
}

/// It lies on the origin. An open one has its lid thrown back and its clothes hanging out.
void add_suitcase(const Site& site, const Vec3& size, bool open) {
    const Paint hide = site.palette.cloth.tinted(faded_colour(site.random)).damped(0.2f);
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

struct OpenDoor {
    Vec3 colour = hex_colour(0x4f6fa8);
    float swing = radians(58);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.colour("colour", colour, "Its paint.");
        fields.angle("swing", swing, {5, 90}, "How far it stands open.");
    }

    void build(Workshop& workshop) const {
        constexpr float width_m = 1.05f;
        const Site site = workshop.part(Role::scenery);
        const Paint paint = site.palette.paint.tinted(colour).damped(0.2f);
        site.body().panel({-width_m, 0.28f}, {0, 0.9f}, 2 * decal_m, site.palette.interior.shaded(0.4f));
        const Site door = site.at(Vec3(0), rotation(swing));
        door.body().box({{-width_m, 0.26f, -0.04f}, {0, 0.9f, 0.05f}}, paint);
        const std::array<Vec3, 4> frame{
            {{-0.04f, 0.9f, 0}, {-0.45f, 1.36f, -0.1f}, {0.04f - width_m, 1.36f, -0.1f}, {0.04f - width_m, 0.9f, 0}}};
        for (std::size_t bar = 0; bar + 1 < frame.size(); ++bar)
            door.trim().beam(frame[bar], frame[bar + 1], {0.07f, 0.07f}, paint, Ends::open);
    }
};

/// A panelled house door that lies face up, along z.
void add_house_door(const Site& site) {
    const Paint paint = site.palette.paint.tinted(faded_colour(site.random)).damped(0.25f);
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

struct Camp {
    Vec3 colour = hex_colour(0x4f7f9a);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.colour("colour", colour, "The colour of its tarpaulin.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        pitch_tent(site);
        // Two beds, and one is a child's.
        for (const Vec2 bed : {Vec2(-0.45f, 1.8f), Vec2(0.5f, 1.1f)}) {
            const Site mat = site.askew({bed.x, 0, 0.3f}, 0.03f);
            mat.body().box(standing_box({0.65f, 0.12f, bed.y}), site.palette.cloth.tinted(faded_colour(site.random)),
                           face::standing);
            mat.trim().ellipsoid({0, 0.16f, 0.22f - bed.y / 2}, {0.24f, 0.09f, 0.16f}, 5,
                                 site.palette.cloth.tinted(hex_colour(0xe4e0d4)));
        }
        for (int tin = 0; tin < 7; ++tin) {
            const Vec3 foot = Vec3(1.6f, 0, 1.2f) + site.random.in_box({0.45f, 0, 0.45f});
            site.trim().tube({foot, 0.07f}, {foot + world_up * 0.16f, 0.07f}, 5,
                             tin % 2 == 0 ? site.palette.steel : site.palette.rust);
        }
        hang_washing(site, {0, 1.8f, 1}, {-3, 2, -0.4f});
    }

    void pitch_tent(const Site& site) const {
        const Paint tarpaulin = site.palette.cloth.tinted(colour).damped(0.25f);
        const std::array<Vec3, 3> ridge{{{0, 1.8f, 1}, {0, 1.55f, 0}, {0, 1.7f, -1}}};
        for (const float side : both_sides) {
            for (std::size_t half = 0; half + 1 < ridge.size(); ++half) {
                const Vec3 hem{side * 1.3f, 0.05f, ridge[half].z};
                const Paint paint = tarpaulin.shaded(site.random.between(0.75f, 1));
                site.body().quad(ridge[half], hem, hem - Vec3(0, 0, 1), ridge[half + 1], paint);
            }
        }
        site.body().triangle({-1.3f, 0, -1}, {1.3f, 0, -1}, ridge[2], tarpaulin.shaded(0.4f));
        site.trim().beam({0.05f, 0, 1}, ridge[0] + world_up * 0.2f, {0.07f, 0.07f}, site.palette.wood);
    }

    static void hang_washing(const Site& site, const Vec3& from, const Vec3& to) {
        site.line(from, to, site.palette.trim);
        site.trim().beam(horizontal(to), to + world_up * 0.1f, {0.07f, 0.07f}, site.palette.wood);
        for (const float share : {0.25f, 0.5f, 0.75f}) {
            const Vec3 left = glm::mix(from, to, share - 0.08f);
            const Vec3 right = glm::mix(from, to, share + 0.08f);
            const Vec3 drop = world_up * site.random.between(0.4f, 0.8f);
            site.trim().quad(left, left - drop, right - drop * 0.9f, right,
                             site.palette.cloth.tinted(faded_colour(site.random)));
        }
    }
};

}  // namespace

KindList belonging_kinds() {
    return {kind_of<Luggage>("luggage", "Suitcases, strewn or piled. They do not collide."),
            kind_of<OpenDoor>("open_door", "A saloon's open door, hinged at the origin on a flank at z = 0."),
            kind_of<Raft>("raft",
                          "House doors lashed over drums, with a sheet for a sail. Its origin is at the waterline."),
            kind_of<Camp>("camp", "A tarpaulin over two beds, open towards +Z, with tins and washing.")};
}

}  // namespace tidefold
