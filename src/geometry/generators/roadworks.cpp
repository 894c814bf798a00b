// What is laid into a road, and what the sea has left on one.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

struct Steps {
    Vec3 size{3.6f, 1.5f, 4};
    MaterialChoice material{"trim"};

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.2f, 30);
        material.describe(fields, materials, "material", "What they are made of.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Site growth = workshop.part(Role::scenery);
        const int count = steps_in(size.y, 0.23f);
        const int stones = glm::min(steps_in(size.z, 3), 8);
        site.distant().prism(std::to_array<Vec2>({{-size.x / 2, 0}, {size.x / 2, 0}, {-size.x / 2, size.y}}),
                             -size.z / 2, size.z / 2, material.paint);
        for (int step = 0; step < count; ++step) {
            const Bounds box{
                {along_centred(size.x, step, count), 0, -size.z / 2},
                {along_centred(size.x, step + 1, count), size.y * share_of(count - step, count), size.z / 2}};
            site.collide(box, material.surface);
            for (int stone = 0; stone < stones; ++stone) {
                Bounds block = box;
                block.min.z = along_centred(size.z, stone, stones);
                block.max.z = along_centred(size.z, stone + 1, stones);
                const Faces ends = (stone == 0 ? face::back : 0) | (stone + 1 == stones ? face::front : 0) |
                                   (step == 0 ? face::left : 0);
                const float verge = std::abs(block.centre().z) / size.z;
                site.close().box(block, material.paint.shaded(site.random.between(0.7f, 1)).damped(0.2f + verge * 1.5f),
                                 face::top | face::right | ends);
                if (site.random.chance(0.3f + verge)) {
                    grow_tuft(growth, {box.min.x + 0.08f, box.max.y, site.random.between(block.min.z, block.max.z)},
                              0.4f, 6);
                }
            }
        }
    }
};

struct Stripes {
    Vec2 size{3, 8};
    float pitch_m = 1;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.1f, 60}, "The length of each bar, along x, and the width of the row, along z.");
        fields.number("pitch_m", pitch_m, {0.3f, 60}, "From one bar to the next. Half of it is paint.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        const int bars = steps_in(size.y, pitch_m);
        for (int bar = 0; bar < bars; ++bar) {
            const Paint paint = site.palette.road_paint.damped(site.random.between(0, 0.5f));
            site.body().box({{-size.x / 2, 0, along_centred(size.y, 4 * bar + 1, 4 * bars)},
                             {size.x / 2, decal_m / 2, along_centred(size.y, 4 * bar + 3, 4 * bars)}},
                            paint, face::top);
        }
    }
};

