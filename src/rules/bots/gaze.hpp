#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// A bot's hand on the camera: it turns as a player's does, easing in and out, and never snaps.
class Gaze {
public:
    explicit Gaze(float yaw) : angles_(yaw, 0) {}

    /// One tick of turning towards a direction. Writes the command's yaw, pitch and aim.
    void turn(const Vec3& towards, Command& command, bool briskly = false);

private:
    Vec2 angles_;  // yaw and pitch
    Vec2 speeds_{0};
};

/// From the Ferrier to a point: level, and with no depth in it when flat.
[[nodiscard]] Vec3 offset_to(const Vec3& point, const Body& hero);

/// Sets the stick that moves the Ferrier along `move` (level, at most 1 long), given the command's yaw.
void hold_stick_towards(const Vec3& move, const Level& level, const World& world, Command& command);

}  // namespace tidefold
