#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "program/process.hpp"
#include "program/run_program.hpp"
#include "support/folders.hpp"
#include "tidefold/geometry/image.hpp"
#include "tidefold/platform/folders.hpp"
#include "tidefold/rules/replay.hpp"
#include "tidefold/view/figure/silhouette.hpp"

namespace tidefold {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using Arguments = std::vector<std::string>;

class CommandLine : public testing::Test {
protected:
    static Json report_of(Arguments arguments, int status = 0) {
        arguments.emplace_back("--json");
        const ProgramOutcome outcome = run_program(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        Json report = Json::parse(outcome.out);
        EXPECT_EQ(report["ok"], status == 0);
        return report;
    }

    static void expect_refused(const Arguments& arguments, int status, const std::string& message) {
        const ProgramOutcome outcome = run_program(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        EXPECT_THAT(outcome.errors, HasSubstr(message));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    }

    /// The built program, under `env` with these arguments.
    [[nodiscard]] ProgramOutcome run_with(Arguments environment, const Arguments& arguments) const {
        environment.insert(environment.begin(), "env");
        environment.push_back(executable_folder() / "tidefold");
        environment.insert(environment.end(), arguments.begin(), arguments.end());
        Process program(environment, folder / "output.txt");
        const int status = program.wait();
        return {status, "", program.output()};
    }

    [[nodiscard]] Image shot(const Arguments& options) const {
        Arguments arguments{"shot", crossing_level, "-o", picture, "--size", "320x180"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        EXPECT_EQ(report_of(arguments)["views"], Json({"start", "across"}));
        return read_png(picture).value();
    }

    [[nodiscard]] Json record() const { return report_of({"bot", crossing_level, "--record", recording}); }

    ScratchFolder folder;
    std::string picture = folder / "picture.png";
    std::string recording = folder / "run.replay";
};

TEST_F(CommandLine, BadUsageIsStatusTwoWithOneLine) {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"dance"}, "dance"},
        {{"play"}, "LEVEL is required; see tidefold play --help"},
        {{"shot", "street"}, "--output is required"},
        {{"shot", "street", "-o", picture, "--size", "1280"}, "write it as 1280x720"},
        {{"shot", "street", "-o", picture, "--size", "99999x720"}, "each side from 64 to 8192"},
        {{"shot", "street", "-o", picture, "--tick", "-1"}, "is not a whole number from 0"},
        {{"shot", "street", "-o", picture, "--quality", "ultra"}, "ultra"},
        {{"replay", recording, "--stride", "0"}, "is not a whole number from 1"},
        {{"replay", recording, "--audio", "a.wav"}, "--audio"},
        {{"bench", "--list", "input-latency"}, "excludes"}};
    for (const auto& [arguments, message] : cases) expect_refused(arguments, 2, message);
    EXPECT_THAT(report_of({"shot"}, 2)["errors"][0]["message"].get<std::string>(), HasSubstr("required"));
    const ProgramOutcome help = run_program({"shot", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--flat"));
}

TEST_F(CommandLine, BadInputIsStatusOneWithOneLine) {
    const std::string model = folder.write("broken.glb", "glTF\xff");
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"play", "nowhere"}, "street"},
        {{"shot", model, "-o", picture}, "broken.glb: is cut short"},
        {{"shot", crossing_level, "-o", picture, "--view", "sky"}, "known ones are start, across"},
        {{"shot", crossing_level, "-o", folder / "no/such.png"}, "such.png: cannot be written"},
        {{"replay", folder / "missing.replay"}, "missing.replay: cannot be read"},
        {{"replay", model}, "broken.glb"},
        {{"bench", "frames"}, "unknown benchmark \"frames\"; known ones are frame/LEVEL"}};
    for (const auto& [arguments, message] : cases) {
        expect_refused(arguments, 1, message);
        EXPECT_EQ(report_of(arguments, 1)["errors"].size(), 1U);
    }
}

TEST_F(CommandLine, WhatTheMachineLacksIsNamed) {
    const ProgramOutcome no_display =
        run_with({"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER"}, {"play", crossing_level});
    EXPECT_EQ(no_display.status, 1);
    EXPECT_THAT(no_display.errors, AllOf(testing::StartsWith("there is no display"), HasSubstr("shot, bot, replay")));

    const ProgramOutcome no_driver =
        run_with({"__EGL_VENDOR_LIBRARY_FILENAMES=/dev/null"}, {"shot", crossing_level, "-o", picture});
    EXPECT_EQ(no_driver.status, 1);
    EXPECT_THAT(no_driver.errors, AllOf(HasSubstr("OpenGL 4.5 is not available"), HasSubstr("libgl1-mesa-dri")));

    ASSERT_EQ(record()["finished"], true);
    const ProgramOutcome no_encoder =
        run_with({"PATH=" + folder / ""}, {"replay", recording, "--video", folder / "a.mp4"});
    EXPECT_EQ(no_encoder.status, 1);
    EXPECT_THAT(no_encoder.errors, HasSubstr("apt-get install ffmpeg"));
}

