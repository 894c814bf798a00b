// The formats of a fight, and whole ticks of the game with them.
#include "rules/combat_arena.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/rules/replay.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

/// The arena's content, free to be edited.
struct ScratchContent : ScratchFolder {
    ScratchContent() { std::filesystem::copy(arena_content(), path(), std::filesystem::copy_options::recursive); }

    [[nodiscard]] std::filesystem::path path() const { return *this / ""; }
};

std::string complaint(const std::string& creature, const std::string& moves, const std::string& combat = "") {
    const ScratchFolder folder;
    folder.write("combat.toml", "version = 1\n" + combat);
    folder.write("creatures/eel.toml", "version = 1\n" + creature);
    folder.write("moves/eel.toml", "version = 1\n" + moves);
    const Result<Creature> loaded = load_creature("eel", folder / "");
    return loaded ? "none" : loaded.error().text();
}

TEST(CombatFiles, EachMistakeInAMoveIsNamedWithItsLine) {
    const std::string move = "[[move]]\nname = 'bite'\n";
    const std::string attack = move + "damage = 5\nwindup_ticks = 30\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {attack, "none"},
        {move + "damage = 5\nwindup_ticks = 29", R"(eel.toml:5: "windup_ticks": "bite" winds up for 29 ticks)"},
        {move + move, R"(eel.toml:5: "name": there are two moves named "bite")"},
        {move + "next = 'bite'", R"(eel.toml:4: "next": only the Ferrier has it)"},
        {attack + "charge_ticks = 5", R"(eel.toml:6: "charge_ticks": only the Ferrier charges)"},
        {attack + "charge_gain = 1", R"(eel.toml:6: "charge_gain": only a move that charges)"},
        {move + "heals = 0.5", R"(eel.toml:4: "heals": only a heal has it)"},
        {move + "exposed_phases = [0, 1]", R"(eel.toml:4: "exposed_phases": only an exposed move)"},
        {attack + "weapon = 2", "eel.toml:6: the move needs weapon 2, and the creature has 1"},
        {move + "keys_2 = [{ phase = 1, grip = [0, 0, 0] }]", "eel.toml:4: the move needs weapon 2"},
        {move + "keys = [{ phase = 1, grip = [0, 0, 0] },\n{ phase = 1 }]", R"(eel.toml:5: "phase": it is no later)"},
        {move + "keys = [{ phase = 1 }]", R"(eel.toml:4: "grip" is missing)"},
        {move + "recovery_ticks = 4\nroll_ticks = 5",
         R"(eel.toml:5: "roll_ticks" has 5; make it a whole number from 0 to 4)"},
        {move + "charge_ticks = 5", "a charge is held in the wind-up"},
        {move + "travel_m = [1, 0, 0]", R"(eel.toml:4: "travel_m": it travels in a part that has no ticks)"},
        {move + "travel_m = [0, 1, 0]\nwalk = 1", "either travels or walks"},
        {move + "travel_m = [0, 2, 0]", R"(eel.toml:4: "travel_m": it would pass 60 m/s)"},
        {move + "throw = { speed = 5 }", R"(eel.toml:4: "throw": only an attack has it)"},
        {move + "strike_ticks = 0", R"(eel.toml:4: "strike_ticks" has 0)"},
        {move + "damag = 5", R"(eel.toml:4: unknown key "damag")"},
    };
    for (const auto& [moves, message] : cases) EXPECT_THAT(complaint("[[weapon]]", moves), HasSubstr(message));
}

TEST(CombatFiles, SoIsEachInACreatureOrTheSharedNumbers) {
    EXPECT_THAT(complaint("health = 0", ""), HasSubstr(R"(creatures/eel.toml:2: "health" has 0)"));
    EXPECT_THAT(complaint("weapon = [{}, {}, {}]", ""), HasSubstr("at most 2 weapons"));
    EXPECT_THAT(complaint("weapon = [{ from_m = 2 }]", ""), HasSubstr("the tip comes before the start"));
    EXPECT_THAT(complaint("", "", "tell_ticks = 31"), HasSubstr(R"(combat.toml:2: "tell_ticks": a tell comes within)"));
    const ScratchFolder folder;
    folder.write("creatures/eel.toml", "version = 1");
    EXPECT_THAT(load_creature("eel", folder / "").error().text(), HasSubstr("moves/eel.toml"));
}

