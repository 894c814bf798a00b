// What a player sees of the street's fights: along the bot's route, and dodging about in its tightest places.
#include <gtest/gtest.h>

#include <algorithm>

#include "tidefold/core/random.hpp"
#include "tidefold/render/recording_gpu.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/targeting.hpp"
#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/view/game_view.hpp"

namespace tidefold {
namespace {

constexpr const char* content = TIDEFOLD_SOURCE_DIR "/content";
/// The top of a hint in a window 240 pixels tall.
constexpr float hud_top = -0.7f;

/// Counts of ticks.
struct Tally {
    int locked = 0;  // and deep, as are all down to `flat_boss`
    int feet_covered = 0;
    int steep = 0;
    int faded = 0;
    int in_line = 0;
    int target_lost = 0;
    int weapon_cut = 0;
    int flat_boss = 0;
    int flat_boss_cut = 0;
    int flat = 0;
    int closed_in = 0;
    int rescaling = 0;

    [[nodiscard]] float share(int ticks) const { return static_cast<float>(ticks) / static_cast<float>(locked); }
};

class FightView : public testing::Test {
protected:
    void TearDown() override {
        RecordProperty("tally", testing::PrintToString(
                                    std::vector{tally.locked, tally.feet_covered, tally.steep, tally.faded,
                                                tally.in_line, tally.target_lost, tally.weapon_cut, tally.flat_boss,
                                                tally.flat_boss_cut, tally.flat, tally.closed_in, tally.rescaling}));
    }

    void show(const World& world, const Command& command) {
        const float half_height_before_m = world.tick > 1 ? view->viewpoint().half_height_m : 0;
        view->update(world, world,
                     {.elapsed_s = tick_s, .yaw = angle_of(command.yaw), .pitch = angle_of(command.pitch)});
        const Viewpoint& seen = view->viewpoint();
        const bool flat = world.hero.fold.flat;
        const bool locked = can_target(world, level, world.fighter.target) && world.dying_ticks == 0;
        // The fold and the first turn to a target each take about half a second.
        settled_ticks = flat == was_flat && (flat || locked) && world.tick > 1 ? settled_ticks + 1 : 0;
        was_flat = flat;
        if (settled_ticks < 36) return;
        if (!flat) return count_deep(world, seen);
        ++tally.flat;
        tally.closed_in += seen.half_height_m < 5;
        tally.rescaling += seen.half_height_m != half_height_before_m;
        if (!is_in_play(world, warden) || world.enemies[warden - 1].mind.mood != Mood::fighting) return;
        ++tally.flat_boss;
        tally.flat_boss_cut += is_weapon_cut(world, warden);
    }

    void count_deep(const World& world, const Viewpoint& seen) {
        const FighterId target = world.fighter.target;
        const Vec2 chest = seen.on_screen(world.hero.feet + world_up);
        const Vec2 other = seen.on_screen(middle_of(world, level, target));
        ++tally.locked;
        tally.feet_covered += seen.on_screen(world.hero.feet).y < hud_top;
        tally.steep += seen.pitch < radians(-40);
        tally.faded += 1 / seen.convergence < 1.2f;
        tally.in_line += std::abs(other.x - chest.x) * seen.half_height_m < 0.6f;
        tally.target_lost += std::abs(other.x) > 16.0f / 9 || std::abs(other.y) > 1;
        tally.weapon_cut += is_weapon_cut(world, target);
    }

    [[nodiscard]] bool is_weapon_cut(const World& world, FighterId id) const {
        const Creature& creature = creature_of(level, id);
        const Fighter& fighter = fighter_of(world, id);
        const Body& body = body_of(world, id);
        for (int weapon = 0; weapon < std::ssize(creature.weapons); ++weapon) {
            const WeaponPose pose = weapon_pose(creature, weapon, fighter.move, static_cast<float>(fighter.move_ticks));
            const Vec3 tip = place_weapon(creature.weapons[weapon], pose, body.feet, body.yaw).to;
            const bool raised = tip.y > body.feet.y + creature.mover.capsule.height_m;
            if (raised && view->viewpoint().on_screen(tip).y > 1) return true;
        }
        return false;
    }

