#include "tidefold/rules/stick.hpp"

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr float released_under = 0.05f;
constexpr float diagonal_gain = 1.42f;  // so that two keys held together still run at full speed along the lane

}  // namespace

Vec3 read_stick(StickMemory& memory, const Command& command, const FoldState& fold, const RulesTuning& tuning) {
    const Vec2 stick = command.stick();
    const float strength = glm::length(stick);
    const float view_yaw = angle_of(command.yaw);
    memory.kept = memory.kept && strength >= released_under &&
                  glm::dot(stick, memory.direction) >= strength * cosine(tuning.stick_turn);
    if (!memory.kept) {
        memory.ahead_yaw = fold.flat ? yaw_of(fold.depth_axis) : view_yaw;
    } else if (!fold.flat) {
        // Turning the camera steers, as it always does when deep.
        memory.ahead_yaw = wrap_angle(memory.ahead_yaw + view_yaw - memory.view_yaw);
    }
    memory.view_yaw = view_yaw;

    const Vec3 ahead = direction_of(memory.ahead_yaw);
    const Vec3 move = lane_of(ahead) * stick.x + ahead * stick.y;
    if (!fold.flat) return move;
    return fold.lane() * glm::clamp(glm::dot(move, fold.lane()) * diagonal_gain, -strength, strength);
}

void keep_stick(StickMemory& memory, const Command& command, const Vec3& move) {
    memory.kept = glm::length(move) >= released_under;
    if (!memory.kept) return;
    memory.direction = glm::normalize(command.stick());
    memory.ahead_yaw = wrap_angle(yaw_of(move) + arc_tangent(memory.direction.x, memory.direction.y));
}

Vec2 stick_for(const Vec3& move, float ahead_yaw) {
    const Vec3 ahead = direction_of(ahead_yaw);
    return {glm::dot(move, lane_of(ahead)), glm::dot(move, ahead)};
}

}  // namespace tidefold
