#include "tidefold/rules/combat/crowd.hpp"

#include <algorithm>
#include <span>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr float notice_m = 0.6f;      // more than two fighters close in a tick
constexpr float clearance_m = 0.15f;  // feet this far below another's crown still pass over it
constexpr float slack_m = 0.02f;      // an overlap that is left alone, so that a queue comes to rest
constexpr float parting_rate = 12;    // m/s for each metre of overlap
constexpr int most_looked_at = 5;     // either way along each row

const Capsule& capsule_of(const Level& level, FighterId id) {
    return creature_of(level, id).mover.capsule;
}

bool are_level_with_each_other(const World& world, const Level& level, FighterId id, FighterId other) {
    const float above_m = body_of(world, other).feet.y - body_of(world, id).feet.y;
    return above_m < capsule_of(level, id).height_m - clearance_m &&
           -above_m < capsule_of(level, other).height_m - clearance_m;
}

/// An enemy's place in rows that run along the lane. Flat, there is one row.
struct Seat {
    int row;
    float along_m;
    FighterId id;

    auto operator<=>(const Seat&) const = default;
};

/// Keeps the nearest few of those that it is shown.
class Nearest {
public:
    Nearest() { gaps_m_.fill(notice_m); }

    void show(FighterId id, float gap_m) {
        const auto furthest = std::ranges::max_element(gaps_m_) - gaps_m_.begin();
        if (gap_m >= gaps_m_[furthest]) return;
        gaps_m_[furthest] = gap_m;
        ids[furthest] = id;
    }

    decltype(Fighter::neighbours) ids{};

private:
    std::array<float, std::tuple_size_v<decltype(ids)>> gaps_m_{};
};

}  // namespace

float gap_between(const World& world, const Level& level, FighterId id, FighterId other) {
    const Body& body = body_of(world, id);
    return glm::length(horizontal(as_met_by(body, body_of(world, other)) - body.feet)) -
           capsule_of(level, id).radius_m - capsule_of(level, other).radius_m;
}

Jostle::Jostle(const World& world, const Level& level, FighterId id) {
    if (!is_in_play(world, id)) return;
    if (id == the_ferrier) {
        for (FighterId other = 1; other < fighter_count(world); ++other) meet(world, level, id, other);
    } else {
        meet(world, level, id, the_ferrier);
        for (const FighterId other : fighter_of(world, id).neighbours) {
            if (other != 0) meet(world, level, id, other);
        }
    }
    shove_ = no_longer_than(shove_, level.combat.parting_speed);
}

void Jostle::meet(const World& world, const Level& level, FighterId id, FighterId other) {
    if (!is_in_play(world, other)) return;
    const float gap_m = gap_between(world, level, id, other);
    if (gap_m >= notice_m || !are_level_with_each_other(world, level, id, other)) return;

    const Body& body = body_of(world, id);
    const Vec3 lane = body.fold.lane();
    const Vec3 offset = horizontal(as_met_by(body, body_of(world, other)) - body.feet);
    // Two on the very same spot part by their ids.
    const Vec3 towards = length_squared(offset) > 1e-6f ? glm::normalize(offset) : (id < other ? lane : -lane);
    if (gap_m < -slack_m) {
        const float weight = creature_of(level, other).weight;
        const float share = 2 * weight / (weight + creature_of(level, id).weight);
        shove_ -= towards * (share * std::min(-gap_m * parting_rate, level.combat.parting_speed));
    }
    Touch& kept = count_ < std::ssize(touches_) ? touches_[count_++] = {towards, infinity}
                                                : *std::ranges::max_element(touches_, {}, &Touch::gap_m);
    if (gap_m < kept.gap_m) kept = {towards, gap_m};
}

Vec3 Jostle::allow(Vec3 velocity) const {
    const auto excess = [&velocity](const Touch& touch) {
        return glm::dot(velocity, touch.towards) - std::max(0.0f, touch.gap_m) / tick_s;
    };
    const std::span<const Touch> touches = std::span(touches_).first(count_);
    for (const Touch& touch : touches) velocity -= touch.towards * std::max(0.0f, excess(touch));
    // Sliding round one may lead into another: then it is wedged between them.
    const bool wedged = std::ranges::any_of(touches, [&](const Touch& touch) { return excess(touch) > 0.1f; });
    return wedged ? Vec3(0) : velocity;
}

void find_neighbours(World& world, const Level& level) {
    const auto is_awake = [&world](const Enemy& enemy) { return enemy.fighter.last.tick == world.tick; };
    if (std::ranges::none_of(world.enemies, is_awake)) return;

    float widest_m = 0;
    for (const Creature& creature : level.creatures) widest_m = std::max(widest_m, creature.mover.capsule.radius_m);
    const float row_m = 2 * widest_m + notice_m;
    const FoldState& fold = world.hero.fold;
    std::vector<Seat> seats;
    seats.reserve(world.enemies.size());
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        if (!is_in_play(world, id)) continue;
        const Vec3& feet = body_of(world, id).feet;
        const int row = fold.flat ? 0 : static_cast<int>(std::floor(fold.depth_of(feet) / row_m));
        seats.push_back({row, glm::dot(feet, fold.lane()), id});
    }
    std::ranges::sort(seats);

    // The places in the three rows only ever move on, so one pass finds them all.
    std::array<std::ptrdiff_t, 3> places{};
    for (const Seat& seat : seats) {
        if (!is_awake(world.enemies[seat.id - 1])) continue;
        const float reach_m = capsule_of(level, seat.id).radius_m + widest_m + notice_m;
        Nearest nearest;
        for (int side = 0; side < 3; ++side) {
            const Seat beside{seat.row + side - 1, seat.along_m, seat.id};
            std::ptrdiff_t& place = places[side];
            while (place < std::ssize(seats) && seats[place] < beside) ++place;
            const std::ptrdiff_t end = std::min(place + most_looked_at + 1, std::ssize(seats));
            for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(0, place - most_looked_at); index < end; ++index) {
                const Seat& other = seats[index];
                if (other.row != beside.row || other.id == seat.id) continue;
                if (std::abs(other.along_m - seat.along_m) >= reach_m) continue;
                if (!are_level_with_each_other(world, level, seat.id, other.id)) continue;
                nearest.show(other.id, gap_between(world, level, seat.id, other.id));
            }
        }
        fighter_of(world, seat.id).neighbours = nearest.ids;
    }
}

}  // namespace tidefold
