// Every attack of every enemy in the game's content, in each state that its mind uses it in.
#include "rules/enemy_skirmish.hpp"
#include "tidefold/core/files.hpp"
#include "tidefold/rules/combat/shots.hpp"
#include "tidefold/rules/combat/weapon.hpp"

namespace tidefold {
namespace {

constexpr int reaction_ticks = 15;
constexpr float tolerance_m = 0.04f;

struct Use {
    std::string creature;
    std::string move;
    bool flat = false;
    std::vector<Tactic> tactics;
};

void PrintTo(const Use& use, std::ostream* out) {
    *out << use.creature << "_" << use.move << (use.flat ? "_flat" : "_deep");
}

std::vector<Creature> all_enemies() {
    std::vector<Creature> enemies;
    for (const std::string& name : toml_names_in(game_content() / "creatures")) {
        // One that does not load fails the first test below.
        if (name != ferrier_creature) enemies.push_back(load_creature(name, game_content()).value_or(Creature{name}));
    }
    return enemies;
}

std::vector<Use> all_uses() {
    std::vector<Use> uses;
    for (const Creature& creature : all_enemies()) {
        for (const Move& move : creature.moves) {
            for (const bool flat : {false, true}) {
                Use use{creature.name, move.name, flat};
                std::ranges::copy_if(creature.temper.tactics, std::back_inserter(use.tactics), [&](const Tactic& one) {
                    return one.move.name == move.name &&
                           one.state != (flat ? Presence::deep_only : Presence::flat_only);
                });
                // No one roll or jump answers a discharge or a train of waves. They are in dynamo_test.cpp.
                const bool lasts = move.discharge_m > 0 || move.shock.every_ticks > 0;
                if (move.is_attack() && !lasts && !use.tactics.empty()) uses.push_back(use);
            }
        }
    }
    return uses;
}

/// What the Ferrier does about an attack, with the enemy on their -X side.
struct Evasion {
    Vec3 way;
    Button button;
};

/// Between the surfaces of a capsule and of the Ferrier's, by trying points along the first. Flat, depth is left out.
float clearance_m(const Vec3& from, const Vec3& to, float radius_m, const Body& hero, const Capsule& capsule) {
    constexpr int points = 100;
    float least_m = infinity;
    for (int point = 0; point <= points; ++point) {
        const float share = static_cast<float>(point) / points;
        const float x = from.x + (to.x - from.x) * share - hero.feet.x;
        const float y = from.y + (to.y - from.y) * share - hero.feet.y;
        const float z = hero.fold.flat ? 0 : from.z + (to.z - from.z) * share - hero.feet.z;
        const float past_end = y - std::clamp(y, capsule.radius_m, capsule.height_m - capsule.radius_m);
        least_m = std::min(least_m, std::sqrt(x * x + past_end * past_end + z * z));
    }
    return least_m - radius_m - capsule.radius_m;
}

/// The enemy stands at x = -10, facing +X.
class EnemyMove : public testing::TestWithParam<Use> {
protected:
    static constexpr Vec3 post{-10, 0, 0};

    Skirmish scene{foe(GetParam().creature, post, -90)};
    World start = scene.world;
    int move_index = scene.creature().find_move(GetParam().move);
    const Move& move = scene.creature().moves.at(move_index);
    const Capsule& capsule = scene.level.tuning.mover.capsule;
    float touching_m = scene.creature().mover.capsule.radius_m + capsule.radius_m + 0.05f;

    /// Flat, the two are also apart in depth.
    void begin(const Vec3& offset) {
        scene.world = start;
        scene.command = {};
        scene.put_ferrier(post + offset + Vec3(0, 0, GetParam().flat ? 3 : 0), yaw_of(-offset));
        Mind& mind = scene.enemy().mind;
        mind = {.mood = Mood::fighting, .sees = true, .felt_health = mind.felt_health};
        scene.hold_attacks();
        const Body placed = scene.enemy().body;
        scene.command.buttons.set(Button::fold, GetParam().flat);
        scene.wait(1);
        scene.command = {};
        scene.enemy().body.feet = placed.feet;
        scene.enemy().body.yaw = placed.yaw;
        scene.enemy().body.velocity = Vec3(0);
        mind.mood_ticks = scene.creature().temper.startle_ticks;
        begin_move(scene.world, scene.level, 1, move_index, scene.events);
        scene.events.deliver();
    }

