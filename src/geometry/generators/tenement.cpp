// Buildings that are seen from above: a roof to walk on, over walls whose windows are only painted.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/facade.hpp"
#include "tidefold/geometry/generators/fittings.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// A roof over a plan centred on the origin, with its ridge along x.
Corners gable_over(Vec2 half, float ridge_m) {
    Corners corners = corners_of({{-half.x, 0, -half.y}, {half.x, ridge_m, half.y}});
    for (Vec3& corner : corners) corner.z = corner.y > 0 ? 0 : corner.z;
    return corners;
}

void add_pitched_roof(const MeshBuilder& builder, Vec2 half, float ridge_m, const Paint& wall, const Paint& slates) {
    constexpr float eaves_m = 0.3f;
    builder.hull(gable_over(half, ridge_m), wall, face::left | face::right);
    const float droop_m = ridge_m * eaves_m / half.y;
    builder.at({0, decal_m - droop_m, 0})
        .hull(gable_over(half + eaves_m, ridge_m + droop_m), slates, face::front | face::back);
}

void paint_window(const Site& wall, Vec2 floor_middle, const Vec3& joinery) {
    const Vec2 least = floor_middle + Vec2(-window_width_m / 2, sill_height_m);
    const Vec2 most = floor_middle + Vec2(window_width_m / 2, lintel_height_m);
    const float state = wall.random.unit();
    wall.trim().panel(least - Vec2(0.12f, 0), most + Vec2(0.12f, 0.26f), decal_m, wall.palette.trim.damped(0.4f));
    wall.body().panel(least, most, 2 * decal_m, state < 0.5f ? wall.palette.glass : wall.palette.interior);
    wall.trim().box({{least.x - 0.15f, least.y - 0.16f, 0}, {most.x + 0.15f, least.y, 0.18f}}, wall.palette.trim,
                    face::front | face::top);
    if (state < 0.7f) {
        const Paint sash = wall.palette.paint.tinted(joinery);
        wall.trim().panel({floor_middle.x - 0.05f, least.y}, {floor_middle.x + 0.05f, most.y}, 3 * decal_m, sash);
        wall.trim().panel({least.x, most.y - 0.7f}, {most.x, most.y - 0.6f}, 4 * decal_m, sash);
    } else if (state < 0.88f) {
        wall.trim().panel(least - Vec2(0.4f, 0), {least.x + 0.25f, most.y}, 0.08f, wall.palette.paint.tinted(joinery));
    }
}

/// What the flat view finds in a storey when it cuts the house open: joists, and what was left in the rooms.
void furnish_section(const Site& site, float width_m) {
    const Palette& palette = site.palette;
    const int rooms = steps_in(width_m, 3.4f);
    const float room_m = (width_m - 0.5f) / static_cast<float>(rooms);
    for (int index = 0; index < rooms; ++index) {
        const Site room = site.at({along_centred(width_m - 0.5f, 2 * index + 1, 2 * rooms), 0, 0});
        const auto piece = [&](Vec2 least, Vec2 most, const Paint& paint) {
            room.body().panel(least * Vec2(room_m / 3.4f, 1), most * Vec2(room_m / 3.4f, 1), 0.1f, paint);
        };
        room.body().panel({0.12f - room_m / 2, 0}, {room_m / 2 - 0.12f, 2.2f}, 0, palette.brick.shaded(0.9f));
        const float shift = site.random.spread(0.3f);
        piece({0.5f, 0.9f}, {1.2f, 1.8f}, palette.trim.shaded(0.8f));
        const Paint dark = palette.interior.shaded(0.4f);
        if (site.random.chance(0.5f)) {
            piece({shift - 1.2f, 0.2f}, {shift + 0.5f, 0.5f}, dark);
            piece({shift - 1.3f, 0}, {shift - 1.18f, 1}, dark);
            piece({shift + 0.45f, 0}, {shift + 0.57f, 0.7f}, dark);
        } else {
            piece({shift - 1.2f, 0}, {shift - 0.5f, 1.7f}, dark);
            piece({shift - 0.1f, 0.62f}, {shift + 1.1f, 0.74f}, dark);
            piece({shift + 0.42f, 0}, {shift + 0.58f, 0.62f}, dark);
        }
        room.line({shift, 2.2f, 0.1f}, {shift, 1.8f, 0.1f}, dark);
        room.body().triangle({shift - 0.2f, 1.62f, 0.1f}, {shift + 0.2f, 1.62f, 0.1f}, {shift, 1.84f, 0.1f}, dark);
    }
}

