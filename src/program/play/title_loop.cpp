#include "tidefold/program/play/title_loop.hpp"

#include "tidefold/program/play/player.hpp"

namespace tidefold {

Result<std::unique_ptr<TitleLoop>> TitleLoop::create(const Level& level, TitleContent title, bool has_save,
                                                     Screen& screen, const std::filesystem::path& content) {
    auto settings = load_control_settings(content);
    if (!settings) return fail(settings.error());
    auto game = Game::create(level, make_world(level), *screen.renderer, content);
    if (!game) return fail(game.error());
    (*game)->hold(Bystander(level.spawn.yaw), 0, false);
    return std::unique_ptr<TitleLoop>(
        new TitleLoop(level, std::move(title), has_save, screen, std::move(*settings), std::move(*game)));
}

TitleLoop::TitleLoop(const Level& level, TitleContent title, bool has_save, Screen& screen, ControlSettings settings,
                     std::unique_ptr<Game> game)
    : screen_(screen),
      settings_(std::move(settings)),
      game_(std::move(game)),
      ferrier_(level.spawn.yaw),
      scene_(std::move(title), level.views.front(), game_->view()),
      choices_(has_save) {}

Vec2 TitleLoop::window_size() const {
    return glm::max(screen_.window->drawable_size(), 1);
}

std::optional<int> TitleLoop::row_under_cursor() const {
    const Vec2 half = window_size() / 2.0f;
    return scene_.row_under(choices_.labels(), (cursor_ - half) / Vec2(half.y, -half.y));
}

void TitleLoop::press(Control control) {
    if (control == control_named("Left button")) {
        const std::optional<int> row = row_under_cursor();
        if (!row) return;
        choices_.point_at(*row);
        return choices_.press(Action::confirm);
    }
    for (const Action action : settings_.actions_of(control)) {
        if (action == Action::full_screen) screen_.window->toggle_full_screen();
        choices_.press(action);
    }
}

void TitleLoop::follow_hand(const DeviceInput& input) {
    stick_hand_ = without_dead_zone(input.right_stick, settings_.dead_zone);
    // A cursor that rests on a line must not take the choice back from the keys.
    if (std::exchange(cursor_, input.cursor) == input.cursor) return;
    mouse_hand_ = (cursor_ / window_size() * 2.0f - 1.0f) * Vec2(1, -1);
    if (const std::optional<int> row = row_under_cursor()) choices_.point_at(*row);
}

bool TitleLoop::respond(const DeviceInput& input, float elapsed_s) {
    closed_ = input.close_requested;
    follow_hand(input);
    for (const auto& [control, down] : input.changes) {
        if (down) press(control);
    }
    if (const auto step = stick_.lean(input.left_stick.y)) choices_.press(*step);
    if (closed_ || choices_.outcome() == TitleChoices::Outcome::quit) return false;
    if (choices_.outcome()) scene_.leave();
    if (scene_.has_left()) return false;

    const float frame_s = std::min(elapsed_s, TickClock::longest_frame_s);
    game_->advance(ferrier_, frame_s);
    scene_.advance(glm::clamp(mouse_hand_ + stick_hand_, -1.0f, 1.0f), frame_s);
    return true;
}

void TitleLoop::draw() {
    const Vec2 size = window_size();
    scene_.show(choices_.labels(), choices_.row(), size);
    game_->view().draw(size, settings_.prompts(), false);
}

void TitleLoop::show() {
    draw();
    screen_.window->present();
}

TitleChoices::Outcome TitleLoop::outcome() const {
    return closed_ ? TitleChoices::Outcome::quit : choices_.outcome().value();
}

}  // namespace tidefold
