#include "tidefold/rules/enemies/turns.hpp"

#include <algorithm>
#include <array>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr int ring_places = 8;  // the rest wait in wider rings
constexpr float ring_gap_m = 1.1f;
constexpr float ring_reach_m = 3;  // beyond its place, within which one counts as on the ring
constexpr float queue_gap_m = 0.7f;
constexpr int turn_gap_ticks = 50;  // from one turn's start to the next, so that two blows seldom arrive together
constexpr int longest_approach_ticks = 150;  // after which an unused turn is taken back
constexpr float ticks_per_metre = 30;        // how much waiting makes up for being further off

struct Contender {
    Thinker* thinker;
    Station* station;
    float bearing = 0;   // of the enemy, from the Ferrier
    bool front = false;  // nobody is in its way
};

/// Each makes for the middle of the gap between its neighbours.
void spread_round(std::vector<Contender>& ring) {
    std::ranges::sort(ring, {}, [](const Contender& one) { return std::pair(one.bearing, one.thinker->id); });
    const std::size_t count = ring.size();
    const auto gap_after = [&](std::size_t index) {
        return ring[(index + 1) % count].bearing - ring[index].bearing + (index + 1 == count ? 2 * pi : 0);
    };
    for (std::size_t index = 0; index < count; ++index) {
        // Bearings grow anticlockwise, which is to the right of one that faces the middle.
        const float uneven = gap_after((index + count - 1) % count) - gap_after(index);
        ring[index].station->round = glm::clamp(uneven, -1.0f, 1.0f);
    }
}

void station(std::span<Contender> nearest_first) {
    std::vector<Contender> ring;
    std::array<float, 2> queue_ends_m{};
    int rank = 0;
    for (Contender& contender : nearest_first) {
        const Thinker& thinker = *contender.thinker;
        float& distance_m = contender.station->distance_m;
        contender.station->makes_way = contender.station->makes_way || nearest_first.size() > 1;
        if (share_a_run(thinker.body, thinker.world.hero)) {
            const float radius_m = thinker.creature.mover.capsule.radius_m;
            float& end_m = queue_ends_m[glm::dot(thinker.to_quarry, thinker.body.fold.lane()) > 0 ? 1 : 0];
            contender.front = end_m == 0;
            if (!contender.front) distance_m = std::max(distance_m, end_m + queue_gap_m + radius_m);
            end_m = distance_m + radius_m;
        } else if (!thinker.body.fold.flat) {
            const int rings_inside = rank++ / ring_places;
            contender.front = rings_inside == 0;
            contender.station->rear = !contender.front;
            distance_m += ring_gap_m * std::sqrt(static_cast<float>(rings_inside));
            contender.bearing = yaw_of(-thinker.to_quarry);
            if (contender.front && thinker.distance_m < distance_m + ring_reach_m) ring.push_back(contender);
        }
    }
    spread_round(ring);
}

bool could_attack(const Contender& contender) {
    const Thinker& thinker = *contender.thinker;
    return contender.front && thinker.mind.sees && thinker.distance_m < contender.station->distance_m + ring_reach_m;
}

void pass_turns(std::span<const Contender> nearest_first) {
    int taken = 0;
    int newest_ticks = turn_gap_ticks;
    // Those that have begun their attacks keep their turns whatever happens, so they are counted first.
    for (const bool attacking : {true, false}) {
        for (const Contender& contender : nearest_first) {
            const Thinker& thinker = *contender.thinker;
            Mind& mind = thinker.mind;
            if (!mind.has_turn || (mind.tactic >= 0) != attacking) continue;
            const bool overdue = mind.ready_ticks > thinker.temper.patience_ticks + longest_approach_ticks;
            if (!attacking && (overdue || !could_attack(contender) || taken >= thinker.manner().attackers)) {
                mind.has_turn = false;
                mind.ready_ticks = 0;
                continue;
            }
            ++taken;
            newest_ticks = std::min(newest_ticks, mind.ready_ticks);
        }
    }
    if (newest_ticks < turn_gap_ticks) return;

    Mind* next = nullptr;
    float best_claim = -infinity;
    for (const Contender& contender : nearest_first) {
        const Thinker& thinker = *contender.thinker;
        Mind& mind = thinker.mind;
        if (mind.has_turn || mind.pause_ticks > 0 || thinker.fighter.busy() || thinker.is_startled()) continue;
        if (!could_attack(contender) || taken >= thinker.manner().attackers) continue;
        const float claim = static_cast<float>(mind.ready_ticks) - thinker.distance_m * ticks_per_metre;
        if (claim <= best_claim) continue;
        best_claim = claim;
        next = &mind;
    }
    if (next == nullptr) return;
    next->has_turn = true;
    next->ready_ticks = 0;
}

}  // namespace

std::vector<Station> share_turns(std::span<Thinker> thinkers) {
    std::vector<Station> stations(thinkers.size());
    std::vector<Contender> contenders;
    for (std::size_t index = 0; index < thinkers.size(); ++index) {
        Thinker& thinker = thinkers[index];
        if (thinker.mind.mood != Mood::fighting) continue;
        stations[index] = {.distance_m = thinker.manner().wait_m, .makes_way = thinker.manner().gives_ground};
        if (thinker.temper.takes_turns) {
            contenders.push_back({&thinker, &stations[index]});
        } else {
            thinker.mind.has_turn = thinker.mind.pause_ticks == 0;
        }
    }
    std::ranges::sort(contenders, {},
                      [](const Contender& one) { return std::pair(one.thinker->distance_m, one.thinker->id); });
    station(contenders);
    pass_turns(contenders);
    return stations;
}

}  // namespace tidefold