TEST_F(CommandLine, EveryOptionOfAShotChangesThePictureAndNothingElseDoes) {
    const Image usual = shot({"--quality", "low"});
    EXPECT_EQ(usual.size, Int2(320, 180));
    EXPECT_TRUE(shot({"--quality", "low", "--view", "start"}).texels == usual.texels);
    std::vector<Image> pictures{usual};
    for (Arguments options : {Arguments{"--view", "across"}, {"--flat"}, {"--tick", "0"}, {"--tick", "150"}}) {
        options.insert(options.end(), {"--quality", "low"});
        const Image next = shot(options);
        for (const Image& earlier : pictures) EXPECT_FALSE(next.texels == earlier.texels) << options[0];
        pictures.push_back(next);
    }
}

TEST_F(CommandLine, AReplayIsVerifiedAndItsFirstWrongTickNamed) {
    const Json played = record();
    const Json verified = report_of({"replay", recording});
    EXPECT_EQ(verified["ticks"], played["ticks"]);
    EXPECT_EQ(verified["hash"], played["hash"]);
    EXPECT_TRUE(verified.at("diverged_at").is_null());

    Replay replay = read_replay(recording).value();
    replay.ticks[4].command.buttons.set(Button::jump);
    ASSERT_TRUE(write_replay(replay, recording));
    EXPECT_EQ(report_of({"replay", recording}, 1)["diverged_at"], 5);
}

TEST_F(CommandLine, ASheetHoldsTheFramesThatShotsWouldShow) {
    ASSERT_EQ(record()["finished"], true);
    const Json report = report_of({"replay", recording, "--sheet", folder / "sheet.png", "--from", "4", "--to", "50",
                                   "--stride", "10", "--columns", "3", "--size", "320x180"});
    EXPECT_EQ(report["sheet_ticks"], Json({4, 14, 24, 34, 44}));
    const Image sheet = read_png(folder / "sheet.png").value();
    ASSERT_EQ(sheet.size, Int2(960, 360));
    const Image first = shot({"--tick", "4"});
    for (int y = 0; y < 180; ++y) ASSERT_TRUE(std::equal(&first.at(0, y), &first.at(319, y), &sheet.at(0, y))) << y;
    EXPECT_NE(sheet.at(480, 270), sheet.at(800, 270));

    expect_refused({"replay", recording, "--sheet", picture, "--to", "99999"}, 1, "has no ticks 0 to 99999");
    expect_refused({"replay", recording, "--sheet", picture, "--stride", "1", "--size", "4000x4000"}, 1,
                   "raise --stride");
}

TEST_F(CommandLine, AFilmHasTheFramesThatWereReported) {
    ASSERT_EQ(record()["finished"], true);
    for (const auto& [name, size] : {std::pair{"-a; $(b):c.mp4", "162,90,"}, {"fold.gif", "161,90,"}}) {
        const Json report = report_of(
            {"replay", recording, "--video", folder / name, "--to", "40", "--stride", "6", "--size", "161x90"});
        EXPECT_GE(report["video_frames"], 7);
        Process probe({"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=width,height,nb_read_frames",
                       "-of", "csv=p=0", folder / name},
                      folder / "probe.txt");
        EXPECT_EQ(probe.wait(), 0);
        EXPECT_EQ(probe.output(), size + report["video_frames"].dump() + "\n");
    }
    expect_refused({"replay", recording, "--video", folder / "film.unknown"}, 1, "end the name in .mp4");
}

TEST_F(CommandLine, AStripDrawsTheTicksAskedForAtTheHeightAskedForAndMeasuresTheFeet) {
    const Json run =
        report_of({"strip", "ferrier", "run", "--from", "3", "--to", "40", "--stride", "12", "-o", picture});
    EXPECT_EQ(run["ticks"], Json({3, 15, 27, 39}));
    EXPECT_LT(run["foot_slide_cm"], 2);
    EXPECT_GT(run["footfalls"], 4);
    const Image sheet = read_png(picture).value();
    const auto scarf = [](const Rgba& texel) { return texel.r > 180 && texel.g < 90; };
    EXPECT_GT(std::ranges::count_if(sheet.texels, scarf), 400);

    const auto inked_rows = [this](const std::string& texels) {
        report_of({"strip", "husk", "stand", "--silhouette", texels, "--to", "1", "--zoom", "1", "-o", picture});
        const Image outline = read_png(picture).value();
        int rows = 0;
        for (int y = 0; y < outline.size.y; ++y) {
            rows += std::ranges::count(std::span(&outline.at(0, y), outline.size.x), silhouette_ink) > 0 ? 1 : 0;
        }
        return rows;
    };
    // The height is its capsule's, above which its hat stands.
    const int rows = inked_rows("40");
    EXPECT_GE(rows, 40);
    EXPECT_LT(rows, 50);
    EXPECT_NEAR(inked_rows("80"), 2 * rows, 3);

    expect_refused({"strip", "huks", "run"}, 1, "unknown figure \"huks\"; known ones are");
    expect_refused({"strip", "ferrier", "light_1+"}, 1, "unknown move or gait \"\"; known ones are light_1");
    expect_refused({"strip", "ferrier", "run", "--on", "ice"}, 1, "floor, stairs, slope");
    expect_refused({"strip", "ferrier", "run", "--from", "900"}, 1, "raise --to");
    expect_refused({"strip", "ferrier", "run", "--to", "400", "--stride", "1", "--zoom", "16", "-o", picture}, 1,
                   "limit");
}

