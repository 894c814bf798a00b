#include "tidefold/rules/loading/defaults.hpp"

#include <algorithm>

#include "tidefold/core/colour.hpp"
#include "tidefold/geometry/generators/workshop.hpp"
#include "tidefold/rules/world.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

NamedView view_from_behind(const Level& level, const Surroundings& surroundings) {
    constexpr float boom_m = 5.5f;
    constexpr float clearance_m = 0.3f;
    const Vec3 head = level.spawn.feet + world_up * 1.45f;
    const Vec3 boom = -direction_of(level.spawn.yaw, radians(-14)) * boom_m;
    const std::optional<Hit> hit = sweep_sphere(surroundings, head, clearance_m, boom);
    const Vec3 eye = head + boom * (hit ? hit->share : 1);
    // With a wall at their back, the Ferrier would fill the picture from the spawn itself.
    Spawn hero = level.spawn;
    const Vec3 ahead = direction_of(level.spawn.yaw);
    const Vec3 away = ahead * glm::max(0.0f, 3.5f - glm::distance(eye, head));
    const bool free = !sweep_capsule(surroundings, hero.feet, level.tuning.mover.capsule, away);
    if (free && cast_ray(surroundings, hero.feet + away + world_up * 0.1f, world_up * -0.3f)) hero.feet += away;
    return {.name = "spawn", .eye = eye, .target = head + ahead * 6.0f, .field_of_view = radians(62), .hero = hero};
}

NamedView view_of_all(const Level& level, const Bounds& bounds) {
    const float radius_m = glm::max(glm::length(bounds.size()) / 2, 0.1f);
    // A wide lens comes close to a large model, which haze would hide from further off.
    const float field_of_view = radians(radius_m > 15 ? 75 : 40);
    const Vec3 back = -direction_of(radians(28), radians(-24));
    return {.name = "overview",
            .eye = bounds.centre() + back * (radius_m / sine(field_of_view / 2)),
            .target = bounds.centre(),
            .field_of_view = field_of_view,
            .hero = level.spawn};
}

/// True if walls stand on at least three sides of the spawn, as in a room that has no roof.
bool is_walled(const Level& level, const Surroundings& surroundings, float across_m) {
    int walls = 0;
    for (const float degrees : {0.0f, 90.0f, 180.0f, 270.0f}) {
        if (cast_ray(surroundings, level.spawn.feet + world_up, direction_of(radians(degrees)) * across_m)) ++walls;
    }
    return walls >= 3;
}

/// How far a run in one direction gets, short of any drop, wall or swerve.
Body run_along(const Level& level, const Surroundings& surroundings, const Body& start, const Vec3& direction) {
    constexpr int most_ticks = 110;
    constexpr int margin_ticks = 12;  // a bot overshoots a little, so its waypoints stay back from edges
    std::vector<Body> trail{start};
    Body body = start;
    for (int tick = 0; tick < most_ticks; ++tick) {
        const StepReport report = step_body(body, {.move = direction}, surroundings, level.tuning.mover);
        const Vec3 gone = horizontal(body.feet - start.feet);
        const float ahead_m = glm::dot(gone, direction);
        const bool swerved = glm::length(gone - direction * ahead_m) > 0.05f;
        const bool stalled = tick > 10 && glm::distance(body.feet, trail.back().feet) < 0.03f;
        if (!body.grounded() || report.crushed || swerved || stalled || body.feet.y < level.kill_height_m) break;
        trail.push_back(body);
    }
    Body end = trail[std::max<std::ptrdiff_t>(0, std::ssize(trail) - 1 - margin_ticks)];
    end.velocity = Vec3(0);
    return end;
}

}  // namespace

Spawn add_floor(Model& model, const Bounds& bounds) {
    const auto material = static_cast<MaterialId>(model.materials.size());
    model.materials.push_back({.name = "floor", .colour = hex_colour(0x8d8f94)});

    const Vec3 margin{glm::max(14.0f, bounds.size().x), 0, glm::max(14.0f, bounds.size().z)};
    Bounds box{bounds.min - margin, bounds.max + margin};
    box.max.y = bounds.min.y - 0.002f;  // just clear, so that a flat model does not flicker with it
    box.min.y = box.max.y - 4;
    const Palette unused;
    Workshop workshop(0, unused);
    const Site site = workshop.fixed_part(Role::solid);
    site.body().box(box, {.material = material});
    site.collide(box, Surface::stone);
    Model floor = workshop.finish();

    Part& part = model.parts.emplace_back(floor.parts.front());
    part.shape = static_cast<int>(model.shapes.size());
    part.collider = static_cast<int>(model.colliders.size());
    model.shapes.push_back(std::move(floor.shapes.front()));
    model.colliders.push_back(std::move(floor.colliders.front()));
    return {{bounds.min.x - 1.5f, box.max.y + 0.01f, bounds.centre().z}, radians(-90)};
}

std::vector<NamedView> default_views(const Level& level, const Bounds& bounds, bool stands_in_it) {
    const World world = make_world(level);
    const Surroundings surroundings = surroundings_of(level, world);
    std::vector<NamedView> views{view_from_behind(level, surroundings), view_of_all(level, bounds)};
    const bool roofed = cast_ray(surroundings, level.spawn.feet + world_up, world_up * bounds.size().y).has_value();
    const float across_m = glm::max(bounds.size().x, bounds.size().z);
    const bool inside = roofed || across_m > 30 || is_walled(level, surroundings, across_m);
    if (!stands_in_it || !inside) std::swap(views[0], views[1]);
    return views;
}

Route default_route(const Level& level) {
    constexpr int legs = 6;
    constexpr int directions = 16;
    const World world = make_world(level);
    const Surroundings surroundings = surroundings_of(level, world);
    Route route{.name = "walk"};
    const auto add = [&](RouteStep step) {
        step.place.file = level.name;
        route.steps.push_back(std::move(step));
    };
    Body body = world.hero;
    std::vector<Vec3> visited{body.feet};
    for (int leg = 0; leg < legs; ++leg) {
        Body best = body;
        float best_m = 0.5f;
        for (int way = 0; way < directions; ++way) {
            const float yaw = level.spawn.yaw + 2 * pi * static_cast<float>(way) / directions;
            const Body end = run_along(level, surroundings, body, direction_of(yaw));
            float fresh_m = infinity;
            for (const Vec3& point : visited) fresh_m = glm::min(fresh_m, glm::distance(point, end.feet));
            if (fresh_m <= best_m) continue;
            best = end;
            best_m = fresh_m;
        }
        body = best;
        visited.push_back(body.feet);
        add({.to = body.feet, .within_m = 0.2f});
        const Vec3 middle = body.feet + world_up * (level.tuning.mover.capsule.height_m / 2);
        if (leg != legs / 2 || (!level.zones.empty() && zone_at(level.zones, middle) == no_zone)) continue;
        add({.action = RouteStep::Action::fold});
        add({.action = RouteStep::Action::wait, .ticks = ticks_per_second});
        add({.action = RouteStep::Action::unfold});
    }
    return route;
}

}  // namespace tidefold
