#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tidefold/program/play/control_settings.hpp"

namespace tidefold {

/// A person's way through the title's menu.
class TitleChoices {
public:
    enum class Outcome : std::uint8_t { play, play_anew, quit };

    explicit TitleChoices(bool has_save) : has_save_(has_save) {}

    /// Nothing changes once there is an outcome.
    void press(Action action);
    void point_at(int row);

    [[nodiscard]] std::vector<std::string_view> labels() const;
    [[nodiscard]] int row() const { return row_; }
    [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }

private:
    struct Row {
        std::string_view label;
        std::optional<Outcome> outcome;  // none for one that turns the page
    };

    [[nodiscard]] std::vector<Row> rows() const;
    void turn_page();

    bool has_save_;
    bool asking_ = false;  // whether to put the save aside
    int row_ = 0;
    std::optional<Outcome> outcome_;
};

}  // namespace tidefold
