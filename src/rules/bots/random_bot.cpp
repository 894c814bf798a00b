#include "tidefold/rules/bots/random_bot.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/targeting.hpp"

namespace tidefold {
namespace {

using Action = RouteStep::Action;

constexpr Vec3 visit_cell_m{3, 4, 3};

}  // namespace

Cell cell_of(const Vec3& point, const Vec3& cell_size_m) {
    const glm::ivec3 cell(glm::floor(point / cell_size_m + 0.25f));  // floors at round heights fall well inside a cell
    return {cell.x, cell.y, cell.z};
}

RandomBot::RandomBot(const Level& level, std::uint64_t seed, int planned_ticks)
    : level_(level), random_(seed), planned_ticks_(planned_ticks), gaze_(level.spawn.yaw) {}

Command RandomBot::next(const World& world) {
    ++visits_[cell_of(world.hero.feet, visit_cell_m)];
    const bool standing = world.hero.grounded() && world.dying_ticks == 0;
    if (!guide_ && --wander_ticks_ < 0 && standing && level_.has_goal()) join_route(world);
    if (const std::optional<Command> command = guide_ ? follow_route(world) : std::nullopt) return *command;
    return wander(world);
}

RandomBot::Whim RandomBot::draw_whim(const World& world) {
    Whim whim{.ticks = 10 + random_.below(80)};
    int fewest = std::numeric_limits<int>::max();
    for (int tries = 1 + random_.below(6); tries > 0; --tries) {
        const Vec3 way = direction_of(random_.spread(pi));
        const auto seen = visits_.find(cell_of(world.hero.feet + way * random_.between(3, 8), visit_cell_m));
        const int count = seen == visits_.end() ? 0 : seen->second;
        if (count >= fewest) continue;
        fewest = count;
        whim.move = way;
    }
    if (random_.chance(0.15f)) whim.move *= random_.unit();
    whim.sprint = random_.chance(0.3f);
    whim.jump_chance = random_.chance(0.6f) ? 0.05f : 0;
    whim.fold_chance = random_.chance(0.05f) ? 0.5f : 0.015f;
    whim.fight_chance = random_.chance(0.3f) ? 0.08f : 0;
    whim.locks_on = random_.chance(0.3f);
    return whim;
}

Command RandomBot::wander(const World& world) {
    if (--whim_.ticks < 0) whim_ = draw_whim(world);
    Command command;
    const FoldState& fold = world.hero.fold;
    gaze_.turn(fold.flat ? Vec3(0) : whim_.move, command);
    const Vec3 along_lane = fold.lane() * std::copysign(glm::length(whim_.move), glm::dot(whim_.move, fold.lane()));
    hold_stick_towards(fold.flat ? along_lane : whim_.move, level_, world, command);

    if (--jump_ticks_ < 0 && random_.chance(whim_.jump_chance)) jump_ticks_ = 2 + random_.below(30);
    command.buttons.set(Button::jump, jump_ticks_ > 0);
    command.buttons.set(Button::sprint, whim_.sprint);
    command.buttons.set(Button::fold, random_.chance(whim_.fold_chance));
    command.buttons.set(Button::use, random_.chance(0.02f));
    brawl(world, command);
    return command;
}

void RandomBot::brawl(const World& world, Command& command) {
    constexpr std::array buttons{Button::roll,         Button::roll,  Button::light_attack, Button::light_attack,
                                 Button::heavy_attack, Button::guard, Button::heal};
    if (--fight_ticks_ < 0 && random_.chance(whim_.fight_chance)) {
        fight_button_ = buttons[random_.below(buttons.size())];
        const int longest_ticks = random_.chance(0.2f) ? 50 : 4;
        fight_ticks_ = 1 + random_.below(longest_ticks);
    }
    command.buttons.set(fight_button_, fight_ticks_ > 0);
    if (!whim_.locks_on) return;
    const FighterId kept = world.fighter.target;
    command.target = static_cast<std::uint32_t>(kept != 0 ? kept : choose_target(world, level_, angle_of(command.yaw)));
}

void RandomBot::join_route(const World& world) {
    const Route& route = level_.routes.front();
    wander_ticks_ = 200 + random_.below(600);
    const float share = 1.3f * static_cast<float>(world.tick) / static_cast<float>(planned_ticks_);
    leave_at_ =
        static_cast<std::size_t>(saturate(share + random_.spread(0.05f)) * static_cast<float>(route.steps.size()));

    std::size_t nearest = route.steps.size();
    float nearest_m = infinity;
    bool flat = false;
    // Now and then it starts further back, in case it has skipped a lever or a crate.
    const Vec3 from = world.hero.feet + random_.in_box({8, 0, 8});
    for (std::size_t index = 0; index < route.steps.size(); ++index) {
        const RouteStep& step = route.steps[index];
        if (step.action == Action::fold || step.action == Action::unfold) flat = step.action == Action::fold;
        if (step.action == Action::jump && step.ticks > 0) flat = !flat;
        const float distance_m = glm::length((step.to - from) * Vec3(1, 6, 1));
        if (step.action != Action::go || distance_m >= nearest_m) continue;
        nearest = index;
        nearest_m = distance_m;
        join_flat_ = flat;
    }
    if (nearest < leave_at_) guide_.emplace(level_, route, nearest);
}

std::optional<Command> RandomBot::follow_route(const World& world) {
    if (join_flat_ && *join_flat_ != world.hero.fold.flat) {
        Command command;
        command.buttons.set(Button::fold, !world.held.has(Button::fold));
        if (command.buttons.has(Button::fold)) join_flat_.reset();
        return command;
    }
    join_flat_.reset();
    const bool far_enough = guide_->progress() >= leave_at_ && world.hero.grounded();
    const std::optional<Command> command = far_enough ? std::nullopt : guide_->next(world);
    if (!command) guide_.reset();
    return command;
}

}  // namespace tidefold
