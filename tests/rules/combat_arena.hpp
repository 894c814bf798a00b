#pragma once

#include "rules/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/ferrier_orders.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {

inline std::filesystem::path arena_content() {
    return std::filesystem::path(TIDEFOLD_SOURCE_DIR) / "tests/rules/arena";
}

inline Level arena_level(const std::string& things = "", const std::filesystem::path& content = arena_content()) {
    const ScratchFolder folder;
    return loaded(load_level(folder.write("level.toml", on_a_floor(things)), content));
}

/// The stages of a fight, with enemies that have no minds and do as a test tells them. The Ferrier stands at the
/// origin and faces +X.
struct Arena {
    Level level;
    World world = make_world(level);
    GameEvents events;
    Command command{.yaw = quantise_angle(radians(-90))};
    std::vector<Orders> orders;  // for each enemy; a move is ordered for one tick

    explicit Arena(const std::string& things = "", const std::filesystem::path& content = arena_content())
        : level(arena_level(things, content)) {}

    /// It faces -X, unless told otherwise.
    FighterId add(const Creature& creature, const Vec3& feet, float yaw = radians(90)) {
        if (level.creatures.back().name != creature.name) level.creatures.push_back(creature);
        level.enemies.push_back({.creature = static_cast<int>(level.creatures.size()) - 1});
        Body body{.feet = feet + world_up * 0.02f, .yaw = yaw};
        for (int tick = 0; tick < 5; ++tick) step_body(body, {}, surroundings_of(level, world), creature.mover);
        world.enemies.push_back({.body = body, .fighter = fresh_fighter(creature)});
        orders.emplace_back();
        return fighter_count(world) - 1;
    }
    FighterId add(const Vec3& feet, float yaw = radians(90)) { return add(dummy(), feet, yaw); }

    static const Creature& dummy() {
        static const Creature creature = load_creature("dummy", arena_content()).value();
        return creature;
    }

    /// Back to the start, with no enemies.
    void clear() {
        level.enemies.clear();
        orders.clear();
        world = make_world(level);
        events = {};
        command = {.yaw = command.yaw};
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) {
            ++world.tick;
            const auto pressed = [this](Button button) {
                return command.buttons.has(button) && !world.held.has(button);
            };
            const Intent intent{.move = read_stick(world.stick, command, world.hero.fold, level.tuning.rules),
                                .sprint = command.buttons.has(Button::sprint),
                                .jump_pressed = pressed(Button::jump),
                                .jump_held = command.buttons.has(Button::jump),
                                .fold_pressed = pressed(Button::fold)};
            act(world, level, the_ferrier, order_ferrier(world, level, command, intent), events);
            for (FighterId id = 1; id < fighter_count(world); ++id) {
                orders[id - 1].intent.fold_pressed = intent.fold_pressed;
                act(world, level, id, orders[id - 1], events);
                orders[id - 1].move = no_move;
            }
            resolve_blows(world, level, events);
            world.held = command.buttons;
        }
    }

    /// Down for one tick, which is stepped.
    void press(Button button) {
        command.buttons.set(button);
        wait(1);
        command.buttons.set(button, false);
    }
    void order(FighterId id, std::string_view move) { orders[id - 1].move = creature_of(level, id).find_move(move); }

    [[nodiscard]] Fighter& fighter(FighterId id = the_ferrier) { return fighter_of(world, id); }
    [[nodiscard]] Vec3 feet(FighterId id = the_ferrier) const { return body_of(world, id).feet; }
    /// The name of a fighter's move, or nothing.
    [[nodiscard]] std::string doing(FighterId id = the_ferrier) const {
        const Move* move = move_of(creature_of(level, id), fighter_of(world, id));
        return move != nullptr ? move->name : "";
    }

    template <typename Kind>
    [[nodiscard]] std::vector<Kind> heard() const {
        return events_of<Kind>(events);
    }
    [[nodiscard]] std::vector<Outcome> outcomes() const {
        std::vector<Outcome> found;
        for (const event::Struck& struck : heard<event::Struck>()) found.push_back(struck.outcome);
        return found;
    }
    /// Steps until one more of these is posted, and gives the tick of it, or 0 if none comes.
    template <typename Kind>
    int await(int most_ticks = 200) {
        const std::size_t before = heard<Kind>().size();
        for (; most_ticks > 0; --most_ticks) {
            wait(1);
            if (heard<Kind>().size() > before) return world.tick;
        }
        return 0;
    }
};

inline constexpr Vec3 within_reach{1.5f, 0, 0};

}  // namespace tidefold
