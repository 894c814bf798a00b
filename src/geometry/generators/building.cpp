// A building is a closed box of whole storeys, and above it a roofless shell of piers and spandrels that the
// collapse has eaten into. Its front is the plane z = 0, and it reaches back from there.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/facade.hpp"
#include "tidefold/geometry/generators/fittings.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

constexpr float course_m = 0.25f;

float floor_height(int storey) {
    return storey == 0 ? 0 : ground_storey_m + storey_m * static_cast<float>(storey - 1);
}

struct Building {
    int bays = 4;
    int bays_deep = 4;
    int storeys = 4;
    int ruined = 1;
    float collapse = 1;
    float footing_m = 0.5f;
    float overgrowth = 0.5f;
    float side_windows = 0.5f;
    MaterialChoice material{"brick"};
    Vec3 joinery = hex_colour(0x3f6b62);
    Vec3 awning_colour = hex_colour(0xb0483a);
    WindowStyle windows = WindowStyle::lintel;
    bool awning = false;
    bool fire_escape = false;
    bool water_tank = false;
    std::string shop, sign, advert;

    void describe(Fields& fields, Materials materials) {
        fields.integer("bays", bays, {1, 12}, "Its width, in bays of 2.6 m.");
        fields.integer("bays_deep", bays_deep, {1, 8}, "Its depth, in bays.");
        fields.integer("storeys", storeys, {1, 12}, "Whole storeys: the first is 3.75 m high, the rest 3 m.");
        fields.integer("ruined", ruined, {0, 4}, "Roofless, broken storeys above the whole ones.");
        fields.number("collapse", collapse, {-1, 1},
                      "Where those have fallen furthest: -1 at the left, 1 at the right.");
        fields.number("footing", footing_m, {0.1f, 30}, "How far its foundations reach below the ground.");
        fields.number("overgrowth", overgrowth, {0, 1}, "How much ivy and scrub it bears.");
        fields.number("side_windows", side_windows, {0, 1},
                      "The share of the bays in its side walls that have windows.");
        material.describe(fields, materials, "material", "What its walls are made of.");
        fields.colour("joinery", joinery, "The paint of its doors, shutters, shop front and advert.");
        fields.choice("windows", windows, {"lintel", "arched", "shuttered"}, "The style of its windows.");
        fields.flag("awning", awning, "Hangs a striped awning over the ground floor.");
        fields.colour("awning_colour", awning_colour, "The colour of the awning's stripes and of the sign.");
        fields.flag("fire_escape", fire_escape, "Hangs iron landings and stairs on the front.");
        fields.flag("water_tank", water_tank, "Stands a tank on the roof.");
        describe_lettering(fields, "shop", shop, "The name over its shop front. With none, it is a house.");
        describe_lettering(fields, "sign", sign, "The word on a sign that stands out over the street.");
        describe_lettering(fields, "advert", advert, "The word painted high on both side walls.");
    }

    [[nodiscard]] float width_m() const { return bay_m * static_cast<float>(bays); }
    [[nodiscard]] float depth_m() const { return bay_m * static_cast<float>(bays_deep); }
    [[nodiscard]] float roof_m() const { return floor_height(storeys); }
    [[nodiscard]] float bay_middle(int bay) const { return along_centred(width_m(), bay, bays) + bay_m / 2; }
    [[nodiscard]] FacadeStyle ground_style() const {
        return {material.paint.damped(0.9f, 5), joinery, windows, overgrowth};
    }
    [[nodiscard]] FacadeStyle upper_style() const {
        return {material.paint.damped(0.22f), joinery, windows, overgrowth};
    }

    /// How much of the shell stands over the roof at a place in the plan.
    [[nodiscard]] float shell_m(float x, float z) const {
        const float from_collapse = std::abs(x / width_m() * 2 - collapse) / (1 + std::abs(collapse));
        const float left = saturate(from_collapse * 1.5f - 0.15f) * saturate(1.15f + z / depth_m());
        return 0.5f + left * (storey_m * static_cast<float>(ruined) + 0.3f);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const Bounds box{{-width_m() / 2, -footing_m, -depth_m()}, {width_m() / 2, roof_m(), 0}};
        site.collide(box, Surface::stone);
        site.occlude(box.padded(-wall_thickness_m));
        site.body().box({box.min, {box.max.x, 0, 0}}, site.palette.stone.damped(0.5f), face::sides);
        site.body().box({{box.min.x, 0, box.min.z}, box.max}, upper_style().wall, face::back);
        site.body().box(box, site.palette.concrete.damped(1), face::top);
        site.distant().box({{box.min.x, 0, box.min.z}, box.max}, material.paint.damped(0.35f),
                           face::sides & ~face::back);
        build_front(site);
        for (const float side : both_sides) build_side(site, side);
        dress_front(site);
        dress_roof(site);
        if (ruined > 0) hang_floors(site);
    }

