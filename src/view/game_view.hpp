#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "tidefold/render/renderer.hpp"
#include "tidefold/rules/events.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/rules/world.hpp"
#include "tidefold/view/hud/prompts.hpp"
#include "tidefold/view/hud/save_news.hpp"

namespace tidefold {

struct Emission;
class WorldText;

/// What a frame shows, apart from the world.
struct ViewMoment {
    float blend = 1;      // 0 shows the previous world, 1 the current one
    float elapsed_s = 0;  // real time since the last update, not slowed
    float yaw = 0;        // where the player looks when deep; hold both still while flat
    float pitch = 0;      // 0 is the resting view; keep it within GameView::look_limits
    bool paused = false;
    int menu_row = 0;  // chosen in the levelling menu
};

/// Turns worlds and events into pictures: the camera, the Ferrier and the HUD. Nothing flows back.
class GameView {
public:
    /// The least and the greatest pitch that the player should be able to reach.
    static constexpr Vec2 look_limits{radians(-62), radians(50)};

    /// Reads the looks, the camera's tuning and the Ferrier from the `content` folder. The level and the renderer
    /// must outlive the view, and the view must outlive the last delivery of `events`.
    [[nodiscard]] static Result<std::unique_ptr<GameView>> create(const Level& level, Renderer& renderer,
                                                                  GameEvents& events,
                                                                  const std::filesystem::path& content);
    ~GameView();

    /// Call it once a frame, after the frame's ticks and the delivery of their events. It draws nothing and takes
    /// microseconds, so call it for frames that are skipped too. The first call shows a world as if long settled.
    void update(const World& previous, const World& current, const ViewMoment& moment);
    /// Draws what the last update left. With no prompts there is no HUD.
    void draw(Int2 window_size, const Prompts& prompts = {}, bool with_hud = true);

    /// For adding lines to the next picture, and measuring them.
    [[nodiscard]] WorldText& text();

    /// Where the last update left the camera.
    [[nodiscard]] const Viewpoint& viewpoint() const;
    /// Game seconds for each real one: under 1 while the view folds.
    [[nodiscard]] float pace() const;
    /// The speeds that a pad's heavy and light motors should have now, from 0 to 1.
    [[nodiscard]] Vec2 rumble() const;

    /// The yaw and pitch that the camera has chosen, while it frames a target.
    [[nodiscard]] std::optional<Vec2> locked_look() const;

    void show_save(SaveNews news, std::string words);

    /// While the world is deep, shows it from a fixed camera, until given none. It takes effect at the next draw.
    void pin(const std::optional<Viewpoint>& viewpoint);

    /// Blends `looks` by `share` over the level's own and its volumes, until told otherwise. The sun stays where it is.
    void overlay_looks(const Looks& looks, float share);
    /// Until the next update.
    void show_particles(std::span<const Emission> emissions);
    /// As the next draw will have them.
    [[nodiscard]] Looks looks() const;
    /// The share of light that a metre of fog hides at each of `points`.
    [[nodiscard]] std::vector<float> fog_densities(std::span<const Vec3> points) const;

private:
    struct State;
    explicit GameView(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tidefold
