#include "tidefold/rules/replay.hpp"

#include "rules/playground.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/probes.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

class Course : public testing::Test {
protected:
    Replay record_random(int ticks, std::uint64_t seed) const {
        Replay replay = Replay::of(level_);
        const Watcher watch = [&](const Command& command, const World& after) { replay.record(command, after); };
        EXPECT_EQ(play_at_random(level_, ticks, seed, watch).violations, 0);
        return replay;
    }

    ReplayPlayer played(const Replay& replay) const {
        ReplayPlayer player(replay, level_);
        GameEvents events;
        while (!player.done()) player.advance(events);
        return player;
    }

    const Level level_ = loaded(load_level("course", test_content()));
};

// A change to the rules or the mover may change these. Record the run again, as docs/replays.md says, and say why.
TEST_F(Course, R2ThePinnedReplayGivesTheSameBitsOnEveryBuild) {
    if (std::getenv("TIDEFOLD_RECORD_REPLAY") != nullptr) {
        Replay fresh = Replay::of(level_);
        const Watcher watch = [&](const Command& command, const World& after) { fresh.record(command, after); };
        ASSERT_TRUE(play_route(level_, level_.routes[0], watch).finished);
        ASSERT_TRUE(write_replay(fresh, test_content() / "course.replay"));
    }
    const Replay replay = read_replay(test_content() / "course.replay").value();
    const ReplayPlayer player = played(replay);
    const Result<> verdict = player.verdict("course.replay");
    EXPECT_TRUE(verdict) << verdict.error().text();
    const World& world = player.world();
    EXPECT_TRUE(world.finished);
    EXPECT_EQ(world.folds, 1);
    EXPECT_EQ(world.deaths, 0);
    EXPECT_EQ(world.coins, 1);
    EXPECT_THAT(world.actors[level_.find_actor("crate")].pose.position, IsNear(Vec3(4.8f, 0, 0), 0.25f));
}

TEST_F(Course, ACopiedWorldGoesOnExactlyAsTheOriginalDid) {
    const Replay replay = record_random(3000, 2);
    World world = make_world(level_);
    GameEvents events;
    for (const Replay::Tick& tick : replay.ticks) {
        World branch = world;
        step(branch, level_, {.move_right = 127, .buttons = {0xfff}}, events);
        step(world, level_, tick.command, events);
        ASSERT_EQ(state_hash(world), tick.hash) << world.tick;
    }
    EXPECT_NE(record_random(3000, 3).ticks.back().hash, replay.ticks.back().hash);
}

TEST_F(Course, AnEditedCommandIsFoundAtItsOwnTick) {
    Replay replay = record_random(500, 4);
    EXPECT_EQ(played(replay).diverged_at(), std::nullopt);
    replay.ticks[122].command.buttons.set(Button::heal);
    EXPECT_EQ(played(replay).diverged_at(), 123);
    EXPECT_THAT(played(replay).verdict("r").error().text(), HasSubstr("r: the run first differs at tick 123"));
}

TEST_F(Course, OtherContentIsRefusedEvenIfTheRunAgrees) {
    Replay replay = record_random(10, 4);
    replay.content_hash = 1;
    EXPECT_THAT(played(replay).verdict("r").error().text(), HasSubstr("recorded with content 0000000000000001"));
}

Replay noisy_replay(int ticks) {
    Random random(5);
    Replay replay{"a level/Åsa 東京.toml", random.bits(), {}, 0xfedcba9876543210};
    const auto fill = [&random](auto&... values) {
        ((values = static_cast<std::remove_reference_t<decltype(values)>>(random.bits())), ...);
    };
    for (; ticks > 0; --ticks) {
        auto& [command, hash] = replay.ticks.emplace_back();
        auto& [x, y, z] = command.aim.origin_cm;
        fill(command.move_right, command.move_ahead, command.buttons.bits, command.yaw, command.pitch, x, y, z,
             command.aim.yaw, command.aim.pitch, command.target, command.choice, hash);
        command.buttons.bits %= 1U << button_count;
    }
    return replay;
}

TEST(ReplayFile, KeepsEveryFieldOfEveryCommandHoweverItIsSaved) {
    const Replay replay = noisy_replay(500);
    std::string windows = "\xef\xbb\xbf";
    for (const char letter : replay_text(replay))
        windows += letter == '\n' ? std::string(" \r\n") : std::string(1, letter);
    for (const std::string& text : {replay_text(replay), windows + "\r\n"}) {
        const Replay read = parse_replay(text, "r").value();
        EXPECT_EQ(read.level, replay.level);
        EXPECT_EQ(read.content_hash, replay.content_hash);
        EXPECT_EQ(read.combat_hash, replay.combat_hash);
        EXPECT_TRUE(read.ticks == replay.ticks);
    }
    const ScratchFolder folder;
    ASSERT_TRUE(write_replay(replay, folder / "r"));
    EXPECT_EQ(read_replay(folder / "r").value().level, folder / replay.level);
}