TEST(CombatFiles, AMisspeltMoveOfTheFerriersIsRefused) {
    const ScratchContent content;
    content.write("moves/ferrier.toml",
                  "version = 1\nmove = [{ name = 'light_1', next = 'b' }, { name = 'b' },\n{ name = 'rol' }]");
    EXPECT_THAT(load_creature("ferrier", content.path()).error().text(),
                HasSubstr(R"(ferrier.toml:3: nothing begins a move named "rol")"));
    content.write("moves/ferrier.toml", "version = 1\nmove = [{ name = 'a', next = 'b' }, { name = 'b', next = 'a' }]");
    EXPECT_THAT(load_creature("ferrier", content.path()).error().text(), HasSubstr(R"(begins a move named "a")"));
    content.write("moves/ferrier.toml", "version = 1\nmove = [{ name = 'light_1', next = 'light' }]");
    EXPECT_THAT(load_creature("ferrier", content.path()).error().text(), HasSubstr(R"(:2: unknown move "light")"));
    content.write("moves/ferrier.toml", "version = 1\nmove = [{ name = 'light_1', next = 'light_1' }]");
    EXPECT_TRUE(load_creature("ferrier", content.path()));
}

TEST(CombatFiles, SoIsWhatAnEnemyWouldNeverUse) {
    const std::string moves = "move = [{ name = 'a' }, { name = 'die' },\n{ name = 'b' }]";
    const auto with = [&moves](const std::string& tactics) { return complaint("mind.tactic = " + tactics, moves); };
    EXPECT_EQ(with("[{ move = 'a', follows = 'b' }, { move = 'b', follows = 'a' }, { move = 'a' }]"), "none");
    EXPECT_THAT(with("[{ move = 'a' }]"), HasSubstr(R"(moves/eel.toml:3: nothing begins a move named "b")"));
    EXPECT_THAT(with("[{ move = 'a', follows = 'b' }, { move = 'b', follows = 'a' }]"),
                HasSubstr(R"(creatures/eel.toml:2: no tactic leads to "b")"));
    EXPECT_THAT(with("[{ move = 'a', chance = 0.5 }]"), HasSubstr("only a follow-up has it"));
}

TEST(CombatFiles, AndWhatWouldDoNothingToAnEnemyOrAnEffectInALevel) {
    const ScratchFolder folder;
    const std::string enemy = "kind = 'enemy', id = 'e', creature = 'dummy', ";
    for (const std::string& thing : {enemy + "presence = 'flat_only'", enemy + "scale = [2, 2, 2]",
                                     std::string("kind = 'effect', name = 'rain', role = 'scenery'")}) {
        const std::string file = folder.write("level.toml", "version = 1\nthing = [{ " + thing + " }]");
        EXPECT_THAT(load_level(file, arena_content()).error().text(), HasSubstr("it would do nothing")) << thing;
    }
}

TEST(CombatFiles, WindowsLineEndingsAndAByteOrderMarkChangeNothing) {
    const ScratchContent content;
    for (const std::string_view name : {"creatures/dummy.toml", "moves/dummy.toml"}) {
        const std::string clean = read_file(content / name, 1U << 20U).value();
        std::string text = "\xef\xbb\xbf# A remark\r\n";
        for (const char letter : clean) text += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
        content.write(name, text);
    }
    EXPECT_EQ(load_creature("dummy", content.path()).value().digest, Arena::dummy().digest);
}

