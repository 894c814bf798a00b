#pragma once

#include <array>
#include <string_view>

#include "tidefold/rules/world.hpp"

namespace tidefold {

inline constexpr int most_coins = 999'999'999;

/// As saves and routes name them, in the order of `all_traits`.
inline constexpr std::array<std::string_view, all_traits.size()> trait_keys{"vigour", "stamina", "strength"};

/// The `choice` that buys a level while resting. Each tick that carries it buys one.
constexpr std::uint8_t choice_of(Trait trait) {
    return static_cast<std::uint8_t>(static_cast<int>(trait) + 1);
}
/// The `choice` that gets up. So does the stick, and any button but `use`.
inline constexpr std::uint8_t choice_to_rise = all_traits.size() + 1;

/// What the next level costs, whichever trait it is of.
[[nodiscard]] int next_price(const Level& level, const Progress& progress);
[[nodiscard]] bool at_most_levels(const Level& level, const Progress& progress, Trait trait);
[[nodiscard]] bool can_buy(const Level& level, const World& world, Trait trait);

/// With so many levels of it: the most health, the most stamina, or damage as a percentage.
[[nodiscard]] int trait_value(const Level& level, Trait trait, int levels);

/// Makes the Ferrier whole and idle, with a full flask and all that they have bought.
void refresh_ferrier(World& world, const Level& level);

/// Does nothing unless it can be bought.
void buy_level(World& world, const Level& level, Trait trait, GameEvents& events);

}  // namespace tidefold
