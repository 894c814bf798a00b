#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tidefold/platform/save_store.hpp"
#include "tidefold/rules/progress/saved_game.hpp"
#include "tidefold/view/hud/save_news.hpp"

namespace tidefold {

/// The file in `folder` that holds a level's progress. The game's own levels share a slot. A level played by its path
/// has a file to itself, so that trying one out neither spends nor earns the game's coins.
[[nodiscard]] std::filesystem::path save_file_for(const Level& level, const std::filesystem::path& folder,
                                                  int slot = 1);

[[nodiscard]] SaveHealth judge_save(std::string_view bytes);

/// Continues a level from its save, and keeps the save up with the game. The disk is left to a thread of its own, so
/// no frame waits for it. Only a person's play has one: bots, shots and replays never touch a save.
class Autosave {
public:
    struct Message {
        SaveNews news;
        std::string words;  // for the screen
        std::string line;   // for the log, naming the file; empty if there is nothing to log
    };

    /// A save that cannot be written is no error, but a message. With `anew`, any save is first renamed out of the way.
    /// The level must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Autosave>> open(const Level& level, const std::filesystem::path& file,
                                                                bool anew, DiskCalls calls = {});
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Writes what is still waiting.
    ~Autosave();

    [[nodiscard]] World start() const;
    /// It must outlive the last delivery of `events`.
    void listen(GameEvents& events);
    /// Saves if the tick's events asked for it.
    void after_tick(const World& world);
    /// Saves, and waits until that is on the disk or has failed.
    void finish(const World& world);

    /// What has come up since the last call.
    [[nodiscard]] std::vector<Message> take_messages();

    [[nodiscard]] static Message failure(const Error& error);

private:
    Autosave(const Level& level, const std::filesystem::path& file, DiskCalls calls);

    [[nodiscard]] Result<> load(bool anew);
    void save(const World& world, bool even_unchanged);
    void write_until_closed();

    const Level& level_;
    SaveStore store_;  // the writer's alone, once loaded
    SavedGame saved_;
    bool continued_ = false;
    bool due_ = false;
    bool rested_ = false;

    std::mutex mutex_;  // for these five, and never held across a call to the disk
    std::optional<SavedGame> waiting_;
    std::vector<Message> messages_;
    bool writing_ = false;
    bool behind_ = true;  // the disk may not hold `saved_`
    bool closed_ = false;
    std::condition_variable changed_;
    std::thread writer_;
};

}  // namespace tidefold
