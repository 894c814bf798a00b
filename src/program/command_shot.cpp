#include "tidefold/program/play/control_settings.hpp"
#include "tidefold/program/play/game.hpp"
#include "tidefold/program/play/screen.hpp"
#include "tidefold/program/play/title_choices.hpp"
#include "tidefold/view/title/title_scene.hpp"

namespace tidefold {
namespace {

constexpr int latest_tick = 60 * 60 * ticks_per_second;

/// After the route's end, the Ferrier stands still.
Result<std::vector<Command>> commands_until(const Level& level, int tick) {
    auto [commands, failure] = tick > 0 ? route_commands(level) : RouteCommands{};
    if (failure && std::ssize(commands) < tick) return fail(*failure);
    const Command last = commands.empty() ? Command{.yaw = quantise_angle(level.spawn.yaw)} : commands.back();
    commands.resize(tick, {.yaw = last.yaw, .pitch = last.pitch});
    return commands;
}

/// Presses fold as a player would, then lets the view finish its move while the world waits.
Result<> fold(Game& game, const Level& level, Vec2 look) {
    std::vector commands(game.world().held.has(Button::fold) ? 2 : 1,
                         Command{.yaw = quantise_angle(look.x), .pitch = quantise_angle(look.y)});
    commands.back().buttons.set(Button::fold);
    Script script(commands, look.x);
    while (!game.world().hero.fold.flat && !script.done()) game.advance_one_tick(script);
    if (!game.world().hero.fold.flat) {
        return fail(level.name, 0, "the Ferrier cannot fold there; choose a view or a tick inside a fold zone");
    }
    for (int frame = 0; frame < 2 * ticks_per_second; ++frame) game.hold(script, tick_s, false);
    return {};
}

class ShotCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("LEVEL", level_, "A level's name, or the path of a level or a glTF model");
        options.text("-o,--output", output_, "The PNG file to write");
        options.text("--view", view_, "One of the level's named views; by default, the first");
        options.flag("--flat", flat_, "Fold there, and look through the side camera");
        options.integer("--tick", tick_, 0, latest_tick,
                        "Follow the level's route this far, and look through the game's camera unless a view is named");
        options.size("--size", size_, "Of the picture; by default, 1280x720");
        describe_quality(options, quality_);
        options.flag("--hud", hud_, "Draw hints and counters too");
        options.require("LEVEL");
        options.require("--output");
    }

    Result<> run(const Context& context, Report& report) override {
        const auto level = load_level(level_, context.content);
        if (!level) return fail(level.error());
        std::vector<std::string> views;
        for (const NamedView& view : level->views) views.push_back(view.name);
        report.set("views", views);
        const auto view = level->find_view(view_);
        if (!view) return fail(view.error());
        const auto picture = take(*level, **view, context, report);
        if (!picture) return fail(picture.error());
        return write_png(*picture, output_);
    }

private:
    [[nodiscard]] Result<Image> take(const Level& level, const NamedView& view, const Context& context,
                                     Report& report) const {
        const bool on_route = tick_ >= 0;
        const auto commands = commands_until(level, std::max(tick_, 0));
        if (!commands) return fail(commands.error());
        const auto controls = load_control_settings(context.content);
        if (!controls) return fail(controls.error());
        const auto screen = Screen::open_hidden(quality_);
        if (!screen) return fail(screen.error());
        const Spawn start = on_route ? level.spawn : view.hero;
        const auto created = Game::create(level, make_world(level, start), *screen->renderer, context.content);
        if (!created) return fail(created.error());

        Game& game = **created;
        if (!flat_ && (!on_route || !view_.empty())) {
            game.view().pin(Viewpoint::looking_at(view.eye, view.target, view.field_of_view));
        }
        Script script(*commands, start.yaw);
        game.hold(script, 0, false);
        std::optional<TitleScene> title;
        if (is_title(level) && !flat_ && &view == &level.views.front()) {
            auto loaded = load_title_content(level, context.content);
            if (!loaded) return fail(loaded.error());
            title.emplace(std::move(*loaded), view, game.view());
        }
        while (!script.done()) {
            game.advance_one_tick(script);
            if (title) title->advance(Vec2(0), tick_s);
        }
        if (title) title->show(TitleChoices(false).labels(), 0, size_);
        if (flat_) {
            if (const auto folded = fold(game, level, script.look(1)); !folded) return fail(folded.error());
        }
        game.view().draw(size_, controls->prompts(), hud_);
        report.set("triangles", screen->renderer->counts().triangles);
        return screen->renderer->picture();
    }

    std::string level_;
    std::string output_;
    std::string view_;
    std::string quality_;
    bool flat_ = false;
    bool hud_ = false;
    int tick_ = -1;
    Int2 size_{1280, 720};
};

}  // namespace

std::unique_ptr<Subcommand> make_shot_command() {
    return std::make_unique<ShotCommand>();
}

}  // namespace tidefold
