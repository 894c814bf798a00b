#include "tidefold/rules/bots/gaze.hpp"

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

void Gaze::turn(const Vec3& towards, Command& command, bool briskly) {
    // Radians a second. It is critically damped, and at ease a quarter turn takes about a second.
    const float stiffness = briskly ? 5 : 2.6f;
    const Vec3 level = horizontal(towards);
    if (length_squared(level) > 1e-4f) {
        // A player glances up or down far less than the way ahead rises or falls.
        const float pitch = glm::clamp(arc_tangent(towards.y, glm::length(level)) * 0.4f, radians(-14), radians(12));
        const Vec2 gap{wrap_angle(yaw_of(level) - angles_.x), pitch - angles_.y};
        speeds_ += (gap * square(stiffness) - speeds_ * (2 * stiffness)) * tick_s;
        angles_ += speeds_ * tick_s;
        angles_.x = wrap_angle(angles_.x);
    } else {
        speeds_ = Vec2(0);
    }
    command.yaw = quantise_angle(angles_.x);
    command.pitch = quantise_angle(angles_.y);
    command.aim = {.origin_cm = {0, 145, 0}, .yaw = command.yaw, .pitch = command.pitch};
}

Vec3 offset_to(const Vec3& point, const Body& hero) {
    const Vec3 way = horizontal(point - hero.feet);
    return hero.fold.flat ? hero.fold.lane() * glm::dot(way, hero.fold.lane()) : way;
}

void hold_stick_towards(const Vec3& move, const Level& level, const World& world, Command& command) {
    const FoldState& fold = world.hero.fold;
    const float view_yaw = angle_of(command.yaw);
    const float kept_yaw = world.stick.ahead_yaw + (fold.flat ? 0 : view_yaw - world.stick.view_yaw);
    // After a fold the stick may still have its old meaning. Where neither will do, letting go clears it.
    for (const float ahead_yaw : {kept_yaw, fold.flat ? yaw_of(fold.depth_axis) : view_yaw}) {
        command.set_stick(stick_for(move, ahead_yaw));
        StickMemory memory = world.stick;
        if (glm::distance(read_stick(memory, command, fold, level.tuning.rules), move) < 0.03f) return;
    }
    command.set_stick(Vec2(0));
}

}  // namespace tidefold
