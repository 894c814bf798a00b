#include "tidefold/view/snapshot.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

// Unlike glm::mix, this gives exactly the same point for every share while a thing stands still.
Vec3 mix_points(const Vec3& from, const Vec3& to, float share) {
    return from + (to - from) * share;
}

Body blend_bodies(const Body& previous, const Body& current, float share) {
    Body body = current;
    body.feet = mix_points(previous.feet, current.feet, share);
    body.yaw = blended({.yaw = previous.yaw}, {.yaw = current.yaw}, share).yaw;
    // It has not landed until it is drawn on the ground.
    if (previous.stance == Stance::airborne && share < 1) {
        body.stance = Stance::airborne;
        body.velocity = previous.velocity;
    }
    if (previous.on_ledge()) body.ledge.point = mix_points(previous.ledge.point, current.ledge.point, share);
    return body;
}

ShownFighter blend_fighters(const World& previous, const World& current, FighterId id, float share) {
    const Fighter& before = fighter_of(previous, id);
    const Fighter& now = fighter_of(current, id);
    const int from_ticks = before.move_count == now.move_count ? before.move_ticks : 0;
    return {blend_bodies(body_of(previous, id), body_of(current, id), share), now.move,
            glm::mix(static_cast<float>(from_ticks), static_cast<float>(now.move_ticks), share)};
}

}  // namespace

Snapshot::Snapshot(const World& previous, const World& current, float share)
    : tick(current.tick), blend(share), hero(current.hero), solids(current.solids) {
    const bool respawned = previous.dying_ticks > 0 && current.dying_ticks == 0;
    if (!respawned) hero = blend_bodies(previous.hero, current.hero, share);
    poses.reserve(current.actors.size());
    for (std::size_t actor = 0; actor < current.actors.size(); ++actor) {
        poses.push_back(blended(previous.actors[actor].pose, current.actors[actor].pose, share));
    }
    fighters.reserve(current.enemies.size() + 1);
    for (FighterId id = 0; id < fighter_count(current); ++id) {
        fighters.push_back(blend_fighters(previous, current, id, respawned ? 1 : share));
    }
    for (std::size_t index = 0; index < solids.size(); ++index) {
        solids[index].place(blended(previous.solids[index].pose, current.solids[index].pose, share));
    }
}

Surroundings Snapshot::surroundings(const Level& level, const World& current) const {
    Surroundings around = surroundings_of(level, current);
    around.moving = solids;
    return around;
}

Mat4 Snapshot::carried_since(const Snapshot& earlier, const Body& body) const {
    if (body.stance == Stance::airborne) return Mat4(1);
    const SolidId support = body.on_ledge() ? body.ledge.solid : body.ground.solid;
    const MovingSolid* now = Surroundings{.moving = solids}.find_moving(support);
    if (now == nullptr) return Mat4(1);
    const SolidPose& then = earlier.solids[now - solids.data()].pose;
    return make_transform(now->pose.position, rotation(now->pose.yaw - then.yaw)) * make_transform(-then.position);
}

float Snapshot::seconds_since(const Snapshot& earlier) const {
    return (static_cast<float>(tick - earlier.tick) + (blend - earlier.blend)) * tick_s;
}

}  // namespace tidefold
