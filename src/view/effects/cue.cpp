#include "tidefold/view/effects/cue.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/surges.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

/// One cue for each of its rays, which stops at the same cover as its harm does.
void add_discharge(const Level& level, const World& world, FighterId id, std::vector<Cue>& cues) {
    constexpr int deep_rays = 40;
    constexpr int flat_rays = 8;  // half of them each way
    const Fighter& fighter = fighter_of(world, id);
    const Move* move = move_of(creature_of(level, id), fighter);
    if (move == nullptr || move->discharge_m == 0 || fighter.move_ticks > move->strike_end_ticks()) return;
    const Occasion occasion = move->is_striking(fighter.move_ticks) ? Occasion::discharge : Occasion::discharge_due;
    const Body& body = body_of(world, id);
    const bool flat = body.fold.flat;
    const Vec3 from = body.feet + world_up * discharge_height_m;
    for (int ray = 0; ray < (flat ? flat_rays : deep_rays); ++ray) {
        const Vec3 way = flat ? body.fold.lane() * (ray % 2 == 0 ? 1.0f : -1.0f)
                              : direction_of(2 * pi * static_cast<float>(ray) / deep_rays);
        const Vec3 whole = way * move->discharge_m;
        const auto cover = cast_ray(surroundings_of(level, world), from, whole, {.flat = flat, .backdrop = !flat});
        cues.push_back({.occasion = occasion,
                        .who = id,
                        .move = fighter.move,
                        .point = body.feet,
                        .direction = whole * (cover ? cover->share : 1),
                        .subject = id * deep_rays + ray});
    }
}

}  // namespace

void listen_for_cues(GameEvents& events, const Level& level, std::vector<Cue>& cues) {
    using enum Occasion;
    const auto hear = [&]<typename Kind>(Kind, auto cue_of) {
        events.listen<Kind>([&cues, cue_of](const Kind& happened) { cues.push_back(cue_of(happened)); });
    };
    const auto of_move = [](Occasion occasion) {
        return [occasion](auto told) { return Cue{.occasion = occasion, .who = told.who, .move = told.move}; };
    };
    const auto of_fighter = [](Occasion occasion) {
        return [occasion](auto told) { return Cue{.occasion = occasion, .who = told.who}; };
    };
    const auto of_ferrier = [](Occasion occasion) { return [occasion](auto) { return Cue{.occasion = occasion}; }; };
    const auto of_coins = [](Occasion occasion) {
        return [occasion](auto coins) {
            return Cue{.occasion = occasion, .amount = static_cast<float>(coins.coins), .point = coins.from};
        };
    };

    hear(event::Struck{}, [](auto blow) {
        return Cue{static_cast<Occasion>(blow.outcome), blow.victim, blow.attacker, blow.move,
                   static_cast<float>(blow.damage),     blow.point,  blow.direction};
    });
    hear(event::Clashed{}, [](auto clash) {
        return Cue{
            .occasion = clashed, .who = clash.who, .move = clash.move, .point = clash.point, .direction = clash.normal};
    });
    hear(event::MoveBegun{}, of_move(began));
    hear(event::Told{}, of_move(told));
    hear(event::Swung{}, of_move(swung));
    hear(event::Swung{}, of_move(followed_through));
    hear(event::Staggered{}, of_fighter(staggered));
    hear(event::Slain{}, of_fighter(slain));
    hear(event::Noticed{}, of_fighter(noticed));
    hear(event::PhaseChanged{}, of_fighter(phase_changed));
    hear(event::Healed{}, of_ferrier(healed));
    hear(event::Died{}, of_ferrier(died));
    hear(event::Levelled{}, of_ferrier(levelled));
    hear(event::CoinsWon{}, of_coins(coins_won));
    hear(event::CoinsRecovered{}, of_coins(coins_recovered));
    hear(event::Jumped{}, [](auto jump) { return Cue{.occasion = jumped, .point = jump.feet}; });
    hear(event::AirJumped{}, [](auto jump) { return Cue{.occasion = air_jumped, .point = jump.feet}; });
    hear(event::Landed{}, [](auto fall) { return Cue{.occasion = landed, .amount = fall.speed, .point = fall.feet}; });
    hear(event::ShotBurst{},
         [](auto end) { return Cue{.occasion = burst, .point = end.position, .subject = end.serial}; });
    hear(event::Smashed{},
         [](auto smash) { return Cue{.occasion = smashed, .point = smash.point, .direction = smash.velocity}; });
    hear(event::Collected{}, [](auto pickup) { return Cue{.occasion = collected, .point = pickup.position}; });
    hear(event::Rested{},
         [&level](auto rest) { return Cue{.occasion = rested, .point = level.actors[rest.actor].home}; });
}

std::vector<Cue> lasting_cues(const Level& level, const World& world, float early_s) {
    std::vector<Cue> cues;
    for (const Shot& shot : world.shots) {
        const float gravity = shot.shock ? 0 : creature_of(level, shot.thrower).moves[shot.move].thrown.gravity;
        cues.push_back({.occasion = shot.shock ? Occasion::shock : Occasion::shot,
                        .who = shot.thrower,
                        .move = shot.move,
                        .point = shot.position - (shot.velocity + world_up * (gravity * early_s / 2)) * early_s,
                        .direction = shot.velocity,
                        .velocity = shot.velocity + world_up * (gravity * early_s),
                        .gravity = gravity,
                        .subject = shot.serial});
    }
    for (FighterId id = 1; id < fighter_count(world); ++id) add_discharge(level, world, id, cues);
    const Move* move = move_of(creature_of(level, the_ferrier), world.fighter);
    if (move != nullptr && world.fighter.charge > 0 && world.fighter.move_ticks <= move->windup_ticks) {
        cues.push_back({.occasion = Occasion::charging, .move = world.fighter.move, .amount = world.fighter.charge});
    }
    if (const Progress& progress = world.progress; progress.lost_coins > 0) {
        cues.push_back({.occasion = Occasion::lost_coins,
                        .amount = static_cast<float>(progress.lost_coins),
                        .point = progress.lost_at,
                        .direction = direction_of(0)});
    }
    for (const int index : level.actors_of(ActorKind::mooring)) {
        const Actor& actor = level.actors[index];
        if (!world.actors[index].on) continue;
        cues.push_back({.occasion = Occasion::lit_mooring,
                        .point = actor.home,
                        .direction = direction_of(actor.yaw),
                        .subject = index});
    }
    return cues;
}

}  // namespace tidefold