TEST_F(CommandLine, BenchmarksAreListedForEachLevelAndRunOnAnyPath) {
    EXPECT_THAT(report_of({"bench", "--list"})["benchmarks"].get<Arguments>(),
                testing::IsSupersetOf({"frame/street", "frame/street-flat", "input-latency", "tick/street"}));
    EXPECT_THAT(report_of({"bench", "--list"})["benchmarks"].get<Arguments>(),
                testing::AllOf(testing::IsSupersetOf({"frame/title", "frame/street-boss"}),
                               testing::Not(testing::Contains("frame/title-boss"))));
    const std::string name = std::string("tick/") + crossing_level;
    const Json result = report_of({"bench", name})["results"][name];
    EXPECT_GT(result["median_ms"], 0);
    EXPECT_GE(result["p99_ms"], result["median_ms"]);
}

TEST_F(CommandLine, BotPlaysARouteAndLogsTheChosenProbes) {
    const Json report = report_of({"bot", "street", "--log", folder / "run.csv", "--probe", "x", "flat"});
    EXPECT_EQ(report["finished"], true);
    EXPECT_EQ(report["deaths"], 0);
    EXPECT_GE(report["folds"], 5);
    EXPECT_GT(report["fresh_metres"], 160);
    const std::string log = read_file(folder / "run.csv", 1U << 20U).value();
    EXPECT_THAT(log, testing::StartsWith("tick,x,flat\n1,"));
    EXPECT_EQ(std::ranges::count(log, '\n'), report["ticks"].get<int>() + 1);
    EXPECT_GE(report_of({"bot", "all"})["ticks"], report["ticks"]);
    expect_refused({"bot", crossing_level, "--route", "scenic"}, 1, R"(unknown route "scenic")");
    expect_refused({"bot", crossing_level, "--seed", "3"}, 2, "--random");
}

TEST_F(CommandLine, ARandomRunFollowsItsSeedAndReplays) {
    const Json first = report_of({"bot", crossing_level, "--random", "2000", "--seed", "3", "--record", recording});
    EXPECT_EQ(first["ticks"], 2000);
    EXPECT_EQ(first["violations"], 0);
    EXPECT_EQ(report_of({"replay", recording})["hash"], first["hash"]);
    EXPECT_NE(report_of({"bot", crossing_level, "--random", "2000", "--seed", "4"})["hash"], first["hash"]);
}

TEST_F(CommandLine, CheckGivesAMistakesFileAndLineAndAModelsExtent) {
    EXPECT_EQ(report_of({"check", crossing_level})["errors"], Json::array());
    const std::string level = folder.write("a.toml", "version = 1\n[[thing]]\nkind = 'tre'\n");
    const Json error = report_of({"check", level}, 1)["errors"].at(0);
    EXPECT_EQ(error["file"], level);
    EXPECT_EQ(error["line"], 3);
    EXPECT_THAT(error["message"].get<std::string>(), HasSubstr(R"(unknown kind "tre")"));

    if (test_data_folder().empty()) return;
    const Json model = report_of({"check", test_data_folder() / "gltf/levels/living_room.glb"});
    EXPECT_EQ(model["triangles"], 5088);
    EXPECT_THAT(model["bounds"].get<std::vector<double>>(),
                testing::Pointwise(testing::DoubleNear(1e-3), {-5.0, -1.5, -2.5, 5.0, 4.0, 12.0}));
}

TEST(ProveCommand, WritesARouteThatReplaysAndAMapAndStatesItsLimits) {
    const ScratchFolder folder;
    const std::string route = folder / "route.replay";
    const std::string map = folder / "map.png";
    const ProgramOutcome proved =
        run_program({"prove", "works", "--section", "screens", "--record", route, "--map", map, "--json"});
    EXPECT_EQ(proved.status, 0) << proved.errors;
    EXPECT_THAT(proved.out, testing::AllOf(testing::HasSubstr(R"("needs_fold":true)"), testing::HasSubstr("resolution"),
                                           testing::HasSubstr("limits")));
    EXPECT_THAT(proved.errors, testing::HasSubstr("screens: "));
    EXPECT_THAT(read_file(route, 1U << 20U).value(), testing::HasSubstr("enemies none\nsection screens\n"));
    EXPECT_EQ(run_program({"replay", route}).status, 0);
    EXPECT_GT(std::filesystem::file_size(map), 1000U);

    const ProgramOutcome deep = run_program({"prove", "works", "--section", "screens", "--no-fold"});
    EXPECT_EQ(deep.status, 1);
    EXPECT_THAT(deep.errors, testing::HasSubstr("\"screens\" has no way"));
}

}  // namespace
}  // namespace tidefold
