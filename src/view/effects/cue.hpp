#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "tidefold/rules/events.hpp"

namespace tidefold {

/// What feedback can answer. Those from `shot` on last for as long as their subject does.
enum class Occasion : std::uint8_t {
    wounded,  // these five are in the order of `Outcome`
    critical,
    guarded,
    guard_broken,
    parried,
    began,
    told,
    swung,
    followed_through,
    clashed,
    burst,
    staggered,
    healed,
    slain,
    died,
    noticed,
    phase_changed,
    jumped,
    air_jumped,
    landed,
    splashed,
    waded,
    plopped,
    smashed,
    coins_won,
    coins_recovered,
    collected,
    rested,
    levelled,
    shot,
    shock,
    discharge_due,
    discharge,
    charging,
    lost_coins,
    lit_mooring,
};

inline constexpr auto occasion_names =
    std::to_array<std::string_view>({"wounded",      "critical",        "guarded",
                                     "guard_broken", "parried",         "began",
                                     "told",         "swung",           "followed_through",
                                     "clashed",      "burst",           "staggered",
                                     "healed",       "slain",           "died",
                                     "noticed",      "phase_changed",   "jumped",
                                     "air_jumped",   "landed",          "splashed",
                                     "waded",        "plopped",         "smashed",
                                     "coins_won",    "coins_recovered", "collected",
                                     "rested",       "levelled",        "shot",
                                     "shock",        "discharge_due",   "discharge",
                                     "charging",     "lost_coins",      "lit_mooring"});
static_assert(occasion_names.size() == static_cast<std::size_t>(Occasion::lit_mooring) + 1);

[[nodiscard]] constexpr bool lasts(Occasion occasion) {
    return occasion >= Occasion::shot;
}

/// An event, or something that lasts, in the one form that answers are matched against.
struct Cue {
    Occasion occasion = Occasion::wounded;
    FighterId who = the_ferrier;  // whom it happened to
    std::optional<FighterId> by;  // who did it, if that is someone else
    int move = no_move;           // the doer's
    float amount = 0;             // damage, coins, or the speed of a landing, a splash or a wader
    std::optional<Vec3> point;    // otherwise the feet
    Vec3 direction{0};            // otherwise the way that they face; for a discharge, all the way to where it stops
    Vec3 velocity{0};
    float gravity = 0;
    int subject = 0;   // tells one lasting thing from another
    bool wet = false;  // where it happens is under water

    [[nodiscard]] FighterId doer() const { return by.value_or(who); }
};

struct Level;
struct World;

/// The level and `cues` must outlive the last delivery of `events`.
void listen_for_cues(GameEvents& events, const Level& level, std::vector<Cue>& cues);

/// `early_s` is how long before the world's own moment they are shown.
[[nodiscard]] std::vector<Cue> lasting_cues(const Level& level, const World& world, float early_s);

}  // namespace tidefold
