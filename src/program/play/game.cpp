#include "tidefold/program/play/game.hpp"

namespace tidefold {

Game::Game(const Level& level, World start) : level_(level), previous_(start), current_(std::move(start)) {
    events_.listen<event::Respawned>([this](const event::Respawned& respawned) { respawn_yaw_ = respawned.yaw; });
}

Result<std::unique_ptr<Game>> Game::create(const Level& level, World start, Renderer& renderer,
                                           const std::filesystem::path& content) {
    std::unique_ptr<Game> game(new Game(level, std::move(start)));
    auto view = GameView::create(level, renderer, game->events_, content);
    if (!view) return fail(view.error());
    game->view_ = std::move(*view);
    return game;
}

void Game::advance(Pilot& pilot, float elapsed_s) {
    const float frame_s = std::min(elapsed_s, TickClock::longest_frame_s);
    for (int due = clock_.advance(frame_s * view_->pace()); due > 0; --due) tick(pilot);
    show_to(pilot, frame_s);
}

void Game::advance_one_tick(Pilot& pilot) {
    const float watched_s = tick_s / view_->pace();
    tick(pilot);
    clock_ = {};
    show_to(pilot, watched_s);
}

void Game::show_to(Pilot& pilot, float elapsed_s) {
    hold(pilot, elapsed_s, false);
    if (const auto locked = view_->locked_look()) pilot.take_up(*locked);
}

void Game::hold(const Pilot& pilot, float elapsed_s, bool paused) {
    const Vec2 look = pilot.look(clock_.blend());
    view_->update(previous_, current_,
                  {.blend = clock_.blend(),
                   .elapsed_s = elapsed_s,
                   .yaw = look.x,
                   .pitch = look.y,
                   .paused = paused,
                   .menu_row = pilot.menu_row()});
}

void Game::tick(Pilot& pilot) {
    previous_ = current_;
    if (pilot.done()) return;
    pilot.watch(level_, current_);
    const Command command = pilot.next();
    step(current_, level_, command, events_);
    events_.deliver();
    if (respawn_yaw_) pilot.face(*std::exchange(respawn_yaw_, std::nullopt));
    if (listener_) listener_(command, current_);
}

}  // namespace tidefold
