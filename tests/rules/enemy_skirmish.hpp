#pragma once

#include <fmt/core.h>

#include <functional>

#include "rules/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {

inline const std::string whole_floor = R"({ kind = "block", at = [0, -1, 0], size = [60, 1, 24] },)";

/// It faces -X unless told otherwise.
inline std::string foe(std::string_view creature, const Vec3& at, float yaw = 90) {
    return fmt::format(
        R"({{ kind = "enemy", creature = "{0}", id = "{0}_{5}_{6}", at = [{1}, {2}, {3}], yaw = {4} }},)", creature,
        at.x, at.y, at.z, yaw, static_cast<int>(at.x + 100), static_cast<int>(at.z + 100));
}

inline std::string block(const Vec3& at, const Vec3& size, std::string_view more = "") {
    return fmt::format(R"({{ kind = "block", at = [{}, {}, {}], size = [{}, {}, {}]{} }},)", at.x, at.y, at.z, size.x,
                       size.y, size.z, more);
}

/// With the game's own creatures. The Ferrier starts at the origin, facing +X, and `things` are on line 4.
inline Result<Level> skirmish_level(const std::string& things, const std::string& floor = whole_floor) {
    const ScratchFolder folder;
    return load_level(
        folder.write("scene.toml", "version = 1\nkill_height = -8\nthing = [\n" + things + "\n" + floor + R"(
        { kind = "spawn", yaw = -90 },
        { kind = "zone", at = [0, -10, 0], size = [80, 40, 24] },
    ])"),
        game_content());
}

/// The camera looks along -Z, so the stick means the same deep and flat.
struct Skirmish : Playground {
    explicit Skirmish(const std::string& things, const std::string& floor = whole_floor)
        : Playground(loaded(skirmish_level(things, floor))) {
        command = {};
    }

    [[nodiscard]] Enemy& enemy(int index = 0) { return world.enemies.at(index); }
    [[nodiscard]] const Creature& creature(int index = 0) const { return creature_of(level, index + 1); }
    [[nodiscard]] Vec3 offset(int index = 0) { return horizontal(enemy(index).body.feet - world.hero.feet); }
    [[nodiscard]] float distance_m(int index = 0) { return glm::length(offset(index)); }
    [[nodiscard]] bool is_in(Mood mood, int index = 0) { return enemy(index).mind.mood == mood; }
    [[nodiscard]] bool is_hurt() const { return world.fighter.health < world.fighter.most_health; }
    [[nodiscard]] std::string move_name(int index = 0) {
        const Move* move = move_of(creature(index), enemy(index).fighter);
        return move == nullptr ? "" : move->name;
    }
    [[nodiscard]] bool is_attacking(int index = 0) {
        const Move* move = move_of(creature(index), enemy(index).fighter);
        return move != nullptr && move->is_attack();
    }

    void steer(const Vec3& way) { command.set_stick({way.x, -way.z}); }
    /// Whether it came about in time. `done` is asked before every tick.
    bool until(const std::function<bool()>& done, int most_ticks = 900) {
        for (; !done(); wait(1)) {
            if (--most_ticks < 0) return false;
        }
        return true;
    }
    /// Calls `each` after every tick.
    void watch(int ticks, const std::function<void()>& each) {
        for (; ticks > 0; --ticks) {
            wait(1);
            each();
        }
    }

    /// These three set a scene, for tests of what follows from it.
    void put_ferrier(const Vec3& feet, float yaw = -pi / 2) { world.hero = standing_body(level, world, {feet, yaw}); }
    void outlast_every_blow() { world.fighter.health = world.fighter.most_health = 100'000; }
    void hold_attacks() {
        for (Enemy& each : world.enemies) each.mind.pause_ticks = 100'000;
    }

    /// The names of the attacks that enemies have begun, in order.
    [[nodiscard]] std::vector<std::string> attacks() const {
        std::vector<std::string> names;
        for (const event::MoveBegun& begun : heard<event::MoveBegun>()) {
            const Move& move = creature_of(level, begun.who).moves[begun.move];
            if (begun.who != the_ferrier && move.is_attack()) names.push_back(move.name);
        }
        return names;
    }

    /// How each of the Ferrier's blows ended.
    [[nodiscard]] std::vector<Outcome> blows() const {
        std::vector<Outcome> outcomes;
        for (const event::Struck& struck : heard<event::Struck>()) {
            if (struck.attacker == the_ferrier) outcomes.push_back(struck.outcome);
        }
        return outcomes;
    }
};

}  // namespace tidefold