    [[nodiscard]] FighterId fighter_named(std::string_view name) const {
        const auto post = std::ranges::find(level.enemies, level.find_actor(name), &EnemyPost::actor);
        return static_cast<FighterId>(post - level.enemies.begin()) + 1;
    }

    /// Locked on from `feet`, a player stands, backs away, circles and dodges, steering by the camera's look.
    void dodge_about(const Vec3& feet, FighterId target, const Vec3& target_feet) {
        World world = make_world(level, {feet, yaw_of(target_feet - feet)});
        for (const char* shut : {"cordon", "arena"}) world.actors[level.find_actor(shut)].on = true;
        world.actors[level.find_actor("arena_gate")].on = false;
        world.enemies[target - 1].body.feet = target_feet;
        for (FighterId id = 1; id < fighter_count(world); ++id) {
            if (id != target) fighter_of(world, id).health = 0;
        }
        Command command{.yaw = quantise_angle(world.hero.yaw)};
        command.target = static_cast<decltype(command.target)>(target);
        for (int tick = 0; tick < 360; ++tick) {
            if (tick >= 60 && tick % 40 == 20) {
                const Vec3 way = direction_of(random.between(-pi, pi));
                command.set_stick(random.chance(0.3f) ? Vec2(0) : Vec2(way.x, way.z));
            }
            command.buttons.set(Button::roll, tick >= 60 && tick % 80 == 65);
            world.fighter.health = world.fighter.most_health;
            step(world, level, command, events);
            events.deliver();
            show(world, command);
            if (const auto look = view->locked_look()) command.yaw = quantise_angle(look->x);
        }
    }

    /// `lost` is the share of the time that a fighter may be out of sight, or seen from overhead.
    void expect_readable(float lost, float in_line, float weapon_cut) const {
        ASSERT_GT(tally.locked, 1500);
        EXPECT_EQ(tally.feet_covered, 0);
        EXPECT_LE(tally.share(tally.steep), lost);
        EXPECT_LE(tally.share(tally.faded), lost);
        EXPECT_LE(tally.share(tally.target_lost), lost);
        EXPECT_LE(tally.share(tally.in_line), in_line);
        EXPECT_LE(tally.share(tally.weapon_cut), weapon_cut);
    }

    Level level = load_level("street", content).value();
    FighterId warden = fighter_named("warden");
    RecordingGpu gpu;
    std::unique_ptr<Renderer> renderer = Renderer::create(gpu, {}).value();
    GameEvents events;
    std::unique_ptr<GameView> view = GameView::create(level, *renderer, events, content).value();
    Random random{3};
    Tally tally;
    int settled_ticks = 0;
    bool was_flat = false;
};

TEST_F(FightView, AlongTheRouteBothFightersAndTheirTellsAreSeen) {
    const Watcher watch = [this](const Command& command, const World& after) { show(after, command); };
    ASSERT_TRUE(play_route(level, level.routes.front(), watch).finished);
    expect_readable(0.005f, 0.12f, 0.01f);
    EXPECT_EQ(tally.flat_boss_cut, 0);
    EXPECT_GT(tally.closed_in, 60);
    EXPECT_LT(tally.rescaling, tally.flat / 5);
}

TEST_F(FightView, SoTheyAreInTheArenasCornersAndAlongItsGates) {
    for (const float x : {310.4f, 324.0f, 335.0f, 337.0f}) {
        for (const float z : {-7.0f, 0.0f, 7.0f}) {
            const Vec3 feet{x, 0, z};
            dodge_about(feet, warden, feet + glm::normalize(Vec3(327, 0, 1) - feet) * 3.0f);
        }
    }
    expect_readable(0.02f, 0.04f, 0.09f);
}

TEST_F(FightView, SoTheyAreRoundTheCordonsPosts) {
    for (const float x : {167.8f, 169.0f, 171.0f}) {
        for (const float z : {-5.0f, -1.4f, 0.0f, 2.0f}) {
            dodge_about({x, 8.6f, z}, fighter_named("sentry"), {x + 2, 8.6f, z + 0.5f});
        }
    }
    expect_readable(0.05f, 0.14f, 0.02f);
}

}  // namespace
}  // namespace tidefold
