#include "tidefold/program/play/play_loop.hpp"

#include "tidefold/view/title/title_scene.hpp"

namespace tidefold {

Result<std::unique_ptr<PlayLoop>> PlayLoop::create(const Level& level, Screen& screen,
                                                   const std::filesystem::path& content, std::optional<World> start) {
    auto settings = load_control_settings(content);
    if (!settings) return fail(settings.error());
    if (!start) start = make_world(level);
    const float yaw = start->checkpoint.yaw;
    auto game = Game::create(level, std::move(*start), *screen.renderer, content);
    if (!game) return fail(game.error());
    return std::unique_ptr<PlayLoop>(new PlayLoop(screen, Player(std::move(*settings), yaw), std::move(*game)));
}

PlayLoop::PlayLoop(Screen& screen, Player player, std::unique_ptr<Game> game)
    : window_(*screen.window), devices_(screen.devices()), player_(std::move(player)), game_(std::move(game)) {
    devices_.forget_held();
}

bool PlayLoop::respond(float elapsed_s, Pilot* stand_in) {
    const float frame_s = std::min(elapsed_s, TickClock::longest_frame_s);
    const Player::Requests requests = player_.take(devices_.poll(), frame_s, game_->world().hero.fold.flat);
    if (requests.toggle_full_screen) window_.toggle_full_screen();
    devices_.capture_mouse(stand_in == nullptr && !player_.paused());
    if (stand_in != nullptr) {
        game_->advance(*stand_in, frame_s);
    } else if (player_.paused()) {
        game_->hold(player_, frame_s, true);
    } else {
        game_->advance(player_, frame_s);
    }
    if (veil_) {
        constexpr float veil_lifts_s = 2.2f;
        draw_veil(game_->view(), *veil_, 1 - ramp(0, veil_lifts_s, arrived_s_));
        arrived_s_ += frame_s;
    }
    devices_.rumble(stand_in == nullptr ? game_->view().rumble() : Vec2(0));
    return !requests.quit;
}

void PlayLoop::show() {
    game_->view().draw(glm::max(window_.drawable_size(), 1), player_.prompts());
    window_.present();
}

}  // namespace tidefold
