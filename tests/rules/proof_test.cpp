// The prover, on small levels with one thing wrong, each beside the same level with it right.
#include "tidefold/rules/proof/proof.hpp"

#include <fmt/core.h>

#include "rules/playground.hpp"
#include "tidefold/core/random.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// From one corner to the other.
std::string slab(const Vec3& from, const Vec3& to, std::string_view more = "") {
    return fmt::format(R"({{ kind = "block", at = [{}, {}, {}], size = [{}, {}, {}]{} }},)", (from.x + to.x) / 2,
                       from.y, (from.z + to.z) / 2, to.x - from.x, to.y - from.y, to.z - from.z, more);
}

std::string floor_between(float from_x, float to_x) {
    return slab({from_x, -6, -3}, {to_x, 0, 3});
}

/// A lane between walls, from x = -3 to 30. It starts at the origin, and has its goal at x = 27.
Result<Level> lane_from(const std::string& things, const std::string& keys = "") {
    constexpr std::string_view behind = R"(, role = "backdrop")";
    return level_from("version = 1\nkill_height = -9\n" + keys + "\nthing = [" + things +
                      slab({-4, -9, -4}, {31, 14, -3}, behind) + slab({-4, -9, 3}, {31, 14, 4}, behind) +
                      slab({-4, -9, -3}, {-3, 14, 3}) + slab({30, -9, -3}, {31, 14, 3}) + R"(
        { kind = "spawn", yaw = -90 },
        { kind = "zone", at = [13, -9, 0], size = [34, 30, 5.6] },
        { kind = "volume", id = "goal", at = [27, 0, 0], size = [1, 2, 1], goal = {} },
    ])");
}

struct Proved {
    Level level;
    Proof proof;

    explicit Proved(const std::string& things, const std::string& keys = "", const ProofOptions& options = {})
        : level(loaded(lane_from(things, keys))), proof(prove(level, options).value()) {}

    [[nodiscard]] std::vector<std::string> ids(const std::vector<Proof::Thing>& things) const {
        std::vector<std::string> found;
        found.reserve(things.size());
        for (const Proof::Thing& thing : things) found.push_back(level.actors[thing.actor].id);
        return found;
    }

    /// Through the text of a replay, as a user would.
    [[nodiscard]] World replayed() const {
        const Replay replay = parse_replay(replay_text(proof.route), "route").value();
        ReplayPlayer player(replay, level);
        GameEvents events;
        while (!player.done()) player.advance(events);
        EXPECT_TRUE(player.verdict("route"));
        return player.world();
    }
};

std::string plain_floor() {
    return floor_between(-3, 30);
}

std::string coin_at(float height_m) {
    return fmt::format(
        R"({{ kind = "volume", id = "coin", at = [12, {}, 1], size = [0.4, 0.4, 0.4], pickup = {{}} }},)", height_m);
}

TEST(Proof, FindsTheGoalOfAPlainLaneAndItsRouteReplays) {
    const Proved lane(plain_floor() + coin_at(2.8f));
    EXPECT_TRUE(lane.proof.goal_reached);
    EXPECT_FALSE(lane.proof.sections.front().needs_fold);
    EXPECT_THAT(lane.proof.traps, IsEmpty());
    EXPECT_THAT(lane.proof.unreached, IsEmpty());
    EXPECT_TRUE(lane.proof.route.outset.peaceful);
    EXPECT_TRUE(lane.replayed().finished);
}

TEST(Proof, CatchesAPitThatIsTooDeepToLeaveAndDoesNotKill) {
    const auto pit = [](float depth_m) {
        return floor_between(-3, 10) + slab({10, -7, -3}, {13, -depth_m, 3}) + floor_between(13, 30);
    };
    const Proved deep(pit(4));
    EXPECT_TRUE(deep.proof.goal_reached);
    ASSERT_EQ(deep.proof.traps.size(), 1U);
    EXPECT_EQ(deep.proof.traps[0].stranding.kind, Stranding::Kind::trap);
    EXPECT_THAT(deep.proof.traps[0].stranding.feet, IsNear(Vec3(11.5f, -4, 0), 3.2f));

    EXPECT_THAT(Proved(pit(2.5f)).proof.traps, IsEmpty()) << "it is climbed out of";
    const std::string spikes =
        R"({ kind = "volume", id = "spikes", at = [11.5, -4, 2.6], size = [1, 1, 0.5], hazard = {} },)";
    EXPECT_THAT(Proved(pit(4) + spikes).proof.traps, IsEmpty()) << "it can be died in";
}

