#include "tidefold/rules/proof/manoeuvre.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

using TakeOff = Manoeuvre::TakeOff;

constexpr int most_going_ticks = 4 * ticks_per_second;
constexpr int most_settling_ticks = 8 * ticks_per_second;
constexpr int most_waiting_ticks = 601 * ticks_per_second;  // the longest delay that a wire can have
constexpr int stuck_ticks = 3;
constexpr float strike_reach_m = 1.1f;
constexpr float arrived_m = 0.8f;

class Flier {
public:
    Flier(const Manoeuvre& manoeuvre, World& world, const Level& level, const Workings& workings)
        : plan_(manoeuvre),
          world_(world),
          level_(level),
          workings_(workings),
          tuning_(level.tuning.mover),
          hero_(world.hero),
          errand_was_on_(plan_.errand >= 0 && world.actors[plan_.errand].on) {}

    Flown run() {
        switch (plan_.kind) {
            case Manoeuvre::Kind::go:
                go();
                break;
            case Manoeuvre::Kind::fold:
                tick(Vec3(0), Button::fold);
                break;
            case Manoeuvre::Kind::use:
                tick(Vec3(0), Button::use);
                break;
            case Manoeuvre::Kind::wait:
                wait_for_a_change();
                break;
        }
        settle();
        const Vec3 gap = target() - hero_.feet;
        flown_.arrived = plan_.errand >= 0 ? is_errand_done()
                                           : flown_.end == Flown::End::stood && std::abs(gap.y) < tuning_.step_m &&
                                                 glm::length(offset()) < arrived_m;
        return std::move(flown_);
    }

private:
    [[nodiscard]] bool alive() const { return world_.dying_ticks == 0; }
    [[nodiscard]] float speed() const { return glm::length(horizontal(hero_.velocity)); }

    [[nodiscard]] Vec3 target() const {
        return plan_.solid == on_fixed_ground ? plan_.to : world_.solids[plan_.solid].pose.frame().point_out(plan_.to);
    }

    [[nodiscard]] Vec3 offset() const {
        const Vec3 way = offset_to(target(), hero_);
        return way - plan_.lane_only * glm::dot(way, plan_.lane_only);
    }

    [[nodiscard]] bool is_errand_done() const {
        if (plan_.errand < 0) return false;
        const Actor& actor = level_.actors[plan_.errand];
        return world_.actors[plan_.errand].on != errand_was_on_ ||
               (actor.kind == ActorKind::mooring && mooring_in_reach(level_, world_) == &actor);
    }

    void tick(const Vec3& move, Button pressed) {
        Buttons buttons;
        buttons.set(pressed);
        tick(move, buttons);
    }

    void tick(const Vec3& move, Buttons buttons = {}) {
        Command command{.buttons = buttons, .yaw = quantise_angle(plan_.view_yaw)};
        if (move != Vec3(0)) {
            hold_stick_towards(move, level_, world_, command);
            command.buttons.set(Button::sprint);
        }
        step(world_, level_, command, events_);
        flown_.commands.push_back(command);
        for (const GameEvents::Event& happened : events_.pending()) {
            const auto* switched = std::get_if<event::Switched>(&happened);
            if (switched != nullptr && switched->on) flown_.switched_on.push_back(switched->actor);
            jumped_ = jumped_ || std::holds_alternative<event::Jumped>(happened);
        }
        events_.deliver();
    }

    void wait_for_a_change() {
        constexpr int glance_ticks = 3;
        const std::uint64_t before = workings_.situation_of(world_).key();
        for (int waited = 1; waited <= most_waiting_ticks && alive() && hero_.grounded(); ++waited) {
            tick(Vec3(0));
            if (waited % glance_ticks != 0) continue;
            const Situation now = workings_.situation_of(world_);
            if (now.key() != before || !now.is_timed()) return;
        }
    }

    /// Lets go of everything, and climbs whatever is hung from.
    void settle() {
        for (int ticks = 0; alive(); ++ticks) {
            const bool still = hero_.grounded() && hero_.velocity == Vec3(0) && !world_.fighter.busy();
            if (still && world_.held == Buttons{} && hero_.jump_buffer_ticks == 0) return;
            if (ticks == most_settling_ticks) break;
            tick(hero_.on_ledge() ? -hero_.ledge.normal : Vec3(0));
        }
        flown_.end = alive() ? Flown::End::never_stood : Flown::End::died;
    }

    void go() {
        for (int ticks = 0; ticks < plan_.wait_ticks && alive(); ++ticks) tick(Vec3(0));
        const Vec3 back = -normalize_or(offset(), Vec3(0));
        for (int ticks = 0; ticks < plan_.back_ticks && alive() && hero_.grounded(); ++ticks) tick(back);
        for (int ticks = 0; ticks < most_going_ticks && alive(); ++ticks) {
            if (hero_.grounded() && (jumped_ || is_errand_done())) return;
            const Vec3 before = hero_.feet + hero_.carried * tick_s;
            if (!(hero_.grounded() ? run_on() : fly_on())) return;
            const Vec3 moved = offset_to(before, hero_);
            const bool stuck = hero_.grounded() && !world_.fighter.busy() && glm::length(moved) < 0.008f;
            stuck_ticks_ = stuck ? stuck_ticks_ + 1 : 0;
            const Vec3 gap = target() - hero_.feet;
            const Vec2 missed(glm::length(offset()), std::max(gap.y - tuning_.grab_height_m, 0.0f));
            flown_.missed_m = std::min(flown_.missed_m, glm::length(missed));
        }
    }

