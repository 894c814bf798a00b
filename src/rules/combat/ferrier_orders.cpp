#include "tidefold/rules/combat/ferrier_orders.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/blow.hpp"
#include "tidefold/rules/combat/crowd.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/targeting.hpp"

namespace tidefold {
namespace {

constexpr float least_stick = 0.2f;      // under this, a roll is a backstep
constexpr float critical_facing = 0.5f;  // the cosine of how far the Ferrier may face from the victim
constexpr float critical_height_m = 0.8f;
constexpr float assist_height_m = 2;

Vec3 way_to(const World& world, const Level& level, FighterId id) {
    return normalize_or(horizontal(target_point(world, level, id) - world.hero.feet), direction_of(world.hero.yaw));
}

bool is_within(const World& world, const Level& level, FighterId id, float gap_m, float height_m) {
    return is_in_play(world, id) && std::abs(body_of(world, id).feet.y - world.hero.feet.y) <= height_m &&
           gap_between(world, level, the_ferrier, id) <= gap_m;
}

int critical_on(const World& world, const Level& level, FighterId id) {
    const Creature& creature = creature_of(level, id);
    const Fighter& enemy = fighter_of(world, id);
    const Vec3 way = way_to(world, level, id);
    if (glm::dot(way, direction_of(world.hero.yaw)) < critical_facing || creature.armoured) return no_move;
    const auto is_in = [&](MoveRole role) { return enemy.busy() && enemy.move == creature.find_move(role); };
    if (is_in(MoveRole::parried) || is_in(MoveRole::guard_break) || is_in(MoveRole::stunned)) {
        return level.creatures[0].find_move(MoveRole::riposte);
    }

    const Move* move = move_of(creature, enemy);
    const bool spared = is_in(MoveRole::backstabbed) || is_in(MoveRole::riposted) || is_in(MoveRole::stagger) ||
                        (move != nullptr && move->is_striking(enemy.move_ticks));
    const bool behind = glm::dot(way, direction_of(body_of(world, id).yaw)) >= cosine(level.combat.backstab_arc);
    if (spared || !behind || creature.find_move(MoveRole::backstabbed) == no_move) return no_move;
    return level.creatures[0].find_move(MoveRole::backstab);
}

class CommandReader {
public:
    CommandReader(World& world, const Level& level, const Command& command, const Intent& intent)
        : world_(world),
          level_(level),
          command_(command),
          creature_(level.creatures[0]),
          fighter_(world.fighter),
          body_(world.hero),
          orders_{.intent = intent} {}

    Orders read() {
        if (fighter_.unarmed || creature_.moves.empty()) return orders_;
        fighter_.target = can_target(world_, level_, command_.target) ? static_cast<FighterId>(command_.target) : 0;
        orders_.guard = command_.buttons.has(Button::guard);
        orders_.charge = command_.buttons.has(Button::heavy_attack);
        buffer_presses();
        if (fighter_.buffered.ticks > 0 && fighter_.stop_ticks == 0) use_buffer();
        aim();
        return orders_;
    }

private:
    [[nodiscard]] bool has_stick() const { return length_squared(orders_.intent.move) >= square(least_stick); }

    void buffer_presses() {
        const auto buffer = [this](Button button) {
            if (command_.buttons.has(button) && !world_.held.has(button)) {
                fighter_.buffered = {button, level_.combat.buffer_ticks + 1};
            }
        };
        // A jump waits here only while it cannot be made. Of presses in one tick, the safest is taken as the newest.
        const bool held_up = !can_evade(creature_, fighter_);
        if (held_up) buffer(Button::jump);
        if (!held_up && orders_.intent.jump_pressed) fighter_.buffered = {};
        for (const Button button :
             {Button::heal, Button::light_attack, Button::heavy_attack, Button::guard, Button::roll}) {
            buffer(button);
        }
    }

    void use_buffer() {
        BufferedPress& press = fighter_.buffered;
        --press.ticks;
        if (press.button == Button::jump) {
            if (!can_evade(creature_, fighter_)) return;
            orders_.intent.jump_pressed = true;
            press = {};
            return;
        }
        // An attack pressed with a jump waits a tick, to be a falling one.
        if (body_.on_ledge() || (orders_.intent.jump_pressed && can_evade(creature_, fighter_))) return;
        const Opening opening = press.button == Button::light_attack ? find_opening(world_, level_) : Opening{};
        const int move = opening.move != no_move ? opening.move : move_for(press.button);
        if (move == no_move || !can_begin(creature_, fighter_, move)) return;
        // Short of stamina, a press goes on waiting, and falters only as it runs out.
        if (creature_.moves[move].stamina > 0 && fighter_.stamina <= 0) {
            if (press.ticks == 0) orders_.move = move;
            return;
        }
        orders_.move = move;
        press = {};
        fighter_.victim = opening.victim;
        if (opening.victim == 0) return;
        fighter_of(world_, opening.victim).stop_ticks = creature_.moves[move].strike_end_ticks();
    }

