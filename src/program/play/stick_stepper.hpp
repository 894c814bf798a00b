#pragma once

#include <cmath>
#include <optional>
#include <utility>

#include "tidefold/program/play/control_settings.hpp"

namespace tidefold {

/// Turns a stick's lean into one step through a menu each time. One that already leans must first come back.
class StickStepper {
public:
    [[nodiscard]] std::optional<Action> lean(float up) {
        constexpr float rests_under = 0.25f;
        constexpr float steps_over = 0.55f;
        const bool leaned = std::exchange(leaning_, std::abs(up) > (leaning_ ? rests_under : steps_over));
        if (leaned || !leaning_) return {};
        return up > 0 ? Action::menu_up : Action::menu_down;
    }

private:
    bool leaning_ = true;
};

}  // namespace tidefold
