#include "tidefold/view/effects/effects.hpp"

#include <gmock/gmock.h>

#include "support/folders.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/effects/blade_trail.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

constexpr const char* content = TIDEFOLD_SOURCE_DIR "/content";
constexpr FighterId husk = 1, spitter = 2, warden = 3;

/// The enemies are too far off to notice, and a wall hides the spitter from the Ferrier's free run.
constexpr std::string_view court = R"(version = 1
thing = [
  { kind = "spawn", yaw = -90 },
  { kind = "block", at = [40, -1, 0], size = [100, 1, 16] },
  { kind = "block", at = [40, 0, -3], size = [100, 3, 0.5] },
  { kind = "zone", at = [40, -10, 0], size = [100, 30, 16] },
  { kind = "enemy", creature = "husk", id = "a", at = [30, 0, 1], yaw = -90 },
  { kind = "enemy", creature = "spitter", id = "b", at = [45, 0, -6], yaw = -90 },
  { kind = "enemy", creature = "warden", id = "c", at = [70, 0, 2], yaw = -90 },
  { kind = "effect", name = "embers", at = [3, 2, 0], scale = [2, 2, 2] },
]
)";

class EffectsTest : public testing::Test {
protected:
    EffectsTest() { start(load_feedback(level, content).value()); }

    void start(Feedback feedback) {
        names.clear();
        for (const auto& [name, effect] : feedback.effects) names[&effect] = name;
        events = {};
        effects.emplace(level, std::move(feedback), events);
        effects->update(Snapshot(world, world, 1), world, true);
    }

    void wait(int ticks, int frames_per_tick = 1) {
        for (; ticks > 0; --ticks) {
            const World previous = world;
            step(world, level, command, events);
            events.deliver();
            for (int frame = 1; frame <= frames_per_tick; ++frame) {
                effects->update(
                    Snapshot(previous, world, static_cast<float>(frame) / static_cast<float>(frames_per_tick)), world,
                    false);
            }
        }
    }

    [[nodiscard]] const Emission* playing(const std::string& name) const {
        for (const Emission& emission : effects->particles().emissions) {
            if (names.at(emission.effect) == name) return &emission;
        }
        return nullptr;
    }

    const Move& begin(FighterId id, const std::string& name) {
        const int move = creature_of(level, id).find_move(name);
        begin_move(world, level, id, move, events);
        return creature_of(level, id).moves[move];
    }

    void strike(FighterId victim, Outcome outcome, int damage = 10) {
        events.post(event::Struck{
            victim == the_ferrier ? husk : the_ferrier, victim, 0, outcome, damage, {1, 1, 0}, {1, 0, 0}});
    }

    [[nodiscard]] Figure dressed(FighterId id) const {
        Figure figure;
        effects->dress(figure, id);
        return figure;
    }

    std::string mistake(const std::string& file, const std::string& text) {
        const ScratchFolder copy;
        for (const char* part : {"creatures", "effects", "feedback.toml"}) {
            std::filesystem::copy(std::filesystem::path(content) / part, copy / part);
        }
        copy.write(file, "version = 1\n" + text);
        const auto loaded = load_feedback(level, copy / "");
        return loaded ? "" : loaded.error().text();
    }

    ScratchFolder folder;
    Level level = load_level(folder.write("court.toml", court), content).value();
    World world = make_world(level);
    Command command{.yaw = quantise_angle(-pi / 2)};
    GameEvents events;
    std::optional<Effects> effects;
    std::map<const ParticleEffect*, std::string> names;
};

TEST_F(EffectsTest, APlacedEffectIsAlreadyRunningAndKnowsItsGround) {
    const Emission* embers = playing("embers");
    ASSERT_NE(embers, nullptr);
    EXPECT_GT(embers->age_s, 60);
    EXPECT_EQ(embers->scale, 2);
    EXPECT_NEAR(embers->drop_m, 2, 0.01f);

    const Level wrong =
        load_level(folder.write("wrong.toml", std::string(court).replace(court.find("embers"), 6, "ember")), content)
            .value();
    EXPECT_THAT(load_feedback(wrong, content).error().text(), HasSubstr("wrong.toml:10: unknown effect \"ember\""));
}