    [[nodiscard]] int move_for(Button button) const {
        const bool attacks = button == Button::light_attack || button == Button::heavy_attack;
        if (button == Button::guard) return creature_.find_move(MoveRole::parry);
        if (!body_.grounded()) return attacks ? creature_.find_move(MoveRole::falling) : no_move;
        if (button == Button::heal) return creature_.find_move(MoveRole::heal);
        if (button == Button::heavy_attack) return creature_.find_move(MoveRole::heavy);
        if (button == Button::roll) return either(has_stick() ? MoveRole::roll : MoveRole::backstep, MoveRole::roll);

        const Move* move = move_of(creature_, fighter_);
        if (move != nullptr && move->next != no_move) return move->next;
        const bool sprints = move == nullptr && orders_.intent.sprint &&
                             glm::length(horizontal(body_.velocity)) > creature_.mover.run_speed;
        return either(sprints ? MoveRole::running : MoveRole::light_1, MoveRole::light_1);
    }

    [[nodiscard]] int either(MoveRole role, MoveRole otherwise) const {
        const int move = creature_.find_move(role);
        return move != no_move ? move : creature_.find_move(otherwise);
    }

    /// The nearest enemy that is about where an attack is going anyway.
    [[nodiscard]] FighterId assisted_target() const {
        const Vec3 way = has_stick() ? glm::normalize(orders_.intent.move) : direction_of(body_.yaw);
        FighterId nearest = 0;
        float nearest_m = level_.combat.assist_reach_m;
        for (FighterId id = 1; id < fighter_count(world_); ++id) {
            if (!is_within(world_, level_, id, nearest_m, assist_height_m)) continue;
            if (glm::dot(way_to(world_, level_, id), way) < cosine(level_.combat.assist_arc)) continue;
            nearest = id;
            nearest_m = gap_between(world_, level_, the_ferrier, id);
        }
        return nearest;
    }

    void aim() {
        const int index = orders_.move != no_move ? orders_.move : fighter_.move;
        const Move* move = index == no_move ? nullptr : &creature_.moves[index];
        const bool winds_up = move != nullptr && (orders_.move != no_move || fighter_.move_ticks < move->windup_ticks);
        // A roll goes where the stick points, whatever is locked on to, and over any edge.
        orders_.reckless = move != nullptr && index == creature_.find_move(MoveRole::roll);
        if (orders_.reckless) return;

        FighterId faced = fighter_.target;
        if (winds_up && move->is_attack()) {
            if (fighter_.victim != 0) faced = fighter_.victim;
            if (faced == 0) faced = assisted_target();
        } else if (move == nullptr && orders_.intent.sprint && has_stick() && !orders_.guard) {
            return;
        } else if (move == nullptr && faced != 0 && body_.grounded() && !orders_.guard &&
                   !orders_.intent.jump_pressed) {
            orders_.intent.move *= level_.combat.lock_walk;
        }
        if (faced != 0) orders_.facing = target_point(world_, level_, faced);
    }

    World& world_;
    const Level& level_;
    const Command& command_;
    const Creature& creature_;
    Fighter& fighter_;
    const Body& body_;
    Orders orders_;
};

}  // namespace

Opening find_opening(const World& world, const Level& level) {
    Opening opening;
    if (!world.hero.grounded()) return opening;
    float nearest_m = level.combat.critical_reach_m;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        if (!is_within(world, level, id, nearest_m, critical_height_m) || !can_be_hit(world, level, id)) continue;
        const int move = critical_on(world, level, id);
        if (move == no_move || !is_in_the_open(world, level, id)) continue;
        opening = {move, id};
        nearest_m = gap_between(world, level, the_ferrier, id);
    }
    return opening;
}

Orders order_ferrier(World& world, const Level& level, const Command& command, const Intent& intent) {
    return CommandReader(world, level, command, intent).read();
}

}  // namespace tidefold
