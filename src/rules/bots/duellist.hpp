#pragma once

#include <optional>

#include "tidefold/rules/bots/plan.hpp"
#include "tidefold/rules/bots/siegecraft.hpp"

namespace tidefold {

/// The enemy in play that is nearest and on the Ferrier's own floor, within `reach_m`; or 0. A `favoured` one is kept
/// until another is clearly nearer.
[[nodiscard]] FighterId nearest_foe(const World& world, const Level& level, float reach_m, FighterId favoured = 0);

/// Fights as a player who has learnt every move would: it rehearses what it might do, and does the boldest thing that
/// leaves it unhurt. It knows no creature by name. Give it a `Belief`'s world.
class Duellist {
public:
    /// The level must outlive it.
    explicit Duellist(const Level& level) : level_(level) {}

    /// One tick against `target`. With none it walks along `way`, and still dodges. It keeps the world flat or deep
    /// as asked, unless a weak spot needs the fold. The command's camera angles must be set.
    void fight(const World& world, FighterId target, const Vec3& way, bool flat, Command& command);

    /// Whether a flask would be well spent.
    [[nodiscard]] static bool needs_healing(const World& world);

private:
    struct Moment;

    [[nodiscard]] Plan follow_orders(const Moment& moment, const Siegecraft::Orders& orders);
    [[nodiscard]] std::optional<Plan> seize_chance(const Moment& moment) const;
    [[nodiscard]] Plan advance(const Moment& moment) const;
    [[nodiscard]] Plan stay_safe(const Moment& moment, const Plan& wanted) const;
    [[nodiscard]] std::optional<Plan> dodge(const Moment& moment, int hurt_ticks) const;

    const Level& level_;
    Siegecraft siegecraft_{level_};
    Plan plan_;
    int thinks_at_tick_ = 0;
    int flat_until_tick_ = 0;  // after a weak spot was shown
    int folded_tick_ = -ticks_per_second;
};

/// Walks at the target and presses attack, again and again, and does nothing else.
void mash_attack(const World& world, const Level& level, FighterId target, const Vec3& way, Command& command);

}  // namespace tidefold
