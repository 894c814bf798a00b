#include "tidefold/geometry/generators/fittings.hpp"

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/facade.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

Vec3 off_white() {
    return hex_colour(0xe2dac6);
}

}  // namespace

void add_awning(const Site& site, float width_m, const Vec3& colour) {
    Random& random = site.random;
    const int stripes = steps_in(width_m, 0.36f);
    const float left_drop_m = random.between(0.5f, 0.75f);
    const float right_drop_m = random.between(0.5f, 1.05f);
    const auto wall_edge = [&](int stripe) { return Vec3(along_centred(width_m, stripe, stripes), 0, 0.03f); };
    const auto outer_edge = [&](int stripe) {
        const float along = share_of(stripe, stripes);
        return wall_edge(stripe) +
               Vec3(0, -glm::mix(left_drop_m, right_drop_m, along) - 0.4f * along * (1 - along), 1.3f);
    };
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Paint cloth = site.palette.cloth.tinted(stripe % 2 == 0 ? colour : off_white()).damped(0.3f);
        const Vec3 left = outer_edge(stripe);
        const Vec3 right = outer_edge(stripe + 1);
        if (random.chance(0.12f)) {
            const Vec3 end = wall_edge(stripe) + Vec3(0.2f, -0.9f, 0.3f);
            site.swaying([](const Vec3& point) { return Vec2(0.6f, point.y < -0.5f ? 1 : 0); },
                         [&] { site.trim().triangle(wall_edge(stripe), end, wall_edge(stripe + 1), cloth); });
            continue;
        }
        site.trim().quad(left, right, wall_edge(stripe + 1), wall_edge(stripe), cloth);
        const Vec3 hem{0, random.between(-0.3f, -0.18f), 0};
        const auto weight = [&](const Vec3& point) {
            return Vec2(0.35f, glm::min(glm::distance(point, left), glm::distance(point, right)) > 0.1f ? 1 : 0);
        };
        site.swaying(weight, [&] { site.trim().quad(left + hem, right + hem, right, left, cloth); });
    }
    site.distant().quad(outer_edge(0), outer_edge(stripes), wall_edge(stripes), wall_edge(0),
                        site.palette.cloth.tinted(glm::mix(colour, off_white(), 0.35f)));
    site.line(outer_edge(0), outer_edge(stripes), site.palette.iron);
    for (const int end : {0, stripes}) site.line(outer_edge(end), wall_edge(end) - Vec3(0, 1, 0), site.palette.iron);
}

void add_fire_escape(const Site& site, int landings) {
    constexpr float half_m = 2.1f;
    constexpr float out_m = 1;
    const Paint& iron = site.palette.iron;
    for (int landing = 0; landing < landings; ++landing) {
        const Site deck = site.askew({0, storey_m * static_cast<float>(landing), 0}, 0.025f);
        deck.trim().box({{-half_m, -0.12f, 0}, {half_m, 0, out_m}}, site.palette.rust, face::mounted);
        add_railing(deck, {-half_m, 0, out_m}, {half_m, 0, out_m}, 0.95f, iron);
        for (const float side : both_sides) {
            add_railing(deck, {side * half_m, 0, 0}, {side * half_m, 0, out_m}, 0.95f, iron);
            deck.line({side * half_m, -0.9f, 0}, {side * half_m, -0.1f, out_m}, iron);
        }
        if (site.random.chance(0.6f)) {
            const Vec3 pot{site.random.spread(half_m - 0.6f), 0, out_m};
            grow_clump(deck, pot + Vec3(0, 0.3f, -0.2f), {0.7f, 0.45f, 0.4f}, 0.28f);
            hang_vines(deck, pot - Vec3(0.6f, 0, 0), pot + Vec3(0.6f, 0, 0), 2.2f);
        }
        // The lowest flight is a ladder that has slid partway down.
        const Vec3 top{1.3f, 0, 0.25f};
        const Vec3 foot = landing == 0 ? Vec3(1.3f, -1.5f, 0.25f) : Vec3(-1.3f, -storey_m, 0.25f);
        const Vec3 tread{0, 0, 0.55f};
        deck.trim().beam(foot + tread, top + tread, {0.05f, 0.16f}, site.palette.rust, Ends::open);
        deck.line(foot, top, iron);
        if (landing > 0) deck.line(foot + tread + world_up * 0.8f, top + tread + world_up * 0.8f, iron);
        const int rungs = steps_in(glm::distance(foot, top), 0.42f);
        for (int rung = 0; rung < rungs; ++rung) {
            const Vec3 end = glm::mix(foot, top, share_of(rung, rungs));
            deck.line(end, end + tread, iron);
        }
    }
}

