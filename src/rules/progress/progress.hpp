#pragma once

#include <array>
#include <cstdint>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;
class Hasher;

/// What coins buy. A command's `choice` is one of these plus 1.
enum class Trait : std::uint8_t { vigour, stamina, strength };

inline constexpr std::array all_traits{Trait::vigour, Trait::stamina, Trait::strength};
/// The levels that have been bought of each.
using TraitLevels = std::array<int, all_traits.size()>;

/// content/progress.toml.
struct ProgressTuning {
    int first_price = 20;
    int price_step = 8;    // for each level already bought, of any trait
    int price_growth = 1;  // and for its square
    int most_levels = 20;  // of one trait
    int health_per_level = 12;
    int stamina_per_level = 8;
    int damage_percent_per_level = 8;
    int slain_ticks = 120;  // from a killing blow to standing at the mooring
    float recover_reach_m = 0.7f;
    float hazard_margin_m = 0.5f;  // under the capsule's radius, coins can lie where they cannot be fetched

    void describe(Fields& fields);
};

/// What coins have bought, and those that lie where the Ferrier fell.
struct Progress {
    TraitLevels bought{};
    int lost_coins = 0;
    Vec3 lost_at{0};
    Vec3 safe_ground{0};  // where coins would be left now
    int resting_at = -1;  // a mooring's actor

    [[nodiscard]] bool resting() const { return resting_at >= 0; }
    [[nodiscard]] int levels_of(Trait trait) const { return bought[static_cast<std::size_t>(trait)]; }

    void hash(Hasher& hasher) const;
    bool operator==(const Progress&) const = default;
};

}  // namespace tidefold
