#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "tidefold/core/spring.hpp"
#include "tidefold/geometry/look.hpp"
#include "tidefold/render/particles.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/rules/dressing/title_menu.hpp"
#include "tidefold/view/game_view.hpp"
#include "tidefold/view/title/dust.hpp"

namespace tidefold {

struct TextLine;

/// What a level's menu names, read and checked.
struct TitleContent {
    Placed<TitleMenu> menu;
    std::string starts;  // as `load_level` takes it
    std::optional<ParticleEffect> mote;
    std::optional<Looks> veil;
};

[[nodiscard]] bool is_title(const Level& level);
/// The level must be a title.
[[nodiscard]] Result<TitleContent> load_title_content(const Level& level, const std::filesystem::path& content);
[[nodiscard]] Result<Level> load_started_level(const TitleContent& title, const std::filesystem::path& content);

/// `closed` runs from 0 to 1.
void draw_veil(GameView& view, const Looks& veil, float closed);

/// Shows a level as a title: a camera that leans with the hand, dust, the menu's lines, and the way out into a game.
class TitleScene {
public:
    /// The game's view must outlive it, and have had its first update.
    TitleScene(TitleContent content, const NamedView& rest, GameView& view);

    /// `hand` is where the mouse or the stick is: right and up, from -1 to 1. Call it after the view's update.
    void advance(Vec2 hand, float elapsed_s);
    /// Adds the lines and the dust to the view's next picture.
    void show(std::span<const std::string_view> labels, int chosen, Vec2 window_size);
    /// The line at a place on the screen, in half heights from its centre with y up.
    [[nodiscard]] std::optional<int> row_under(std::span<const std::string_view> labels, Vec2 on_screen) const;

    /// Starts the glide to the game's own camera, behind the Ferrier, while the veil closes.
    void leave() { leaving_ = true; }
    /// Nothing but the Ferrier is left to see, so that another level can take this one's place.
    [[nodiscard]] bool has_left() const;

private:
    [[nodiscard]] Viewpoint camera() const;
    [[nodiscard]] TextLine line(std::string_view label, int row) const;
    [[nodiscard]] std::vector<Emission> dust_emissions(const ParticleEffect& effect) const;

    TitleContent content_;
    NamedView rest_;
    GameView& view_;
    float aspect_ = 16.0f / 9;
    std::optional<Vec2> hand_;
    Spring<Vec2> lean_;
    Viewpoint behind_ferrier_;
    bool leaving_ = false;
    float leaving_s_ = 0;
    Dust dust_;
};

}  // namespace tidefold
