#include "tidefold/geometry/generators/underground.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"

namespace tidefold {
namespace {

constexpr float plot_m = 5.2f;  // the width given to each find

/// An arch over a rectangle, or with no `wall_m` a half disc.
std::vector<Vec3> vault(Vec2 foot, float half_m, float wall_m, float rise_m, float z) {
    std::vector<Vec3> outline{{foot.x - half_m, foot.y, z}, {foot.x + half_m, foot.y, z}};
    for (int step = 0; step <= 6; ++step) {
        const float angle = pi * share_of(step, 6);
        outline.emplace_back(foot.x + half_m * cosine(angle), foot.y + wall_m + rise_m * sine(angle), z);
    }
    return outline;
}

void add_cellar(const Site& site) {
    Random& random = site.random;
    const float stair_side = pick(random, both_sides);
    const float half_m = random.between(1.6f, 2.2f);
    const Vec2 floor{0, -2.85f};
    site.body().polygon(vault(floor - Vec2(0, 0.3f), half_m + 0.3f, 1.5f, 0.75f, 0.1f),
                        site.palette.brick.shaded(1.5f));
    site.body().polygon(vault(floor, half_m, 1.15f, 0.55f, 0.15f), site.palette.interior.shaded(0.4f));
    for (int step = 0; step < 4; ++step) {
        const float rise_m = 0.3f * static_cast<float>(step);
        const float run_m = 1.3f - rise_m;
        site.body().box(standing_box({run_m, 0.3f, 0.1f}, {stair_side * (half_m - run_m / 2), floor.y + rise_m, 0.15f}),
                        site.palette.stone, face::front);
    }
    const int barrels = random.chance(0.5f) ? 3 : 1;
    for (int barrel = 0; barrel < barrels; ++barrel) {
        const Vec3 centre{stair_side * (0.45f - half_m + 0.34f * static_cast<float>(barrel)),
                          floor.y + (barrel == 1 ? 0.88f : 0.32f), 0.2f};
        site.body().tube({centre, 0.34f}, {centre + Vec3(0, 0, 0.1f), 0.28f}, 8, site.palette.wood.shaded(1.5f));
    }
    const Vec3 bulb{random.spread(0.4f), floor.y + 1.3f, 0.25f};
    site.line(bulb, {bulb.x, floor.y + 1.68f, 0.25f}, site.palette.steel);
    site.body().tube({bulb - Vec3(0, 0.14f, 0), 0.2f}, {bulb, 0.03f}, 4, site.palette.trim);
}

void add_sewer(const Site& site) {
    const Vec3 centre{0, -2.3f, 0.1f};
    site.body().tube({centre, 1.3f}, {centre + Vec3(0, 0, 0.05f), 1.3f}, 12, site.palette.brick.shaded(1.5f));
    site.body().panel({-0.6f, -2}, {0.6f, -0.3f}, 0.12f, site.palette.concrete);
    const Paint dark = site.palette.interior.shaded(0.4f);
    site.body().tube({centre, 1}, {centre + Vec3(0, 0, 0.1f), 1}, 12, dark);
    site.body().panel({-0.36f, -2.1f}, {0.36f, -0.3f}, 0.2f, dark);
    site.body().quad({-0.4f, -3.2f, 0.25f}, {0.4f, -3.2f, 0.25f}, {0.88f, -2.65f, 0.25f}, {-0.88f, -2.65f, 0.25f},
                     site.palette.steel);
    for (int rung = 0; rung < 6; ++rung) {
        const float level = -0.5f - 0.3f * static_cast<float>(rung);
        site.line({-0.2f, level, 0.3f}, {0.2f, level, 0.3f}, site.palette.steel);
    }
}

void add_fossil(const Site& ground) {
    const Site site = ground.at({0, -1.9f, 0.15f}, rotation(0, 0, ground.random.spread(0.4f)));
    const Paint& bone = site.palette.trim;
    site.line({-1.2f, 0, 0}, {1, 0, 0}, bone);
    site.body().triangle({0.9f, -0.34f, 0}, {1.65f, -0.05f, 0}, {0.9f, 0.34f, 0}, bone);
    site.body().panel({1.05f, 0.02f}, {1.17f, 0.14f}, 0.05f, site.palette.interior);
    site.body().triangle({-1.15f, 0, 0}, {-1.7f, 0.4f, 0}, {-1.55f, -0.38f, 0}, bone);
    for (int rib = 1; rib < 9; ++rib) {
        const float x = 0.95f - 0.22f * static_cast<float>(rib);
        const float length_m = 0.46f * sine(0.7f + 0.26f * static_cast<float>(rib));
        for (const float side : both_sides) site.line({x, 0, 0}, {x - 0.14f, side * length_m, 0}, bone);
    }
}

void add_boat(const Site& ground) {
    const Site site = ground.at({0, -2.1f, 0.15f}, rotation(0, 0, ground.random.spread(0.3f)));
    site.body().polygon(
        std::to_array<Vec3>({{-1.5f, -0.4f, 0}, {1, -0.4f, 0}, {1.8f, 0.45f, 0}, {0, 0.3f, 0}, {-1.7f, 0.35f, 0}}),
        site.palette.wood.shaded(2));
    site.body().beam({0.2f, 0.3f, 0}, {-0.1f, 1, 0}, {0.05f, 0.1f}, site.palette.trim);
    site.body().triangle({-0.9f, -0.4f, 0.05f}, {-0.2f, -0.4f, 0.05f}, {-0.45f, 0.1f, 0.05f}, site.palette.interior);
}

void add_shell(const Site& ground) {
    const Site site = ground.at({0, -1.9f, 0.15f}, rotation(0, 0, ground.random.spread(pi)));
    const auto point = [](int step) {
        const float angle = pi * share_of(step, 7);
        return Vec3(cosine(angle), sine(angle), 0) * (0.07f * exponential(0.16f * angle));
    };
    for (int step = 0; step < 34; ++step) {
        site.line(point(step), point(step + 1), site.palette.trim);
        if (step >= 14) site.line(point(step + 1), point(step - 13), site.palette.trim);
    }
}

void add_anchor(const Site& ground) {
    const Site site = ground.at({0, -1.9f, 0.15f}, rotation(0, 0, ground.random.spread(1)));
    const Paint steel = site.palette.steel.shaded(1.6f);
    site.body().beam({0, -0.7f, 0}, {0, 0.75f, 0}, {0.05f, 0.14f}, steel);
    for (const float side : both_sides) {
        site.body().beam({0, 0.48f, 0}, {side * 0.4f, 0.48f, 0}, {0.05f, 0.1f}, steel);
        site.body().beam({0, -0.7f, 0}, {side * 0.45f, -0.55f, 0}, {0.05f, 0.15f}, steel);
        site.body().beam({side * 0.42f, -0.58f, 0}, {side * 0.68f, -0.15f, 0}, {0.05f, 0.15f}, steel);
    }
}

void add_root(const Site& site, const Vec3& from, float heading, float radius_m) {
    const Vec3 to = from + Vec3(sine(heading), -cosine(heading), 0) * site.random.between(0.35f, 0.65f);
    const Paint paint = site.palette.bark.shaded(2.6f);
    if (radius_m < 0.035f) {
        site.line(from, to, paint);
    } else {
        site.body().tube({from, radius_m}, {to, radius_m * 0.7f}, 4, paint, Shading::smooth, Ends::open);
    }
    if (radius_m < 0.02f) return;
    add_root(site, to, heading * 0.7f + site.random.spread(0.5f), radius_m * 0.7f);
    if (site.random.chance(0.7f)) add_root(site, to, heading + site.random.spread(1.3f), radius_m * 0.5f);
}

void add_roots(const Site& site) {
    for (int root = 1 + site.random.below(3); root > 0; --root) {
        const float heading = site.random.spread(1.1f);
        const float radius_m = site.random.between(0.06f, 0.12f);
        add_root(site, {heading * 0.8f, -0.35f, 0.2f}, heading, radius_m);
    }
}

/// Runs the whole length, and now and then steps up or down.
void add_main(const Site& site, float length_m, float level, float radius_m, const Paint& paint) {
    const int lengths = steps_in(length_m, 2.4f);
    std::vector<TubePoint> path;
    float step_m = 0;
    for (int joint = 0; joint <= lengths; ++joint) {
        const Vec3 point{along_centred(length_m - 0.1f, joint, lengths), level + step_m, 0.3f};
        path.push_back({point, radius_m});
        if (joint == 0 || joint == lengths) continue;
        site.body().box(centred_box(point, Vec3(0.14f, radius_m * 2.3f, radius_m * 2.3f)), paint.shaded(1.3f),
                        face::front);
        if (site.random.chance(0.25f)) {
            step_m = step_m == 0 ? -0.22f : 0;
            path.push_back({point + Vec3(0.4f, 0, 0), radius_m});
            path.push_back({{point.x + 0.8f, level + step_m, point.z}, radius_m});
        }
    }
    site.body().tube(path, 6, paint, Shading::smooth, Ends::open);
}

}  // namespace

void add_underground(const Site& site, Vec2 size) {
    if (size.x < 2 || size.y < 3) return;
    std::vector finds{add_fossil, add_boat, add_shell, add_anchor};
    if (size.y >= 4.5f) {
        site.body().panel({0.05f - size.x / 2, -0.42f}, {size.x / 2 - 0.05f, -0.2f}, 0.05f, site.palette.paving);
        add_main(site, size.x, -0.62f, 0.1f, site.palette.steel);
        add_main(site, size.x, -4.1f, 0.17f, site.palette.rust.shaded(2));
        finds.insert(finds.end(), {add_cellar, add_sewer, add_roots, add_roots});
    }
    // Drawn without putting back, so that no find comes round again until all the others have.
    decltype(finds) left;
    decltype(finds)::value_type last = nullptr;
    const int plots = static_cast<int>(size.x / plot_m);
    for (int plot = 0; plot < plots; ++plot) {
        if (left.empty()) std::ranges::remove_copy(finds, std::back_inserter(left), last);
        const auto find = left.begin() + site.random.below(static_cast<int>(left.size()));
        const float x = along_centred(size.x, 2 * plot + 1, 2 * plots) + site.random.spread(0.1f);
        (*find)(site.at({x, 0, 0}));
        last = *find;
        left.erase(find);
    }
    if (plots == 0 && size.x >= 3) pick(site.random, std::array{add_shell, add_anchor})(site);
}

}  // namespace tidefold
