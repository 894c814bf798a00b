#include "tidefold/rules/combat/footwork.hpp"

#include <utility>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/crowd.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold {
namespace {

constexpr float drift_loss = 0.2f;   // each tick
constexpr float least_drift = 0.4f;  // m/s

/// How much of each part's travel is done. It gathers speed in the wind-up and loses it in the recovery.
Vec3 travelled(const Move& move, int ticks) {
    const float phase = move.phase_at(static_cast<float>(ticks));
    return {square(saturate(phase)), saturate(phase - 1), 1 - square(1 - saturate(phase - 2))};
}

class Footwork {
public:
    Footwork(World& world, const Level& level, FighterId id, const Orders& orders)
        : world_(world),
          level_(level),
          id_(id),
          orders_(orders),
          fighter_(fighter_of(world, id)),
          body_(body_of(world, id)),
          move_(move_of(creature_of(level, id), fighter_)),
          surroundings_(surroundings_of(level, world)),
          tuning_(creature_of(level, id).mover),
          intent_(orders.intent) {}

    StepReport run() {
        if (move_ != nullptr || fighter_.last.stopped || !fighter_.alive()) commit();
        if (fighter_.last.stopped) return stand_still();
        turn();
        const bool flies = move_ != nullptr && move_->plunges && !body_.grounded();
        const bool walks = flies || move_ == nullptr || move_->walk > 0;
        // Walking ends a move's momentum, but a blow carries a walker too.
        if (walks && !fighter_.knocked) fighter_.drift = Vec3(0);
        const Jostle jostle(world_, level_, id_);
        if (walks && !fighter_.knocked && fighter_.alive()) {
            walk(jostle);
        } else {
            drive(jostle.allow(travel_velocity() + fighter_.drift) + jostle.shove());
            minds_ledges_ = !fighter_.knocked && !orders_.reckless;
            fighter_.drift *= 1 - drift_loss;
            if (length_squared(fighter_.drift) < square(least_drift)) {
                fighter_.drift = Vec3(0);
                fighter_.knocked = false;
            }
        }
        StepReport report = minds_ledges_ && body_.grounded() ? step_short_of_ledges() : step();
        if (move_ != nullptr) report.pushing = no_solid;  // a crate takes both hands
        return report;
    }

private:
    StepReport step() { return step_body(body_, intent_, surroundings_, tuning_); }

    void commit() {
        intent_.jump_pressed = intent_.sprint = false;
        body_.jump_buffer_ticks = 0;
        tuning_.grabs_ledges = false;
        tuning_.turn_speed = 0;
    }

    /// A hit-stop holds even a body in the air, but it still folds, and still rides what it stands on.
    StepReport stand_still() {
        const Vec3 velocity = body_.velocity;
        drive(Vec3(0));
        body_.velocity.y = 0;
        tuning_.gravity = 0;
        const StepReport report = step();
        body_.velocity = body_.grounded() ? horizontal(velocity) : velocity;
        return report;
    }

    void turn() {
        if (body_.on_ledge() || !fighter_.alive()) return;
        const bool walks_freely = move_ == nullptr || (move_->walk > 0 && !move_->is_attack());
        if (move_ == nullptr && !orders_.facing) return;
        if (!walks_freely && fighter_.move_ticks > move_->windup_ticks) return;
        const float speed = walks_freely ? creature_of(level_, id_).mover.turn_speed : move_->tracking;
        tuning_.turn_speed = 0;

        Vec3 way = horizontal(orders_.facing ? *orders_.facing - body_.feet : intent_.move);
        if (body_.fold.flat) {
            // With no way to go along the lane, it takes the nearer end: nothing is aimed into the screen.
            const Vec3 lane = body_.fold.lane();
            const float along = glm::dot(way, lane);
            way = (std::abs(along) > 0.01f ? along : glm::dot(direction_of(body_.yaw), lane)) < 0 ? -lane : lane;
        }
        turn_towards(way, speed);
    }

    void turn_towards(const Vec3& way, float speed) {
        if (length_squared(way) < 1e-4f) return;
        body_.yaw = wrap_angle(body_.yaw + move_towards(0, wrap_angle(yaw_of(way) - body_.yaw), speed * tick_s));
    }

    [[nodiscard]] Vec3 travel_velocity() const {
        if (move_ == nullptr || orders_.rooted) return Vec3(0);
        const Vec3 shares = travelled(*move_, fighter_.move_ticks) - travelled(*move_, fighter_.last.move_ticks);
        const Vec3 ahead = direction_of(body_.yaw);
        return (ahead * glm::dot(shares, move_->travel_m) + lane_of(ahead) * glm::dot(shares, move_->aside_m)) / tick_s;
    }

    /// Gives the body this level velocity, and has the mover keep it.
    void drive(const Vec3& velocity) {
        const float speed = glm::length(velocity);
        body_.velocity = {velocity.x, body_.velocity.y, velocity.z};
        intent_.move = normalize_or(velocity, Vec3(0));
        intent_.sprint = false;
        tuning_.run_speed = speed;
        tuning_.turn_speed = 0;
    }

    void walk(const Jostle& jostle) {
        if (move_ != nullptr && body_.grounded()) {
            intent_.move *= move_->walk;
        } else if (fighter_.guarding && id_ == the_ferrier && body_.grounded()) {
            intent_.move *= level_.combat.guard_walk;
            intent_.sprint = false;
        }
        if (!jostle.touches() || body_.on_ledge()) return;
        // It faces the way that it means to go, wherever it is pushed.
        turn_towards(intent_.move, std::exchange(tuning_.turn_speed, 0.0f));
        minds_ledges_ = intent_.move == Vec3(0) && jostle.shove() != Vec3(0);
        const float speed = intent_.sprint ? tuning_.sprint_speed : tuning_.run_speed;
        intent_.move = (jostle.allow(intent_.move * speed) + jostle.shove()) / speed;
        body_.velocity = jostle.allow(horizontal(body_.velocity)) + world_up * body_.velocity.y;
    }

    [[nodiscard]] bool has_floor_under(const Body& body) const {
        const float step_m = tuning_.step_m + 0.05f;
        return probe_ground_precisely(body, body.feet + world_up * step_m, 2 * step_m, surroundings_, tuning_)
            .has_value();
    }

    /// Takes the step back if it leaves the middle of the body over a drop.
    StepReport step_short_of_ledges() {
        const Body before = body_;
        const StepReport report = step();
        if (intent_.move == Vec3(0) || report.jumped) return report;
        if (body_.grounded() && (has_floor_under(body_) || !has_floor_under(before))) return report;
        body_ = before;
        drive(Vec3(0));
        return step();
    }

    World& world_;
    const Level& level_;
    FighterId id_;
    const Orders& orders_;
    Fighter& fighter_;
    Body& body_;
    const Move* move_;
    Surroundings surroundings_;
    MoverTuning tuning_;  // the creature's, as this tick alters it
    Intent intent_;
    bool minds_ledges_ = false;
};

}  // namespace

StepReport step_fighter(World& world, const Level& level, FighterId id, const Orders& orders) {
    return Footwork(world, level, id, orders).run();
}

void knock_back(Fighter& fighter, const Vec3& metres) {
    fighter.drift = metres * (drift_loss / tick_s);
    fighter.knocked = metres != Vec3(0);
}

}  // namespace tidefold