    void build_front(const Site& site) const {
        const int door = site.random.below(bays);
        for (int bay = 0; bay < bays; ++bay) {
            const Rectangle cell{{along_centred(width_m(), bay, bays), 0},
                                 {along_centred(width_m(), bay + 1, bays), ground_storey_m}};
            const auto add_bay = bay == door ? add_door_bay : (shop.empty() ? add_window_bay : add_shop_bay);
            add_bay(site, cell, ground_style());
            for (int storey = 1; storey < storeys; ++storey) {
                if (site.random.chance(0.1f))
                    add_air_conditioner(site.at({bay_middle(bay), floor_height(storey) + 0.3f, 0}));
            }
        }
        build_upper_wall(site, width_m(), 0, {bays, storeys - 1});
        build_crown(site, bays, [this](float along) { return shell_m(along, 0); });
    }

    void build_side(const Site& front, float side) const {
        const Site site = front.at({side * width_m() / 2, 0, -depth_m() / 2}).turned(side > 0 ? 1 : 3);
        const bool painted = !advert.empty();
        site.close().panel({-depth_m() / 2, 0}, {depth_m() / 2, ground_storey_m}, 0, ground_style().wall);
        const int glazed = static_cast<int>(glm::round(side_windows * static_cast<float>(bays_deep)));
        build_upper_wall(site, depth_m(), site.random.below(bays_deep - glazed + 1),
                         {glazed, storeys - (painted ? 2 : 1)});
        if (painted) {
            const Vec2 size{glm::min(depth_m() - 1, 6.5f), 2.5f};
            add_advert(site.at({side * (size.x + 1 - depth_m()) / 2, roof_m() - 1.6f, 0}), advert, size, joinery);
        }
        build_crown(site, bays_deep,
                    [&](float along) { return shell_m(side * width_m() / 2, -depth_m() / 2 - side * along); });
        add_drainpipe(site.at({side * (0.45f - depth_m() / 2), 0, 0}), roof_m());
        climb_wall(site, depth_m());
    }

    void build_upper_wall(const Site& site, float length_m, int first_bay, Int2 window_count) const {
        const Rectangle wall{{-length_m / 2, ground_storey_m}, {length_m / 2, roof_m()}};
        if (window_count.x > 0 && window_count.y > 0) {
            add_windowed_wall(site, wall, wall.least + Vec2(bay_m * static_cast<float>(first_bay), 0), window_count,
                              upper_style());
        } else {
            site.close().panel(wall.least, wall.most, 0, upper_style().wall);
        }
    }

    /// What stands above the roof along one wall: a parapet, or the broken shell.
    template <typename Height>
    void build_crown(const Site& site, int bay_count, const Height& height_at) const {
        const float half_m = bay_m * static_cast<float>(bay_count) / 2;
        const Paint wall = upper_style().wall;
        if (ruined == 0) {
            site.body().box({{-half_m, roof_m(), -wall_thickness_m}, {half_m, roof_m() + 0.8f, 0}}, wall,
                            face::front | face::back | face::top);
            return;
        }
        float last_top = 0;
        for (int pier = 0; pier <= bay_count; ++pier) {
            const float x = along_centred(half_m * 2, pier, bay_count);
            const float reach_m = (bay_m - window_width_m) / 2;
            const float top = roof_m() + glm::max(height_at(x) + site.random.spread(0.7f), 0.4f);
            // Corner piers stop a hair short, so that the two walls that meet there share no face.
            build_pier(
                site, {{glm::max(x - reach_m, 0.01f - half_m), roof_m()}, {glm::min(x + reach_m, half_m - 0.01f), top}},
                height_at(x + 1) > height_at(x - 1), wall);
            if (pier > 0) build_spandrels(site, x - bay_m / 2, glm::min(top, last_top), wall);
            last_top = top;
        }
    }

