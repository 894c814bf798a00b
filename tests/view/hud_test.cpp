#include "tidefold/view/hud/hud.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace tidefold {
namespace {

constexpr Int2 usual_window{1280, 720};

Prompts keyboard(const std::string& fold_key = "Q") {
    return {{"move", {"W", "A", "S", "D"}}, {"look", {"Mouse"}}, {"jump", {"Space"}},  {"sprint", {"Left Ctrl"}},
            {"fold", {fold_key}},           {"use", {"E"}},      {"pause", {"Escape"}}};
}

std::string rows_of(GlyphAtlas& atlas, char32_t code) {
    const Glyph glyph = atlas.letter(code);
    std::string rows;
    for (int y = 0; y < glyph.size.y; ++y) {
        for (int x = 0; x < glyph.size.x; ++x) {
            rows += atlas.image().at(glyph.atlas_position.x + x, glyph.atlas_position.y + y).a > 0 ? '#' : ' ';
        }
        rows += '\n';
    }
    return rows;
}

/// The atlas's texels under every quad, which tell one text from another.
std::string ink_of(const Overlay& overlay) {
    std::string ink;
    for (const OverlayQuad& quad : overlay.quads) {
        for (int texel = 0; texel < quad.atlas_size.x * quad.atlas_size.y; ++texel) {
            const Int2 at = quad.atlas_position + Int2(texel % quad.atlas_size.x, texel / quad.atlas_size.x);
            ink += overlay.atlas->at(at.x, at.y).a > 0 ? '#' : ' ';
        }
    }
    return ink;
}

class HudTest : public testing::Test {
protected:
    void wait(float seconds) {
        for (int tick = 0; tick < std::lround(seconds * ticks_per_second); ++tick) hud.update(facts, tick_s);
    }
    std::size_t quads() { return hud.draw(usual_window, keyboard()).quads.size(); }

    /// The width of the widest box of a colour, in dots.
    int widest(Rgba colour) {
        int most = 0;
        for (const OverlayQuad& quad : hud.draw(usual_window, keyboard()).quads) {
            if (quad.colour == colour && quad.atlas_size == Int2(1)) most = std::max(most, quad.size.x / 2);
        }
        return most;
    }
    std::string ink() { return ink_of(hud.draw(usual_window, keyboard())); }