TEST_F(EffectsTest, EachOutcomeHasItsOwnAnswerAndThenNothingIsLeft) {
    for (const auto& [outcome, damage, shown, absent] : {std::tuple(Outcome::wounded, 10, "water", "heavy_hit"),
                                                         {Outcome::wounded, 50, "heavy_hit", "sparks"},
                                                         {Outcome::guarded, 0, "sparks", "water"},
                                                         {Outcome::parried, 0, "parry", "hit"}}) {
        strike(husk, outcome, damage);
        wait(1);
        ASSERT_NE(playing(shown), nullptr) << shown;
        EXPECT_EQ(playing(shown)->position, Vec3(1, 1, 0));
        EXPECT_NEAR(playing(shown)->drop_m, 1, 0.01f);
        EXPECT_EQ(playing(absent), nullptr) << absent;
        EXPECT_EQ(dressed(husk).flash.strength > 0, outcome == Outcome::wounded);
        EXPECT_NE(effects->shake(), Vec2(0));
        EXPECT_NE(effects->rumble(), Vec2(0));
        wait(240);
        EXPECT_EQ(effects->particles().emissions.size(), level.dressing->things.size());
        EXPECT_TRUE(effects->lamps().empty());
        EXPECT_EQ(effects->shake(), Vec2(0));
        EXPECT_EQ(effects->rumble(), Vec2(0));
    }
}

TEST_F(EffectsTest, ATellRidesTheWeaponFrom21TicksBeforeTheStrike) {
    for (const auto& [id, name, tell] : {std::tuple(husk, "swipe", "tell"), {warden, "slam", "tell_unparryable"}}) {
        const Move& move = begin(id, name);
        wait(move.windup_ticks - 21);
        EXPECT_EQ(playing(tell), nullptr);
        for (int tick = 0; tick < 15; ++tick) {
            wait(1);
            ASSERT_NE(playing(tell), nullptr) << name;
            const Fighter& fighter = fighter_of(world, id);
            const Creature& creature = creature_of(level, id);
            const WeaponPose pose = weapon_pose(creature, 0, fighter.move, static_cast<float>(fighter.move_ticks));
            const PlacedWeapon weapon =
                place_weapon(creature.weapons[0], pose, body_of(world, id).feet, body_of(world, id).yaw);
            EXPECT_LT(glm::distance(playing(tell)->position, (weapon.from + weapon.to) / 2.0f), 1e-3f);
        }
    }
}

TEST_F(EffectsTest, ATellEndsWhenItsBlowIsBrokenOff) {
    wait(begin(husk, "swipe").windup_ticks - 18);
    ASSERT_NE(playing("tell"), nullptr);
    begin(husk, "stagger");
    wait(2);
    EXPECT_EQ(playing("tell"), nullptr);
}

TEST_F(EffectsTest, ASlamLandsAsItsStrikeEndsAndIsNotFeltFromAfar) {
    wait(begin(warden, "slam").strike_end_ticks() - 1);
    EXPECT_EQ(playing("slam"), nullptr);
    wait(1);
    ASSERT_NE(playing("slam"), nullptr);
    EXPECT_GT(playing("slam")->position.x, 73);
    EXPECT_EQ(effects->shake(), Vec2(0));
}

TEST_F(EffectsTest, WhatLastsPlaysUntilItsSubjectGoes) {
    world.progress.lost_coins = 5;
    world.progress.lost_at = {8, 0, 0};
    wait(600);
    ASSERT_NE(playing("lost_coins"), nullptr);
    EXPECT_EQ(effects->particles().emissions.size(), level.dressing->things.size() + 1);
    EXPECT_EQ(effects->lamps().size(), 1U);
    world.progress.lost_coins = 0;
    wait(180);
    EXPECT_EQ(playing("lost_coins"), nullptr);

    wait(begin(spitter, "spit").windup_ticks + 3);
    ASSERT_EQ(world.shots.size(), 1U);
    ASSERT_NE(playing("spit"), nullptr);
    EXPECT_EQ(playing("spit")->position, world.shots[0].position);
    while (!world.shots.empty()) wait(1);
    EXPECT_NE(playing("splash"), nullptr);
}

