#include "tidefold/rules/progress/levelling.hpp"

#include <numeric>

#include "tidefold/rules/combat/acting.hpp"

namespace tidefold {
namespace {

void apply_levels(World& world, const Level& level) {
    const auto value = [&](Attribute attribute) {
        return attribute_value(level, attribute, world.progress.levels_of(attribute));
    };
    Fighter& fighter = world.fighter;
    fighter.health = fighter.most_health = value(Attribute::vigour);
    fighter.stamina = fighter.most_stamina = static_cast<float>(value(Attribute::stamina));
    fighter.strength = static_cast<float>(value(Attribute::strength)) / 100;
}

}  // namespace

int next_price(const Level& level, const Progress& progress) {
    const ProgressTuning& tuning = level.progress;
    const int bought = std::accumulate(progress.bought.begin(), progress.bought.end(), 0);
    return tuning.first_price + bought * (tuning.price_step + bought * tuning.price_growth);
}

bool at_most_levels(const Level& level, const Progress& progress, Attribute attribute) {
    return progress.levels_of(attribute) >= level.progress.most_levels;
}

bool can_buy(const Level& level, const World& world, Attribute attribute) {
    return world.coins >= next_price(level, world.progress) && !at_most_levels(level, world.progress, attribute);
}

int attribute_value(const Level& level, Attribute attribute, int levels) {
    const Fighter born = fresh_fighter(level.creatures.front());
    const ProgressTuning& tuning = level.progress;
    if (attribute == Attribute::vigour) return born.most_health + levels * tuning.health_per_level;
    if (attribute == Attribute::stamina) return static_cast<int>(born.most_stamina) + levels * tuning.stamina_per_level;
    return 100 + levels * tuning.damage_percent_per_level;
}

void refresh_ferrier(World& world, const Level& level) {
    if (world.fighter.unarmed) return;
    world.fighter = fresh_fighter(level.creatures.front());
    if (world.progress.bought != Attributes{}) apply_levels(world, level);
}

void buy_level(World& world, const Level& level, Attribute attribute, GameEvents& events) {
    if (!can_buy(level, world, attribute)) return;
    world.coins -= next_price(level, world.progress);
    ++world.progress.bought[static_cast<std::size_t>(attribute)];
    apply_levels(world, level);
    events.post(event::Levelled{});
}

}  // namespace tidefold