    [[nodiscard]] bool is_over() {
        const Fighter& fighter = scene.enemy().fighter;
        const bool striking = fighter.move == move_index && fighter.move_ticks <= move.strike_end_ticks();
        return scene.is_hurt() || (!striking && scene.world.shots.empty());
    }

    /// Near, midway and far in the range of each tactic, at the least of its angles or, flat, the nearest there is.
    /// `widely` adds the midway distance at the most of its angles, to both sides.
    [[nodiscard]] std::vector<Vec3> usual_places(bool widely) const {
        std::vector<Vec3> places;
        for (const Tactic& tactic : GetParam().tactics) {
            const auto add = [&](float angle, float share) {
                const float distance_m = glm::mix(std::max(tactic.range_m.x, touching_m), tactic.range_m.y, share);
                const Vec3 place = direction_of(angle - pi / 2) * distance_m;
                if (std::ranges::count(places, place) == 0) places.push_back(place);
            };
            const float least = GetParam().flat && tactic.angle.x > 0 ? pi : tactic.angle.x;
            for (const float share : {0.0f, 0.5f, 0.9f}) add(least, share);
            if (!widely || GetParam().flat) continue;
            for (const float side : {-1.0f, 1.0f}) add(side * tactic.angle.y, 0.5f);
        }
        return places;
    }

    /// The longest stretch of ticks, from `reaction_ticks` on and up to `wanted_ticks`, in which it can be begun.
    int window_ticks(const Vec3& place, const Evasion& answer, int wanted_ticks) {
        constexpr int stride_ticks = 3;
        begin(place);
        scene.wait(reaction_ticks);
        int longest = 0;
        for (int run = 0; !is_over() && longest < wanted_ticks; scene.wait(stride_ticks)) {
            const World waiting = scene.world;
            scene.steer(place.x < 0 ? -answer.way : answer.way);
            scene.command.buttons.set(answer.button);
            EXPECT_TRUE(scene.until([&] { return is_over(); }));
            run = scene.is_hurt() ? 0 : run + 1;
            longest = std::max(longest, (run - 1) * stride_ticks + 1);
            scene.world = waiting;
            scene.command = {};
            scene.events.deliver();
        }
        return longest;
    }

