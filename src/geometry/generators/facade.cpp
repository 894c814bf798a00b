#include "tidefold/geometry/generators/facade.hpp"

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"

namespace tidefold {
namespace {

constexpr float pane_z = -0.2f;
/// From afar a wall is whole, and its windows are painted on it.
constexpr float distant_pane_z = 0.04f;

std::array<Vec3, 4> loop_of(const Rectangle& rectangle, float z) {
    return {Vec3(rectangle.least, z), Vec3(rectangle.most.x, rectangle.least.y, z), Vec3(rectangle.most, z),
            Vec3(rectangle.least.x, rectangle.most.y, z)};
}

/// Joins corner to corner, since a vertex partway along a neighbour's edge would let pinholes of sky through.
void pierce(const Site& site, const Rectangle& cell, const Rectangle& hole, const Paint& wall, const Paint& reveal,
            const Paint& filling) {
    const auto outer = loop_of(cell, 0);
    const auto inner = loop_of(hole, 0);
    const auto deep = loop_of(hole, pane_z);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        site.close().quad(outer[side], outer[next], inner[next], inner[side], wall);
        site.close().quad(inner[side], inner[next], deep[next], deep[side], reveal);
    }
    site.close().polygon(deep, filling);
    site.distant().panel(hole.least, hole.most, distant_pane_z, filling);
}

/// What is left in the corners of a broken pane.
void add_shards(const Site& site, const Rectangle& hole) {
    const auto loop = loop_of(hole, pane_z + decal_m);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        if (site.random.chance(0.45f)) continue;
        const Vec3 ahead = glm::mix(loop[corner], loop[(corner + 1) % 4], site.random.between(0.25f, 0.6f));
        const Vec3 behind = glm::mix(loop[corner], loop[(corner + 3) % 4], site.random.between(0.25f, 0.6f));
        site.trim().triangle(loop[corner], ahead, behind, site.palette.glass.shaded(2));
    }
}

void add_glazing_bars(const Site& site, const Rectangle& hole, float transom, const Paint& paint) {
    constexpr float half_m = 0.04f;
    const float level = glm::mix(hole.least.y, hole.most.y, transom);
    const float top = site.random.chance(0.75f) ? hole.most.y : level;
    const float z = pane_z + 2 * decal_m;
    site.trim().panel({hole.centre().x - half_m, hole.least.y}, {hole.centre().x + half_m, top}, z, paint);
    site.trim().panel({hole.least.x, level - half_m}, {hole.most.x, level + half_m}, z, paint);
}

void board_up(const Site& site, const Rectangle& hole) {
    for (int board = 0; board < 3; ++board) {
        const Vec3 chance = site.random.in_box(Vec3(1));
        const float level =
            glm::mix(hole.least.y, hole.most.y, 0.2f + 0.29f * static_cast<float>(board) + chance.x * 0.06f);
        const Vec2 half{hole.size().x / 2 + 0.16f, 0.13f};
        site.trim()
            .at({hole.centre().x, level, 0.04f + decal_m * static_cast<float>(board)}, rotation(0, 0, chance.y * 0.24f))
            .panel(-half, half, 0, site.palette.wood.shaded(1.1f + chance.z * 0.25f));
    }
}

void add_curtain(const Site& site, const Rectangle& hole) {
    const Vec3 colour = hex_colour(pick(site.random, std::array{0xb9ad94U, 0x9a6a68U, 0x7d92a0U}));
    const auto loop = loop_of(hole, pane_z + decal_m);
    const float drawn = site.random.between(0.35f, 0.7f);
    site.trim().quad(loop[0], glm::mix(loop[0], loop[1], 0.15f), glm::mix(loop[3], loop[2], drawn), loop[3],
                     site.palette.cloth.tinted(colour));
}

