#include <gmock/gmock.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <atomic>
#include <future>

#include "program/process.hpp"
#include "program/run_program.hpp"
#include "support/harbour.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/platform/folders.hpp"
#include "tidefold/program/play/autosave.hpp"
#include "tidefold/rules/progress/save_text.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* newer_save = "version = 3\nwhatever it holds";

std::string bytes_of(const fs::path& path) {
    return read_file(path, 1U << 24U).value_or("(none)");
}

int fail_with(int cause) {
    errno = cause;
    return -1;
}

/// Runs `child` in a process of its own, which ends with the status that it returns.
pid_t start_child(const std::function<int()>& child) {
    const pid_t id = fork();
    if (id == 0) _exit(child());
    return id;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

class SaveFiles : public testing::Test, protected Harbour {
protected:
    [[nodiscard]] std::unique_ptr<Autosave> open(const DiskCalls& calls = {}, bool anew = false) const {
        return Autosave::open(level, file, anew, calls).value();
    }
    /// Gives what the player is told.
    std::string save(Autosave& autosave, int coins) {
        world.coins = coins;
        autosave.finish(world);
        return told(autosave);
    }
    static std::string told(Autosave& autosave) {
        std::string words;
        for (const auto& message : autosave.take_messages())
            words += message.news == SaveNews::saved ? "Saved" : message.words;
        return words;
    }
    [[nodiscard]] int loaded_coins() const { return open()->start().coins; }
    [[nodiscard]] std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& entry : fs::directory_iterator(file.parent_path()))
            all[entry.path().filename()] = bytes_of(entry);
        return all;
    }

    ScratchFolder folder;
    fs::path file = save_file_for(level, folder / "share/tidefold");
    fs::path backup = file.parent_path() / "slot-1.backup.toml";
};

TEST_F(SaveFiles, S1AFullDiskChangesNothingAndThePlayerIsTold) {
    save(*open(), 10);
    const auto before = files();
    const DiskCalls real;
    const auto size = static_cast<long>(bytes_of(file).size());
    std::vector<DiskCalls> disks;
    for (const long room : {0L, size / 2, size, size + size / 2}) {
        disks.emplace_back().write = [&real, left = room](int to, std::string_view bytes) mutable -> long {
            const long count = left == 0 ? fail_with(ENOSPC) : real.write(to, bytes.substr(0, left));
            left -= std::max(count, 0L);
            return count;
        };
    }
    for (const int good : {0, 1}) {
        disks.emplace_back().sync = [left = good](int) mutable { return left-- > 0 ? 0 : fail_with(ENOSPC); };
        disks.emplace_back().close = [left = good](int to) mutable {
            close(to);
            return left-- > 0 ? 0 : fail_with(ENOSPC);
        };
    }
    disks.emplace_back().rename = [](const char*, const char*) { return fail_with(ENOSPC); };
    for (const DiskCalls& disk : disks) {
        EXPECT_THAT(save(*open(disk), 20), HasSubstr("Cannot save: the file cannot be written (No space left"));
        EXPECT_EQ(files(), before);
    }
}

TEST_F(SaveFiles, S1SavingResumesOnceThereIsRoomAndShortWritesAreFinished) {
    std::atomic<bool> full = true;
    DiskCalls disk;
    disk.write = [&full, real = disk.write, calls = 0](int to, std::string_view bytes) mutable -> long {
        if (full) return fail_with(ENOSPC);
        return ++calls % 2 == 0 ? fail_with(EINTR) : real(to, bytes.substr(0, 7));
    };
    auto autosave = open(disk);
    EXPECT_THAT(save(*autosave, 20), HasSubstr("make room"));
    full = false;
    EXPECT_EQ(save(*autosave, 20), "Saved");
    EXPECT_EQ(loaded_coins(), 20);
}

TEST_F(SaveFiles, S2TheOrderIsWriteSyncRenameAndStoppingAnywhereLeavesASave) {
    const auto watched = [](const std::function<void(const char*)>& before) {
        DiskCalls disk;
        const auto watch = [&before](auto& call, const char* name) {
            call = [before, name, real = call](auto... arguments) {
                before(name);
                return real(arguments...);
            };
        };
        watch(disk.write, "write");
        watch(disk.sync, "sync");
        watch(disk.close, "close");
        watch(disk.rename, "rename");
        return disk;
    };
    save(*open(), 10);
    std::vector<std::string> order;
    save(*open(watched([&order](const char* name) { order.emplace_back(name); })), 10);
    EXPECT_THAT(order, ElementsAre("write", "sync", "close", "write", "sync", "close", "rename", "rename", "sync"));

    for (const bool damaged : {false, true}) {
        std::vector<int> loaded;
        for (int stop = 0; stop < std::ssize(order) + (damaged ? 1 : 0); ++stop) {
            save(*open(), 10);
            ASSERT_TRUE(!damaged || write_file(file, "rubbish"));
            const pid_t child = start_child([&] {
                int left = stop;
                save(*open(watched([&left](const char*) { left-- == 0 ? _exit(7) : void(); })), 20);
                return 0;
            });
            ASSERT_EQ(status_of(child), 7);
            loaded.push_back(loaded_coins());
        }
        std::vector<int> expected(loaded.size() - 2, 10);
        expected.insert(expected.end(), {20, 20});
        EXPECT_EQ(loaded, expected);
    }
}