TEST_F(EffectsTest, FrameRateChangesNothingAndAPauseHoldsEverything) {
    const auto state = [this] {
        const Emission& parry = *playing("parry");
        return std::tuple(parry.age_s, parry.seed, effects->shake(), effects->rumble(), effects->lamps()[0].colour);
    };
    const auto after_a_parry = [&](int frames_per_tick) {
        world = make_world(level);
        start(load_feedback(level, content).value());
        strike(the_ferrier, Outcome::parried);
        wait(7, frames_per_tick);
        return state();
    };
    const auto slow = after_a_parry(1);
    EXPECT_EQ(after_a_parry(4), slow);
    for (int frame = 0; frame < 100; ++frame) effects->update(Snapshot(world, world, 1), world, false);
    EXPECT_EQ(state(), slow);
}

TEST_F(EffectsTest, ComfortSettingsScaleOrRemoveEachPart) {
    const auto struck = [&](const Comfort& comfort) {
        world = make_world(level);
        Feedback feedback = load_feedback(level, content).value();
        feedback.comfort = comfort;
        start(std::move(feedback));
        strike(husk, Outcome::critical);
        wait(1);
        return std::pair(effects->shake(), effects->rumble());
    };
    const auto [shake, rumble] = struck({});
    EXPECT_EQ(struck({.shake = 0.5f, .rumble = 0.25f, .flashes = false}), std::pair(shake * 0.5f, rumble * 0.25f));
    EXPECT_TRUE(effects->lamps().empty());
    EXPECT_EQ(dressed(husk).flash.strength, 0);
    struck({.particles = false});
    EXPECT_TRUE(effects->particles().emissions.empty());
}

TEST_F(EffectsTest, ABarrageFlashesThreeTimesASecondAtMostAndStaysWithinTheLimit) {
    Random random(4);
    std::vector<int> flashed_at;
    float light = 0;
    for (int tick = 0; tick < 600; ++tick) {
        for (int blow = random.below(8); blow > 0; --blow) strike(husk, static_cast<Outcome>(random.below(5)), 50);
        wait(1);
        float now = 0;
        for (const Lamp& lamp : effects->lamps()) now += lamp.colour.g;
        if (now > std::exchange(light, now)) flashed_at.push_back(tick);
        ASSERT_LE(effects->particles().emissions.size(), Effects::most_playing + level.dressing->things.size());
    }
    ASSERT_GT(flashed_at.size(), 12U);
    for (std::size_t flash = 3; flash < flashed_at.size(); ++flash) {
        EXPECT_GE(flashed_at[flash] - flashed_at[flash - 3], ticks_per_second);
    }
}

TEST_F(EffectsTest, FlatAnEnemyOutsideTheRunStandsAside) {
    EXPECT_EQ(dressed(spitter).aside, 0);
    command.buttons.set(Button::fold);
    wait(20);
    ASSERT_TRUE(world.hero.fold.flat);
    EXPECT_EQ(dressed(husk).aside, 0);
    EXPECT_EQ(dressed(spitter).aside, 1);
}

TEST_F(EffectsTest, EveryAttacksTrailStartsAtItsWeaponAndIsSmooth) {
    Random random(6);
    for (const Creature& creature : level.creatures) {
        for (int index = 0; index < std::ssize(creature.moves); ++index) {
            const Move& move = creature.moves[index];
            SCOPED_TRACE(creature.name + " " + move.name);
            const auto trail_at = [&](float ticks) { return blade_trail(creature, index, ticks, Vec3(0), 1, {}); };
            const float ticks = move.ticks_at(random.between(1.2f, 2));
            const std::optional<Ribbon> trail = trail_at(ticks);
            ASSERT_EQ(trail.has_value(), move.is_attack() && move.thrown.speed == 0);
            if (!trail) continue;
            EXPECT_FALSE(trail_at(move.ticks_at(1)));
            EXPECT_FALSE(trail_at(move.ticks_at(2) + TrailStyle{}.ticks));
            const PlacedWeapon weapon = place_weapon(creature.weapons[move.weapon],
                                                     weapon_pose(creature, move.weapon, index, ticks), Vec3(0), 1);
            EXPECT_NEAR(glm::distance(trail->rungs[0].outer, weapon.to), weapon.radius_m, 1e-3f);
            for (std::size_t rung = 1; rung < trail->rungs.size(); ++rung) {
                const auto way = [&](std::size_t at) {
                    return glm::normalize(trail->rungs[at].outer - trail->rungs[at].inner);
                };
                EXPECT_GT(glm::dot(way(rung), way(rung - 1)), cosine(radians(25)));
            }
        }
    }
}

