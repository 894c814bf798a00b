#include "tidefold/rules/bots/engagement.hpp"

#include <algorithm>

#include "tidefold/rules/bots/belief.hpp"
#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

constexpr float ambush_m = 2.5f;
constexpr float engaged_m = 6;
/// Long enough to see that a last blow did land, and to drink after it.
constexpr int calm_ticks = 2 * reaction_ticks;

}  // namespace

bool Engagement::fight(const World& world, std::span<const int> foes, Command& command) {
    const auto foe = std::ranges::find_if(foes, [&world](int actor) { return !world.actors[actor].on; });
    const bool hunts = foe != foes.end();
    target_ = nearest_foe(world, level_, on_ || hunts ? engaged_m : ambush_m, target_);
    if (!on_ && (!world.hero.grounded() || (!hunts && target_ == 0))) return hunts;
    if (!std::exchange(on_, true)) flat_ = world.hero.fold.flat;

    const bool calm = !hunts && target_ == 0 && !world.fighter.busy() && world.hero.fold.flat == flat_;
    quiet_ticks_ = calm ? quiet_ticks_ + 1 : 0;
    on_ = quiet_ticks_ < calm_ticks;
    if (!on_) return false;

    FighterId sought = target_;
    if (sought == 0 && hunts) {
        sought =
            1 + static_cast<int>(std::ranges::find(level_.enemies, *foe, &EnemyPost::actor) - level_.enemies.begin());
    }
    // One that is out of sight is believed to be at its post.
    if (sought != 0) watched_ = body_of(world, sought).feet;
    const Vec3 way = sought == 0 ? Vec3(0) : no_longer_than(offset_to(watched_, world.hero), 1);
    if (manner_ == BotManner::mashes_bosses && sought != 0 && creature_of(level_, sought).boss) {
        mash_attack(world, level_, target_, way, command);
    } else {
        duellist_.fight(world, is_in_play(world, sought) ? sought : 0, way, flat_, command);
    }
    return true;
}

}  // namespace tidefold
