// The outer wall of a building that can be entered, and the roofs and towers that go with it.
#include <string>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/fittings.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

constexpr float thickness_m = 0.35f;
constexpr float pane_z = -0.2f;
constexpr float pier_m = 0.9f;
constexpr float door_height_m = 3.2f;
constexpr float parapet_m = 1.1f;
constexpr int arch_sides = 6;
constexpr Faces both_faces = face::front | face::back;
constexpr Faces standing_out = face::front | face::left | face::right;

/// A window centred on x = 0. With no rise, its head is square.
struct Light {
    float half_m;
    float sill_m;
    float spring_m;
    float rise_m;

    [[nodiscard]] Vec3 on_arch(int corner, float z, float out_m = 0) const {
        const float angle = pi * share_of(corner, arch_sides);
        return {-(half_m + out_m) * cosine(angle), spring_m + (rise_m + out_m) * sine(angle), z};
    }
};

struct Frontage {
    int bays = 4;
    float bay_m = 4;
    int storeys = 2;
    float storey_m = 4.9f;
    int door = 0;
    MaterialChoice material{"brick"};
    MaterialChoice inside{"cream_plaster"};
    MaterialChoice daylight{"glass"};
    Vec3 joinery = hex_colour(0x2f5f5a);
    std::string text;
    bool awnings = false;
    Vec3 awning_colour = hex_colour(0xb0483a);

    void describe(Fields& fields, Materials materials) {
        fields.integer("bays", bays, {1, 16}, "Each has a tall window on every storey.");
        fields.number("bay", bay_m, {3, 6}, "The width of each.");
        fields.integer("storeys", storeys, {1, 4}, "Under a parapet 1.1 m high.");
        fields.number("storey", storey_m, {4.5f, 8}, "The height of each.");
        fields.integer("door", door, {0, 16}, "The bay, from 1 at -X, that has a doorway 3.2 m high; 0 for none.");
        material.describe(fields, materials, "material", "What its outside is made of.");
        inside.describe(fields, materials, "inside", "What its inside is made of.");
        daylight.describe(fields, materials, "daylight", "Its panes as seen from within: glass, with some emission.");
        fields.colour("joinery", joinery, "The paint on its frames and its fascia.");
        describe_lettering(fields, "text", text, "The name on its fascia.");
        fields.flag("awnings", awnings, "Hangs awnings over most of the lowest windows.");
        fields.colour("awning_colour", awning_colour, "Their stripes.");
        if (door > bays) fields.reject("door", "there are not so many bays; choose one of them, or 0");
    }

    [[nodiscard]] float width_m() const { return bay_m * static_cast<float>(bays); }
    [[nodiscard]] float height_m() const { return storey_m * static_cast<float>(storeys); }
    [[nodiscard]] float middle_of(int bay) const { return along_centred(width_m(), 2 * bay + 1, 2 * bays); }

    void build(Workshop& workshop) const {
        const Site wall = workshop.fixed_part(Role::solid);
        // A part of their own, so that they cast no shadow.
        const Site panes = workshop.fixed_part(Role::scenery);
        const Site hung = workshop.fixed_part(Role::scenery);
        const auto occlude = [&](Vec2 least, Vec2 most) {
            panes.occlude(least, most, pane_z);
            panes.turned(2).occlude({-most.x, least.y}, {-least.x, most.y}, -pane_z);
        };
        for (const Bounds& box : closed_parts()) {
            wall.collide(box, material.surface);
            if (box.min.y == 0) occlude(Vec2(box.min), Vec2(box.max));
        }
        if (door > 0) occlude({-width_m() / 2, door_height_m}, {width_m() / 2, height_m() + parapet_m});
        for (int pier = 0; pier <= bays; ++pier) add_pier(wall, hung, pier);
        for (int bay = 0; bay < bays; ++bay) {
            const Vec3 foot{middle_of(bay), 0, 0};
            const bool entrance = bay + 1 == door;
            if (entrance) add_entrance(wall.at(foot), hung.at(foot));
            for (int storey = entrance ? 1 : 0; storey < storeys; ++storey) {
                const Vec3 floor = foot + world_up * (storey_m * static_cast<float>(storey));
                const float half_m = (bay_m - pier_m) / 2;
                const Light light =
                    storey == 0 ? Light{half_m, 0.6f, storey_m - 1.2f, 0} : Light{half_m, 0.7f, storey_m - 2.1f, 1.4f};
                add_window(wall.at(floor), light);
                glaze(panes.at(floor), light);
            }
            if (awnings && !entrance && workshop.random.chance(0.7f)) {
                add_awning(hung.at(foot + Vec3(0, storey_m - 1.25f, 0.1f)), bay_m - pier_m, awning_colour);
            }
        }
        add_bands(wall, hung);
    }

