#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

#include "tidefold/core/files.hpp"

namespace tidefold {

/// A fresh folder that goes when the test ends. Its name has a space and letters outside ASCII, as people's do.
class ScratchFolder {
public:
    ScratchFolder() {
        std::string pattern = (std::filesystem::temp_directory_path() / "tidefold Åsa 東京 XXXXXX").string();
        EXPECT_NE(mkdtemp(pattern.data()), nullptr);
        path_ = pattern;
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string operator/(std::string_view name) const { return (path_ / name).string(); }

    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        EXPECT_TRUE(write_file(path_ / name, bytes));
        return *this / name;
    }

private:
    std::filesystem::path path_;
};

/// The folder of other people's test files, or empty if there is none.
inline std::filesystem::path test_data_folder() {
    const char* folder = std::getenv("TIDEFOLD_TEST_DATA");
    return folder == nullptr ? "" : folder;
}

}  // namespace tidefold
