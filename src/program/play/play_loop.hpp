#pragma once

#include "tidefold/program/play/game.hpp"
#include "tidefold/program/play/player.hpp"
#include "tidefold/program/play/screen.hpp"

namespace tidefold {

/// A game in a window, with a person's controls. A frame is `respond` and then `show`, with nothing between reading
/// the input and ticking, and nothing queued between ticking and the screen.
class PlayLoop {
public:
    /// The level and the screen must outlive it. With no `start`, the level is played from its own.
    [[nodiscard]] static Result<std::unique_ptr<PlayLoop>> create(const Level& level, Screen& screen,
                                                                  const std::filesystem::path& content,
                                                                  std::optional<World> start = {});

    /// Reads the input and steps the ticks that are due. A `stand_in` plays in the person's place, and cannot be
    /// paused. False once the person has asked to quit.
    [[nodiscard]] bool respond(float elapsed_s, Pilot* stand_in = nullptr);
    void show();

    /// Starts the picture inside a veil, which lifts. The controls work meanwhile.
    void arrive_through(const Looks& veil) { veil_ = veil; }

    [[nodiscard]] Game& game() { return *game_; }
    [[nodiscard]] Devices& devices() { return devices_; }

private:
    PlayLoop(Screen& screen, Player player, std::unique_ptr<Game> game);

    Window& window_;
    Devices& devices_;
    Player player_;
    std::unique_ptr<Game> game_;
    std::optional<Looks> veil_;
    float arrived_s_ = 0;
};

}  // namespace tidefold