    /// The whole wall, less its doorway.
    [[nodiscard]] std::vector<Bounds> closed_parts() const {
        const Bounds whole{{-width_m() / 2, 0, -thickness_m}, {width_m() / 2, height_m() + parapet_m, 0}};
        if (door == 0) return {whole};
        const float left = middle_of(door - 1) - (bay_m - pier_m) / 2;
        const float right = left + bay_m - pier_m;
        return {{whole.min, {left, whole.max.y, 0}},
                {{left, door_height_m, whole.min.z}, {right, whole.max.y, 0}},
                {{right, 0, whole.min.z}, whole.max}};
    }

    /// Through the wall's thickness, with its own material on either face.
    void fill(const Site& site, Vec2 least, Vec2 most, Faces reveals) const {
        const Bounds box{{least, -thickness_m}, {most, 0}};
        site.body().box(box, material.paint.damped(0.6f, 3), face::front);
        site.body().box(box, inside.paint.damped(0.5f, 2), face::back | reveals);
    }

    void add_pier(const Site& site, const Site& hung, int pier) const {
        const float x = along_centred(width_m(), pier, bays);
        const float left = pier == 0 ? x : x - pier_m / 2;
        const float right = pier == bays ? x : x + pier_m / 2;
        fill(site, {left, 0}, {right, height_m()}, face::left | face::right);
        const Paint stone = site.palette.trim.damped(0.7f, 2.5f);
        const float middle = (left + right) / 2;
        const float wide_m = (right - left) * 0.62f;
        site.close().box(standing_box({wide_m, height_m(), 0.36f}, {middle, 0, 0}), stone, standing_out);
        site.trim().box(standing_box({wide_m + 0.2f, 0.8f, 0.5f}, {middle, 0, 0}), stone, standing_out | face::top);
        const Vec3 top{middle, height_m() + parapet_m, -0.12f};
        hung.trim().box(standing_box({0.55f, 0.3f, 0.55f}, top), stone, face::standing);
        if (hung.random.chance(0.7f)) hung.trim().ellipsoid(top + world_up * 0.55f, Vec3(0.3f), 4, stone);
    }

    void add_window(const Site& site, const Light& light) const {
        const float head_m = light.spring_m + light.rise_m;
        fill(site, {-light.half_m, 0}, {light.half_m, light.sill_m}, face::top);
        fill(site, {-light.half_m, head_m}, {light.half_m, storey_m}, face::bottom);
        for (int side = 0; side < arch_sides && light.rise_m > 0; ++side) {
            const float corner_x = 2 * side < arch_sides ? -light.half_m : light.half_m;
            site.body().triangle(light.on_arch(side, 0), light.on_arch(side + 1, 0), {corner_x, head_m, 0},
                                 material.paint);
            site.body().triangle(light.on_arch(side + 1, -thickness_m), light.on_arch(side, -thickness_m),
                                 {corner_x, head_m, -thickness_m}, inside.paint);
            site.close().quad(light.on_arch(side, -thickness_m), light.on_arch(side + 1, -thickness_m),
                              light.on_arch(side + 1, 0), light.on_arch(side, 0), site.palette.trim);
            site.trim().quad(light.on_arch(side, decal_m), light.on_arch(side + 1, decal_m),
                             light.on_arch(side + 1, decal_m, 0.26f), light.on_arch(side, decal_m, 0.26f),
                             site.palette.trim.shaded(side % 2 == 0 ? 1.1f : 0.9f));
        }
        const Paint frame = site.palette.plain.tinted(joinery);
        const auto bar = [&](Vec2 least, Vec2 most) {
            site.close().box({{least, pane_z - 0.04f}, {most, pane_z + 0.04f}}, frame, both_faces);
        };
        for (const float side : both_sides) {
            const float x = side * light.half_m / 3;
            bar({x - 0.06f, light.sill_m}, {x + 0.06f, head_m});
        }
        const float transom_m = light.rise_m > 0 ? light.spring_m : light.spring_m - 0.8f;
        bar({-light.half_m, transom_m - 0.08f}, {light.half_m, transom_m + 0.08f});
        site.trim().box({{-light.half_m, light.sill_m - 0.15f, 0}, {light.half_m, light.sill_m, 0.14f}},
                        site.palette.trim, face::front | face::top);
    }

