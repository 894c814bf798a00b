// Every creature of the game, by the real rules, and what any body must do whatever its file says.
#include <gtest/gtest.h>

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/sweep.hpp"
#include "tidefold/view/figure/rehearsal.hpp"

namespace tidefold {
namespace {

constexpr const char* content = TIDEFOLD_SOURCE_DIR "/content";
constexpr Vec3 ahead{1, 0, 0};

std::unique_ptr<Rehearsal> rehearse(const Rehearsal::Call& call, int ticks = 0) {
    auto rehearsal = Rehearsal::create(call, content);
    if (!rehearsal) throw std::runtime_error(rehearsal.error().text());
    for (int tick = 0; tick < ticks; ++tick) (*rehearsal)->advance();
    return std::move(*rehearsal);
}

const Vec3& at(const Performer& performer, BoneName bone) {
    return performer.skeleton()[bone].position;
}

class EachCreature : public testing::TestWithParam<std::string> {
protected:
    Creature creature = load_creature(GetParam(), content).value();
};

INSTANTIATE_TEST_SUITE_P(Figures, EachCreature, testing::ValuesIn(toml_names_in(std::string(content) + "/creatures")),
                         [](const auto& tested) { return tested.param; });

TEST_P(EachCreature, FeetSlideUnder2cmInEveryMoveAndGait) {
    std::vector<std::string> actions = move_names(creature);
    actions.insert(actions.end(), Rehearsal::gaits.begin(), Rehearsal::gaits.end());
    for (const std::string& action : actions) {
        const auto rehearsal = rehearse({GetParam(), action});
        for (int tick = 0; tick < rehearsal->usual_ticks(); ++tick) rehearsal->advance(2);
        EXPECT_LT(rehearsal->slide().worst_m(), 0.02f) << action;
        if (action == "dormant" || action == creature.temper.peel.name) continue;
        EXPECT_GE(rehearsal->slide().footfalls(), 2) << action;
    }
}

TEST_P(EachCreature, FeetArePlantedOnStairsAndSlopes) {
    for (const char* place : {"stairs", "slope"}) {
        for (const char* gait : {"walk", "run", "back"}) {
            const auto rehearsal = rehearse({GetParam(), gait, place}, 60);
            EXPECT_LT(rehearsal->slide().worst_m(), 0.02f) << gait << " on the " << place;
            EXPECT_GE(rehearsal->slide().footfalls(), creature.mover.run_speed > 2 ? 3 : 2)
                << gait << " on the " << place;
        }
    }
}

TEST_P(EachCreature, FeetSlideUnder2cmInAttacksOnStairsAndFlat) {
    for (const Move& move : creature.moves) {
        if (!move.is_attack()) continue;
        for (const bool flat : {false, true}) {
            const auto rehearsal =
                rehearse({GetParam(), move.name, flat ? "slope" : "stairs", flat}, move.total_ticks());
            EXPECT_LT(rehearsal->slide().worst_m(), 0.02f) << move.name << (flat ? " flat" : " on the stairs");
        }
    }
}

TEST_P(EachCreature, InAStrikeTheWeaponIsWhereTheRulesHaveItAndIsHeld) {
    int frames = 0;
    for (const Move& move : creature.moves) {
        if (!move.is_attack()) continue;
        const auto rehearsal = rehearse({GetParam(), move.name});
        for (int tick = 0; tick < move.strike_end_ticks(); ++tick) {
            rehearsal->advance();
            if (!move.is_striking(fighter_of(rehearsal->world(), rehearsal->id()).move_ticks)) continue;
            SCOPED_TRACE(move.name + " at tick " + std::to_string(tick + 1));
            const Performer& performer = rehearsal->performer();
            const PlacedWeapon ruled = weapon_of(rehearsal->world(), rehearsal->level(), rehearsal->id(), move.weapon);
            const Weapon& weapon = creature.weapons[move.weapon];
            const Bone& drawn = performer.skeleton()[weapon_bone(move.weapon)];
            ASSERT_LT(glm::distance(drawn.place({0, 0, weapon.from_m}), ruled.from), 0.001f);
            ASSERT_LT(glm::distance(drawn.place({0, 0, weapon.to_m}), ruled.to), 0.001f);
            ++frames;

            const WeaponStyle& held = performer.style().weapons[move.weapon];
            if (held.holder == BoneName::root) continue;
            const Vec3 on_weapon = held.holder == BoneName::head ? drawn.place(held.head_at) : drawn.position;
            ASSERT_LT(glm::length(glm::cross(at(performer, held.holder) - on_weapon, drawn.turn[2])), 0.001f);
        }
    }
    EXPECT_GT(frames, 0);
}

TEST_P(EachCreature, TheDeadCollapseLieOnTheGroundAndKeepStill) {
    const auto rehearsal = rehearse({GetParam(), "die"});
    const Performer& performer = rehearsal->performer();
    const float standing_m = at(performer, BoneName::chest).y;
    for (int tick = 0; tick < 600 && performer.dead_s() < 2.8f; ++tick) rehearsal->advance();
    const Skeleton lying = performer.skeleton();
    EXPECT_LT(lying[BoneName::chest].position.y, 0.5f * standing_m);
    for (int tick = 0; tick < 10; ++tick) rehearsal->advance();
    for (const BoneName bone : {BoneName::hips, BoneName::chest, BoneName::head, BoneName::left_knee}) {
        EXPECT_GT(at(performer, bone).y, 0);
        EXPECT_LT(glm::distance(at(performer, bone), lying[bone].position), 0.01f);
    }
}

/// Moves cut each other short at random, at frame rates from 10 to 500, with blows and hit-stops between.
TEST_P(EachCreature, NothingThatCanHappenBreaksTheMesh) {
    const auto rehearsal = rehearse({GetParam(), "stand"});
    const Surroundings surroundings = surroundings_of(rehearsal->level(), rehearsal->world());
    Performer performer = rehearsal->performer();
    FigureCue cue = performer.cue();
    Random random(7);
    Mesh mesh;
    for (int frame = 0; frame < 500; ++frame) {
        const float elapsed_s = raise(10, random.between(-2.7f, -1));
        if (random.chance(0.06f)) {
            cue.move = static_cast<int>(random.between(0, static_cast<float>(creature.moves.size()) + 0.99f)) - 1;
            cue.move_ticks = 0;
            ++cue.move_count;
            cue.slain = cue.move != no_move && creature.moves[cue.move].name == "die";
        }
        if (random.chance(0.05f)) performer.flinch(performer.position() + world_up, random.in_ball(), 1.4f);
        if (random.chance(0.05f)) cue.body.yaw = random.spread(pi);
        cue.stopped = random.chance(0.1f);
        if (!cue.stopped) cue.move_ticks += elapsed_s / tick_s;
        if (!cue.stopped && !cue.slain) cue.body.feet += direction_of(cue.body.yaw) * elapsed_s;
        performer.advance(cue, surroundings, elapsed_s);
        if (frame % 5 != 0) continue;
        performer.build(mesh);
        const float most_m = 3 + 2.5f * creature.mover.capsule.height_m;
        ASSERT_TRUE(std::ranges::all_of(mesh.vertices,
                                        [most_m](const Vertex& vertex) {
                                            return glm::length(vertex.position) < most_m &&
                                                   length_squared(vertex.normal) > 0.01f;
                                        }))
            << "frame " << frame;
    }
}

TEST(SlideMeter, SeesAToeThatIsDraggedAndNotOneThatIsLifted) {
    const auto rehearsal = rehearse({"ferrier", "stand"});
    const auto slide_m = [&](const Vec3& by) {
        SlideMeter meter;
        Skeleton skeleton = rehearsal->performer().skeleton();
        for (int frame = 0; frame < 2; ++frame) {
            meter.watch(skeleton, {}, surroundings_of(rehearsal->level(), rehearsal->world()));
            skeleton[BoneName::left_foot].position += by;
        }
        return meter.worst_m();
    };
    EXPECT_NEAR(slide_m({0.05f, 0, 0}), 0.05f, 1e-4f);
    EXPECT_NEAR(slide_m({0.05f, -0.1f, 0}), 0.05f, 1e-4f);
    EXPECT_LT(slide_m({0.05f, 0.03f, 0}), 1e-4f);
}

TEST(KeyPoses, MeetTheirKeysAndStayBetweenThem) {
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        KeyPoses move;
        std::vector<CurveKey>& keys = move.keys[Posture::hips];
        float next = random.between(0.01f, 1);
        while (next < last_phase) {
            keys.push_back({next, random.in_ball()});
            next += random.between(0.01f, 1);
        }
        const auto hips = [&](float phase) { return move.at(Posture::hips, phase, Vec3(2), Vec3(-2)); };
        ASSERT_EQ(hips(0), Vec3(2));
        ASSERT_EQ(hips(last_phase), Vec3(-2));
        for (std::size_t index = 0; index + 1 < keys.size(); ++index) {
            const CurveKey& from = keys[index];
            const CurveKey& to = keys[index + 1];
            ASSERT_EQ(hips(from.time), from.value);
            const Vec3 between = hips(random.between(from.time, to.time));
            const Vec3 within = glm::clamp(between, glm::min(from.value, to.value), glm::max(from.value, to.value));
            ASSERT_LT(glm::distance(between, within), 1e-5f);
        }
    }
}

TEST(Performer, ARollTurnsTheBodyOverOnceAndKeepsItTheHookAndTheCoatAboveTheGround) {
    const auto rehearsal = rehearse({"ferrier", "roll"});
    const auto pitch = [&] {
        const Vec3 up = rehearsal->performer().skeleton()[BoneName::hips].turn[1];
        return arc_tangent(up.x, up.y);
    };
    float turned = 0;
    for (int tick = 0; tick < 70; ++tick) {
        const float before = pitch();
        rehearsal->advance();
        turned += wrap_angle(pitch() - before);
        const Performer& performer = rehearsal->performer();
        for (const BoneName bone : {BoneName::hips, BoneName::chest, BoneName::head}) {
            ASSERT_GT(at(performer, bone).y, 0.08f) << tick;
        }
        ASSERT_GT(performer.skeleton()[BoneName::weapon_1].place({0, 0, 1.3f}).y, 0) << tick;
        const Cloth& coat = performer.outfit().cloths()[0];
        for (const Vec3& point : coat.points().subspan(coat.columns())) ASSERT_GT(point.y, 0) << tick;
    }
    EXPECT_NEAR(turned, 2 * pi, 0.1f);
}

TEST(Performer, NoKneeGoesIntoTheGroundInALungeOrKneeling) {
    for (const char* name : {"light_3", "heavy", "falling", "rest"}) {
        const auto rehearsal = rehearse({"ferrier", name});
        for (int tick = 0; tick < rehearsal->usual_ticks(); ++tick) {
            rehearsal->advance();
            for (const BoneName knee : {BoneName::left_knee, BoneName::right_knee}) {
                ASSERT_GT(at(rehearsal->performer(), knee).y, 0.04f) << name << " at " << tick;
            }
        }
    }
}

TEST(Performer, EachOfTheFerriersCutsDrawsBackThenDrivesThroughAndStepsIn) {
    for (const char* name : {"light_1", "light_2", "heavy", "riposte", "backstab"}) {
        const auto rehearsal = rehearse({"ferrier", name});
        const Move& move = rehearsal->creature().moves[rehearsal->creature().find_move(name)];
        const auto chest = [&] { return rehearsal->performer().skeleton()[BoneName::chest].turn; };
        const auto angle_between = [](const Mat3& from, const Mat3& to) {
            const Mat3 turn = glm::transpose(from) * to;
            return degrees(std::acos((turn[0].x + turn[1].y + turn[2].z - 1) / 2));
        };
        const Mat3 standing = chest();
        const int footfalls = rehearsal->slide().footfalls();
        for (int tick = 0; tick < move.windup_ticks * 3 / 4; ++tick) rehearsal->advance();
        const Mat3 wound = chest();
        while (rehearsal->world().fighter.move_ticks < move.strike_end_ticks() + 2) rehearsal->advance();
        EXPECT_GT(angle_between(standing, wound), 25) << name;
        EXPECT_GT(angle_between(wound, chest()), 70) << name;
        EXPECT_GT(rehearsal->slide().footfalls(), footfalls) << name;
    }
}

class Standing : public testing::Test {
protected:
    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) performer.advance(cue, surroundings, tick_s);
    }

    std::unique_ptr<Rehearsal> rehearsal = rehearse({"ferrier", "stand"});
    Surroundings surroundings = surroundings_of(rehearsal->level(), rehearsal->world());
    Performer performer = rehearsal->performer();
    FigureCue cue = performer.cue();
};