TEST(Proof, CatchesALeverThatShutsTheWayForGood) {
    const auto gate_with = [](std::string_view once) {
        return plain_floor() +
               slab({15, 0, -3}, {15.5f, 8, 3}, R"(, id = "gate", gate = { opens = [0, -8.1, 0], on = true })") +
               fmt::format(
                   R"({{ kind = "volume", id = "lever", at = [5, 0, 2], size = [0.4, 1, 0.4], lever = {{ once = {} }} }},)",
                   once);
    };
    const std::string wire = R"(wire = [{ when = ["lever"], then = ["gate"], do = "toggle" }])";
    const Proved spoilt(gate_with("true"), wire);
    EXPECT_TRUE(spoilt.proof.goal_reached);
    ASSERT_THAT(spoilt.proof.traps, testing::Not(IsEmpty()));
    EXPECT_EQ(spoilt.proof.traps[0].stranding.kind, Stranding::Kind::jam);
    EXPECT_THAT(spoilt.proof.traps[0].stranding.changed, testing::Contains(spoilt.level.find_actor("lever")));
    EXPECT_THAT(Proved(gate_with("false"), wire).proof.traps, IsEmpty());
}

TEST(Proof, NamesACoinThatIsOutOfReachAndOneThatWaitsForTheDoubleJump) {
    const Proved high(plain_floor() + coin_at(4.4f));
    EXPECT_TRUE(high.proof.goal_reached);
    EXPECT_THAT(high.ids(high.proof.unreached), ElementsAre("coin"));

    const std::string again = R"(comes_back_with = ["double_jump"])";
    const Proved later(plain_floor() + coin_at(4.4f), again);
    EXPECT_THAT(later.proof.unreached, IsEmpty());
    EXPECT_THAT(later.ids(later.proof.later), ElementsAre("coin"));

    const Proved never(plain_floor() + coin_at(6.4f), again);
    EXPECT_THAT(never.ids(never.proof.unreached), ElementsAre("coin"));
}

std::string gap_of(float edge_x, float width_m) {
    return floor_between(-3, edge_x) + floor_between(edge_x + width_m, 30);
}

/// By trying every tick for the jump, from run-ups that differ by a share of one tick's stride.
bool can_be_jumped(float edge_x, float width_m) {
    const Level level = loaded(lane_from(gap_of(edge_x, width_m)));
    GameEvents events;
    Command sprinting{.yaw = quantise_angle(radians(-90))};
    sprinting.set_stick(stick_ahead);
    sprinting.buttons.set(Button::sprint);
    Command jumping = sprinting;
    jumping.buttons.set(Button::jump);
    for (int back = 0; back < 8; ++back) {
        World running = make_world(level, {{-0.02f * static_cast<float>(back), 0, 0}, radians(-90)});
        for (; running.hero.feet.y > -1; step(running, level, sprinting, events)) {
            if (running.hero.feet.x < edge_x) continue;
            World flying = running;
            for (int tick = 0; tick < 120; ++tick) step(flying, level, jumping, events);
            if (flying.deaths == 0 && flying.hero.feet.y > -0.1f && flying.hero.feet.x > edge_x + width_m) return true;
        }
    }
    return false;
}

TEST(Proof, CrossesTheWidestGapThatCanBeJumpedAndNotOneTenCentimetresWider) {
    Random random(5);
    for (int round = 0; round < 2; ++round) {
        const float edge_x = random.between(7, 12);
        float widest_m = 4;
        for (int parts = 1; parts <= 256; parts *= 2) {
            const float more_m = 4.0f / static_cast<float>(parts);
            if (can_be_jumped(edge_x, widest_m + more_m)) widest_m += more_m;
        }
        RecordProperty("widest_cm", static_cast<int>(100 * widest_m));
        const Proved just(gap_of(edge_x, widest_m - 0.1f));
        EXPECT_TRUE(just.proof.goal_reached && just.replayed().finished) << widest_m << " m from " << edge_x;
        EXPECT_FALSE(Proved(gap_of(edge_x, widest_m + 0.1f)).proof.goal_reached) << widest_m << " m from " << edge_x;
    }
}

std::string bridged_gap() {
    return gap_of(8, 14) + slab({8, -0.25f, -1}, {22, 0, 1}, R"(, presence = "flat_only")");
}