TEST_F(EffectsTest, MistakesInAnEffectAreNamed) {
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"gravty = 1", ":3: unknown key \"gravty\""},
             {"life_s = [2, 1]", "the least is above the most"},
             {"rate = 20000\ncount = 4096\ntrail_s = 1\ntrail_pieces = 32", "over 16384 pieces"},
             {"parent = 'none'", "unknown earlier emitter \"none\""},
             {"name = 'a'\n[[emitter]]\nname = 'b'\nparent = 'a'\n[[emitter]]\nparent = 'b'", "has a parent itself"},
             {"name = 'a'\n[[emitter]]\nparent = 'a'\nrate = 2", "the parent decides this"},
             {"wind = [1, 0, 0]", "it acts through drag"},
             {"heading = [0, 0, 0]", "it points nowhere"},
             {"keys = [{ at = 0.5 }, { at = 0.2 }]", "must come after"},
             {"keys = [{}, { at = 0.1 }, { at = 0.2 }, { at = 0.3 }, { at = 1 }]", "at most 4 keys"}}) {
        EXPECT_THAT(mistake("effects/new.toml", "[[emitter]]\n" + text),
                    testing::AllOf(HasSubstr("new.toml:"), HasSubstr(message)));
    }
}

TEST_F(EffectsTest, MistakesInAnAnswerAreNamed) {
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"effects = ['hit']", "\"on\" is missing"},
             {"on = 'told'\neffects = ['tel']", "unknown effect \"tel\""},
             {"on = 'told'\neffects = ['rain']", "never ends"},
             {"on = 'told'\nwho = ['huks']", "unknown creature \"huks\""},
             {"on = 'told'\nwho = ['husk']\nmoves = ['slam']", "unknown move \"slam\""}}) {
        EXPECT_THAT(mistake("feedback.toml", "[[answer]]\n" + text),
                    testing::AllOf(HasSubstr("feedback.toml:"), HasSubstr(message)));
    }
}

TEST(Electricity, IsSeenOnEveryTickThatItHurtsAndOnNoOther) {
    const ScratchFolder folder;
    const Level level = load_level(folder.write("wire.toml", R"(version = 1
        thing = [
          { kind = "spawn" },
          { kind = "block", at = [0, -1, 0], size = [30, 1, 30] },
          { kind = "volume", id = "beat", size = [1, 1, 1], timer = { on_s = 0.3, off_s = 0.4 } },
          { kind = "volume", id = "arc", at = [6, 0, 0], size = [1, 1, 1], hazard = { on = false } },
          { kind = "effect", name = "arc_sphere", at = [6, 0, 0], when = "arc", colour = "#0080ff", strength = 4 },
          { kind = "effect", name = "arc_flash", at = [6, 0, 0], when = "arc" },
          { kind = "effect", name = "arc_crawl", at = [6, 0, 0], when = "arc" },
        ]
        wire = [{ when = ["beat"], then = ["arc"] }])"),
                                   content)
                            .value();
    World world = make_world(level);
    GameEvents events;
    Effects effects(level, load_feedback(level, content).value(), events);
    int live_ticks = 0;
    for (int tick = 0; tick < 120; ++tick) {
        step(world, level, {}, events);
        events.deliver();
        effects.update(Snapshot(world, world, 1), world, tick == 0);
        const bool live = world.actors[level.find_actor("arc")].on;
        const auto& emissions = effects.particles().emissions;
        ASSERT_EQ(emissions.size(), live ? 3U : 0U) << tick;
        if (!live) continue;
        ++live_ticks;
        EXPECT_GT(emissions[0].age_s, 0.45f) << "it is whole at once";
        EXPECT_FLOAT_EQ(emissions[0].tint.b, 4);
    }
    EXPECT_GT(live_ticks, 40);
}

}  // namespace
}  // namespace tidefold
