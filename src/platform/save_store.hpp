// One saved game on disk, as two files with the same bytes: the save and its backup. The rule to keep: whatever
// happens, and whenever the process dies, no file that held something is lost except to a whole, newer save.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/result.hpp"

namespace tidefold {

enum class SaveHealth : std::uint8_t { sound, damaged, newer, missing, unreadable };

/// The system calls that a save goes through, with POSIX's results, so that a test can be the disk that fails.
struct DiskCalls {
    DiskCalls();

    std::function<long(int file, std::string_view bytes)> write;
    std::function<int(int file)> sync;
    std::function<int(int file)> close;
    std::function<int(const char* from, const char* to)> rename;
};

class SaveStore {
public:
    static constexpr std::size_t most_bytes = std::size_t{1} << 20U;

    /// Says whether bytes are sound, damaged or newer.
    using Judge = std::function<SaveHealth(std::string_view bytes)>;

    struct Found {
        std::optional<std::string> bytes;  // of the save, or else of its backup
        bool damaged = false;              // the save is, or it is missing and its backup is
        std::optional<Error> cannot_write;
    };

    SaveStore(const std::filesystem::path& file, Judge judge, DiskCalls calls = {});
    SaveStore(const SaveStore&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    ~SaveStore();

    /// Whether either file is there, sound or not.
    [[nodiscard]] bool exists() const;
    /// Claims the save against other processes, if it can, and reads it. It changes neither file.
    /// The one error is a save from a newer version.
    [[nodiscard]] Result<Found> open();
    /// Temporary files, sync, rename, and a sync of the folder. A damaged file is first renamed out of the way.
    /// It refuses if another process holds the save, or has changed it since `open`.
    [[nodiscard]] Result<> write(std::string_view bytes);
    /// Renames both files out of the way, and gives their new paths. Call it after `open`.
    [[nodiscard]] Result<std::vector<std::filesystem::path>> retire();

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const std::filesystem::path& backup() const { return backup_; }

private:
    struct Copy {
        std::filesystem::path path;
        SaveHealth health = SaveHealth::missing;
        std::string bytes;
    };

    [[nodiscard]] Result<std::vector<Copy>> read_copies() const;
    [[nodiscard]] Result<> claim(const std::vector<Copy>& copies);
    [[nodiscard]] Result<> stage(const std::filesystem::path& path, std::string_view bytes) const;
    [[nodiscard]] Result<> put_in_place(const std::vector<Copy>& copies, std::string_view bytes);
    [[nodiscard]] Result<std::filesystem::path> set_aside(const std::filesystem::path& path,
                                                          std::string_view why) const;
    [[nodiscard]] Result<> sync_folder(const std::filesystem::path& folder) const;
    [[nodiscard]] Result<> lock();

    std::filesystem::path file_;
    std::filesystem::path backup_;
    Judge judge_;
    DiskCalls calls_;
    int lock_ = -1;
    std::vector<std::string> known_;  // the sound bytes that this store last read or wrote
};

}  // namespace tidefold