TEST(ReplayFile, CutAtAnyLengthIsAnError) {
    const std::string text = replay_text(noisy_replay(3));
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        const Result<Replay> replay = parse_replay(text.substr(0, length), "r");
        ASSERT_FALSE(replay) << length;
        ASSERT_GT(replay.error().line, 0);
    }
}

TEST(ReplayFile, EachKindOfDamageIsNamedWithItsLine) {
    const std::string head = "tidefold-replay 1\nlevel a\ncontent 0123456789abcdef\n";
    const std::string tick = "0 0 0 0 0 0 0 0 0 0 0 0 0123456789abcdef\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"version = 1", "r:1: this is not a replay"},
        {"tidefold-replay 4\n", "r:1: this is version 4 and the build reads versions 1 to 3"},
        {"tidefold-replay 2" + head.substr(17) + "ticks 0\n", R"(r:4: the "combat" line is missing)"},
        {"tidefold-replay 1\ncontent 0123456789abcdef\n", R"(r:2: the "level" line is missing)"},
        {head + "ticks 2000001\n", "r:4: it claims 2000001 ticks"},
        {head + "ticks -1\n", "r:4: it claims -1 ticks"},
        {head + "ticks 2\n" + tick, "r:5: it is cut short after 1 of 2 ticks"},
        {head + "ticks 1\n" + tick + tick, "r:6: it goes on past the 1 ticks"},
        {head + "ticks 1\n20" + tick, R"(r:5: move_right is "200", not a whole number from -128 to 127)"},
        {head + "ticks 1\n0 0 65535" + tick.substr(5), "r:5: it holds a button that does not exist"},
        {head + "ticks 1\n" + tick.substr(0, 39) + "g", "not 16 hexadecimal digits"},
        {head + "ticks 1\n" + tick.substr(0, 40) + " 7", R"(r:5: "7" is left over)"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(parse_replay(text, "r").error().text(), HasSubstr(message));
}

TEST_F(Course, TheRouteBotFinishesAndProbesLogEachTick) {
    ProbeLog log = ProbeLog::of({"grounded", "speed", "flat"}).value();
    const BotRun run =
        play_route(level_, level_.routes[0], [&](const Command&, const World& after) { log.record(after); });
    EXPECT_TRUE(run.finished) << run.errors.front().text();
    EXPECT_NEAR(run.fresh_metres, 28, 2);
    EXPECT_EQ(std::ranges::count(log.csv(), '\n'), run.world.tick + 1);
    EXPECT_THAT(log.csv(), testing::StartsWith("tick,grounded,speed,flat\n1,1,0.83"));
    EXPECT_THAT(ProbeLog::of({"sped"}).error().text(), HasSubstr(R"(unknown probe "sped"; known ones are x, y)"));
}

TEST(RouteBot, SaysWhereAndWhyItGaveUp) {
    const auto failure = [](const std::string& things, const std::string& steps) {
        const Playground play(things, "[[route]]\nname = 'a'\nsteps = [" + steps + "]");
        const BotRun run = play_route(play.level, play.level.routes[0]);
        return run.finished ? "finished" : run.errors.back().text();
    };
    EXPECT_THAT(
        failure(R"({ kind = "block", at = [3, 0, 0], size = [1, 5, 9] },)", "{ to = [1, 0, 0] },\n{ to = [9, 0, 0] }"),
        testing::ContainsRegex("level.toml:11: on step 2 .* was stuck at .2.14,"));
    EXPECT_THAT(failure("", "{ to = [29, 0, 0] }"), HasSubstr("the Ferrier died"));
    EXPECT_THAT(failure(R"({ kind = "unfoldable", size = [4, 4, 4] },)", "{ do = 'fold' }"),
                HasSubstr("could not fold"));
    EXPECT_THAT(failure(R"({ kind = "block", id = "end", at = [9, 0, 0], goal = {} },)", "{ to = [3, 0, 0] }"),
                HasSubstr("ends short of the goal"));
}

TEST(RouteBot, GroundRunOverTwiceIsFreshOnce) {
    const Playground play("", "route = [{ name = 'a', steps = [{ to = [12, 0, 0] }, { to = [0, 0, 0] }] }]");
    EXPECT_NEAR(play_route(play.level, play.level.routes[0]).fresh_metres, 12, 1);
}

}  // namespace
}  // namespace tidefold
