// No test of the program, nor any game that one starts, can reach the user's saves.
#include <gtest/gtest.h>

#include <optional>

#include "support/folders.hpp"
#include "tidefold/platform/folders.hpp"

namespace tidefold {
namespace {

class OwnDataFolder final : public testing::Environment {
public:
    void SetUp() override { setenv("XDG_DATA_HOME", (folder_.emplace() / "data").c_str(), 1); }
    void TearDown() override { folder_.reset(); }

private:
    std::optional<ScratchFolder> folder_;
};

const testing::Environment* const own_data_folder = testing::AddGlobalTestEnvironment(new OwnDataFolder);

TEST(Saves, TheSuiteHasADataFolderOfItsOwn) {
    ASSERT_NE(own_data_folder, nullptr);
    EXPECT_TRUE(user_data_folder().value().string().ends_with("/data/tidefold"));
    EXPECT_NE(user_data_folder().value().string().find("tidefold Åsa 東京"), std::string::npos);
}

}  // namespace
}  // namespace tidefold
