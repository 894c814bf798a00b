#include "tidefold/rules/progress/levelling.hpp"

#include <numeric>

#include "tidefold/rules/combat/acting.hpp"

namespace tidefold {
namespace {

void apply_levels(World& world, const Level& level) {
    const auto value = [&](Trait trait) { return trait_value(level, trait, world.progress.levels_of(trait)); };
    Fighter& fighter = world.fighter;
    fighter.health = fighter.most_health = value(Trait::vigour);
    fighter.stamina = fighter.most_stamina = static_cast<float>(value(Trait::stamina));
    fighter.strength = static_cast<float>(value(Trait::strength)) / 100;
}

}  // namespace

int next_price(const Level& level, const Progress& progress) {
    const ProgressTuning& tuning = level.progress;
    const int bought = std::accumulate(progress.bought.begin(), progress.bought.end(), 0);
    return tuning.first_price + bought * (tuning.price_step + bought * tuning.price_growth);
}

bool at_most_levels(const Level& level, const Progress& progress, Trait trait) {
    return progress.levels_of(trait) >= level.progress.most_levels;
}

bool can_buy(const Level& level, const World& world, Trait trait) {
    return world.coins >= next_price(level, world.progress) && !at_most_levels(level, world.progress, trait);
}

int trait_value(const Level& level, Trait trait, int levels) {
    const Fighter born = fresh_fighter(level.creatures.front());
    const ProgressTuning& tuning = level.progress;
    if (trait == Trait::vigour) return born.most_health + levels * tuning.health_per_level;
    if (trait == Trait::stamina) return static_cast<int>(born.most_stamina) + levels * tuning.stamina_per_level;
    return 100 + levels * tuning.damage_percent_per_level;
}

void refresh_ferrier(World& world, const Level& level) {
    if (world.fighter.unarmed) return;
    world.fighter = fresh_fighter(level.creatures.front());
    if (world.progress.bought != TraitLevels{}) apply_levels(world, level);
}

void buy_level(World& world, const Level& level, Trait trait, GameEvents& events) {
    if (!can_buy(level, world, trait)) return;
    world.coins -= next_price(level, world.progress);
    ++world.progress.bought[static_cast<std::size_t>(trait)];
    apply_levels(world, level);
    events.post(event::Levelled{});
}

}  // namespace tidefold
