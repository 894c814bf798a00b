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

TEST_F(HudTest, BrokenTextAndUnknownActionsAreShownRatherThanDropped) {
    for (const char* hint : {"{", "}", "{jump", "{dance}", "{}{{", "\xff\xfe", "\x80\x80 \xe2\x82"}) {
        facts.hint = hint;
        wait(1);
        EXPECT_GT(quads(), 3U) << hint;
    }
}

}  // namespace
}  // namespace tidefold