struct Tenement {
    Vec3 size{10, 12, 8};
    MaterialChoice material{"brick"};
    MaterialChoice roof{"concrete"};
    Vec3 joinery = hex_colour(0x3f6b62);
    float ridge_m = 0;
    float windows = 0.75f;
    float overgrowth = 0.5f;
    bool cut_from_side = false;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 2, 40);
        material.describe(fields, materials, "material", "What its walls are made of.");
        roof.describe(fields, materials, "roof", "What its roof is covered with.");
        fields.colour("joinery", joinery, "The paint of its sashes and shutters.");
        fields.number("ridge", ridge_m, {0, 10}, "The height of a ridge along x, above `size`. With none it is flat.");
        fields.number("windows", windows, {0, 1}, "The share of its bays that have windows.");
        fields.number("overgrowth", overgrowth, {0, 1}, "How much grass and creeper it bears.");
        fields.flag("cut_from_side", cut_from_side, "Lays out its rooms for a flat view that looks along +X, not -Z.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::solid);
        const Bounds box = standing_box(size, {0, -size.y, 0});
        const Paint wall = material.paint.damped(0.3f);
        site.collide(box, roof.surface);
        site.body().box(box, wall, face::sides);
        site.occlude(box.padded(-decal_m));
        const Vec2 plan = Vec2(size.x, size.z) * 0.5f - decal_m;
        site.at(Vec3(0), rotation(0, -pi / 2)).occlude(-plan, plan, -decal_m);
        const Site growth = workshop.fixed_part(Role::scenery);
        for (int side = 0; side < 4; ++side) {
            const Vec2 extent = side % 2 == 0 ? Vec2(size.x, size.z) : Vec2(size.z, size.x);
            const Vec3 out{0, 0, extent.y / 2};
            dress_wall(site.turned(side).at(out), extent.x);
            overgrow_wall(growth.turned(side).at(out), extent.x);
        }
        if (ridge_m > 0) {
            pitch_roof(site, wall);
        } else {
            lay_roof(site, growth);
        }
        const Site section = workshop.fixed_part(Role::section).turned(cut_from_side ? 3 : 0);
        const Vec2 cut = cut_from_side ? Vec2(size.z, size.x) : Vec2(size.x, size.z);
        for (int storey = 1; storey <= glm::min(static_cast<int>(size.y / storey_m), 3); ++storey) {
            furnish_section(section.at({0, 0.2f - storey_m * static_cast<float>(storey), 0.3f - cut.y / 2}), cut.x);
        }
    }

    void dress_wall(const Site& wall, float length_m) const {
        const Paint stone = wall.palette.trim.damped(0.55f);
        if (ridge_m == 0) {
            wall.body().box({{-length_m / 2 - 0.14f, -0.3f, -0.3f}, {length_m / 2 - 0.3f, 0.05f, 0.14f}}, stone,
                            face::front | face::top | face::left);
            wall.body().panel({length_m / 2 - 0.3f, -0.3f}, {length_m / 2 + 0.14f, 0.05f}, 0.13f, stone);
        }
        const int bays = static_cast<int>(length_m / bay_m);
        for (int bay = 0; bay < bays; ++bay) {
            if (!wall.random.chance(windows)) continue;
            for (int storey = 1; storey <= static_cast<int>((size.y - 0.4f) / storey_m); ++storey) {
                const float x = along_centred(length_m, 2 * bay + 1, 2 * bays);
                paint_window(wall, {x, -0.4f - storey_m * static_cast<float>(storey)}, joinery);
            }
        }
        if (wall.random.chance(0.5f)) add_drainpipe(wall.at({0.35f - length_m / 2, -size.y, 0}), size.y - 0.3f);
    }

    void overgrow_wall(const Site& wall, float length_m) const {
        for (int patch = steps_in(length_m, 4); patch > 0; --patch) {
            if (!wall.random.chance(overgrowth)) continue;
            const Vec3 middle{wall.random.spread(length_m / 2 - 0.9f), 0, 0.25f};
            grow_clump(wall, middle - Vec3(0, 0.2f, 0), {0.9f, 0.4f, 0.35f}, 0.34f);
            hang_vines(wall, middle - Vec3(0.9f, 0.3f, 0), middle + Vec3(0.9f, -0.3f, 0), 4.5f);
        }
    }

    void pitch_roof(const Site& site, const Paint& wall) const {
        const Vec2 half{size.x / 2, size.z / 2};
        site.collide(gable_over(half, ridge_m), roof.surface);
        add_pitched_roof(site.body(), half, ridge_m, wall, roof.paint.damped(0.55f));
        site.body().beam({-half.x - 0.3f, ridge_m, 0}, {half.x + 0.3f, ridge_m, 0}, {0.34f, 0.14f}, site.palette.rust);
    }

    void lay_roof(const Site& site, const Site& growth) const {
        Random& random = site.random;
        const Vec3 half = horizontal(size) * 0.5f;
        // A fan about the middle, so that moss gathers towards the gutters.
        const std::array rim{Vec3(-1, 0, 1), Vec3(1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, -1)};
        for (std::size_t side = 0; side < rim.size(); ++side) {
            site.body().triangle(Vec3(0), rim[side] * half, rim[(side + 1) % rim.size()] * half,
                                 roof.paint.damped(0.4f + 0.5f * overgrowth));
            std::vector<Vertex>& vertices = site.shape().body.vertices;
            vertices[vertices.size() - 3].damp = 0.15f;
        }
        const int seams = steps_in(size.z, 1.6f);
        for (int seam = 1; seam < seams; ++seam) {
            const float z = along_centred(size.z, seam, seams);
            site.trim().box({{0.3f - half.x, 0, z - 0.05f}, {half.x - 0.3f, decal_m / 2, z + 0.05f}},
                            roof.paint.shaded(0.6f).damped(0.6f), face::top);
        }
        for (int patch = steps_in(size.x * size.z, 28); patch > 0; --patch) {
            const Vec3 place = random.in_box(half - Vec3(0.9f, 0, 0.9f));
            const Vec3 extent = Vec3(1.2f, decal_m, 0.9f) + random.in_box({0.4f, 0, 0.3f});
            const Paint felt = roof.paint.shaded(random.between(0.6f, 1.45f));
            site.at(place, rotation(random.spread(0.2f))).trim().box(standing_box(extent), felt, face::top);
        }
        overgrow_top(growth, standing_box(size - Vec3(0.5f, 0, 0.5f), {0, -size.y, 0}), overgrowth * 0.7f);
    }
};