    /// Its top steps down brick by brick, towards the collapse.
    void build_pier(const Site& site, const Rectangle& pier, bool rises_to_right, const Paint& wall) const {
        site.distant().box(pier.between(-wall_thickness_m, 0), wall, face::front | face::back);
        constexpr int steps = 3;
        Rectangle course = pier;
        course.most.y = glm::max(glm::floor(pier.most.y / course_m - 2) * course_m, pier.least.y + course_m);
        for (int step = 0; step < steps; ++step) {
            (step == 0 ? site.close() : site.trim()).box(course.between(-wall_thickness_m, 0), wall, face::standing);
            const float lost_m = pier.size().x * site.random.between(0.22f, 0.4f);
            course.least += Vec2(rises_to_right ? lost_m : 0, course.size().y);
            course.most += Vec2(rises_to_right ? 0 : -lost_m, course_m * static_cast<float>(1 + site.random.below(2)));
        }
        const Vec3 summit{pier.centre().x, pier.most.y - 0.3f, -0.2f};
        if (site.random.chance(0.4f)) add_rebar(site, summit, {0, 1.3f, 0}, 2);
        if (site.random.chance(overgrowth * 0.5f)) {
            grow_clump(site, summit + Vec3(0, 0.3f, 0), {0.8f, 0.5f, 0.6f}, 0.34f);
            hang_vines(site, summit + Vec3(-0.6f, 0, 0.35f), summit + Vec3(0.6f, 0, 0.35f), 3.5f);
        }
    }

    void build_spandrels(const Site& site, float x, float highest, const Paint& wall) const {
        for (int storey = storeys; storey <= storeys + ruined; ++storey) {
            const float floor = floor_height(storey);
            const float bottom = glm::max(floor - storey_m + lintel_height_m, roof_m());
            const float top = glm::min(floor + sill_height_m, highest - 0.4f);
            if (top < bottom + course_m) return;
            const Rectangle spandrel{{x - window_width_m / 2, bottom}, {x + window_width_m / 2, top}};
            site.trim().box(spandrel.between(-wall_thickness_m, 0), wall, face::all & ~(face::left | face::right));
            site.distant().box(spandrel.between(-wall_thickness_m, 0), wall, face::front | face::back);
            if (top == floor + sill_height_m) add_sill(site, {x, top});
        }
    }

    /// What is left of each floor of the shell clings to the corner that still stands.
    void hang_floors(const Site& site) const {
        const float side = collapse > 0 ? -1 : 1;
        const float wall_x = side * (width_m() / 2 - 0.1f);
        for (int storey = 1; storey <= ruined; ++storey) {
            const float kept = 0.62f - 0.4f * share_of(storey, ruined);
            const Vec3 size{width_m() * kept, 0.25f, depth_m() * kept};
            const Vec3 centre{wall_x - side * size.x / 2, floor_height(storeys + storey) - 0.3f, -0.1f - size.z / 2};
            site.trim().box(centred_box(centre, size), site.palette.concrete.damped(0.8f));
            const Vec3 edge = centre - Vec3(side * size.x / 2, 0, 0);
            add_rebar(site, edge, {-side * 1.3f, -0.3f, 0}, 3);
            hang_vines(site, edge - Vec3(0, 0, size.z / 2), edge + Vec3(0, 0, size.z / 2), 1 + 2 * overgrowth);
        }
    }

