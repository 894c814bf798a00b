#include "tidefold/rules/step.hpp"

#include <algorithm>

#include "tidefold/rules/combat/ferrier_orders.hpp"
#include "tidefold/rules/combat/surges.hpp"
#include "tidefold/rules/enemies/enemies.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/progress/traps.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

/// In a peaceful world, an enemy is beaten from this far off.
constexpr float beating_m = 2.5f;

/// One tick's arguments, so that its stages can be read as a list.
class Tick {
public:
    Tick(World& world, const Level& level, const Command& command, GameEvents& events)
        : world_(world), level_(level), command_(command), events_(events) {}

    HeroStep run(EnemyStage enemy_stage) {
        HeroStep moved;
        ++world_.tick;
        move_actors(world_, level_, events_);
        if (world_.progress.resting()) keep_resting(world_, level_, command_, events_);
        if (alive()) {
            moved = move_hero();
            tell(moved.report);
            if (moved.report.crushed) die(Death::crushed);
            if (world_.hero.feet.y < level_.kill_height_m) die(Death::fell);
        } else if (--world_.dying_ticks == 0) {
            respawn();
        } else if (!world_.fighter.alive()) {
            act(world_, level_, the_ferrier, {}, events_);
        }
        if (!world_.progress.resting()) enemy_stage(world_, level_, events_);
        resolve_blows(world_, level_, events_);
        if (!world_.fighter.alive()) die(Death::slain);
        meet_actors();
        settle_fares(world_, level_, events_);
        if (pressed(Button::use)) use();
        spend_lifted_traps(world_, level_);
        run_wires(world_, level_, events_);
        world_.held = command_.buttons;
        return moved;
    }

private:
    [[nodiscard]] bool alive() const { return world_.dying_ticks == 0; }
    [[nodiscard]] bool pressed(Button button) const { return command_.buttons.has(button) && !world_.held.has(button); }

    HeroStep move_hero() {
        Body& hero = world_.hero;
        HeroStep moved{.stepped = true, .before = hero};
        moved.intent = {.move = read_stick(world_.stick, command_, hero.fold, level_.tuning.rules),
                        .sprint = command_.buttons.has(Button::sprint),
                        .jump_pressed = pressed(Button::jump),
                        .jump_held = command_.buttons.has(Button::jump),
                        .may_air_jump = world_.abilities.has(Ability::double_jump),
                        .fold_pressed = pressed(Button::fold),
                        .view_yaw = angle_of(command_.yaw)};
        if (is_held_flat(world_, level_)) {
            if (moved.intent.fold_pressed && hero.fold.flat) events_.post(event::FoldRefused{});
            moved.intent.fold_pressed = !hero.fold.flat;
        }
        moved.report = act(world_, level_, the_ferrier, order_ferrier(world_, level_, command_, moved.intent), events_);
        moved.after = hero;

        if (hero.fold.flat != moved.before.fold.flat) keep_stick(world_.stick, command_, moved.intent.move);
        world_.folds += moved.report.folded ? 1 : 0;
        world_.pushed = moved.report.pushing;
        world_.push = moved.report.push_direction;
        world_.pushing = std::ranges::any_of(level_.actors_of(ActorKind::crate), [this](int crate) {
            return level_.solids[level_.actors[crate].first_solid].traits.id == world_.pushed;
        });
        return moved;
    }

    void tell(const StepReport& report) {
        const Body& hero = world_.hero;
        if (report.folded) events_.post(event::Folded{hero.fold.depth_axis});
        if (report.fold_refused) events_.post(event::FoldRefused{});
        if (report.landed) events_.post(event::Landed{hero.feet, hero.ground.surface, report.landing_speed});
        if (report.jumped) events_.post(event::Jumped{hero.feet, hero.ground.surface});
        if (report.air_jumped) events_.post(event::AirJumped{hero.feet});
        if (report.bumped_head) events_.post(event::BumpedHead{});
        if (report.grabbed) events_.post(event::Grabbed{hero.ledge.point});
        if (report.climbed) events_.post(event::Climbed{});
        if (report.depth_change != DepthChange::none) {
            events_.post(event::DepthChanged{report.depth_change, report.depth_change_m});
        }
        if (report.unfolded != Unfolded::no) events_.post(event::Unfolded{report.unfolded});
    }

    void die(Death cause) {
        if (!alive()) return;
        world_.dying_ticks = cause == Death::slain ? level_.progress.slain_ticks : level_.tuning.rules.death_ticks;
        world_.hero.velocity = Vec3(0);
        world_.pushing = false;
        world_.pushed = no_solid;
        ++world_.deaths;
        drop_fare(world_, level_);
        events_.post(event::Died{world_.hero.feet, cause});
    }

