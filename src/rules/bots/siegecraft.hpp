#pragma once

#include <optional>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Where to stand against an armoured enemy: behind cover while it discharges, and flat on a circuit while that would
/// short it. It knows no creature or level by name.
class Siegecraft {
public:
    struct Orders {
        Vec3 place{0};
        bool flat = false;
        bool hides = false;  // nothing is worth leaving the place for
    };

    /// The level must outlive it.
    explicit Siegecraft(const Level& level) : level_(level) {}

    /// Nothing when it is time to fight as against anyone else. `target` is 0 while none is in sight.
    [[nodiscard]] std::optional<Orders> orders_for(const World& world, FighterId target);

private:
    [[nodiscard]] std::optional<Vec3> find_cover(const World& world, FighterId target) const;
    [[nodiscard]] std::optional<Vec3> find_circuit(const World& world, FighterId target) const;

    const Level& level_;
    // Cover hides the enemy too, and so does folding far from it, so these are remembered.
    std::optional<Orders> orders_;
    int until_tick_ = 0;
    int move_count_ = -1;
};

}  // namespace tidefold