    /// Over the tick that led from `before`, for the weapon as it is drawn and for whatever it threw.
    float tick_clearance_m(const World& before) {
        const Enemy& then = before.enemies[0];
        const Enemy& now = scene.enemy();
        float least_m = infinity;
        if (move.thrown.speed == 0 && move.is_striking(now.fighter.move_ticks)) {
            constexpr int parts = 12;
            for (int part = 0; part <= parts; ++part) {
                const float share = static_cast<float>(part) / parts;
                const float ticks = static_cast<float>(then.fighter.move_ticks) + share;
                const PlacedWeapon weapon = place_weapon(scene.creature().weapons[move.weapon],
                                                         weapon_pose(scene.creature(), move.weapon, move_index, ticks),
                                                         glm::mix(then.body.feet, now.body.feet, share), now.body.yaw);
                least_m =
                    std::min(least_m, clearance_m(weapon.from, weapon.to, weapon.radius_m, scene.world.hero, capsule));
            }
        }
        for (const Shot& shot : before.shots) {
            least_m = std::min(least_m, clearance_m(shot.position, shot.position + shot.velocity * tick_s,
                                                    shot_radius_m(scene.level, shot), scene.world.hero, capsule));
        }
        return least_m;
    }
};

TEST(EnemyMoves, EveryEnemyLoadsAndEveryAttackIsUsedAndWindsUpForHalfASecond) {
    const std::vector<Creature> enemies = all_enemies();
    EXPECT_GE(enemies.size(), 6U);
    for (const Creature& enemy : enemies) {
        const Result<Creature> again = load_creature(enemy.name, game_content());
        ASSERT_TRUE(again) << again.error().text();
        for (const Move& move : enemy.moves) {
            if (!move.is_attack()) continue;
            EXPECT_GE(move.windup_ticks, 30) << enemy.name << " " << move.name;
            const auto uses_it = [&](const Tactic& tactic) { return tactic.move.name == move.name; };
            EXPECT_TRUE(std::ranges::any_of(enemy.temper.tactics, uses_it)) << enemy.name << " " << move.name;
        }
    }
}

TEST_P(EnemyMove, LandsOnOneWhoStandsStillWhereverItIsChosen) {
    for (const Vec3& place : usual_places(true)) {
        begin(place);
        ASSERT_TRUE(scene.until([&] { return is_over(); }));
        EXPECT_TRUE(scene.is_hurt()) << "at " << place.x << ", " << place.z;
    }
}

TEST_P(EnemyMove, IsAvoidedByOneWhoReactsLateWithoutPerfectTiming) {
    constexpr int fair_window_ticks = 7;
    // A blow must be avoidable with a wall behind, so only a throw may be answered by giving ground.
    std::vector<Evasion> answers{{Vec3(0), Button::jump}, {{-1, 0, 0}, Button::roll}};
    if (!GetParam().flat) answers.insert(answers.begin(), {{0, 0, 1}, Button::roll});
    if (move.thrown.speed > 0) answers.push_back({{1, 0, 0}, Button::roll});
    for (const Vec3& place : usual_places(false)) {
        const auto is_fair = [&](const Evasion& answer) {
            return window_ticks(place, answer, fair_window_ticks) >= fair_window_ticks;
        };
        EXPECT_TRUE(std::ranges::any_of(answers, is_fair)) << "at " << place.x << ", " << place.z;
    }
}

TEST_P(EnemyMove, HitsWhereItsWeaponIsDrawnAndNowhereElse) {
    float reach_m = 0;
    for (const Tactic& tactic : GetParam().tactics) reach_m = std::max(reach_m, tactic.range_m.y);
    reach_m = 1.5f * reach_m + 2;
    const int steps = GetParam().flat ? 16 : 4;
    const int side_steps = GetParam().flat ? 0 : steps;
    int hits = 0;
    int misses = 0;
    for (int x = -steps; x <= steps; ++x) {
        for (int z = -side_steps; z <= side_steps; ++z) {
            // Closer together near the enemy, and all on the floor.
            const Vec3 cell = Vec3(x, 0, z) / static_cast<float>(steps);
            const Vec3 place =
                glm::clamp(cell * glm::sqrt(glm::abs(cell)) * reach_m, Vec3(-18, 0, -11), Vec3(30, 0, 11));
            if (glm::length(place) < touching_m) continue;
            begin(place);
            while (!is_over()) {
                const World before = scene.world;
                scene.wait(1);
                const float gap_m = tick_clearance_m(before);
                ASSERT_TRUE(scene.is_hurt() ? gap_m < tolerance_m : gap_m > -tolerance_m)
                    << (scene.is_hurt() ? "hit" : "missed") << " at " << place.x << ", " << place.z << " with " << gap_m
                    << " m between, on tick " << scene.enemy().fighter.move_ticks;
            }
            ++(scene.is_hurt() ? hits : misses);
        }
    }
    EXPECT_GT(hits, 0);
    // A throw is aimed, and lands wherever the Ferrier stands.
    EXPECT_TRUE(misses > 0 || move.thrown.speed > 0);
}

INSTANTIATE_TEST_SUITE_P(Content, EnemyMove, testing::ValuesIn(all_uses()), testing::PrintToStringParamName());

}  // namespace
}  // namespace tidefold
