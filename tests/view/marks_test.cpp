// Decals, blood, world text and key icons, short of drawing them.
#include <gmock/gmock.h>

#include "rules/playground.hpp"
#include "tidefold/core/colour.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/decals/decal_pictures.hpp"
#include "tidefold/view/decals/decals.hpp"
#include "tidefold/view/effects/effects.hpp"
#include "tidefold/view/text/use_icons.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

Vec3 centre_of(const DecalStamp& stamp) {
    return stamp.box[3];
}

Vec3 normal_of(const DecalStamp& stamp) {
    return glm::normalize(Vec3(stamp.box[2]));
}

TEST(DecalPictures, EachKindShowsAtAnySizeAndIsTheSameForOneSeed) {
    Random random(2);
    for (int kind = 0; kind <= static_cast<int>(Decal::Picture::no_entry); ++kind) {
        Decal decal{.picture = static_cast<Decal::Picture>(kind), .text = "HALT"};
        for (const Vec2 size : {Vec2(0.1f), Vec2(0.1f, 64), Vec2(64, 0.1f)}) {
            decal.size = size;
            EXPECT_EQ(draw_decal(decal, 1).size, glm::clamp(Int2(size * 16.0f), 2, 256));
        }
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            decal.size = Vec2(random.in_box(Vec3(1))) + 2.5f;
            const Image picture = draw_decal(decal, seed);
            EXPECT_GT(std::ranges::count_if(picture.texels, [](Rgba dot) { return dot.a > 100; }), 15) << kind;
            EXPECT_EQ(picture.texels, draw_decal(decal, seed).texels);
        }
    }
}

