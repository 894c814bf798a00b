// The game's own levels, proved. These take minutes, so the sanitizers' preset leaves them out.
#include "rules/playground.hpp"
#include "tidefold/rules/proof/proof.hpp"

namespace tidefold {
namespace {

class WholeLevelProof : public testing::TestWithParam<std::string> {
protected:
    Level level = loaded(load_level(GetParam(), game_content()));
};

TEST_P(WholeLevelProof, FindsTheGoalAndNoTrapAndItsRouteReplays) {
    const Proof proof = prove(level).value();
    EXPECT_TRUE(proof.goal_reached);
    EXPECT_THAT(proof.cut_short, testing::IsEmpty());
    for (const Proof::OfSection& one : proof.sections) {
        EXPECT_TRUE(one.solved && one.connects == true) << level.sections[one.section].name;
    }
    for (const Proof::Trap& trap : proof.traps) {
        const Vec3& feet = trap.stranding.feet;
        ADD_FAILURE() << "a trap at " << feet.x << ", " << feet.y << ", " << feet.z;
    }
    for (const Proof::Thing& thing : proof.unreached) {
        EXPECT_EQ(level.actors[thing.actor].id, "across_the_road") << "only that waits for an ability that is not made";
    }

    const Replay replay = parse_replay(replay_text(proof.route), "route").value();
    ReplayPlayer player(replay, level);
    for (GameEvents events; !player.done(); events.deliver()) player.advance(events);
    EXPECT_TRUE(player.verdict("route"));
    EXPECT_TRUE(player.world().finished);
}

TEST_P(WholeLevelProof, LeavesTenSectionsUnsolvedWithoutTheFold) {
    const Proof proof = prove(level, {.may_fold = false}).value();
    EXPECT_FALSE(proof.goal_reached);
    EXPECT_THAT(proof.cut_short, testing::IsEmpty());
    EXPECT_GE(std::ranges::count(proof.sections, false, &Proof::OfSection::solved), 10);
}

INSTANTIATE_TEST_SUITE_P(Content, WholeLevelProof, testing::Values("street", "works"),
                         [](const auto& one) { return one.param; });

}  // namespace
}  // namespace tidefold
