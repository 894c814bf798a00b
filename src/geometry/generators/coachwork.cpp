#include "tidefold/geometry/generators/coachwork.hpp"

namespace tidefold {
namespace {

constexpr float window_foot = 0.1f;

void add_both_faces(const MeshBuilder& builder, const CoachFace& quad, const Paint& outside, const Paint& inside) {
    builder.polygon(quad, outside);
    builder.quad(quad[3], quad[2], quad[1], quad[0], inside);
}

void add_shards(const Site& site, const CoachFace& pane) {
    for (std::size_t corner = 0; corner < pane.size(); ++corner) {
        if (site.random.chance(0.5f)) continue;
        const Vec3 ahead = glm::mix(pane[corner], pane[(corner + 1) % 4], site.random.between(0.2f, 0.6f));
        const Vec3 behind = glm::mix(pane[corner], pane[(corner + 3) % 4], site.random.between(0.2f, 0.7f));
        site.trim().triangle(pane[corner], ahead, behind, site.palette.glass.shaded(3));
    }
}

/// `openings` are shares of the wall's width, from left to right.
void pierce_wall(const Site& site, const CoachFace& wall, std::span<const Vec2> openings, float head,
                 const Paint& paint) {
    const auto strip = [&](Vec2 least, Vec2 most) {
        add_both_faces(site.body(), patch_of(wall, least, most, 0), paint, site.palette.interior);
    };
    strip({0, 0}, {1, window_foot});
    strip({0, head}, {1, 1});
    float from = 0;
    for (const Vec2 opening : openings) {
        strip({from, window_foot}, {opening.x, head});
        add_shards(site, patch_of(wall, {opening.x, window_foot}, {opening.y, head}, 0));
        from = opening.y;
    }
    strip({from, window_foot}, {1, head});
}

void add_seats(const Site& site, const Coachwork& car) {
    const float length_m = car.cabin_roof.y - car.cabin_roof.x;
    const Vec3 back{0.16f, (car.size.y - car.belt_m) * 0.42f, car.size.z * 0.27f};
    const int rows = steps_in(length_m, 1.3f);
    for (int row = 0; row < rows; ++row) {
        for (const float side : both_sides) {
            if (site.random.chance(0.2f)) continue;
            const float x = car.cabin_roof.x + length_m * (share_of(row, rows) + share_of(1, 2 * rows));
            site.askew({x, car.belt_m - 0.03f, side * car.size.z * 0.22f}, 0.2f)
                .trim()
                .box(standing_box(back), site.palette.rubber.tinted({3, 1.8f, 1.4f}), face::standing);
        }
    }
}

}  // namespace

Corners Coachwork::cabin() const {
    Corners corners;
    for (unsigned index = 0; index < corners.size(); ++index) {
        const bool high = (index & 2U) != 0;
        const float side = size.z / 2 - 0.07f - (high ? tuck_m : 0);
        corners[index] = {(high ? cabin_roof : cabin_foot)[static_cast<int>(index & 1U)],
                          high ? size.y - 0.07f : belt_m - 0.01f, (index & 4U) != 0 ? side : -side};
    }
    return corners;
}

Vec2 Coachwork::window_span(int window) const {
    const float pillar = 0.07f / (cabin_foot.y - cabin_foot.x);
    return {glm::mix(0.03f, 0.97f, share_of(window, windows)) + pillar,
            glm::mix(0.03f, 0.97f, share_of(window + 1, windows)) - pillar};
}

CoachFace patch_of(const CoachFace& quad, Vec2 least, Vec2 most, float lift_m) {
    const Vec3 lift = glm::normalize(glm::cross(quad[1] - quad[0], quad[3] - quad[0])) * lift_m;
    const auto point = [&](float across, float up) {
        return glm::mix(glm::mix(quad[0], quad[1], across), glm::mix(quad[3], quad[2], across), up) + lift;
    };
    return {point(least.x, least.y), point(most.x, least.y), point(most.x, most.y), point(least.x, most.y)};
}

void build_gutted_cabin(const Site& site, const Coachwork& car, const Paint& paint) {
    const Corners cabin = car.cabin();
    std::vector<Vec2> from_rear;
    std::vector<Vec2> from_front;
    for (int window = car.blind_windows; window < car.windows; ++window) {
        const Vec2 span = from_rear.emplace_back(car.window_span(window));
        from_front.insert(from_front.begin(), {1 - span.y, 1 - span.x});
    }
    const std::array screen{Vec2(0.07f, 0.93f)};
    const float head = car.window_head();
    pierce_wall(site, {cabin[4], cabin[5], cabin[7], cabin[6]}, from_rear, head, paint);
    pierce_wall(site, {cabin[1], cabin[0], cabin[2], cabin[3]}, from_front, head, paint);
    pierce_wall(site, {cabin[5], cabin[1], cabin[3], cabin[7]}, screen, head, paint);
    pierce_wall(site, {cabin[0], cabin[4], cabin[6], cabin[2]}, screen, head, paint);
    site.body().quad(cabin[2], cabin[3], cabin[7], cabin[6], site.palette.interior);
    site.body().polygon(patch_of({cabin[4], cabin[5], cabin[1], cabin[0]}, {0, 0}, {1, 1}), site.palette.interior);
    add_seats(site, car);
}

void add_open_door(const Site& flank, const Coachwork& car, float nose, float angle, const Paint& paint) {
    constexpr float width_m = 1.05f;
    const float sill_m = car.wheel_m * 0.75f;
    const float hinge_m = nose * (car.axle_m - car.wheel_m * 1.35f);
    const float middle_m = hinge_m - nose * width_m / 2;
    flank.trim().panel({middle_m - width_m / 2, sill_m}, {middle_m + width_m / 2, car.belt_m - 0.1f}, 1.5f * decal_m,
                       flank.palette.interior.shaded(0.4f));

    const float sag = flank.random.between(0.03f, 0.12f);
    const Site door = flank.at({hinge_m, 0, 0}, rotation(nose * angle, 0, nose * sag));
    door.body().box(standing_box({width_m, car.belt_m - sill_m, 0.08f}, {-nose * width_m / 2, sill_m, 0}), paint);
    const float top_m = glm::mix(car.belt_m, car.size.y, car.window_head()) - 0.05f;
    const std::array<Vec3, 4> frame{{{0, car.belt_m, 0},
                                     {-nose * 0.42f, top_m, -car.tuck_m},
                                     {-nose * width_m, top_m, -car.tuck_m},
                                     {-nose * width_m, car.belt_m, 0}}};
    for (std::size_t corner = 1; corner < frame.size(); ++corner) {
        door.trim().beam(frame[corner - 1], frame[corner], {0.06f, 0.06f}, paint, Ends::open);
    }
}

void add_sprung_bonnet(const Site& site, const Coachwork& car, float angle, const Paint& paint) {
    const float length_m = car.size.x / 2 - 0.2f - car.cabin_foot.y;
    const float half_m = car.size.z / 2 - 0.2f;
    const Site hinge = site.at({car.cabin_foot.y + 0.05f, car.belt_m, 0});
    hinge.trim().box({{0, -0.1f, -half_m}, {length_m * 0.8f, decal_m, half_m}}, site.palette.interior, face::top);
    add_chunk(hinge.trim(), site.random, {length_m * 0.4f, 0.03f, 0}, {length_m * 0.5f, 0.16f, half_m},
              site.palette.rust, 0.1f);
    const float twist = site.random.spread(0.12f);
    hinge.at(Vec3(0), rotation(0, twist, angle)).body().box({{0, 0, -half_m}, {length_m, 0.05f, half_m}}, paint);
}

}  // namespace tidefold