void add_window_head(const Site& site, const Rectangle& hole, const FacadeStyle& style) {
    const Paint& stone = site.palette.trim;
    const MeshBuilder above = site.trim().at({hole.centre().x, hole.most.y, 0});
    const float half_m = hole.size().x / 2 + 0.12f;
    if (style.windows == WindowStyle::lintel) {
        above.box({{-half_m, 0, 0}, {half_m, 0.22f, 0.09f}}, stone, face::front | face::bottom);
    } else if (style.windows == WindowStyle::arched) {
        above.polygon(std::to_array<Vec3>({{-half_m, 0, 0.05f},
                                           {half_m, 0, 0.05f},
                                           {half_m * 0.6f, 0.3f, 0.05f},
                                           {0, 0.4f, 0.05f},
                                           {-half_m * 0.6f, 0.3f, 0.05f}}),
                      stone);
    }
}

void add_shutters(const Site& site, const Rectangle& hole, const Vec3& colour) {
    for (const float side : both_sides) {
        if (site.random.chance(0.2f)) continue;
        const float swing = site.random.between(0.05f, 0.6f);
        const float droop = site.random.chance(0.2f) ? 0.22f : 0;
        site.trim()
            .at({hole.centre().x + side * hole.size().x / 2, hole.most.y, 0.03f},
                rotation(-side * swing, 0, -side * droop))
            .box(centred_box({side * 0.26f, -hole.size().y / 2, 0}, {0.52f, hole.size().y, 0.04f}),
                 site.palette.paint.tinted(colour), face::front | face::back);
    }
}

Rectangle window_over(Vec2 floor_middle) {
    return {floor_middle + Vec2(-window_width_m / 2, sill_height_m),
            floor_middle + Vec2(window_width_m / 2, lintel_height_m)};
}

/// Fills an opening that has darkness behind it.
void dress_window(const Site& site, const Rectangle& hole, const FacadeStyle& style) {
    Random& random = site.random;
    const float x = hole.centre().x;
    const float state = random.unit();
    if (state < 0.4f) site.trim().panel(hole.least, hole.most, pane_z + decal_m / 2, site.palette.glass);
    if (state < 0.72f) add_glazing_bars(site, hole, 0.58f, site.palette.trim);
    if (state > 0.84f) {
        board_up(site, hole);
    } else if (state > 0.55f) {
        add_shards(site, hole);
    } else if (state > 0.3f) {
        add_curtain(site, hole);
    }
    add_sill(site, {x, hole.least.y});
    add_window_head(site, hole, style);
    if (style.windows == WindowStyle::shuttered) add_shutters(site, hole, style.joinery);
    if (random.chance(0.25f * style.overgrowth)) {
        grow_clump(site, {x, hole.least.y + 0.2f, 0.15f}, {0.6f, 0.32f, 0.3f}, 0.27f);
        hang_vines(site, {hole.least.x, hole.least.y, 0.25f}, {hole.most.x, hole.least.y, 0.25f}, 2);
    }
}

}  // namespace

void add_sill(const Site& site, Vec2 middle) {
    site.trim().box(centred_box({middle.x, middle.y - 0.06f, 0.08f}, {window_width_m + 0.3f, 0.15f, 0.18f}),
                    site.palette.trim.damped(0.5f), face::mounted);
}