    void glaze(const Site& site, const Light& light) const {
        const float transom_m = light.rise_m > 0 ? light.spring_m : light.spring_m - 0.8f;
        const std::array heights{light.sill_m, transom_m, light.spring_m + light.rise_m};
        for (int column = 0; column < 3; ++column) {
            for (std::size_t row = 0; row < 2; ++row) {
                const Bounds pane{{along_centred(2 * light.half_m, column, 3), heights[row], pane_z},
                                  {along_centred(2 * light.half_m, column + 1, 3), heights[row + 1], pane_z}};
                const float grime = site.random.between(0.65f, 1);
                site.close().box(pane, site.palette.glass.shaded(grime < 0.72f ? 0.25f : grime * 1.6f), face::front);
                site.close().box(pane, daylight.paint.shaded(grime), face::back);
            }
        }
        const Bounds whole{{-light.half_m, heights[0], pane_z}, {light.half_m, heights[2], pane_z}};
        site.distant().box(whole, site.palette.glass, face::front);
        site.distant().box(whole, daylight.paint, face::back);
    }

    void add_entrance(const Site& site, const Site& hung) const {
        const float half_m = (bay_m - pier_m) / 2;
        fill(site, {-half_m, door_height_m}, {half_m, storey_m}, face::bottom);
        const Paint paint = site.palette.paint.tinted(joinery).damped(0.5f);
        const Bounds canopy = standing_box({bay_m + 0.3f, 0.4f, 1.7f}, {0, door_height_m + 0.15f, 0.85f});
        hung.body().box(canopy, paint, face::mounted);
        overgrow_top(hung, canopy, 0.7f);
        for (const float side : both_sides) {
            hung.line({side * half_m, canopy.max.y, 1.6f}, {side * half_m, storey_m + 0.6f, 0}, site.palette.iron);
        }
        if (storeys > 1)
            add_blade_sign(hung.at({-bay_m / 2, storey_m + 0.6f, 0}), text.substr(0, text.find(' ')), awning_colour);
    }

    /// The fascia, the cornice and the parapet.
    void add_bands(const Site& site, const Site& hung) const {
        const float half_m = width_m() / 2;
        const Paint stone = site.palette.trim.damped(0.45f);
        site.body().box({{-half_m, storey_m - 1.05f, 0}, {half_m, storey_m, 0.22f}}, site.palette.paint.tinted(joinery),
                        face::mounted);
        site.trim().box({{-half_m, storey_m, 0}, {half_m, storey_m + 0.2f, 0.4f}}, stone, face::mounted);
        site.body().box({{-half_m, height_m() - 0.3f, 0}, {half_m, height_m() + 0.1f, 0.5f}}, stone, face::mounted);
        site.body().box({{-half_m, height_m(), -thickness_m}, {half_m, height_m() + parapet_m, 0}},
                        material.paint.damped(0.5f), face::sides);
        site.body().box(
            {{-half_m, height_m() + parapet_m - 0.14f, -thickness_m - 0.05f}, {half_m, height_m() + parapet_m, 0.08f}},
            stone);
        // The name is repeated, so that the side view always holds some of it.
        const int names = steps_in(width_m(), 18);
        for (int name = 0; name < names; ++name) {
            const Vec3 middle{along_centred(width_m(), 2 * name + 1, 2 * names), storey_m - 0.52f, 0.22f + decal_m};
            write_across(hung.trim().at(middle), text, {glm::min(half_m * 1.8f, 14.0f), 0.72f},
                         site.palette.plain.tinted(hex_colour(0xe8d8a8)));
        }
    }
};

struct GlassVault {
    Vec3 size{12, 2.6f, 10};
    float glazed = 0.4f;
    Vec3 colour = hex_colour(0x3f6b62);

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.5f, 40);
        fields.number("glazed", glazed, {0, 1}, "The share of its panes that are left. The middle ones go first.");
        fields.colour("colour", colour, "The paint on its ribs.");
    }

    void build(Workshop& workshop) const {
        constexpr int facets = 8;
        const Site site = workshop.fixed_part(Role::scenery);
        const Paint iron = site.palette.paint.tinted(colour);
        const int bays = steps_in(size.x, 2);
        const auto joint = [&](int rib, int facet) {
            const float across = along_centred(2, facet, facets);
            return Vec3(along_centred(size.x, rib, bays), size.y * (1 - square(across)), across * size.z / 2);
        };
        for (int rib = 0; rib <= bays; ++rib) {
            for (int facet = 0; facet < facets; ++facet) {
                const Vec3 from = joint(rib, facet);
                const Vec3 to = joint(rib, facet + 1);
                const float from_middle = glm::length(horizontal((from + to) / size));
                const bool torn = from_middle < 0.45f;
                site.body().tube({from, 0.11f}, {torn ? glm::mix(from, to, 0.3f) + world_up * 0.4f : to, 0.11f}, 3,
                                 iron, Shading::smooth, Ends::open);
                if (rib == 0 || rib == bays) site.line(horizontal(from), from, iron);
                if (rib == bays || torn) continue;
                site.line(from, joint(rib + 1, facet), iron);
                if (site.random.chance(0.12f)) hang_vines(site, from, to, 3.5f);
                if (!site.random.chance(glazed * from_middle)) continue;
                const Vec3 far =
                    glm::mix(joint(rib + 1, facet), joint(rib + 1, facet + 1), site.random.between(0, 1.6f));
                const std::array pane{from, to, far.z < to.z ? far : joint(rib + 1, facet + 1), joint(rib + 1, facet)};
                const Paint glass = site.palette.tiles.tinted(hex_colour(0xb4d4cc)).damped(0.4f);
                site.body().polygon(pane, glass);
                site.body().quad(pane[3], pane[2], pane[1], pane[0], glass);
            }
        }
    }
};

