#pragma once

#include <array>
#include <cstdint>

#include "tidefold/core/math.hpp"

namespace tidefold {

enum class Button : std::uint8_t {
    jump,
    roll,
    sprint,
    light_attack,
    heavy_attack,
    guard,
    aim,
    swap_shoulder,
    lock_on,
    fold,
    use,
    heal,
    map,
    pause,
};

inline constexpr int button_count = 14;

/// A set of buttons.
struct Buttons {
    std::uint16_t bits = 0;

    [[nodiscard]] bool has(Button button) const { return (bits & bit(button)) != 0; }
    void set(Button button, bool down = true) {
        bits = static_cast<std::uint16_t>(down ? bits | bit(button) : bits & ~bit(button));
    }
    bool operator==(const Buttons&) const = default;

private:
    static unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

/// The line through the cursor. The camera is resolved before the command is built: rules never read it.
struct AimRay {
    std::array<std::int16_t, 3> origin_cm{};  // from the Ferrier's feet, along the world's axes
    std::int16_t yaw = 0;
    std::int16_t pitch = 0;

    bool operator==(const AimRay&) const = default;
};

/// All that a player, a bot or a replay can say in one tick.
struct Command {
    /// The stick as it is held, from -127 to 127. Deep, it is read against `yaw`; flat, right is along the lane.
    std::int8_t move_right = 0;
    std::int8_t move_ahead = 0;
    /// What is down in this tick. A press is a button that was up in the tick before.
    Buttons buttons;
    /// The way the deep camera looks, 65536 to a turn. It is kept while flat.
    std::int16_t yaw = 0;
    std::int16_t pitch = 0;
    AimRay aim;
    std::uint32_t target = 0;  // what is locked on to; 0 is nothing
    std::uint8_t choice = 0;   // a reply or a purchase, counted from 1; 0 is none

    /// x is right and y is ahead. A stick that is longer than 1 is cut to that.
    void set_stick(Vec2 stick);
    [[nodiscard]] Vec2 stick() const;

    bool operator==(const Command&) const = default;
};

[[nodiscard]] std::int16_t quantise_angle(float angle);
[[nodiscard]] float angle_of(std::int16_t quantised);

}  // namespace tidefold
