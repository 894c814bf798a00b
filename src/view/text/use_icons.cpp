#include "tidefold/view/text/use_icons.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

constexpr float near_m = 7;
constexpr float fade_s = 0.15f;
constexpr float least_lift_m = 1.3f;
constexpr float most_lift_m = 2.6f;
/// Towards the camera, so that the thing itself does not hide it.
constexpr float forward_m = 0.7f;
constexpr float bob_dots = 1.6f;
constexpr float bob_s = 1.7f;
constexpr int dots_high = 360;

bool is_near(const Actor& actor, const Body& hero) {
    const Vec3 gap = glm::clamp(hero.feet, actor.reach.min, actor.reach.max) - hero.feet;
    const Vec3 unseen = hero.fold.flat ? hero.fold.depth_axis * glm::dot(gap, hero.fold.depth_axis) : Vec3(0);
    const bool in_zone = !hero.fold.flat || hero.fold.zone_depths.contains(hero.fold.depth_of(actor.home));
    return exists_in(actor.presence, hero.fold) && in_zone && glm::distance(gap, unseen) < near_m;
}

}  // namespace

UseIcons::UseIcons(const Level& level) : level_(level) {
    for (int index = 0; index < std::ssize(level.actors); ++index) {
        const Actor& actor = level.actors[index];
        if (actor.kind != ActorKind::lever && actor.kind != ActorKind::mooring) continue;
        const float lift_m = std::clamp(actor.reach.max.y - actor.home.y, least_lift_m, most_lift_m);
        icons_.push_back({index, actor.home + world_up * lift_m});
    }
}

void UseIcons::update(const World& world, float elapsed_s) {
    hero_feet_ = world.hero.feet;
    const bool free = world.dying_ticks == 0 && !world.progress.resting();
    for (Icon& icon : icons_) {
        const Actor& actor = level_.actors[icon.actor];
        const bool lever = actor.kind == ActorKind::lever;
        const bool works = lever ? !(actor.once && world.actors[icon.actor].on) : !is_hunted(world);
        const bool near = free && works && is_near(actor, world.hero);
        icon.near = move_towards(icon.near, near ? 1 : 0, elapsed_s / fade_s);
        if (!near) continue;
        const bool in_reach = &actor == (lever ? lever_in_reach(level_, world) : mooring_in_reach(level_, world));
        icon.in_reach = move_towards(icon.in_reach, in_reach ? 1 : 0, 2 * elapsed_s / fade_s);
    }
}

std::vector<TextLine> UseIcons::lines(const Sight& sight) const {
    const Viewpoint& viewpoint = sight.viewpoint;
    const Mat3 axes = viewpoint.axes();
    // A dot is a whole number of pixels however far off it is, as in the HUD.
    const float dot_share = 2.0f * static_cast<float>(std::max(sight.window_height / dots_high, 1)) /
                            static_cast<float>(sight.window_height);
    std::vector<TextLine> lines;
    for (const Icon& icon : icons_) {
        const float opacity = icon.near * (sight.with_hud ? 1 - icon.in_reach : 1);
        // Flat, it is at the Ferrier's depth, as the thing then seems to be.
        const float own_m = glm::dot(icon.foot - viewpoint.focus, axes[2]);
        const float hero_m = glm::dot(hero_feet_ - viewpoint.focus, axes[2]);
        const float ahead_m = glm::mix(own_m - forward_m, std::min(own_m, hero_m), sight.fold_amount);
        if (opacity == 0 || std::min(own_m, ahead_m) < viewpoint.near_m) continue;

        const float dot_m = dot_share * viewpoint.half_height_m * viewpoint.shrink_at(ahead_m);
        const float rise_dots =
            Typesetter::line_pitch * (0.4f + 0.4f * icon.near) + bob_dots * std::sin(2 * pi * sight.time_s / bob_s);
        Mat4 transform(Mat3(axes[0], axes[1], -axes[2]) * (dot_m * Typesetter::line_pitch));
        transform[3] =
            Vec4(viewpoint.in_world(viewpoint.on_screen(icon.foot) + Vec2(0, rise_dots * dot_share), ahead_m), 1);
        lines.push_back(
            {{.words = "{use}", .height_m = 1, .style = Inscription::Style::luminous, .edge = 1, .range_m = 1000},
             transform,
             opacity});
    }
    return lines;
}

}  // namespace tidefold