TEST_F(Standing, AFlinchGoesTheWayOfTheBlowAndPasses) {
    const Vec3 head = at(performer, BoneName::head);
    for (const float yaw : {0.0f, 1.5f, 3.0f, 4.5f}) {
        const Vec3 way = direction_of(yaw);
        performer.flinch(performer.position() + world_up - way * 0.35f, way, 1);
        play(3);
        const Vec3 moved = horizontal(at(performer, BoneName::head) - head);
        EXPECT_GT(glm::dot(moved, way), 0.15f) << yaw;
        EXPECT_GT(glm::dot(glm::normalize(moved), way), 0.9f) << yaw;
        play(45);
        EXPECT_LT(glm::distance(at(performer, BoneName::head), head), 0.05f) << yaw;
    }
}

TEST_F(Standing, TheHeadFollowsAFoeButDoesNotTurnRightRound) {
    const auto looks_along = [&](const Vec3& way) {
        cue.foe = performer.position() + world_up * 1.5f + way * 5.0f;
        play(60);
        return -performer.skeleton()[BoneName::head].turn[2];
    };
    for (const Vec3& way : {Vec3(0.6f, 0, 0.8f), Vec3(0.6f, 0, -0.8f), Vec3(0.87f, 0.5f, 0)}) {
        EXPECT_GT(glm::dot(looks_along(way), way), 0.97f);
    }
    EXPECT_GT(glm::dot(looks_along(-ahead), ahead), 0.9f);
}

TEST_F(Standing, AHitStopHoldsTheBodyAndItsClothInMidSwing) {
    cue.move = rehearsal->creature().find_move("light_1");
    for (++cue.move_count; cue.move_ticks < 14; play(1)) ++cue.move_ticks;
    const Performer struck = performer;
    const auto furthest_moved_m = [&] {
        float moved_m =
            glm::distance(struck.outfit().cloths()[0].points().back(), performer.outfit().cloths()[0].points().back());
        for (std::size_t bone = 0; bone < bone_names.size(); ++bone) {
            moved_m = std::max(moved_m, glm::distance(at(struck, BoneName(bone)), at(performer, BoneName(bone))));
        }
        return moved_m;
    };
    cue.stopped = true;
    play(6);
    // Under a texel.
    EXPECT_LT(furthest_moved_m(), 0.035f);
    cue.stopped = false;
    ++cue.move_ticks;
    play(1);
    EXPECT_GT(furthest_moved_m(), 0.1f);
}

}  // namespace
}  // namespace tidefold