TEST(WeaponPoses, PassThroughEveryKeyAndOvershootNone) {
    Random random(6);
    for (int trial = 0; trial < 100; ++trial) {
        Creature creature{.weapons = {{}}, .moves = {{.windup_ticks = 30, .strike_ticks = 4, .recovery_ticks = 17}}};
        const Move& move = creature.moves[0];
        std::vector<WeaponKey> keys{{0, creature.weapons[0].rest}};
        while (keys.back().phase < 2.2f) {
            const float phase = keys.back().phase + random.between(0.05f, 0.7f);
            const Vec3 grip = random.in_ball();
            keys.push_back({phase, {grip, random.in_box(Vec3(5))}});
        }
        creature.moves[0].keys[0].assign(keys.begin() + 1, keys.end());
        keys.push_back({3, creature.weapons[0].rest});
        for (std::size_t index = 1; index < keys.size(); ++index) {
            const auto& [from, to] = std::pair(keys[index - 1], keys[index]);
            const auto at = [&](float share) {
                return weapon_pose(creature, 0, 0, move.ticks_at(glm::mix(from.phase, to.phase, share)));
            };
            ASSERT_THAT(at(0).grip, IsNear(from.pose.grip, 1e-4f));
            ASSERT_THAT(at(1).turn, IsNear(to.pose.turn, 1e-3f));
            const Bounds between{glm::min(from.pose.turn, to.pose.turn), glm::max(from.pose.turn, to.pose.turn)};
            ASSERT_TRUE(between.padded(1e-3f).contains(at(random.unit()).turn));
        }
    }
}

TEST(TheGamesFerrier, LandsEveryStandingAttackOnWhatIsJustAheadDeepAndFlat) {
    Arena arena("", game_content());
    for (const std::string_view name : {"light_1", "light_2", "light_3", "heavy", "running"}) {
        for (const Capsule capsule : {Capsule{0.35f, 1.8f}, Capsule{0.35f, 0.8f}}) {
            for (int trial = 0; trial < 6; ++trial) {
                Creature mark = Arena::dummy();
                mark.name = std::to_string(capsule.height_m);
                mark.mover.capsule = capsule;
                arena.clear();
                const int place = trial / 2;
                arena.add(mark, {0.8 + 0.55 * place, 0, 0});
                if (trial % 2 == 1) arena.press(Button::fold);
                const int move = arena.level.creatures[0].find_move(name);
                begin_move(arena.world, arena.level, the_ferrier, move, arena.events);
                EXPECT_NE(arena.await<event::Struck>(60), 0) << name << " " << capsule.height_m << " " << trial;
            }
        }
    }
}

constexpr std::string_view obstacles = R"(
    { kind = "block", at = [4, 0, 2], size = [2, 0.3, 3] },
    { kind = "block", at = [-4, 0, -3], size = [3, 1.7, 2], yaw = 20 },
    { kind = "block", at = [8, 0, -2], size = [0.1, 4, 6] },
    { kind = "block", at = [0, 0, 6], size = [6, 1, 3], roll = 15 },
)";

TEST(WholeTicks, WithNoCombatButtonAnArmedFerrierMovesExactlyAsTheMoverAlone) {
    const Level level = arena_level(std::string(obstacles));
    World world = make_world(level);
    GameEvents events;
    Random random(7);
    Command command;
    for (int tick = 0; tick < 4000; ++tick) {
        if (random.chance(0.05f)) command.set_stick(Vec2(random.in_ball()) * 2.0f);
        for (const Button button : {Button::jump, Button::sprint, Button::fold}) {
            if (random.chance(0.04f)) command.buttons.set(button, !command.buttons.has(button));
        }
        const HeroStep moved = step(world, level, command, events);
        if (!moved.stepped || world.dying_ticks > 0) continue;
        World plain = world;
        plain.hero = moved.before;
        step_body(plain.hero, moved.intent, surroundings_of(level, world), level.tuning.mover);
        ASSERT_EQ(state_hash(plain), state_hash(world)) << tick;
    }
}

TEST(WholeTicks, ALastWoundIsADeathAndTheFerrierReturnsWhole) {
    const Level level = arena_level();
    World world = make_world(level);
    GameEvents events;
    slay(world, level, the_ferrier, events);
    do {
        step(world, level, {}, events);
    } while (world.dying_ticks > 0);
    EXPECT_EQ(events_of<event::Died>(events).at(0).cause, Death::slain);
    EXPECT_EQ(world.deaths, 1);
    EXPECT_EQ(world.fighter.health, 100);
    EXPECT_FALSE(world.fighter.busy());
}