    Hud hud{GlyphAtlas::create().value(), 12};
    HudFacts facts;
};

TEST(GlyphAtlas, HasLatinGreekAndCyrillicLettersAndKeepsThemAsItGrows) {
    GlyphAtlas atlas = GlyphAtlas::create().value();
    const std::string first = rows_of(atlas, U'Ж');
    const std::string missing = rows_of(atlas, 0x10ffff);
    const int revision = atlas.revision();
    for (const auto& [from, to] : {std::pair{U'!', U'~'}, {U'À', U'ÿ'}, {U'Α', U'Ρ'}, {U'Σ', U'Ω'}, {U'А', U'я'}}) {
        for (char32_t code = from; code <= to; ++code) {
            const std::string rows = rows_of(atlas, code);
            EXPECT_NE(rows.find('#'), std::string::npos) << static_cast<int>(code);
            EXPECT_NE(rows, missing) << static_cast<int>(code);
        }
    }
    EXPECT_GT(atlas.revision(), revision);
    EXPECT_EQ(rows_of(atlas, U'Ж'), first);
}

TEST(GlyphAtlas, StrokesAreOneDotThick) {
    GlyphAtlas atlas = GlyphAtlas::create().value();
    for (const char32_t code : {U'H', U'E', U'T', U'П', U'Γ'}) {
        const std::string rows = rows_of(atlas, code);
        const std::size_t stride = rows.find('\n') + 1;
        for (std::size_t at = 0; at + stride + 1 < rows.size(); ++at) {
            ASSERT_FALSE(rows.substr(at, 2) == "##" && rows.substr(at + stride, 2) == "##") << rows;
        }
    }
}

TEST_F(HudTest, ShowsNothingUntilThereIsSomethingToSayAndThenOnlyForAWhile) {
    wait(1);
    EXPECT_EQ(quads(), 0U);
    for (const auto show : {&Hud::show_coins, &Hud::show_refusal, &Hud::show_goal}) {
        (hud.*show)();
        wait(0.5f);
        EXPECT_GT(quads(), 3U);
        wait(8);
        EXPECT_EQ(quads(), 0U);
    }
}

TEST_F(HudTest, W5AHintShowsTheKeyThatIsBoundNow) {
    facts.hint = "Press {fold} to fold";
    wait(1);
    std::set<std::string> inks;
    for (const char* key : {"Q", "A", "Й", "É", "Y"}) inks.insert(ink_of(hud.draw(usual_window, keyboard(key))));
    EXPECT_EQ(inks.size(), 5U);
}

TEST_F(HudTest, AHintLeavesTheGroundClearWhenFlat) {
    facts.hint = "Jump";
    for (const bool flat : {false, true, false}) {
        facts.flat = flat;
        wait(1);
        ASSERT_GT(quads(), 3U);
        for (const OverlayQuad& quad : hud.draw(usual_window, keyboard()).quads) {
            EXPECT_EQ(quad.position.y < usual_window.y / 2, flat);
        }
    }
}

TEST_F(HudTest, DyingFadesToDarkAndWakingFadesBack) {
    facts.dying = 1;
    wait(0.1f);
    const OverlayQuad cover = hud.draw({1367, 769}, keyboard()).quads.at(0);
    EXPECT_EQ(cover.size, Int2(1367, 769));
    EXPECT_EQ(cover.colour.a, 255);
    facts.dying = 0;
    wait(0.2f);
    EXPECT_NEAR(hud.draw(usual_window, keyboard()).quads.at(0).colour.a, 127, 10);
    wait(0.25f);
    EXPECT_EQ(quads(), 0U);
}

TEST_F(HudTest, W4EverythingStaysOnScreenInWholePixelsAtAnyShape) {
    facts = {
        .hint = "Hold {jump} for a higher jump, then press {fold} in mid-air, and {move} to steer on to the far ledge.",
        .usable = Vec2(9, 9),
        .use_hint = "{use} Pull",
        .overhead = {-9, -9},
        .coins = 12,
        .folds = 1234,
        .deaths = 567,
        .tick = 400'000};
    facts.vitals = {.health = 900, .most_health = 2000, .most_stamina = 2000, .most_flasks = 8, .lost_coins = 99999};
    facts.foes = {{1, 5, 9, Vec2(9, -9)}, {2, 5, 9, Vec2(-9, 9)}, {3, 5, 900, {}, "The Warden"}};
    facts.lock = {9, 9};
    facts.mooring = {.price = 99999};
    hud.show_save(SaveNews::failed, "Cannot save: the file cannot be written (No space left on device); make room");
    hud.show_coins();
    hud.show_refusal();
    hud.show_goal();
    wait(0.8f);
    for (const bool paused : {false, true}) {
        facts.paused = paused;
        wait(0.05f);
        for (const Int2 window : {usual_window, Int2(1280, 800), Int2(1366, 768), Int2(3440, 1440), Int2(5120, 1440),
                                  Int2(1080, 1920), Int2(640, 480), Int2(426, 240), Int2(320, 240)}) {
            const Overlay& overlay = hud.draw(window, keyboard());
            ASSERT_GT(overlay.quads.size(), 50U);
            for (const OverlayQuad& quad : overlay.quads) {
                ASSERT_EQ(glm::max(quad.position, 0), quad.position) << window.x << "x" << window.y;
                ASSERT_EQ(glm::max(quad.position + quad.size, window), window) << window.x << "x" << window.y;
                ASSERT_EQ(quad.size % quad.atlas_size, Int2(0));
            }
        }
    }
}

TEST_F(HudTest, HealthDropsAtOnceAndItsTrailWaitsAndDrains) {
    facts.vitals.emplace();
    wait(1);
    const int whole = widest(health_colours.body);
    facts.vitals->health = 50;
    wait(0.4f);
    EXPECT_EQ(widest(health_colours.body), whole / 2);
    EXPECT_EQ(widest(health_colours.trail), whole / 2);
    wait(1.2f);
    EXPECT_EQ(widest(health_colours.trail), 0);
    facts.vitals->most_health = 1000;
    facts.vitals->health = 1;
    wait(0.1f);
    EXPECT_EQ(widest(health_colours.body), 1);
}

TEST_F(HudTest, SpentStaminaStaysOrangeUntilSomeIsBack) {
    facts.vitals.emplace();
    for (const auto& [stamina, orange] : {std::pair{10.0f, false}, {0, true}, {20, true}, {50, false}}) {
        facts.vitals->stamina = stamina;
        bool seen = false;
        for (int look = 0; look < 8; ++look) {
            wait(0.05f);
            seen = seen || widest(hud_orange) > 0;
        }
        EXPECT_EQ(seen, orange) << stamina;
    }
}

TEST(Vitals, CoinsCountUpAndArriveExactly) {
    Vitals vitals;
    vitals.update({}, 40, infinity);
    EXPECT_EQ(vitals.shown_coins(), 40);
    std::set<int> seen;
    for (int tick = 0; tick < 90; ++tick) {
        vitals.update({}, 999'999'999, tick_s);
        seen.insert(vitals.shown_coins());
    }
    EXPECT_GT(seen.size(), 20U);
    EXPECT_EQ(*seen.begin(), 40);
    EXPECT_EQ(*seen.rbegin(), 999'999'999);
}

TEST_F(HudTest, AHurtEnemysBarGoesAfterAWhileAndABosssStaysUntilItFalls) {
    facts.vitals = {.health = 0};
    wait(3);
    facts.foes = {{1, 5, 10, Vec2(0)}};
    wait(1);
    EXPECT_EQ(widest(health_colours.body), 14);
    wait(7);
    EXPECT_EQ(widest(health_colours.body), 0);
    facts.foes = {{2, 50, 100, {}, "The Warden"}};
    wait(20);
    EXPECT_EQ(widest(health_colours.body), 190);
    facts.foes[0].health = 0;
    const std::string falling = ink();
    wait(2);
    EXPECT_LT(ink().size(), falling.size() - 500);
}

TEST_F(HudTest, ABosssBarFillsAsItWakes) {
    facts.vitals = {.health = 0};
    wait(3);
    facts.foes = {{2, 100, 100, {}, "The Warden"}};
    wait(0.7f);
    EXPECT_NEAR(widest(health_colours.body), 190, 20);
    wait(1);
    EXPECT_EQ(widest(health_colours.body), 380);
}

TEST_F(HudTest, ALaterBannerWaitsForItsTimeAndForAnyOther) {
    hud.show_banner_after(2, "Fallen", hud_gold, 4);
    wait(1.9f);
    EXPECT_EQ(quads(), 0U);
    hud.show_banner("Fare recovered", hud_mint, 2);
    wait(0.6f);
    const std::string first = ink();
    wait(0.6f);
    EXPECT_EQ(ink(), first);
    wait(2);
    EXPECT_GT(quads(), 3U);
    EXPECT_NE(ink(), first);
}

TEST_F(HudTest, OnceLockedOnAHintStopsAskingForIt) {
    facts.hint = "{jump} Jump";
    wait(1);
    const std::string rest = ink();
    facts.hint = "{lock_on} Lock on   {jump} Jump";
    wait(1);
    EXPECT_NE(ink(), rest);
    facts.foes = {{.id = 1, .locked = true}};
    wait(1);
    EXPECT_EQ(ink(), rest);
    facts.hint = "Press {lock_on} to lock on";
    wait(1);
    EXPECT_EQ(quads(), 0U);
}

TEST_F(HudTest, ThePauseCardFitsASmallWindowAndShowsEveryControlInTurn) {
    Prompts prompts = keyboard();
    prompts.resize(24, {"light_attack", {"Middle button"}});
    prompts.back().keys = {"Last"};
    facts.paused = true;
    for (const Int2 window : {Int2(426, 240), Int2(320, 240), Int2(480, 300)}) {
        std::set<std::string> pages;
        for (int turn = 0; turn < 4; ++turn) {
            wait(4);
            const Overlay& overlay = hud.draw(window, prompts);
            pages.insert(ink_of(overlay));
            for (const OverlayQuad& quad : overlay.quads) {
                ASSERT_EQ(glm::clamp(quad.position, Int2(0), window - quad.size), quad.position) << window.x;
            }
        }
        EXPECT_EQ(pages.size() > 1, window.y < 300);
    }
}

TEST_F(HudTest, ASaveIsShownBrieflyAndAFailureUntilOneSucceeds) {
    hud.show_save(SaveNews::failed, "Cannot save");
    wait(60);
    EXPECT_GT(quads(), 3U);
    const std::string failed = ink();
    hud.show_save(SaveNews::saved);
    wait(1);
    EXPECT_GT(quads(), 3U);
    EXPECT_NE(ink(), failed);
    wait(3);
    EXPECT_EQ(quads(), 0U);
}

TEST_F(HudTest, BrokenTextAndUnknownActionsAreShownRatherThanDropped) {
    for (const char* hint : {"{", "}", "{jump", "{dance}", "{}{{", "\xff\xfe", "\x80\x80 \xe2\x82"}) {
        facts.hint = hint;
        wait(1);
        EXPECT_GT(quads(), 3U) << hint;
    }
}

}  // namespace
}  // namespace tidefold