TEST(Proof, SaysWhichSectionsNeedTheFoldAndLeavesThemUnsolvedWithout) {
    const std::string sections = R"(section = [
        { name = "shore", end = [6, 0, 0], boxes = [{ from = [-3, -9, -3], to = [6, 9, 3] }] },
        { name = "bridge", boxes = [{ from = [6, -9, -3], to = [30, 9, 3] }] }])";
    const Proved folding(bridged_gap(), sections);
    EXPECT_FALSE(folding.proof.sections[0].needs_fold);
    EXPECT_TRUE(folding.proof.sections[1].needs_fold);
    EXPECT_GT(folding.replayed().folds, 0);

    const Proved deep(bridged_gap(), sections, {.may_fold = false});
    EXPECT_TRUE(deep.proof.sections[0].solved);
    EXPECT_FALSE(deep.proof.sections[1].solved || deep.proof.goal_reached);

    const Proved alone(bridged_gap(), sections, {.section = "bridge"});
    EXPECT_EQ(alone.proof.sections.size(), 1U);
    EXPECT_TRUE(alone.replayed().finished);
}

TEST(Proof, PushesACrateOntoAPlateAndWaitsForALift) {
    const Proved works(
        floor_between(-3, 10) + floor_between(24, 30) +
            slab({3, 0, -2.6f}, {4.2f, 1.2f, -1.4f},
                 R"(, id = "box", crate = { least = [0, 0, 0], most = [3, 0, 0] })") +
            slab({10, -0.3f, -1}, {13, 0, 1},
                 R"(, id = "ferry", mover = { path = [[11, 0, 0]], travel_s = 2, wait_s = 0.5, on = false })") +
            R"({ kind = "volume", id = "plate", at = [6.6, 0, -2], size = [1, 0.1, 1], plate = {} },)",
        R"(wire = [{ when = ["plate"], then = ["ferry"] }])");
    ASSERT_TRUE(works.proof.goal_reached);
    EXPECT_TRUE(works.replayed().finished);
}

TEST(Proof, CatchesASectionThatIsSolvedOnlyAsNoOneArrivesAtIt) {
    const std::string things =
        plain_floor() +
        slab({20, 0, -3}, {20.5f, 8, 3}, R"(, id = "gate", gate = { opens = [0, -8.1, 0], on = true })") +
        R"({ kind = "volume", id = "tripwire", at = [4, 0, 0], size = [1, 9, 6], trigger = { once = true } },)";
    const Proved tripped(things, R"(wire = [{ when = ["tripwire"], then = ["gate"], do = "off" }]
        section = [
        { name = "first", end = [10, 0, 0], boxes = [{ from = [-3, -9, -3], to = [10, 9, 3] }] },
        { name = "second", boxes = [{ from = [10, -9, -3], to = [30, 9, 3] }] }])");
    EXPECT_TRUE(tripped.proof.sections[1].solved);
    EXPECT_EQ(tripped.proof.sections[1].connects, false);
    EXPECT_FALSE(tripped.proof.goal_reached);
}

TEST(Proof, CatchesAWayOutOfEverySection) {
    const Proved open(
        plain_floor(),
        R"(section = [{ name = "near", end = [5, 0, 0], boxes = [{ from = [-3, -9, -3], to = [6, 9, 3] }] }])");
    ASSERT_THAT(open.proof.traps, testing::Not(IsEmpty()));
    EXPECT_EQ(open.proof.traps[0].stranding.kind, Stranding::Kind::outside);
}

TEST(Proof, GivesTheSameRouteEveryTimeAndOwnsUpToRunningOutOfTicks) {
    EXPECT_EQ(Proved(bridged_gap()).proof.route.ticks, Proved(bridged_gap()).proof.route.ticks);
    const Proved hurried(plain_floor(), "", {.most_ticks = 300});
    EXPECT_THAT(hurried.proof.cut_short, ElementsAre(0));
    EXPECT_FALSE(hurried.proof.goal_reached);
}

TEST(Proof, BadSectionsAreRefusedAtTheirLine) {
    const auto refusal = [](const std::string& sections) {
        return lane_from(plain_floor(), "section = [" + sections + "]").error().text();
    };
    const std::string boxes = "boxes = [{ from = [0, 0, 0], to = [1, 1, 1] }]";
    EXPECT_THAT(refusal(R"({ name = "a" })"), HasSubstr("level.toml:3:"));
    EXPECT_THAT(refusal(R"({ name = "a b", )" + boxes + " }"), HasSubstr("one word"));
    EXPECT_THAT(refusal(R"({ name = "a", end = [5, 9, 0], )" + boxes + " }"), HasSubstr("9.0 m above the floor"));
    EXPECT_THAT(refusal(R"({ name = "a", leaves_on = ["gaol"], )" + boxes + " }"), HasSubstr("\"gaol\""));
    EXPECT_THAT(refusal(R"({ name = "a", )" + boxes + R"( }, { name = "b", )" + boxes + " }"),
                HasSubstr("give this an end"));
    EXPECT_THAT(prove(loaded(lane_from(plain_floor())), {.section = "hole"}).error().message, HasSubstr("whole"));
}

}  // namespace
}  // namespace tidefold
