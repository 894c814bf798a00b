#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "support/folders.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

inline std::filesystem::path game_content() {
    return std::filesystem::path(TIDEFOLD_SOURCE_DIR) / "content";
}

/// Content of the tests' own, so that retuning the game breaks none of them.
inline std::filesystem::path test_content() {
    return std::filesystem::path(TIDEFOLD_SOURCE_DIR) / "tests/rules/content";
}

inline Level loaded(Result<Level> level) {
    if (!level) throw std::runtime_error(level.error().text());
    return std::move(*level);
}

/// A floor 40 m square with its top at y = 0, and a spawn in its middle that faces +X. `things` start on line 3.
inline std::string on_a_floor(const std::string& things, const std::string& tables = "") {
    return "version = 1\nthing = [\n" + things + R"(
        { kind = "block", at = [0, -1, 0], size = [40, 1, 40] },
        { kind = "spawn", yaw = -90 },
        { kind = "zone", at = [0, -20, 0], size = [60, 60, 40] },
    ]
    )" + tables;
}

inline Result<Level> level_from(const std::string& text, const std::filesystem::path& content = test_content()) {
    const ScratchFolder folder;
    return load_level(folder.write("level.toml", text), content);
}

/// For things that need the game's materials.
inline Level dressed_floor(const std::string& things) {
    return loaded(level_from(on_a_floor(things), game_content()));
}

template <typename Kind>
std::vector<Kind> events_of(const GameEvents& events) {
    std::vector<Kind> found;
    for (const auto& event : events.pending()) {
        if (const Kind* one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
}

/// A level, a world in it, and a hand on the controls. The camera looks along +X.
struct Playground {
    Level level;
    World world = make_world(level);
    GameEvents events;
    Command command{.yaw = quantise_angle(radians(-90))};

    explicit Playground(Level played) : level(std::move(played)) {}
    explicit Playground(const std::string& things, const std::string& tables = "")
        : level(loaded(level_from(on_a_floor(things, tables)))) {}

    void wait(int ticks) {
        for (; ticks > 0; --ticks) step(world, level, command, events);
    }
    /// Holds the stick for a while, then lets go.
    void run(Vec2 stick, int ticks) {
        command.set_stick(stick);
        wait(ticks);
        command.set_stick(Vec2(0));
        wait(8);
    }
    void tap(Button button) {
        for (const bool down : {true, false}) {
            command.buttons.set(button, down);
            wait(1);
        }
    }

    [[nodiscard]] const ActorState& state(std::string_view id) const { return world.actors.at(level.find_actor(id)); }

    template <typename Kind>
    [[nodiscard]] std::vector<Kind> heard() const {
        return events_of<Kind>(events);
    }
};

inline constexpr Vec2 stick_ahead{0, 1};
inline constexpr Vec2 stick_right{1, 0};

MATCHER_P2(IsNear, point, metres, "") {
    *result_listener << "it is at " << arg.x << ", " << arg.y << ", " << arg.z;
    return glm::distance(arg, point) <= metres;
}

}  // namespace tidefold