    void respawn() {
        // A crate left on the spot would close round the Ferrier, and so would kill them again for ever.
        world_.hero.feet = world_.checkpoint.feet;
        for (const int index : level_.actors_of(ActorKind::crate)) {
            if (!crate_bounds(index).overlaps(hero_bounds(level_, world_).padded(-0.05f))) continue;
            switch_actor(world_, index, false, events_);
            world_.solids[level_.actors[index].first_solid].enabled = false;
        }
        world_.hero = standing_body(level_, world_, world_.checkpoint);
        world_.stick = {};
        renew_world(world_, level_, events_);
        events_.post(event::Respawned{world_.hero.feet, world_.hero.yaw});
    }

    [[nodiscard]] Bounds crate_bounds(int index) const {
        return solid_bounds(level_, level_.actors[index], world_.actors[index].pose.position);
    }

    [[nodiscard]] bool under_crate(const Bounds& reach) const {
        return std::ranges::any_of(level_.actors_of(ActorKind::crate), [&](int crate) {
            return world_.actors[crate].on && crate_bounds(crate).padded(0.03f).overlaps(reach);
        });
    }

    void meet_actors() {
        const Bounds near = reach_of_hero(level_, world_, std::max(beating_m, level_.tuning.rules.pickup_reach_m));
        for (int index = 0; index < std::ssize(level_.actors); ++index) {
            const Actor& actor = level_.actors[index];
            const bool lets_go = actor.kind == ActorKind::plate || actor.kind == ActorKind::trigger;
            if (lets_go || actor.rides >= 0 || near.overlaps(actor.reach)) meet(index);
        }
    }

    void meet(int index) {
        const Actor& actor = level_.actors[index];
        const bool on = world_.actors[index].on;
        const auto touched = [&](float margin_m = 0) { return alive() && touches(level_, world_, actor, margin_m); };
        switch (actor.kind) {
            case ActorKind::plate:
            case ActorKind::trigger: {
                const bool weighted = actor.kind == ActorKind::plate && under_crate(actor.reach);
                switch_actor(world_, index, (on && actor.once) || weighted || touched(), events_);
                break;
            }
            case ActorKind::pickup:
                if (on || !touched(level_.tuning.rules.pickup_reach_m)) break;
                switch_actor(world_, index, true, events_);
                world_.coins += actor.coins;
                events_.post(event::Collected{index, actor.reach.centre(), world_.coins});
                world_.abilities.add(actor.grants);
                if (!actor.grants.empty()) events_.post(event::Learnt{actor.grants});
                break;
            case ActorKind::checkpoint:
                if ((on && world_.checkpoint.feet == actor.returns_to.feet) || !touched()) break;
                world_.checkpoint = actor.returns_to;
                if (!on) events_.post(event::CheckpointReached{index});
                switch_actor(world_, index, true, events_);
                break;
            case ActorKind::goal:
                if (on || !touched()) break;
                switch_actor(world_, index, true, events_);
                if (!std::exchange(world_.finished, true)) events_.post(event::Finished{});
                break;
            case ActorKind::hazard:
                if (on && touched()) die(Death::hazard);
                break;
            case ActorKind::enemy:
                if (on || !world_.peaceful || !alive() || !distance_in_reach(level_, world_, actor, beating_m)) break;
                switch_actor(world_, index, true, events_);
                break;
            case ActorKind::mover:
            case ActorKind::gate:
            case ActorKind::crate:
            case ActorKind::lever:
            case ActorKind::mooring:
            case ActorKind::breakable:
            case ActorKind::timer:
                break;
        }
    }

    void use() {
        const Actor* lever = lever_in_reach(level_, world_);
        if (lever == nullptr) return try_to_rest(world_, level_, events_);
        const auto index = static_cast<int>(lever - level_.actors.data());
        switch_actor(world_, index, !world_.actors[index].on, events_);
    }

    World& world_;
    const Level& level_;
    const Command& command_;
    GameEvents& events_;
};

}  // namespace

HeroStep step(World& world, const Level& level, const Command& command, GameEvents& events) {
    return step_with(world, level, command, events, move_enemies);
}

HeroStep step_with(World& world, const Level& level, const Command& command, GameEvents& events, EnemyStage stage) {
    return Tick(world, level, command, events).run(stage);
}

}  // namespace tidefold