    void dress_front(const Site& site) const {
        Random& random = site.random;
        const float half_m = width_m() / 2;
        const Paint stone = site.palette.trim.damped(0.45f);
        site.trim().box(
            {{-half_m - 0.08f, ground_storey_m - 0.12f, -0.3f}, {half_m + 0.08f, ground_storey_m + 0.1f, 0.16f}}, stone,
            face::mounted);
        if (ruined == 0) add_cornice(site, stone);
        if (!shop.empty()) {
            site.distant().panel({0.2f - half_m, 2.8f}, {half_m - 0.2f, 3.6f}, 0.12f,
                                 site.palette.paint.tinted(joinery));
            const Site fascia = site.at({0, 3.2f, 0}, rotation(0, 0, random.spread(0.012f)));
            fascia.trim().box(centred_box({0, 0, 0.06f}, {width_m() - 0.4f, 0.8f, 0.12f}),
                              site.palette.paint.tinted(joinery), face::mounted);
            write_across(fascia.trim().at({0, 0, 0.12f + decal_m}), shop, {width_m() - 1, 0.56f},
                         site.palette.trim.shaded(1.25f));
        }
        if (awning) {
            const int span = glm::min(bays, 2);
            const float x = bay_middle(random.below(bays - span + 1)) + bay_m * static_cast<float>(span - 1) / 2;
            add_awning(site.at({x, 2.8f, 0.1f}), bay_m * static_cast<float>(span) - 0.3f, awning_colour);
        }
        if (fire_escape)
            add_fire_escape(site.at({half_m - glm::min(bay_m, half_m), ground_storey_m + 0.25f, 0}), storeys - 1);
        if (!sign.empty()) add_blade_sign(site.at({0.35f - half_m, ground_storey_m + 0.4f, 0}), sign, awning_colour);
        climb_wall(site, width_m());
    }

    void add_cornice(const Site& site, const Paint& stone) const {
        const float half_m = width_m() / 2 + 0.2f;
        const float kept_m = site.random.between(0.3f, 1.6f) * half_m;  // past this, it has fallen
        const float end = glm::min(kept_m, half_m);
        site.body().box({{-half_m, roof_m() + 0.55f, -0.4f}, {end, roof_m() + 0.88f, 0.42f}}, stone);
        site.trim().box({{0.1f - half_m, roof_m() - 0.05f, -0.3f}, {half_m - 0.1f, roof_m() + 0.1f, 0.12f}}, stone,
                        face::mounted);
        for (int bracket = 0; bracket <= bays * 2; ++bracket) {
            const float x = along_centred(width_m() - 0.3f, bracket, bays * 2);
            if (x > end) break;
            site.trim().box(standing_box({0.2f, 0.45f, 0.28f}, {x, roof_m() + 0.1f, 0.14f}), stone,
                            face::sides & ~face::back);
        }
    }

    void climb_wall(const Site& site, float length_m) const {
        Random& random = site.random;
        for (int patch = steps_in(length_m, 5); patch > 0; --patch) {
            if (!random.chance(overgrowth)) continue;
            const float wide_m = glm::min(random.between(1.4f, 3.2f), length_m);
            const float x = random.spread((length_m - wide_m) / 2);
            const float tall_m = glm::min(roof_m(), 11.0f) * random.between(0.5f, 1);
            grow_ivy(site, {x, 0}, {wide_m, tall_m});
        }
    }

    void dress_roof(const Site& site) const {
        Random& random = site.random;
        const Site roof = site.at({0, roof_m(), 0});
        const float half_m = width_m() / 2;
        const float side = collapse > 0 ? -1 : 1;
        if (water_tank) add_water_tank(roof.at({-side * half_m * 0.4f, 0, -glm::min(2.6f, depth_m() / 2)}));
        const float chimney_z = -depth_m() * random.between(0.3f, 0.7f);
        if (storeys > 1)
            add_chimney(roof.at({side * (half_m - 0.42f), 0, chimney_z}),
                        1 + (ruined > 0 ? shell_m(side * half_m, chimney_z) : 0.8f), material.paint);
        if (ruined == 0) add_aerial(roof.at({random.spread(half_m - 0.5f), 0, -1.2f}), 3.6f);
        for (int bay = 0; bay < bays; ++bay) {
            if (!random.chance(overgrowth * 0.8f)) continue;
            const float height_m = random.between(1.3f, 2.6f);
            grow_clump(roof, {bay_middle(bay), height_m * 0.6f, -0.8f}, Vec3(0.7f, 0.5f, 0.6f) * height_m, 0.52f);
            if (random.chance(0.6f))
                hang_vines(roof, {bay_middle(bay) - 0.9f, 0.6f, 0.3f}, {bay_middle(bay) + 0.9f, 0.6f, 0.3f}, 4);
        }
    }
};

}  // namespace

KindList building_kinds() {
    return {kind_of<Building>("building", "A ruined house or shop, with its front at z = 0. It collides as backdrop.")};
}

}  // namespace tidefold
