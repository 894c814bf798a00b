#include "tidefold/program/play/title_choices.hpp"

namespace tidefold {

std::vector<TitleChoices::Row> TitleChoices::rows() const {
    if (!has_save_) return {{"New game", Outcome::play}, {"Quit", Outcome::quit}};
    // "New game" was the second row, so a second click in the same place must do no harm.
    if (asking_) return {{"Put my game aside, and begin", Outcome::play_anew}, {"Back", {}}};
    return {{"Continue", Outcome::play}, {"New game", {}}, {"Quit", Outcome::quit}};
}

std::vector<std::string_view> TitleChoices::labels() const {
    std::vector<std::string_view> labels;
    for (const Row& row : rows()) labels.push_back(row.label);
    return labels;
}

void TitleChoices::turn_page() {
    asking_ = !asking_;
    row_ = 1;
}

void TitleChoices::press(Action action) {
    if (outcome_) return;
    const auto count = static_cast<int>(rows().size());
    if (action == Action::menu_up || action == Action::menu_down) {
        row_ = (row_ + (action == Action::menu_up ? count - 1 : 1)) % count;
    } else if (action == Action::confirm) {
        outcome_ = rows()[row_].outcome;
        if (!outcome_) turn_page();
    } else if (action == Action::cancel && asking_) {
        turn_page();
    }
}

void TitleChoices::point_at(int row) {
    if (!outcome_) row_ = row;
}

}  // namespace tidefold
