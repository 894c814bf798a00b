#pragma once

#include <optional>
#include <vector>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Whoever is at the controls.
class Pilot {
public:
    virtual ~Pilot() = default;

    /// No tick is stepped once this is true.
    [[nodiscard]] virtual bool done() const { return false; }
    /// Called before each tick's `next`, with the world that the command is for.
    virtual void watch(const Level& /*level*/, const World& /*world*/) {}
    /// Called once for each tick, just before it.
    [[nodiscard]] virtual Command next() = 0;
    /// The deep camera's yaw and pitch, `blend` of the way through the last tick.
    [[nodiscard]] virtual Vec2 look(float blend) const = 0;
    /// The Ferrier has been put somewhere else, facing this way.
    virtual void face(float yaw) = 0;
    /// The camera has chosen this yaw and pitch to frame a target.
    virtual void take_up(Vec2 /*look*/) {}
    /// The row that is chosen in the levelling menu.
    [[nodiscard]] virtual int menu_row() const = 0;
};

/// Commands that were decided beforehand.
class Script final : public Pilot {
public:
    Script(std::vector<Command> commands, float yaw) : commands_(std::move(commands)), from_(yaw, 0), to_(yaw, 0) {}

    [[nodiscard]] bool done() const override { return used_ == commands_.size(); }
    [[nodiscard]] Command next() override;
    [[nodiscard]] Vec2 look(float blend) const override;
    void face(float yaw) override;
    [[nodiscard]] int menu_row() const override { return menu_row_; }

private:
    std::vector<Command> commands_;
    std::size_t used_ = 0;
    Vec2 from_;
    Vec2 to_;
    int menu_row_ = 0;
};

/// Stands still, looking one way.
class Bystander final : public Pilot {
public:
    explicit Bystander(float yaw) : yaw_(yaw) {}

    [[nodiscard]] Command next() override { return {.yaw = quantise_angle(yaw_)}; }
    [[nodiscard]] Vec2 look(float /*blend*/) const override { return {yaw_, 0}; }
    void face(float yaw) override { yaw_ = yaw; }
    [[nodiscard]] int menu_row() const override { return 0; }

private:
    float yaw_;
};

/// What the bot sends to follow a level's own route, as far as it gets.
struct RouteCommands {
    std::vector<Command> commands;
    std::optional<Error> failure;
};

[[nodiscard]] RouteCommands route_commands(const Level& level);

}  // namespace tidefold