TEST(DecalPictures, WearTakesAboutItsShare) {
    for (const float wear : {0.2f, 0.5f, 0.8f}) {
        Image picture({200, 200}, Rgba(255));
        flake_off(picture, wear, 3);
        EXPECT_NEAR(static_cast<float>(std::ranges::count(picture.texels, 0, &Rgba::a)) / 40'000, wear, 0.08f);
    }
}

class LevelDecals : public testing::Test {
protected:
    LevelDecals() {
        Image strip({4, 2}, {255, 0, 0, 255});
        strip.at(2, 0) = {0, 255, 0, 255};
        EXPECT_TRUE(write_png(strip, folder / "strip.png"));
    }

    Result<Level> level_with(const std::string& things) {
        return load_level(folder.write("level.toml", on_a_floor(things)), game_content());
    }

    ScratchFolder folder;
    Decals decals;
};

TEST_F(LevelDecals, APngBesideTheLevelIsCastWhereItIsPutAndShowsItsFramesInTurn) {
    const Level level = loaded(level_with(
        R"({ kind = "decal", path = "strip.png", frames = 2, frame_s = 0.5, at = [1, 2, 3], yaw = 90, onto = "wall", size = [4, 2] },)"));
    ASSERT_TRUE(decals.place(level.dressing->all<Decal>()));
    decals.advance({}, infinity);
    for (const auto& [time_s, green] : {std::pair(0.2f, 0), {0.7f, 255}, {1.2f, 0}}) {
        const DecalFrame& frame = decals.frame(time_s, 0);
        const DecalStamp& stamp = frame.stamps.at(0);
        EXPECT_EQ(frame.sheet->at(stamp.sheet_position.x, stamp.sheet_position.y).g, green);
        EXPECT_LT(glm::distance(transform_point(stamp.box, Vec3(1)), Vec3(1.25f, 3, 1)), 1e-4f);
    }
}

TEST_F(LevelDecals, OneComesAndGoesWithItsSwitchAndTheFold) {
    Playground play(loaded(level_with(R"({ kind = "lever", id = "lever", at = [1, 0, 0], lever = {} },
        { kind = "decal", picture = "moss", size = [1, 1], when = "lever", presence = "deep_only" },)")));
    ASSERT_TRUE(decals.place(play.level.dressing->all<Decal>()));
    decals.advance(play.world.actors, infinity);
    EXPECT_TRUE(decals.frame(0, 0).stamps.empty());
    play.world.actors[0].on = true;
    decals.advance(play.world.actors, 0.3f);
    EXPECT_NEAR(decals.frame(0, 0).stamps.at(0).opacity, 0.5f, 1e-4f);
    EXPECT_TRUE(decals.frame(0, 1).stamps.empty());
}

TEST_F(LevelDecals, AMistakeInADecalOrATextNamesItsLineAndCause) {
    folder.write("words.png", "This is no picture, whatever its name says.");
    ASSERT_TRUE(write_png(Image({513, 1}), folder / "wide.png"));
    const std::string decal = R"(kind = "decal", size = [1, 1])";
    for (const auto& [thing, cause] : std::vector<std::pair<std::string, std::string>>{
             {decal, "picture"},
             {decal + R"(, picture = "mos")", "cracks"},
             {decal + R"(, picture = "sign")", "text"},
             {decal + R"(, picture = "sign", text = "halt")", "capitals"},
             {decal + R"(, picture = "moss", text = "HALT")", "remove it"},
             {decal + R"(, picture = "moss", frames = 2)", "only a PNG"},
             {decal + R"(, picture = "moss", depth_m = 0)", "depth_m"},
             {decal + R"(, picture = "moss", path = "strip.png")", "keep one"},
             {decal + R"(, path = "lost.png")", "lost.png"},
             {decal + R"(, path = "words.png")", "is no PNG"},
             {decal + R"(, path = "wide.png")", "over 512"},
             {decal + R"(, path = "strip.png", frames = 3)", "divides"},
             {R"(kind = "text", words = " ")", "empty"},
             {R"(kind = "text", words = "{flod}")", "unknown action"},
             {R"(kind = "text", words = "A", style = "luminous", wear = 0.1)", "only paint wears"},
             {R"(kind = "text", words = ")" + std::string(201, 'a') + '"', "200"}}) {
        const Result<Level> level = level_with("{ " + thing + " },");
        ASSERT_FALSE(level) << thing;
        EXPECT_EQ(level.error().line, 3) << thing;
        EXPECT_THAT(level.error().message, HasSubstr(cause));
    }
}

TEST_F(LevelDecals, TooManyDifferentPicturesAreRefusedAtTheFirstThatDoesNotFit) {
    const Level level = loaded(level_with(
        R"({ kind = "decal", picture = "hand", size = [16, 16], repeat = { count = 64, step = [1, 0, 0], variants = 64 } },
        { kind = "decal", picture = "cross", size = [16, 16], repeat = { count = 64, step = [1, 0, 0], variants = 64 } },)"));
    const Result<> placed = decals.place(level.dressing->all<Decal>());
    ASSERT_FALSE(placed);
    EXPECT_EQ(placed.error().line, 4);
    EXPECT_THAT(placed.error().message, HasSubstr("too many different pictures"));
}

TEST_F(LevelDecals, TooManyLinesOfTextAreRefused) {
    const std::string pairs = R"({ kind = "text", words = "a\nb", repeat = { count = 256, step = [1, 0, 0] } },)";
    EXPECT_TRUE(WorldText::check(loaded(level_with(pairs)).dressing->all<Inscription>()));
    const Level level = loaded(level_with(pairs + R"({ kind = "text", words = "c" },)"));
    EXPECT_THAT(WorldText::check(level.dressing->all<Inscription>()).error().message, HasSubstr("over 512 lines"));
}

/// The husk stands 1.5 m before a wall, and the poster in the open. Neither has noticed the Ferrier.
class Blood : public testing::Test {
protected:
    static constexpr FighterId husk = 1, poster = 2;

    void strike(FighterId victim, const Vec3& point, bool stains = true) {
        GameEvents events;
        Feedback feedback = load_feedback(play.level, game_content()).value();
        feedback.comfort.stains = stains;
        Effects effects(play.level, std::move(feedback), events);
        const Snapshot shown(play.world, play.world, 1);
        effects.update(shown, play.world, true);
        events.post(event::Struck{the_ferrier, victim, 0, Outcome::wounded, 20, point, {1, 0, 0}});
        events.deliver();
        effects.update(shown, play.world, false);
        for (const Spill& spill : effects.spills()) decals.spill(spill, surroundings_of(play.level, play.world));
        wait(1);
    }

    void wait(float seconds) { decals.advance({}, seconds); }
    const std::vector<DecalStamp>& stamps() { return decals.frame(0, 0).stamps; }

    ScratchFolder folder;
    Playground play{loaded(load_level(folder.write("level.toml", on_a_floor(R"(
        { kind = "enemy", creature = "husk", id = "husk", at = [10, 0, 0], yaw = -90 },
        { kind = "enemy", creature = "poster", id = "poster", at = [0, 0, -12] },
        { kind = "block", at = [12, 0, 0], size = [1, 4, 10] },
        { kind = "block", id = "lift", at = [-10, 1, 0], size = [8, 0.3, 8], mover = { path = [[0, 3, 0]] } },)")),
                                      game_content()))};
    Decals decals;
};

TEST_F(Blood, LandsOnTheFloorUnderTheBlowAndOnTheWallBehindIt) {
    strike(husk, {10, 1.2f, 0});
    ASSERT_EQ(stamps().size(), 2);
    EXPECT_LT(glm::distance(centre_of(stamps()[0]), Vec3(11.5f, 1.2f, 0)), 0.6f);
    EXPECT_LT(glm::distance(normal_of(stamps()[0]), Vec3(-1, 0, 0)), 1e-3f);
    EXPECT_LT(glm::distance(centre_of(stamps()[1]), Vec3(10.5f, 0, 0)), 0.4f);
    EXPECT_LT(glm::distance(normal_of(stamps()[1]), world_up), 1e-3f);
}

TEST_F(Blood, IsFarDarkerThanTheScarfOrDanger) {
    strike(husk, {10, 1.2f, 0});
    // The street's sun is 3.3 times as bright as the light in which a reserved colour is shown.
    EXPECT_LT(stamps().at(0).tint.r * 3.3f, hex_colour(0xe0332c).r / 4);
}

TEST_F(Blood, IsNotLeftByPaperOnALiftOverAPitOrWhenTurnedOff) {
    strike(poster, {0, 1.2f, -12});
    strike(husk, {-10, 2.5f, 0});
    strike(husk, {25, 1.2f, 0});
    strike(husk, {10, 1.2f, 0}, false);
    EXPECT_TRUE(stamps().empty());
}

TEST_F(Blood, StaysNearItsBlowsAndFewInNumberAndFadesAway) {
    Random random(9);
    for (int blow = 0; blow < 300; ++blow) {
        const Vec3 point = Vec3(6, 1.2f, 0) + random.in_box({5, 1, 4});
        const Vec3 direction = direction_of(random.spread(pi));
        decals.spill({point, direction, Vec3(0.1f), 1.5f}, surroundings_of(play.level, play.world));
        if (blow >= 100 && blow < 200) continue;
        wait(0.7f);
        ASSERT_LE(stamps().size(), Stains::most);
        const Vec3 newest = centre_of(stamps().back());
        ASSERT_LT(glm::length(horizontal(newest - point)), 0.8f);
        ASSERT_LE(newest.x, 11.5f);
    }
    wait(Stains::lasts_s - 5);
    EXPECT_THAT(stamps().back().opacity, testing::AllOf(testing::Gt(0.2f), testing::Lt(0.5f)));
    wait(5);
    EXPECT_TRUE(stamps().empty());
}

class WorldTextTest : public testing::Test {
protected:
    /// The dots of the only piece of text that is shown.
    std::vector<Rgba> shown_with(const std::string& key) {
        for (TextLine& line : icons.lines({viewpoint, 720})) text.add(std::move(line));
        const TextFrame& frame = text.frame(viewpoint, 0, {{"use", {key}}});
        std::vector<Rgba> dots;
        for (const TextQuad& quad : frame.quads) {
            for (int index = 0; index < quad.sheet_size.x * quad.sheet_size.y; ++index) {
                dots.push_back(frame.sheet->at(quad.sheet_position.x + index % quad.sheet_size.x,
                                               quad.sheet_position.y + index / quad.sheet_size.x));
            }
        }
        return dots;
    }

    std::vector<TextLine> icons_from(const Vec3& feet, bool with_hud = true) {
        play.world.hero.feet = feet;
        icons.update(play.world, infinity);
        return icons.lines({.viewpoint = viewpoint, .window_height = 720, .with_hud = with_hud});
    }

    Playground play{dressed_floor(R"({ kind = "lever", id = "lever", at = [10, 0, 0], lever = { once = true } },
        { kind = "text", words = "{use} Pull", at = [9, 1, 0], until = "lever" },)")};
    Viewpoint viewpoint = Viewpoint::looking_at({0, 3, 4}, {9, 1, 0}, 1);
    UseIcons icons{play.level};
    WorldText text{GlyphAtlas::create().value(), play.level.dressing->all<Inscription>()};
};

TEST_F(WorldTextTest, AKeyFloatsOverALeverThatIsNearUntilThePromptTakesOverOrItIsSpent) {
    EXPECT_TRUE(icons_from(Vec3(0)).empty());
    const std::vector<TextLine> near = icons_from({5, 0, 0});
    ASSERT_EQ(near.size(), 1);
    EXPECT_LT(glm::distance(viewpoint.on_screen(near[0].transform[3]), viewpoint.on_screen({10, 1.7f, 0})), 0.08f);
    EXPECT_TRUE(icons_from({9.2f, 0, 0}).empty());
    EXPECT_EQ(icons_from({9.2f, 0, 0}, false).size(), 1);
    play.world.actors[0].on = true;
    EXPECT_TRUE(icons_from({5, 0, 0}).empty());
}

TEST_F(WorldTextTest, TheIconFollowsARebinding) {
    icons_from({5, 0, 0});
    const std::vector<Rgba> first = shown_with("E");
    ASSERT_FALSE(first.empty());
    EXPECT_NE(shown_with("F"), first);
    EXPECT_GT(shown_with("Triangle").size(), 2 * first.size());
    EXPECT_EQ(shown_with("E"), first);
}

TEST_F(WorldTextTest, PaintFollowsARebindingAndItsSwitch) {
    text.update(play.world.actors, infinity);
    const std::vector<Rgba> first = shown_with("E");
    EXPECT_NE(shown_with("F"), first);
    play.world.actors[0].on = true;
    text.update(play.world.actors, 1);
    EXPECT_TRUE(shown_with("F").empty());
}

TEST_F(WorldTextTest, AMirroredTextStillReadsFromItsFront) {
    for (const Vec3& scale : {Vec3(1), Vec3(-1, 1, 1), Vec3(1, 1, -1)}) {
        text.add({{.words = "Mirror"}, make_transform({9, 1, 0}, Mat3(1), scale)});
        const TextQuad quad = text.frame(viewpoint, 0, {}).quads.back();
        EXPECT_GT(glm::cross(quad.down, quad.across).z * scale.z, 0);
        EXPECT_NEAR((quad.corner + quad.across / 2.0f).x, 9, 1e-4);
    }
}

TEST_F(WorldTextTest, ThePointerIsOverALineOnlyWhereItAppears) {
    const TextLine line{{.words = "New game"}, make_transform({9, 1, 0}, rotation(-0.7f))};
    const Bounds lines = text.measure(line.text);
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        const Vec3 point = random.in_box(lines.size());
        EXPECT_EQ(text.is_under(line, viewpoint, viewpoint.on_screen(transform_point(line.transform, point))),
                  lines.contains(point));
    }
}

}  // namespace
}  // namespace tidefold
