#include "tidefold/rules/combat/crowd.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr float notice_m = 0.6f;  // what two runners close between one look round and the next
constexpr int looking_ticks = 3;
constexpr float clearance_m = 0.15f;  // feet this far below another's crown still pass over it
constexpr float slack_m = 0.02f;      // an overlap that is left alone, so that a queue comes to rest
constexpr float parting_rate = 12;    // m/s for each metre of overlap
constexpr int most_looked_at = 5;     // either way along each row

const Capsule& capsule_of(const Level& level, FighterId id) {
    return creature_of(level, id).mover.capsule;
}

/// The heights between which a fighter is in another's way.
struct Stature {
    float feet_m;
    float crown_m;

    Stature(const Vec3& feet, const Capsule& capsule)
        : feet_m(feet.y), crown_m(feet.y + capsule.height_m - clearance_m) {}
    [[nodiscard]] bool meets(const Stature& other) const { return other.feet_m < crown_m && feet_m < other.crown_m; }
};

/// From one body to another as it meets it, level.
Vec3 level_offset(const Body& body, const Body& other) {
    return horizontal((body.fold.flat ? as_met_by(body, other) : other.feet) - body.feet);
}

/// An enemy's place in rows that run along the lane. Flat, there is one row. It holds all that is needed to pass most
/// others over without looking them up.
struct Seat {
    int row;
    float along_m;
    FighterId id;
    float depth_m;  // 0 for all while flat
    float radius_m;
    Stature stature;

    bool operator<(const Seat& other) const {
        return std::tie(row, along_m, id) < std::tie(other.row, other.along_m, other.id);
    }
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
    return glm::length(level_offset(body_of(world, id), body_of(world, other))) - capsule_of(level, id).radius_m -
           capsule_of(level, other).radius_m;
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
    const Body& body = body_of(world, id);
    const Body& met = body_of(world, other);
    const Capsule& own = capsule_of(level, id);
    const Capsule& theirs = capsule_of(level, other);
    const Vec3 offset = level_offset(body, met);
    const float distance_m = glm::length(offset);
    const float gap_m = distance_m - own.radius_m - theirs.radius_m;
    if (gap_m >= notice_m || !is_in_play(world, other) || !Stature(body.feet, own).meets({met.feet, theirs})) return;

    // Two on the very same spot part by their ids.
    const Vec3 towards = distance_m > 1e-3f ? offset / distance_m : body.fold.lane() * (id < other ? 1.0f : -1.0f);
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
        const Capsule& capsule = capsule_of(level, id);
        const float depth_m = fold.flat ? 0 : fold.depth_of(feet);
        seats.push_back({static_cast<int>(std::floor(depth_m / row_m)),
                         glm::dot(feet, fold.lane()),
                         id,
                         depth_m,
                         capsule.radius_m,
                         {feet, capsule}});
    }
    std::sort(seats.begin(), seats.end());

    // The places in the three rows only ever move on, so one pass finds them all.
    std::array<std::ptrdiff_t, 3> places{};
    for (const Seat& seat : seats) {
        if ((world.tick + seat.id) % looking_ticks != 0 || !is_awake(world.enemies[seat.id - 1])) continue;
        Nearest nearest;
        for (int side = 0; side < 3; ++side) {
            Seat beside = seat;
            beside.row += side - 1;
            std::ptrdiff_t& place = places[side];
            while (place < std::ssize(seats) && seats[place] < beside) ++place;
            // Whether there may be more beyond this seat.
            const auto look_at = [&](std::ptrdiff_t index) {
                if (index < 0 || index >= std::ssize(seats)) return false;
                const Seat& other = seats[index];
                const Vec2 apart(other.along_m - seat.along_m, other.depth_m - seat.depth_m);
                if (other.row != beside.row || std::abs(apart.x) >= seat.radius_m + widest_m + notice_m) return false;
                const float gap_m = glm::length(apart) - seat.radius_m - other.radius_m;
                if (gap_m >= notice_m || other.id == seat.id || !seat.stature.meets(other.stature)) return true;
                nearest.show(other.id, fold.flat ? gap_between(world, level, seat.id, other.id) : gap_m);
                return true;
            };
            for (int step = 0; step <= most_looked_at && look_at(place + step);) ++step;
            for (int step = 1; step <= most_looked_at && look_at(place - step);) ++step;
        }
        fighter_of(world, seat.id).neighbours = nearest.ids;
    }
}

}  // namespace tidefold
