// Content that was made before there were fights.
#include <gmock/gmock.h>

#include "program/run_program.hpp"
#include "support/folders.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct CopiedContent : ScratchFolder {
    CopiedContent() { fs::copy(content_folder, *this / "", fs::copy_options::recursive); }

    [[nodiscard]] ProgramOutcome run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--content", *this / ""});
        return run_program(std::move(arguments));
    }
};

TEST(OldContent, AFolderWithNothingOfFightsInItIsCheckedPlayedAndDrawn) {
    const CopiedContent content;
    for (const char* name : {"combat.toml", "creatures", "crowds", "effects", "feedback.toml", "figures", "moves",
                             "progress.toml", "stages"}) {
        ASSERT_GT(fs::remove_all(content / name), 0U) << name;
    }
    content.write("figures/ferrier.toml",
                  read_file(TIDEFOLD_SOURCE_DIR "/tests/view/content/ferrier-version-1.toml", 1U << 16U).value());
    const std::string replay = content / "run.replay";
    const std::vector<std::vector<std::string>> runs{
        {"check", crossing_level},
        {"bot", crossing_level, "--random", "300", "--record", replay},
        {"replay", replay},
        {"shot", crossing_level, "-o", content / "shot.png", "--size", "64x64", "--tick", "60", "--hud"}};
    for (const std::vector<std::string>& arguments : runs) {
        const ProgramOutcome outcome = content.run(arguments);
        EXPECT_EQ(outcome.status, 0) << arguments.front() << ": " << outcome.errors;
    }
    const std::string listed = content.run({"bench", "--list"}).out;
    EXPECT_THAT(listed, HasSubstr("tick/street"));
    for (const char* name : {"crowd", "particles", "shards", "prop-smash", "boss"}) {
        EXPECT_THAT(listed, testing::Not(HasSubstr(name)));
    }
}

TEST(OwnCreatures, CheckRefusesOneThatCouldNotBeSeen) {
    const CopiedContent content;
    fs::remove(content / "figures/husk.toml");
    const ProgramOutcome outcome = content.run({"check", TIDEFOLD_SOURCE_DIR "/tests/program/levels/harbour.toml"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("figures/husk.toml: it is missing, so the creature cannot be seen"));
}

}  // namespace
}  // namespace tidefold
