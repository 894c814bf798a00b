#pragma once

#include <functional>
#include <memory>

#include "tidefold/program/play/pilot.hpp"
#include "tidefold/program/play/tick_clock.hpp"
#include "tidefold/view/game_view.hpp"

namespace tidefold {

/// A level being played and shown. Playing, filming and timing all go through it.
class Game {
public:
    using TickListener = std::function<void(const Command& command, const World& after)>;

    /// The level and the renderer must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Game>> create(const Level& level, World start, Renderer& renderer,
                                                              const std::filesystem::path& content);

    /// Steps the ticks that fall due in `elapsed_s` of real time, and moves the view on.
    void advance(Pilot& pilot, float elapsed_s);
    /// Steps exactly one tick, and moves the view on by as long as a player would have watched it.
    void advance_one_tick(Pilot& pilot);
    /// Moves the view on while the world stands still.
    void hold(const Pilot& pilot, float elapsed_s, bool paused);

    void after_each_tick(TickListener listener) { listener_ = std::move(listener); }

    [[nodiscard]] const World& world() const { return current_; }
    /// They are delivered after each tick, before the tick listener hears of it.
    [[nodiscard]] GameEvents& events() { return events_; }
    [[nodiscard]] GameView& view() { return *view_; }

private:
    explicit Game(const Level& level, World start);

    void tick(Pilot& pilot);
    void show_to(Pilot& pilot, float elapsed_s);

    const Level& level_;
    World previous_;
    World current_;
    TickClock clock_;
    GameEvents events_;
    std::optional<float> respawn_yaw_;
    TickListener listener_;
    std::unique_ptr<GameView> view_;
};

}  // namespace tidefold
