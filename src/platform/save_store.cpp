#include "tidefold/platform/save_store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "tidefold/core/files.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;

constexpr mode_t owner_only = 0600;

/// "slot-1.toml" and "backup" give "slot-1.backup.toml".
fs::path marked(const fs::path& path, std::string_view mark) {
    return path.parent_path() / fmt::format("{}.{}{}", path.stem().string(), mark, path.extension().string());
}

fs::path temporary_for(const fs::path& path) {
    return path.string() + ".tmp";
}

std::unexpected<Error> unwritable(const fs::path& path, int cause = errno) {
    const char* remedy = cause == ENOSPC || cause == EDQUOT ? "make room on its disk"
                                                            : "make its folder writable, or name another with --saves";
    return fail(path.string(), 0,
                fmt::format("cannot be written ({}); {}", std::generic_category().message(cause), remedy));
}

}  // namespace

DiskCalls::DiskCalls()
    : write([](int file, std::string_view bytes) { return ::write(file, bytes.data(), bytes.size()); }),
      sync(::fsync),
      close(::close),
      rename([](const char* from, const char* to) { return std::rename(from, to); }) {}

SaveStore::SaveStore(const fs::path& file, Judge judge, DiskCalls calls)
    : file_(canonical_path(fs::absolute(file))),
      backup_(marked(file_, "backup")),
      judge_(std::move(judge)),
      calls_(std::move(calls)) {}

SaveStore::~SaveStore() {
    if (lock_ >= 0) ::close(lock_);
}

bool SaveStore::exists() const {
    std::error_code unseen;
    return std::filesystem::exists(file_, unseen) || std::filesystem::exists(backup_, unseen);
}

Result<SaveStore::Found> SaveStore::open() {
    // Locked first, so that what is read is not about to be replaced. `claim` reports a failure.
    std::ignore = lock();
    const auto copies = read_copies();
    if (!copies) return fail(copies.error());
    Found found;
    known_.clear();
    for (const Copy& copy : *copies) {
        if (copy.health == SaveHealth::damaged && !found.bytes) found.damaged = true;
        if (copy.health != SaveHealth::sound) continue;
        if (!found.bytes) found.bytes = copy.bytes;
        known_.push_back(copy.bytes);
    }
    if (auto claimed = claim(*copies); !claimed) found.cannot_write = claimed.error();
    return found;
}

Result<> SaveStore::write(std::string_view bytes) {
    if (bytes.size() > most_bytes || judge_(bytes) != SaveHealth::sound) {
        return fail(file_.string(), 0,
                    fmt::format("is left as it was, since the new save could not be read back; one holds at most {} "
                                "bytes, so give the levels fewer or shorter ids",
                                most_bytes));
    }
    if (auto locked = lock(); !locked) return locked;
    const auto copies = read_copies();
    if (!copies) return fail(copies.error());
    // Both are whole on the disk before either file changes, so a full disk changes nothing.
    auto written = claim(*copies)
                       .and_then([&] { return stage(temporary_for(file_), bytes); })
                       .and_then([&] { return stage(temporary_for(backup_), bytes); })
                       .and_then([&] { return put_in_place(*copies, bytes); });
    if (written) return written;
    for (const Copy& copy : *copies) ::unlink(temporary_for(copy.path).c_str());
    return written;
}

Result<std::vector<fs::path>> SaveStore::retire() {
    auto copies = read_copies();
    if (!copies) return fail(copies.error());
    std::erase_if(*copies, [](const Copy& copy) { return copy.health == SaveHealth::missing; });
    std::vector<fs::path> retired;
    if (copies->empty()) return retired;
    if (auto locked = lock(); !locked) return fail(locked.error());
    for (const Copy& copy : *copies) {
        const auto moved = set_aside(copy.path, "old");
        if (!moved) return fail(moved.error());
        retired.push_back(*moved);
    }
    return sync_folder(file_.parent_path()).transform([&retired] { return retired; });
}

