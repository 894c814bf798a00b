#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "support/folders.hpp"
#include "tidefold/rules/progress/levelling.hpp"
#include "tidefold/rules/progress/loop.hpp"

namespace tidefold {

inline constexpr const char* harbour_file = TIDEFOLD_SOURCE_DIR "/tests/program/levels/harbour.toml";

/// Each pair changes its first text to its second.
using LevelEdits = std::vector<std::pair<std::string, std::string>>;

inline std::string harbour_text(const LevelEdits& edits) {
    std::string text = read_file(harbour_file, 1U << 16U).value();
    for (const auto& [from, to] : edits) text.replace(text.find(from), from.size(), to);
    return text;
}

/// The level, named as if it were the game's own.
inline Level harbour_level(const LevelEdits& edits = {}) {
    const ScratchFolder folder;
    Result<Level> level = load_level(folder.write("harbour.toml", harbour_text(edits)), TIDEFOLD_SOURCE_DIR "/content");
    if (!level) throw std::runtime_error(level.error().text());
    level->name = "harbour";
    return std::move(*level);
}

/// An edit that adds things.
inline std::pair<std::string, std::string> with_things(const std::string& things) {
    return {"thing = [", "thing = [\n" + things};
}

/// A run in that level. The camera looks along -Z, so the stick's right is +X deep and flat.
struct Harbour {
    static constexpr int docker = 0;
    static constexpr int idler = 1;
    static constexpr int warden = 2;

    Level level = harbour_level();
    World world = make_world(level);
    GameEvents events;

    void send(const Command& command, int ticks = 1) {
        for (; ticks > 0; --ticks) step(world, level, command, events);
    }
    void wait(int ticks) { send({}, ticks); }
    void tap(Button button) {
        Command command;
        command.buttons.set(button);
        send(command);
        wait(1);
    }
    /// Sets a scene: the Ferrier is put there, and a tick passes.
    void stand_at(const Vec3& feet) {
        world.hero = standing_body(level, world, {feet + world_up * 0.02f, -pi / 2});
        wait(1);
    }
    void rest() {
        stand_at({0.5f, 0, 0});
        tap(Button::use);
    }
    void rise() { send({.choice = choice_to_rise}); }
    void pull_lever() {
        stand_at({5, 0, -5.2f});
        tap(Button::use);
    }
    void slay(int enemy) {
        world.enemies[enemy].fighter.health = 0;
        wait(1);
    }
    /// Gives the ticks from the death to the return.
    int await_return() {
        int ticks = 0;
        for (; world.dying_ticks > 0; ++ticks) wait(1);
        return ticks;
    }
    int die() {
        world.fighter.health = 0;
        wait(1);
        return await_return();
    }

    [[nodiscard]] bool is_on(std::string_view id) const { return world.actors.at(level.find_actor(id)).on; }
    [[nodiscard]] int worth(int enemy) const { return level.creatures[level.enemies[enemy].creature].coins; }
};

}  // namespace tidefold