TEST_F(SaveFiles, S2AnEmptyHalvedOrZeroedSaveFallsBackOnTheBackupAndIsKept) {
    save(*open(), 10);
    const std::string good = bytes_of(file);
    int count = 0;
    for (const std::string& damage : {std::string(), good.substr(0, good.size() / 2), std::string(good.size(), '\0'),
                                      std::string(SaveStore::most_bytes + 1, 'x')}) {
        save(*open(), 10);
        ASSERT_TRUE(write_file(file, damage));
        const auto autosave = open();
        EXPECT_EQ(autosave->start().coins, 10);
        EXPECT_THAT(told(*autosave), HasSubstr("its backup is used"));
        EXPECT_EQ(bytes_of(backup), good);
        EXPECT_EQ(save(*autosave, 20), "Saved");
        EXPECT_TRUE(files()["slot-1.damaged-" + std::to_string(++count) + ".toml"] == damage);
        EXPECT_EQ(bytes_of(backup), bytes_of(file));
    }
}

TEST_F(SaveFiles, WithBothDamagedANewGameBeginsAndNeitherIsDestroyed) {
    folder.write("share/tidefold/slot-1.toml", "one");
    folder.write("share/tidefold/slot-1.backup.toml", "two");
    const auto autosave = open();
    EXPECT_THAT(told(*autosave), HasSubstr("a new game begins"));
    EXPECT_EQ(save(*autosave, 5), "Saved");
    EXPECT_EQ(files()["slot-1.damaged-1.toml"] + files()["slot-1.backup.damaged-1.toml"], "onetwo");
}

TEST_F(SaveFiles, S3AReadOnlyHomeStillPlaysAndSaysThatItCannotSave) {
    constexpr int nobody = 65534;
    for (const bool has_save : {false, true}) {
        if (has_save) save(*open(), 10);
        const auto allow = [this](mode_t folders, mode_t others) {
            chmod((folder / "").c_str(), folders);
            for (const auto& entry : fs::recursive_directory_iterator(folder / "")) {
                chmod(entry.path().c_str(), entry.is_directory() ? folders : others);
            }
        };
        allow(0555, 0444);
        const pid_t child = start_child([&] {
            // Permissions mean nothing to root.
            if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0)) return 1;
            const auto autosave = Autosave::open(level, file, false);
            if (!autosave || (*autosave)->start().coins != (has_save ? 10 : 0)) return 2;
            const std::string_view words = "Cannot save: the file cannot be written (Permission denied)";
            if (!told(**autosave).starts_with(words)) return 3;
            return save(**autosave, 20).starts_with(words) ? 0 : 4;
        });
        EXPECT_EQ(status_of(child), 0);
        allow(0700, 0600);
    }
}

TEST_F(SaveFiles, S4SavesAndContentWorkUnderAnyFolderName) {
    const std::string home = folder / "Åsa 東京 test";
    fs::create_directories(home);
    fs::copy(content_folder, home + "/content", fs::copy_options::recursive);
    fs::copy(harbour_file, home + "/harbour.toml");
    const fs::path slot = save_file_for(level, home);
    level = load_level(home + "/harbour.toml", home + "/content").value();
    file = save_file_for(level, home);
    EXPECT_NE(file, slot);
    pull_lever();
    EXPECT_EQ(save(*open(), 10), "Saved");
    world = open()->start();
    EXPECT_TRUE(is_on("lever"));
}

TEST_F(SaveFiles, ANewerSaveIsRefusedAndLeftUntouched) {
    for (const fs::path& newer : {file, backup}) {
        fs::remove_all(file.parent_path());
        auto running = open();
        save(*running, 10);
        ASSERT_TRUE(write_file(newer, newer_save));
        const auto before = files();
        EXPECT_THAT(save(*running, 20), HasSubstr("newer version"));
        running.reset();
        for (const bool anew : {false, true}) {
            EXPECT_THAT(Autosave::open(level, file, anew).error().text(),
                        HasSubstr(newer.filename().string() + ":1: was saved by a newer version"));
        }
        EXPECT_EQ(files(), before);
    }
}

TEST_F(SaveFiles, ANewGameLosesNothing) {
    for (const int coins : {10, 20, 30}) {
        const auto autosave = open({}, true);
        EXPECT_EQ(autosave->start().coins, 0);
        save(*autosave, coins);
    }
    EXPECT_EQ(parse_save(files()["slot-1.old-1.toml"], "").value().coins, 10);
    EXPECT_EQ(parse_save(files()["slot-1.old-2.toml"], "").value().coins, 20);
}

