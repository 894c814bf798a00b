#include "tidefold/rules/bots/belief.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/targeting.hpp"
#include "tidefold/rules/step.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr int ticks_per_sight = 3;

// Each of these shows less than the game's cameras do.
constexpr float camera_behind_m = 3.8f;
constexpr float half_view = radians(40);
constexpr float deep_sight_m = 24;
constexpr float flat_sight_m = 8;
constexpr float flat_height_m = 6;

bool is_on_screen(const Body& hero, const Vec3& point, float radius_m, float view_yaw) {
    const Vec3 way = point - hero.feet;
    if (hero.fold.flat) {
        return std::abs(glm::dot(way, hero.fold.lane())) <= flat_sight_m + radius_m && std::abs(way.y) <= flat_height_m;
    }
    const Vec3 ahead = direction_of(view_yaw);
    const Vec3 from_camera = horizontal(way) + ahead * camera_behind_m;
    return length_squared(way) <= square(deep_sight_m) &&
           glm::dot(from_camera, ahead) + radius_m >= glm::length(from_camera) * cosine(half_view);
}

bool is_visible(const World& world, const Level& level, FighterId id, float view_yaw) {
    const float radius_m = creature_of(level, id).mover.capsule.radius_m;
    return is_on_screen(world.hero, middle_of(world, level, id), radius_m, view_yaw) &&
           is_in_the_open(world, level, id);
}

void carry_on(World& world, const Level& level, GameEvents& events) {
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        if (!is_in_play(world, id)) continue;
        const Body& body = body_of(world, id);
        const Creature& creature = creature_of(level, id);
        const Move* move = move_of(creature, fighter_of(world, id));
        Orders orders{.intent = {.fold_pressed = body.fold.flat != world.hero.fold.flat}};
        if (move == nullptr) {
            orders.intent.move = no_longer_than(horizontal(body.velocity) / creature.mover.run_speed, 1);
            if (orders.intent.move == Vec3(0) && !orders.intent.fold_pressed) continue;
            orders.facing = body.feet + direction_of(body.yaw);
        } else if (move->is_attack() && !move->exposed) {
            orders.facing = as_met_by(body, world.hero) + world_up * (level.tuning.mover.capsule.height_m / 2);
        }
        act(world, level, id, orders, events);
    }
}

}  // namespace

World as_seen(const World& world, const Level& level, float view_yaw) {
    World seen = world;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        Enemy& enemy = seen.enemies[id - 1];
        const Fighter fresh = fresh_fighter(creature_of(level, id));
        if (!is_in_play(world, id) || !is_visible(world, level, id, view_yaw)) {
            enemy = {.body = {.feet = level.enemies[id - 1].home.feet}, .fighter = fresh, .mind = {.dormant = true}};
            continue;
        }
        enemy.mind = {};
        enemy.fighter.poise = fresh.poise;
        enemy.fighter.stamina = fresh.stamina;
        enemy.fighter.aim = world.hero.feet;
    }
    std::erase_if(seen.shots, [&](const Shot& shot) { return !is_on_screen(world.hero, shot.position, 0, view_yaw); });
    return seen;
}

void imagine_tick(World& world, const Level& level, const Command& command, GameEvents& events) {
    step_with(world, level, command, events, carry_on);
}

const World& Belief::look(const World& world) {
    // With no enemies nothing can surprise, so working the present out would only give the world back.
    if (level_.enemies.empty()) return present_ = world;

    GameEvents unheard;
    const bool first = sights_.empty();
    if (first || world.tick >= sights_.back().tick + ticks_per_sight) {
        sights_.push_back(as_seen(world, level_, first ? world.hero.yaw : angle_of(last_.yaw)));
    }
    const bool has_news = sights_.size() > 1 && sights_[1].tick + reaction_ticks <= world.tick;
    if (!first && !has_news) {
        imagine_tick(present_, level_, last_, unheard);
        return present_;
    }
    if (has_news) {
        commands_.erase(commands_.begin(), commands_.begin() + (sights_[1].tick - sights_[0].tick));
        sights_.pop_front();
    }
    present_ = sights_.front();
    for (const Command& command : commands_) imagine_tick(present_, level_, command, unheard);
    return present_;
}

void Belief::remember(const Command& command) {
    if (level_.enemies.empty()) return;
    last_ = command;
    commands_.push_back(command);
}

}  // namespace tidefold