Result<std::vector<SaveStore::Copy>> SaveStore::read_copies() const {
    std::vector<Copy> copies{{.path = file_}, {.path = backup_}};
    for (Copy& copy : copies) {
        std::error_code cause;
        const std::uintmax_t size = fs::file_size(copy.path, cause);
        if (cause == std::errc::no_such_file_or_directory || cause == std::errc::not_a_directory) continue;
        if (auto bytes = read_file(copy.path, most_bytes)) {
            copy.bytes = std::move(*bytes);
            copy.health = judge_(copy.bytes);
        } else {
            copy.health = !cause && size > most_bytes ? SaveHealth::damaged : SaveHealth::unreadable;
        }
        if (copy.health != SaveHealth::newer) continue;
        return fail(copy.path.string(), 1,
                    "was saved by a newer version of the game, and is left as it is; use that version, or play with "
                    "--no-save or --saves FOLDER");
    }
    return copies;
}

Result<> SaveStore::claim(const std::vector<Copy>& copies) {
    if (auto locked = lock(); !locked) return locked;
    for (const Copy& copy : copies) {
        if (copy.health == SaveHealth::unreadable) {
            return fail(copy.path.string(), 0,
                        "cannot be read, so it is not replaced; mend its permissions or move it");
        }
        if (copy.health == SaveHealth::sound && std::ranges::count(known_, copy.bytes) == 0) {
            return fail(copy.path.string(), 0, "has been changed by another game; start again to continue from it");
        }
    }
    // The lock can be had in a folder that has since been made read-only.
    if (::access(file_.parent_path().c_str(), W_OK) != 0) return unwritable(file_);
    return {};
}

Result<> SaveStore::lock() {
    if (lock_ >= 0) return {};
    std::error_code cause;
    fs::path oldest = file_.parent_path();
    while (!fs::exists(oldest, cause) && oldest.has_relative_path()) oldest = oldest.parent_path();
    fs::create_directories(file_.parent_path(), cause);
    if (cause) return unwritable(file_, cause.value());
    // A new folder is only sure to outlive a power cut once its parent has been synced.
    for (fs::path made = file_.parent_path(); made != oldest; made = made.parent_path()) {
        if (auto synced = sync_folder(made.parent_path()); !synced) return synced;
    }

    const fs::path path = fs::path(file_).replace_extension("lock");
    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, owner_only);
    if (file < 0) return unwritable(path);
    // The system lets go of it when the process ends, however that happens, so a lock is never stale.
    if (::flock(file, LOCK_EX | LOCK_NB) == 0) {
        lock_ = file;
        return {};
    }
    const int refusal = errno;
    ::close(file);
    if (refusal != EWOULDBLOCK) return unwritable(path, refusal);
    return fail(file_.string(), 0, "is in use by another game; quit that one and start again");
}

Result<> SaveStore::stage(const fs::path& path, std::string_view bytes) const {
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, owner_only);
    if (file < 0) return unwritable(path);
    int cause = 0;
    while (!bytes.empty() && cause == 0) {
        const long count = calls_.write(file, bytes);
        if (count > 0) {
            bytes.remove_prefix(count);
        } else if (count == 0 || errno != EINTR) {
            cause = count == 0 ? ENOSPC : errno;
        }
    }
    if (cause == 0 && calls_.sync(file) != 0) cause = errno;
    if (calls_.close(file) != 0 && cause == 0) cause = errno;
    if (cause != 0) return unwritable(file_, cause);
    return {};
}

Result<> SaveStore::put_in_place(const std::vector<Copy>& copies, std::string_view bytes) {
    known_.emplace_back(bytes);
    for (const Copy& copy : copies) {
        if (copy.health == SaveHealth::damaged) {
            if (const auto moved = set_aside(copy.path, "damaged"); !moved) return fail(moved.error());
        }
        if (calls_.rename(temporary_for(copy.path).c_str(), copy.path.c_str()) != 0) return unwritable(copy.path);
    }
    known_ = {std::string(bytes)};
    return sync_folder(file_.parent_path());
}

Result<fs::path> SaveStore::set_aside(const fs::path& path, std::string_view why) const {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path aside = marked(path, fmt::format("{}-{}", why, number));
        if (fs::exists(fs::symlink_status(aside, ignored))) continue;
        if (calls_.rename(path.c_str(), aside.c_str()) != 0) return unwritable(aside);
        return aside;
    }
}

Result<> SaveStore::sync_folder(const fs::path& folder) const {
    const int file = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file < 0) return unwritable(folder);
    const int cause = calls_.sync(file) == 0 ? 0 : errno;
    ::close(file);
    if (cause != 0) return unwritable(folder, cause);
    return {};
}

}  // namespace tidefold