TEST_F(SaveFiles, ASecondGamePlaysButNeverOverwritesTheFirst) {
    auto first = open();
    save(*first, 10);
    const auto second = open();
    EXPECT_EQ(second->start().coins, 10);
    EXPECT_THAT(told(*second), HasSubstr("in use by another game"));
    EXPECT_THAT(save(*second, 99), HasSubstr("in use by another game"));
    EXPECT_THAT(Autosave::open(level, file, true).error().text(), HasSubstr("in use by another game"));
    EXPECT_EQ(save(*first, 20), "Saved");
    first.reset();
    EXPECT_THAT(save(*second, 99), HasSubstr("changed by another game"));
    EXPECT_EQ(loaded_coins(), 20);
}

TEST_F(SaveFiles, ItSavesOnRestingLevellingAShortcutABossAndDeath) {
    const auto autosave = open();
    autosave->listen(events);
    const auto saves = [&](const std::function<bool(const SavedGame&)>& holds) {
        events.deliver();
        autosave->after_tick(world);
        return eventually([&] { return parse_save(bytes_of(file), "").transform(holds).value_or(false); });
    };
    const auto is_done = [](const char* id) {
        return [id](const SavedGame& game) { return game.levels.at("harbour").actors.contains(id); };
    };
    world.coins = 500;
    rest();
    ASSERT_TRUE(saves(is_done("quay")));
    send({.choice = choice_of(Trait::stamina)});
    ASSERT_TRUE(saves([](const SavedGame& game) { return game.bought[1] == 1; }));
    pull_lever();
    ASSERT_TRUE(saves(is_done("shortcut")));
    slay(warden);
    ASSERT_TRUE(saves(is_done("warden")));
    world.fighter.health = 0;
    wait(1);
    ASSERT_TRUE(saves([](const SavedGame& game) { return game.coins == 0 && game.lost.coins > 0; }));
}

TEST_F(SaveFiles, PlayGoesOnWhileTheDiskStallsAndTheNewestSaveWins) {
    save(*open(), 10);
    std::promise<void> release;
    std::atomic<int> syncs = 0;
    DiskCalls disk;
    disk.sync = [&syncs, stall = release.get_future().share()](int) {
        ++syncs;
        stall.wait();
        return 0;
    };
    const auto autosave = open(disk);
    autosave->listen(events);
    for (world.coins = 11; world.coins <= 50; ++world.coins) {
        events.post(event::Levelled{});
        events.deliver();
        autosave->after_tick(world);
        EXPECT_TRUE(eventually([&syncs] { return syncs == 1; }));
        EXPECT_EQ(told(*autosave), "");
    }
    release.set_value();
    save(*autosave, 50);
    EXPECT_EQ(loaded_coins(), 50);
}

TEST_F(SaveFiles, KillingASavingProcess200TimesNeverLosesTheLastCompleteSave) {
    void* shared = mmap(nullptr, sizeof(std::atomic<int>), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    ASSERT_NE(shared, MAP_FAILED);
    std::atomic<int>& complete = *new (shared) std::atomic<int>(0);  // the last save that the player was told of
    const auto now = std::chrono::steady_clock::now;
    const auto await_save = [&complete](pid_t child) {
        for (const int before = complete; complete == before && waitpid(child, nullptr, WNOHANG) == 0;) usleep(20);
    };
    Random random(11);
    int mid_save = 0;
    for (int kills = 0; kills < 200; ++kills) {
        const auto started = now();
        const pid_t child = start_child([&] {
            const auto autosave = open();
            for (int coins = autosave->start().coins + 1; save(*autosave, coins) == "Saved"; ++coins) complete = coins;
            return 1;
        });
        ASSERT_GT(child, 0);
        // Up to as long again as its first save took, so that on any disk the kills fall all through the next.
        await_save(child);
        const std::chrono::duration<float> took = now() - started;
        std::this_thread::sleep_for(std::min(took, decltype(took)(0.02f)) * random.between(0, 1));
        kill(child, SIGKILL);
        ASSERT_EQ(status_of(child), -SIGKILL);

        mid_save += files().size() > 3 ? 1 : 0;
        const auto autosave = open();
        ASSERT_EQ(told(*autosave), "");
        ASSERT_THAT(autosave->start().coins - complete, testing::AnyOf(0, 1)) << kills;
        ASSERT_GE(parse_save(bytes_of(backup), "").value().coins, complete);
    }
    RecordProperty("kills_that_left_a_temporary_file", mid_save);
    EXPECT_GT(mid_save, 10);
    munmap(shared, sizeof(std::atomic<int>));
}

TEST_F(SaveFiles, BotsShotsAndReplaysLeaveTheDataFolderAlone) {
    const fs::path data = user_data_folder().value();
    fs::remove_all(data);
    const std::string replay = folder / "run.replay";
    EXPECT_EQ(run_program({"bot", harbour_file, "--random", "600", "--record", replay}).status, 0);
    EXPECT_EQ(run_program({"replay", replay}).status, 0);
    EXPECT_EQ(run_program({"shot", harbour_file, "-o", folder / "shot.png", "--size", "64x64", "--hud"}).status, 0);
    EXPECT_FALSE(fs::exists(data));
}

}  // namespace
}  // namespace tidefold