struct Parapet {
    Vec3 size{6, 0.7f, 0.36f};
    MaterialChoice material{"brick"};

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.2f);
        material.describe(fields, materials, "material", "What it is made of.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        site.collide(standing_box(size), material.surface);
        site.body().box(standing_box(size * Vec3(1, 0.84f, 1)), material.paint.damped(0.5f), face::standing);
        const int stones = steps_in(size.x, 1.5f);
        const Vec3 coping{size.x / static_cast<float>(stones) * 0.96f, size.y * 0.16f, size.z + 0.12f};
        for (int stone = 0; stone < stones; ++stone) {
            const Vec3 foot{along_centred(size.x, 2 * stone + 1, 2 * stones), size.y * 0.84f, 0};
            if (site.random.chance(0.2f)) {
                grow_tuft(site, foot, 0.5f, 9);
                continue;
            }
            const Paint shaded = site.palette.trim.damped(0.5f).shaded(site.random.between(0.8f, 1.1f));
            site.askew(foot, 0.025f).trim().box(standing_box(coping), shaded, face::standing);
        }
    }
};

struct Rooflines {
    Vec3 size{60, 7, 9};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 3, 300); }

    void build(Workshop& workshop) const {
        const int houses = steps_in(size.x, 10);
        for (int index = 0; index < houses; ++index) {
            const Vec3 foot = Vec3(along_centred(size.x, 2 * index + 1, 2 * houses), 0, 0) +
                              workshop.random.in_box({0.8f, 0, size.z * 0.2f});
            const int quarters = workshop.random.chance(0.35f) ? 1 : 0;
            build_house(workshop.far_part().askew(foot, 0.07f).turned(quarters));
        }
    }

    void build_house(const Site& site) const {
        Random& random = site.random;
        const float eaves_m = glm::min(size.y, 24.0f) * random.between(0.3f, 1);
        const Vec3 plan = Vec3(8.4f, 0, 7) + random.in_box({1, 0, 1});
        const auto tone = [&](const auto& colours) { return hex_colour(pick(random, colours)); };
        const Vec3 colour = tone(std::array{0xa85f48U, 0xc2b092U, 0x7fa39bU, 0xc08f84U, 0xc49a6cU, 0x7d4f48U});
        const Paint wall = site.palette.tower.tinted(colour);
        const Paint slates = site.palette.sheet_metal.tinted(tone(std::array{0x566070U, 0x9a5a44U, 0x6a6468U}));
        site.body().box(standing_box(plan + Vec3(0, eaves_m + 2, 0), {0, -2, 0}), wall, face::sides);
        const Site top = site.at({0, eaves_m, 0});
        const float ridge_m = random.between(1.8f, 3);
        add_pitched_roof(top.body(), {plan.x / 2, plan.z / 2}, ridge_m, wall, slates.damped(0.6f));
        const float chimney_x = pick(random, both_sides) * (plan.x / 2 - 0.6f);
        top.body().box(standing_box({0.8f, ridge_m + 1.2f, 1.4f}, {chimney_x, 0, 0}), wall.shaded(0.8f),
                       face::standing);
        if (random.chance(0.3f)) grow_clump(top, {-chimney_x, 0.6f, 1}, {2.4f, 2, 2.4f}, 1.7f);
        for (int side = 0; side < 4; ++side) {
            const Site face = top.turned(side).at({0, 0, (side % 2 == 0 ? plan.z : plan.x) / 2});
            for (int pane = 0; pane < 2 * static_cast<int>(eaves_m / storey_m + 0.3f); ++pane) {
                const int storey = pane / 2;
                const Vec2 least{pane % 2 == 0 ? -2.3f : 1.1f, -2.1f - storey_m * static_cast<float>(storey)};
                face.trim().panel(least, least + Vec2(1.2f, 1.5f), 0.12f, site.palette.interior);
            }
        }
    }
};

}  // namespace

KindList tenement_kinds() {
    return {kind_of<Tenement>("tenement", "A building to walk on. Its origin is the middle of its eaves."),
            kind_of<Parapet>("parapet", "A low wall along x, with loose coping stones. It collides as backdrop."),
            kind_of<Rooflines>("rooflines", "A row of far houses along x, with pitched roofs and chimneys.")};
}

}  // namespace tidefold