// Piers lap over bands, which lap over one dark sheet. That takes a third of the triangles of a hole for each window.
void add_windowed_wall(const Site& site, const Rectangle& wall, Vec2 first_floor, Int2 count,
                       const FacadeStyle& style) {
    const auto window = [&](int bay, int storey) {
        return window_over(first_floor + (Vec2(bay, storey) + Vec2(0.5f, 0)) * Vec2(bay_m, storey_m));
    };
    for (int bay = 0; bay <= count.x; ++bay) {
        const Rectangle pier{{bay == 0 ? wall.least.x : window(bay - 1, 0).most.x, wall.least.y},
                             {bay == count.x ? wall.most.x : window(bay, 0).least.x, wall.most.y}};
        const Faces reveals = (bay > 0 ? face::left : 0) | (bay < count.x ? face::right : 0);
        site.close().box(pier.between(pane_z - decal_m, 0), style.wall, face::front | reveals);
    }
    const float left = window(0, 0).least.x - 0.1f;
    const float right = window(count.x - 1, 0).most.x + 0.1f;
    for (int storey = 0; storey <= count.y; ++storey) {
        const Rectangle band{{left, storey == 0 ? wall.least.y - 0.1f : window(0, storey - 1).most.y},
                             {right, storey == count.y ? wall.most.y + 0.1f : window(0, storey).least.y}};
        site.close().box(band.between(pane_z - decal_m, -decal_m / 2), style.wall,
                         face::front | face::top | face::bottom);
    }
    site.close().panel({left, wall.least.y}, {right, wall.most.y}, pane_z, site.palette.interior);
    for (int index = 0; index < count.x * count.y; ++index) {
        const Rectangle hole = window(index % count.x, index / count.x);
        dress_window(site, hole, style);
        site.distant().panel(hole.least, hole.most, distant_pane_z, site.palette.glass.shaded(0.7f));
    }
}

void add_window_bay(const Site& site, const Rectangle& cell, const FacadeStyle& style) {
    const Rectangle hole = window_over({cell.centre().x, 0.3f});
    pierce(site, cell, hole, style.wall, style.wall, site.palette.interior);
    dress_window(site, hole, style);
}

void add_shop_bay(const Site& site, const Rectangle& cell, const FacadeStyle& style) {
    const Rectangle hole{{cell.least.x + 0.28f, 0.7f}, {cell.most.x - 0.28f, 2.7f}};
    const Paint joinery = site.palette.paint.tinted(style.joinery);
    const float state = site.random.unit();
    pierce(site, cell, hole, style.wall, joinery, state < 0.25f ? site.palette.glass : site.palette.interior);
    site.trim().box({{hole.least.x, 0, 0}, {hole.most.x, hole.least.y, 0.07f}},
                    site.palette.tiles.tinted(style.joinery).damped(1, 1.5f), face::mounted & ~face::bottom);
    if (state < 0.55f) {
        add_glazing_bars(site, hole, 0.76f, joinery);
        add_shards(site, hole);
    } else if (state < 0.85f) {
        // Rolled a quarter turn, since a shutter's ribs lie level.
        const float drop_m = site.random.between(0.8f, 2);
        site.close()
            .at({hole.least.x, hole.most.y, -0.08f}, rotation(0, 0, -pi / 2))
            .panel({0, 0}, {drop_m, hole.size().x}, 0, site.palette.sheet_metal.tinted(hex_colour(0x9aa0a0)));
    } else {
        board_up(site, hole);
    }
}

void add_door_bay(const Site& site, const Rectangle& cell, const FacadeStyle& style) {
    const float x = cell.centre().x;
    const Rectangle hole{{x - 0.65f, 0.2f}, {x + 0.65f, 2.7f}};
    pierce(site, cell, hole, style.wall, site.palette.trim, site.palette.interior);
    const Paint door = site.palette.paint.tinted(style.joinery).damped(0.8f, 1.5f);
    const float shut_m = site.random.between(0.7f, 1.3f);
    site.trim().panel(hole.least, {hole.least.x + shut_m, 2.25f}, pane_z + decal_m, door);
    site.trim().panel({hole.least.x + 0.15f, 1.3f}, {hole.least.x + shut_m - 0.15f, 2.05f}, pane_z + 2 * decal_m,
                      site.palette.glass);
    for (const float side : both_sides) {
        site.trim().box(standing_box({0.22f, 2.7f, 0.12f}, {x + side * 0.76f, 0, 0.06f}),
                        site.palette.trim.damped(1, 2), face::sides & ~face::back);
    }
    site.trim().box(standing_box({1.8f, 0.26f, 0.3f}, {x, 0, 0.15f}), site.palette.stone.damped(0.6f), face::standing);
    add_window_head(site, {hole.least - Vec2(0.2f, 0), hole.most + Vec2(0.2f, 0)}, style);
}

}  // namespace tidefold