struct Turret {
    float width_m = 3.6f;
    float height_m = 5;
    MaterialChoice material{"brick"};
    Vec3 colour = hex_colour(0x5fa08f);

    void describe(Fields& fields, Materials materials) {
        fields.number("width", width_m, {2.5f, 10}, "Of its square shaft.");
        fields.number("height", height_m, {3, 30}, "Up to the floor of its open belfry.");
        material.describe(fields, materials, "material", "What its shaft is made of.");
        fields.colour("colour", colour, "Its dome.");
    }

    void build(Workshop& workshop) const {
        constexpr float belfry_m = 2.3f;
        const Site site = workshop.part(Role::backdrop);
        const Paint stone = site.palette.trim.damped(0.4f);
        const Bounds shaft = standing_box({width_m, height_m, width_m});
        site.collide(shaft, material.surface);
        site.occlude(shaft);
        site.body().box(shaft, material.paint.damped(0.6f, 3), face::sides);
        site.body().box(standing_box({width_m + 0.5f, 0.3f, width_m + 0.5f}, {0, height_m - 0.29f, 0}), stone);
        site.body().box(standing_box({width_m + 0.2f, 0.3f, width_m + 0.2f}, {0, height_m + belfry_m, 0}), stone);
        const float half_m = width_m / 2;
        for (int side = 0; side < 4; ++side) {
            const Site wall = site.turned(side);
            const Vec3 corner{half_m - 0.3f, 0, half_m - 0.3f};
            wall.body().box(standing_box({0.4f, belfry_m, 0.4f}, corner + world_up * height_m), stone, face::sides);
            wall.trim().box(standing_box({0.7f, height_m - 0.3f, 0.7f}, corner), stone, face::front | face::right);
            add_clock(wall.at({0, height_m - 0.5f - half_m * 0.6f, half_m}), half_m * 0.55f);
        }
        const Vec3 eaves{0, height_m + belfry_m + 0.3f, 0};
        site.body().tube(std::to_array<TubePoint>({{eaves, half_m},
                                                   {eaves + world_up * half_m * 0.55f, half_m * 0.88f},
                                                   {eaves + world_up * half_m, half_m * 0.5f},
                                                   {eaves + world_up * half_m * 1.25f, 0.12f},
                                                   {eaves + world_up * half_m * 2.3f, 0}}),
                         8, site.palette.paint.tinted(colour), Shading::faceted, Ends::open);
    }

    /// Every face has stopped at the same time.
    static void add_clock(const Site& site, float radius_m) {
        site.body().tube({Vec3(0), radius_m * 1.14f}, {{0, 0, 0.08f}, radius_m * 1.14f}, 10, site.palette.iron,
                         Shading::faceted);
        site.body().tube({{0, 0, 0.09f}, radius_m}, {{0, 0, 0.11f}, 0}, 10,
                         site.palette.plain.tinted(hex_colour(0xe8e0c8)), Shading::faceted, Ends::open);
        for (const Vec2 hand : {Vec2(radians(-130), 0.55f), Vec2(radians(55), 0.85f)}) {
            site.trim()
                .at({0, 0, 0.13f}, rotation(0, 0, hand.x))
                .panel({-0.06f, -0.1f}, {0.06f, radius_m * hand.y}, 0, site.palette.rubber);
        }
    }
};

}  // namespace

KindList frontage_kinds() {
    return {kind_of<Frontage>("frontage", "An outer wall, with its face at z = 0, whose windows let the sun in."),
            kind_of<GlassVault>("glass_vault", "The ribs of a skylight along x, burst open in the middle."),
            kind_of<Turret>("turret", "A clock tower with an open belfry. Its shaft collides as backdrop.")};
}

}  // namespace tidefold