    /// A breakable that is in the way and that no wire cares about, or the errand if it is one.
    [[nodiscard]] bool has_something_to_strike() const {
        if (struck_ || world_.fighter.busy()) return false;
        return std::ranges::any_of(level_.actors_of(ActorKind::breakable), [this](int prop) {
            const bool wanted = prop == plan_.errand || (stuck_ticks_ > 1 && !workings_.counts(prop));
            const float reach_m = prop == plan_.errand ? strike_reach_m : 0.1f;
            return wanted && !world_.actors[prop].on && touches(level_, world_, level_.actors[prop], reach_m);
        });
    }

    [[nodiscard]] Buttons buttons_for_errands() {
        Buttons buttons;
        if (has_something_to_strike()) {
            buttons.set(Button::light_attack);
            struck_ = true;
            stuck_ticks_ = 0;
        }
        const bool pulls = plan_.errand >= 0 && level_.actors[plan_.errand].kind == ActorKind::lever;
        buttons.set(Button::use,
                    pulls && !is_errand_done() && lever_in_reach(level_, world_) == &level_.actors[plan_.errand]);
        return buttons;
    }

    [[nodiscard]] bool has_hazard_ahead() const {
        Body ahead = hero_;
        ahead.feet += hero_.velocity * (3 * tick_s);
        return std::ranges::any_of(level_.actors_of(ActorKind::hazard), [&](int hazard) {
            return world_.actors[hazard].on && touches(level_, world_, level_.actors[hazard], ahead, tuning_);
        });
    }

    [[nodiscard]] bool should_take_off(float distance_m) const {
        constexpr float rising_s = 0.25f;
        if (plan_.take_off == TakeOff::never) return false;
        if (plan_.take_off == TakeOff::at_once || stuck_ticks_ >= stuck_ticks || has_hazard_ahead()) return true;
        const bool climbs = target().y > hero_.feet.y + tuning_.step_m;
        return climbs && distance_m < (plan_.take_off == TakeOff::in_good_time ? 1 + speed() * rising_s : 0.5f);
    }

    /// These two say whether there is more to do.
    bool run_on() {
        const Vec3 way = offset();
        const float distance_m = glm::length(way);
        Buttons buttons = buttons_for_errands();
        air_ticks_ = 0;
        if (buttons == Buttons{} && !world_.fighter.busy()) {
            const float stopping_m = speed() * (speed() * tuning_.stop_s / tuning_.run_speed + tick_s) / 2;
            buttons.set(Button::jump, should_take_off(distance_m));
            const bool over = distance_m <= std::max(stopping_m, 0.04f) || stuck_ticks_ > stuck_ticks;
            if (over && (buttons == Buttons{} || world_.held.has(Button::jump))) return false;
        }
        tick(normalize_or(way, Vec3(0)), buttons);
        return true;
    }

    [[nodiscard]] bool holds_jump() const {
        if (plan_.take_off == TakeOff::never || hero_.on_ledge()) return false;
        if (!jumped_ && hero_.coyote_ticks > 1) {
            return plan_.take_off != TakeOff::at_the_last_moment || hero_.coyote_ticks == 2;
        }
        const bool short_of_it = world_.abilities.has(Ability::double_jump) && !hero_.air_jumped &&
                                 hero_.velocity.y < 1 && hero_.feet.y < target().y - plan_.air_jump_drop_m;
        return short_of_it ? !world_.held.has(Button::jump) : world_.held.has(Button::jump);
    }

    bool fly_on() {
        const Vec3 way = offset();
        // As fast as can still be lost before the target.
        const float slowing = 0.9f * tuning_.run_speed / std::max(tuning_.air_stop_s, tuning_.air_start_s);
        const bool too_low = hero_.feet.y + tuning_.grab_height_m < target().y;
        const float left_m = std::max(glm::length(way) - (too_low ? plan_.stands_off_m : 0), 0.0f);
        const float share = plan_.headlong ? 1 : std::min(std::sqrt(2 * slowing * left_m) / tuning_.sprint_speed, 1.0f);
        Buttons buttons = buttons_for_errands();
        buttons.set(Button::jump, holds_jump());
        buttons.set(Button::fold, std::ranges::count(plan_.fold_ticks, ++air_ticks_) > 0);
        tick(hero_.on_ledge() ? -hero_.ledge.normal : normalize_or(way, Vec3(0)) * share, buttons);
        return true;
    }

    const Manoeuvre& plan_;
    World& world_;
    const Level& level_;
    const Workings& workings_;
    const MoverTuning& tuning_;
    const Body& hero_;
    bool errand_was_on_;
    GameEvents events_;
    Flown flown_;
    bool jumped_ = false;
    bool struck_ = false;
    int air_ticks_ = 0;
    int stuck_ticks_ = 0;
};

}  // namespace

Flown fly(const Manoeuvre& manoeuvre, World& world, const Level& level, const Workings& workings) {
    return Flier(manoeuvre, world, level, workings).run();
}

}  // namespace tidefold