TEST(WholeTicks, APropThatBreaksAsItIsMetBreaksNoRuleOfTheFold) {
    std::string props;
    for (int index = 0; index < 100; ++index) {
        props += "{ kind = 'block', size = [0.8, 1.2, 0.8], breakable = {}, id = 'p" + std::to_string(index) +
                 "', at = [" + std::to_string(index % 10 * 2 - 9) + ", 0, " + std::to_string(index / 10 * 2 - 9) +
                 "] },\n";
    }
    const Level level = arena_level(props);
    for (const std::uint64_t seed : {15U, 16U, 17U}) {
        const BotRun run = play_at_random(level, 1600, seed);
        EXPECT_EQ(run.violations, 0) << run.errors.front().text();
        EXPECT_GT(std::ranges::count_if(run.world.actors, &ActorState::on), 0);
    }
}

Result<> verdict_on(const Replay& replay, const Level& level) {
    ReplayPlayer player(replay, level);
    GameEvents events;
    while (!player.done()) player.advance(events);
    return player.verdict("r");
}

TEST(CombatReplays, ARandomFightKeepsTheFoldsRulesAndIsPlayedBackOnlyWithItsOwnContent) {
    const std::string things = std::string(obstacles) + R"(
        { kind = "enemy", id = "a", creature = "dummy", at = [2, 0, -1] },
        { kind = "enemy", id = "b", creature = "giant", at = [-3, 0, 2] },)";
    const Level level = arena_level(things);
    Replay replay = Replay::of(level);
    int moving_ticks = 0;
    const Watcher watch = [&](const Command& command, const World& after) {
        replay.record(command, after);
        moving_ticks += after.fighter.busy() ? 1 : 0;
        ASSERT_GE(after.fighter.stamina, 0);
        ASSERT_LE(after.fighter.stamina, after.fighter.most_stamina);
    };
    EXPECT_EQ(play_at_random(level, 4000, 8, watch).violations, 0);
    EXPECT_GT(moving_ticks, 400);
    EXPECT_TRUE(verdict_on(parse_replay(replay_text(replay), "r").value(), level));

    replay.ticks.resize(1);
    for (const auto& [file, text] : {std::pair("combat.toml", "version = 1\nmercy_ticks = 21"),
                                     {"creatures/giant.toml", "version = 1\nweapon = [{}]"},
                                     {"moves/giant.toml", "version = 1"}}) {
        const ScratchContent content;
        content.write(file, text);
        EXPECT_THAT(verdict_on(replay, arena_level(things, content.path())).error().text(),
                    HasSubstr("restore combat.toml, the creatures and their moves"));
    }
}

// The file was recorded by a build that wrote version 1. It holds every combat button, a fold and a death.
TEST(CombatReplays, VersionOneStillVerifiesNowThatItsButtonsWouldFight) {
    const ScratchContent content;
    std::filesystem::copy(test_content() / "levels", content / "levels");
    const Level level = loaded(load_level("course", content.path()));
    Replay replay = read_replay(test_content() / "buttons.replay").value();
    const Result<> verdict = verdict_on(replay, level);
    EXPECT_TRUE(verdict) << verdict.error().text();
    EXPECT_THAT(replay_text(replay), testing::StartsWith("tidefold-replay 1\n"));

    replay.combat_hash = Replay::of(level).combat_hash;
    EXPECT_THAT(verdict_on(replay, level).error().text(), HasSubstr("first differs at tick"));
}

TEST(CombatReplays, WithNoCreaturesTheButtonsDoNothing) {
    Playground play("");
    for (const Button button : {Button::roll, Button::light_attack, Button::guard, Button::heal}) play.tap(button);
    EXPECT_EQ(play.world.fighter, (Fighter{.last = play.world.fighter.last}));
}

}  // namespace
}  // namespace tidefold
