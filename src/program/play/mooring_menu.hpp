#pragma once

#include <deque>

#include "tidefold/program/play/stick_stepper.hpp"
#include "tidefold/rules/progress/levelling.hpp"

namespace tidefold {

/// A person's place in the levelling menu. It turns their presses into commands' choices.
class MooringMenu {
public:
    /// Call it before each tick.
    void follow(bool resting);
    /// False for an action that means nothing to it.
    bool press(Action action);
    /// The move stick's lean, upwards.
    void lean(float up);
    /// For this tick; 0 is none.
    [[nodiscard]] std::uint8_t take_choice();

    [[nodiscard]] bool open() const { return open_; }
    [[nodiscard]] int row() const { return row_; }

private:
    static constexpr int rows = choice_to_rise;

    bool open_ = false;
    int open_ticks_ = 0;
    int row_ = 0;
    StickStepper stick_;
    std::deque<std::uint8_t> choices_;
};

}  // namespace tidefold