void add_blade_sign(const Site& site, std::string_view text, const Vec3& colour) {
    const float height_m = 0.3f + 0.82f * static_cast<float>(text.size());
    const Site board = site.askew({0, height_m / 2, 0.85f}, 0.04f);
    board.body().box(centred_box(Vec3(0), {0.22f, height_m, 0.95f}), site.palette.paint.tinted(colour));
    for (const int quarters : {1, 3}) {
        write_down(board.turned(quarters).trim().at({0, 0, 0.11f + decal_m}), text, {0.6f, height_m - 0.45f},
                   site.palette.plain.tinted(off_white()));
    }
    for (const float height : {0.3f, height_m - 0.3f}) {
        site.trim().beam({0, height, 0}, {0, height, 0.45f}, {0.08f, 0.08f}, site.palette.iron, Ends::open);
    }
    site.line({0, height_m + 0.7f, 0}, {0, height_m, 1.2f}, site.palette.iron);
}

void add_advert(const Site& site, std::string_view text, Vec2 size, const Vec3& colour) {
    const Vec2 half = size * 0.5f;
    const Paint pale = site.palette.mural.tinted(off_white());
    site.body().panel(-half, half, decal_m, site.palette.mural.tinted(colour));
    write_across(site.trim().at({0, size.y * 0.12f, 2 * decal_m}), text, size * Vec2(0.84f, 0.5f), pale);
    const int waves = steps_in(size.x, 0.8f);
    for (int wave = 0; wave < waves; ++wave) {
        const float left = along_centred(size.x * 0.84f, wave, waves);
        const float right = along_centred(size.x * 0.84f, wave + 1, waves);
        const float level = size.y * -0.38f;
        site.trim().triangle({left, level, 2 * decal_m}, {right, level, 2 * decal_m},
                             {glm::mix(left, right, 0.8f), level + size.y * 0.13f, 2 * decal_m}, pale);
    }
}

void add_air_conditioner(const Site& site) {
    const Site unit = site.askew({0, 0, 0.2f}, 0.07f);
    unit.trim().box(centred_box(Vec3(0), {0.8f, 0.52f, 0.5f}), site.palette.paint.tinted(hex_colour(0xbfbdb0)),
                    face::mounted);
    unit.trim().panel({-0.32f, -0.18f}, {0.1f, 0.18f}, 0.25f + decal_m, site.palette.iron);
}

void add_drainpipe(const Site& site, float height_m) {
    const float knee_m = height_m * site.random.between(0.55f, 0.8f);
    const float sag_m = site.random.between(0.1f, 0.6f);
    site.trim().tube(
        std::to_array<TubePoint>(
            {{{0, 0, 0.12f}, 0.08f}, {{0, knee_m, 0.12f}, 0.08f}, {{sag_m * 0.4f, height_m, sag_m}, 0.08f}}),
        4, site.palette.iron, Shading::smooth, Ends::open);
}

void add_water_tank(const Site& site) {
    const Site tank = site.askew(Vec3(0), 0.06f);
    for (int leg = 0; leg < 4; ++leg) {
        const Site side = tank.turned(leg);
        side.trim().beam({0.9f, -0.2f, 0.9f}, {0.75f, 1.9f, 0.75f}, {0.14f, 0.14f}, site.palette.iron, Ends::open);
        side.line({0.9f, 0, 0.9f}, {-0.75f, 1.8f, 0.75f}, site.palette.iron);
    }
    tank.body().tube({{0, 1.8f, 0}, 1.25f}, {{0, 4, 0}, 1.15f}, 6,
                     site.palette.sheet_metal.tinted(hex_colour(0x94765a)));
    tank.body().tube({{0, 4, 0}, 1.4f}, {{0, 4.8f, 0}, 0}, 6, site.palette.rust, Shading::faceted);
}

void add_chimney(const Site& site, float height_m, const Paint& paint) {
    const Site stack = site.askew(Vec3(0), 0.03f);
    stack.body().box(standing_box({0.7f, height_m, 1.2f}), paint, face::sides);
    stack.trim().box(standing_box({0.9f, 0.18f, 1.4f}, {0, height_m, 0}), site.palette.trim.damped(0.6f));
    for (const float side : both_sides) {
        const float pot_m = site.random.between(0.35f, 0.8f);
        stack.trim().tube({{0, height_m, side * 0.3f}, 0.17f}, {{0, height_m + pot_m, side * 0.3f}, 0.13f}, 4,
                          site.palette.rust, Shading::smooth, Ends::open);
    }
}

void add_aerial(const Site& site, float height_m) {
    const Site mast = site.askew(Vec3(0), 0.16f, 0.7f);
    mast.line(Vec3(0), {0, height_m, 0}, site.palette.iron);
    for (const float down : {0.1f, 0.4f, 0.7f}) {
        mast.line({-0.3f - down * 0.5f, height_m - down, 0}, {0.3f + down * 0.5f, height_m - down, 0},
                  site.palette.iron);
    }
}

}  // namespace tidefold
