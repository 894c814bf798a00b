#include "tidefold/program/play/mooring_menu.hpp"

namespace tidefold {
namespace {

/// The use button also confirms, and a second tap of it must not spend coins before the menu has been seen.
constexpr int deaf_ticks = 20;

}  // namespace

void MooringMenu::follow(bool resting) {
    if (resting != open_) *this = {};
    open_ = resting;
    open_ticks_ = std::min(open_ticks_ + 1, deaf_ticks);
}

bool MooringMenu::press(Action action) {
    if (!open_) return false;
    if (action == Action::menu_up || action == Action::menu_down) {
        row_ = (row_ + (action == Action::menu_up ? rows - 1 : 1)) % rows;
    } else if (action == Action::confirm) {
        if (open_ticks_ == deaf_ticks) choices_.push_back(static_cast<std::uint8_t>(row_ + 1));
    } else if (action == Action::cancel) {
        choices_.push_back(choice_to_rise);
    } else {
        return false;
    }
    return true;
}

void MooringMenu::lean(float up) {
    if (const auto step = stick_.lean(up)) press(*step);
}

std::uint8_t MooringMenu::take_choice() {
    if (choices_.empty()) return 0;
    const std::uint8_t choice = choices_.front();
    choices_.pop_front();
    return choice;
}

}  // namespace tidefold
