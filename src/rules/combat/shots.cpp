#include "tidefold/rules/combat/shots.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/breakables.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/sweep.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr int longest_flight_ticks = 5 * ticks_per_second;
constexpr float shortest_flight_s = 0.2f;
constexpr float same_depth_m = 0.01f;
constexpr float shock_hover_m = 0.05f;

const Move& move_that_threw(const Level& level, const Shot& shot) {
    return creature_of(level, shot.thrower).moves[shot.move];
}

void add_shot(World& world, Shot shot, GameEvents& events) {
    shot.serial = std::max(world.tick, world.shots.empty() ? 0 : world.shots.back().serial + 1);
    world.shots.push_back(shot);
    events.post(event::ShotThrown{shot.serial, shot.position});
}

/// The weapon's tip, or as far towards it as is in the open.
Vec3 muzzle_of(const World& world, const Level& level, FighterId id, const Move& move) {
    const Vec3 middle = middle_of(world, level, id);
    const Vec3 out = weapon_of(world, level, id, move.weapon).to - middle;
    const std::optional<Hit> hit =
        cast_ray(surroundings_of(level, world), middle, out, {.flat = body_of(world, id).fold.flat});
    return middle + out * (hit ? hit->share * 0.95f : 1);
}

void throw_shot(World& world, const Level& level, FighterId id, const Move& move, GameEvents& events) {
    const Fighter& fighter = fighter_of(world, id);
    const Vec3 from = muzzle_of(world, level, id, move);
    const Vec3 way = fighter.aim - from;
    const float flight_s = std::max(glm::length(horizontal(way)) / move.thrown.speed, shortest_flight_s);
    const Vec3 velocity = way / flight_s + world_up * (move.thrown.gravity * flight_s / 2);
    add_shot(world, {0, id, fighter.move, from, velocity, false, longest_flight_ticks}, events);
}

void start_shock(World& world, const Level& level, FighterId id, const Move& move, GameEvents& events) {
    const Body& body = body_of(world, id);
    const Shock& shock = move.shock;
    Vec3 from = shock.every_ticks > 0 ? body.feet : muzzle_of(world, level, id, move);
    from.y = body.feet.y + shock.radius_m + shock_hover_m;
    const int count = body.fold.flat ? 2 : shock.count;
    const float first = body.fold.flat ? yaw_of(body.fold.lane()) : body.yaw;
    const auto ticks = static_cast<int>(std::ceil(shock.reach_m / shock.speed * ticks_per_second));
    for (int part = 0; part < count; ++part) {
        const Vec3 way = direction_of(first + 2 * pi * static_cast<float>(part) / static_cast<float>(count));
        add_shot(world, {0, id, fighter_of(world, id).move, from, way * shock.speed, true, ticks}, events);
    }
}

/// One tick of one shot.
class Flight {
public:
    Flight(const World& world, const Level& level, Shot& shot)
        : world_(world),
          level_(level),
          shot_(shot),
          move_(move_that_threw(level, shot)),
          surroundings_(surroundings_of(level, world)),
          from_(shot.position) {}

    /// Whether it flies on.
    bool run(std::vector<Blow>& blows) {
        const Vec3 fall = world_up * (shot_.shock ? 0 : move_.thrown.gravity * tick_s);
        const Vec3 motion = (shot_.velocity - fall / 2.0f) * tick_s;
        shot_.velocity -= fall;
        // Only its middle meets solids, so that one thrown from a perch clears the lip.
        const std::optional<Hit> hit = cast_ray(surroundings_, from_, motion, {.flat = world_.hero.fold.flat});
        shot_.position = hit ? hit->point : from_ + motion;
        if (meets_projected_cover()) return false;

        const bool from_ferrier = shot_.thrower == the_ferrier;
        for (FighterId victim = from_ferrier ? 1 : 0; victim < (from_ferrier ? fighter_count(world_) : 1); ++victim) {
            const std::optional<Blow> blow = blow_on(victim);
            if (!blow) continue;
            blows.push_back(*blow);
            return false;
        }
        return !hit && --shot_.ticks > 0 && shot_.position.y > level_.kill_height_m;
    }

private:
    /// What moves it to a flat body's depth, if it is in that body's run.
    [[nodiscard]] Vec3 shift_to(FighterId id) const {
        return as_met_by(body_of(world_, id), from_, surroundings_, creature_of(level_, id).mover) - from_;
    }