struct Boat {
    float length_m = 8;
    Vec3 colour = hex_colour(0x3f6f8a);
    std::string text;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("length", length_m, {2, 40}, "From stern to bow. From 6 m it has a wheelhouse and a mast.");
        fields.colour("colour", colour, "The paint of its hull.");
        describe_lettering(fields, "text", text, "Its name.");
    }

    /// One side of the hull, from the keel up to the rail, at a share of the way from stern to bow.
    [[nodiscard]] std::array<Vec3, 4> rib(int station) const {
        constexpr std::array along{-0.5f, -0.25f, 0.15f, 0.36f, 0.5f};
        constexpr std::array beams{0.12f, 0.16f, 0.16f, 0.1f, 0.0f};
        constexpr std::array sheers{0.22f, 0.2f, 0.2f, 0.235f, 0.29f};
        const float x = along[station];
        const float rake = station == 4 ? 0.1f : 0;
        return {Vec3(x - rake, 0, 0) * length_m, Vec3(x - rake / 2, 0.08f, beams[station] * 0.85f) * length_m,
                Vec3(x, sheers[station] - 0.035f, beams[station]) * length_m,
                Vec3(x, sheers[station], beams[station]) * length_m};
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Paint white = site.palette.paint.tinted(hex_colour(0xe4e0d4));
        const std::array strakes{site.palette.paint.tinted(hex_colour(0x8a4a3c)).damped(0.8f),
                                 site.palette.paint.tinted(colour).damped(0.25f), white};
        const auto port = [](const Vec3& point) { return point * Vec3(1, 1, -1); };
        for (std::size_t strake = 0; strake < strakes.size(); ++strake) {
            const Paint& paint = strakes[strake];
            const auto stern = rib(0);
            site.body().quad(port(stern[strake]), stern[strake], stern[strake + 1], port(stern[strake + 1]), paint);
            for (int station = 0; station < 4; ++station) {
                const auto aft = rib(station);
                const auto fore = rib(station + 1);
                site.body().quad(aft[strake], fore[strake], fore[strake + 1], aft[strake + 1], paint);
                site.body().quad(port(fore[strake]), port(aft[strake]), port(aft[strake + 1]), port(fore[strake + 1]),
                                 paint);
            }
        }
        for (int station = 0; station < 4; ++station) {
            const auto aft = rib(station);
            const auto fore = rib(station + 1);
            site.body().quad(aft[2], fore[2], port(fore[2]), port(aft[2]), site.palette.wood.shaded(1.5f).damped(0.5f));
            site.body().quad(fore[2], aft[2], aft[3], fore[3], white);
            site.body().quad(port(aft[2]), port(fore[2]), port(fore[3]), port(aft[3]), white);
        }
        for (const int facing : {0, 2}) {
            const Site flank = site.turned(facing).at(Vec3(0, 0.125f, 0.15f) * length_m, rotation(0, 0.278f));
            write_across(flank.trim().at({0, 0, decal_m}), text, Vec2(0.3f, 0.055f) * length_m, white);
            hang_vines(site.turned(facing), Vec3(-0.25f, 0.2f, 0.165f) * length_m,
                       Vec3(-0.17f, 0.2f, 0.165f) * length_m, glm::min(length_m * 0.18f, 3.0f));
        }
        if (length_m >= 6) add_upperworks(site, white);
    }

    void add_upperworks(const Site& site, const Paint& white) const {
        const Vec3 house = Vec3(0.22f, 0.22f, 0.19f) * length_m;
        const Site deck = site.at(Vec3(-0.2f, 0.165f, 0) * length_m);
        deck.body().box(standing_box(house), white, face::sides);
        deck.body().box(standing_box(house * Vec3(1.2f, 0.07f, 1.2f), {0, house.y, 0}),
                        site.palette.paint.tinted(colour));
        deck.body().tube({{-house.x * 0.2f, house.y, 0}, house.z * 0.16f},
                         {{-house.x * 0.26f, house.y * 1.5f, 0}, house.z * 0.14f}, 6, site.palette.rust);
        for (int side = 0; side < 4; ++side) {
            const Vec2 half = side % 2 == 0 ? Vec2(house.x, house.z) * 0.5f : Vec2(house.z, house.x) * 0.5f;
            for (const float left : {-0.8f, 0.1f}) {
                deck.turned(side).trim().panel({left * half.x, house.y * 0.55f},
                                               {(left + 0.7f) * half.x, house.y * 0.86f}, half.y + decal_m,
                                               site.palette.glass);
            }
        }
        const Vec3 foot = Vec3(0.14f, 0.165f, 0) * length_m;
        const Vec3 head = Vec3(0.12f, 0.74f, 0) * length_m;
        site.body().tube({foot, length_m * 0.012f}, {head, length_m * 0.007f}, 4, site.palette.bark.shaded(1.5f));
        site.trim().beam(glm::mix(foot, head, 0.3f), Vec3(0.42f, 0.52f, 0.08f) * length_m, Vec2(length_m * 0.012f),
                         site.palette.bark);
        for (const Vec3& stay : {rib(4)[3], rib(2)[3], rib(2)[3] * Vec3(1, 1, -1), Vec3(-0.12f, 0.4f, 0) * length_m}) {
            site.line(head, stay, site.palette.iron);
        }
    }
};

}  // namespace

KindList roadwork_kinds() {
    return {kind_of<Steps>("steps", "A flight of steps that goes down towards +X."),
            kind_of<Stripes>("stripes", "Worn bars of paint on a road."),
            kind_of<Boat>("boat", "A fishing boat with its bow to +X, standing on its keel. It does not collide.")};
}

}  // namespace tidefold