    [[nodiscard]] bool meets_projected_cover() const {
        if (!world_.hero.fold.flat) return false;
        const Vec3 shift = shift_to(the_ferrier);
        if (std::abs(world_.hero.fold.depth_of(from_ + shift - world_.hero.feet)) > same_depth_m) return false;
        return !has_clear_line(world_.hero, from_ + shift, shot_.position + shift, surroundings_, level_.tuning.mover);
    }

    [[nodiscard]] std::optional<Blow> blow_on(FighterId victim) const {
        if (!can_be_hit(world_, level_, victim)) return std::nullopt;
        const Body& body = body_of(world_, victim);
        const Creature& creature = creature_of(level_, victim);
        const Vec3 axis = body.fold.flat ? body.fold.depth_axis : Vec3(0);
        const Rod path{from_, shot_.position, shot_radius_m(level_, shot_)};
        const Rod target = rod_of(body.feet, creature.mover.capsule);
        const std::optional<Vec3> point = touch_point(path, target, axis);
        if (!point) return std::nullopt;
        const Vec3 shift = shift_to(victim);
        if (shift == Vec3(0) && !touch_point(path, target, Vec3(0))) return std::nullopt;
        if (!has_clear_line(body, *point, from_ + shift, surroundings_, creature.mover)) return std::nullopt;

        const Vec3 level_way = horizontal(shot_.velocity) - axis * glm::dot(shot_.velocity, axis);
        const Vec3 away = normalize_or(level_way, -direction_of(body.yaw));
        return Blow{.attacker = shot_.thrower,
                    .victim = victim,
                    .move = shot_.move,
                    .damage = shot_.shock ? move_.shock.damage : move_.damage,
                    .shot = true,
                    .shock = shot_.shock,
                    .point = *point,
                    .direction = normalize_or(shot_.velocity, away),
                    .away = away};
    }

    const World& world_;
    const Level& level_;
    Shot& shot_;
    const Move& move_;
    Surroundings surroundings_;
    Vec3 from_;
};

}  // namespace

float shot_radius_m(const Level& level, const Shot& shot) {
    const Move& move = move_that_threw(level, shot);
    return shot.shock ? move.shock.radius_m : move.thrown.radius_m;
}

void launch_shots(World& world, const Level& level, FighterId id, GameEvents& events) {
    const Fighter& fighter = fighter_of(world, id);
    const Move* move = move_of(creature_of(level, id), fighter);
    if (move == nullptr || fighter.move_ticks == fighter.last.move_ticks) return;
    if (move->thrown.speed > 0 && fighter.move_ticks == move->windup_ticks + 1) {
        throw_shot(world, level, id, *move, events);
    }
    if (move->shock.damage == 0 || !move->is_striking(fighter.move_ticks)) return;
    const int every_ticks = move->shock.every_ticks;
    // A slam that has already met its mark does not meet it again through the ground.
    const bool due = every_ticks > 0 ? (fighter.move_ticks - move->windup_ticks) % every_ticks == 0
                                     : fighter.move_ticks == move->strike_end_ticks() && fighter.met.empty();
    if (due) start_shock(world, level, id, *move, events);
}

void fly_shots(World& world, const Level& level, std::vector<Blow>& blows, GameEvents& events) {
    for (Shot& shot : world.shots) {
        const bool flies = Flight(world, level, shot).run(blows);
        const Smasher smasher{shot.position, shot.position, shot_radius_m(level, shot), shot.velocity};
        if (smash_props(world, level, world.hero, smasher, events) == 0 && flies) continue;
        shot.ticks = 0;
        events.post(event::ShotBurst{shot.serial, shot.position});
    }
    std::erase_if(world.shots, [](const Shot& shot) { return shot.ticks == 0; });
}

}  // namespace tidefold
