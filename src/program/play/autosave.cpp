#include "tidefold/program/play/autosave.hpp"

#include <fmt/core.h>

#include <utility>

#include "tidefold/core/hash.hpp"
#include "tidefold/rules/progress/save_text.hpp"

namespace tidefold {
namespace {

/// Bosses, shortcuts and whatever else is hard won. A pickup waits for the next save.
bool is_milestone(const Actor& actor) {
    return actor.kind == ActorKind::lever || actor.kind == ActorKind::gate || actor.kind == ActorKind::checkpoint ||
           actor.kind == ActorKind::goal || (actor.kind == ActorKind::enemy && actor.once);
}

}  // namespace

std::filesystem::path save_file_for(const Level& level, const std::filesystem::path& folder, int slot) {
    const std::filesystem::path path = level.name;
    if (!path.is_absolute()) return folder / fmt::format("slot-{}.toml", slot);
    return folder / "levels" / fmt::format("{}.toml", hash_text(hash_of(level.name)));
}

SaveHealth judge_save(std::string_view bytes) {
    if (is_newer_save(bytes)) return SaveHealth::newer;
    return parse_save(bytes, "") ? SaveHealth::sound : SaveHealth::damaged;
}

Autosave::Autosave(const Level& level, const std::filesystem::path& file, DiskCalls calls)
    : level_(level), store_(file, judge_save, std::move(calls)) {}

Result<std::unique_ptr<Autosave>> Autosave::open(const Level& level, const std::filesystem::path& file, bool anew,
                                                 DiskCalls calls) {
    std::unique_ptr<Autosave> autosave(new Autosave(level, file, std::move(calls)));
    if (auto loaded = autosave->load(anew); !loaded) return fail(loaded.error());
    autosave->writer_ = std::thread(&Autosave::write_until_closed, autosave.get());
    return autosave;
}

Autosave::~Autosave() {
    {
        const std::lock_guard lock(mutex_);
        closed_ = true;
    }
    changed_.notify_all();
    if (writer_.joinable()) writer_.join();
}

Result<> Autosave::load(bool anew) {
    const std::string file = store_.file().string();
    if (anew) {
        const auto retired = store_.retire();
        if (!retired) return fail(retired.error());
        if (!retired->empty()) {
            const std::filesystem::path& old = retired->front();
            messages_.push_back({SaveNews::remark, "A new game. The old one is kept as " + old.filename().string(),
                                 fmt::format("{}: the old save is kept as {}", file, old.string())});
        }
    }
    const auto found = store_.open();
    if (!found) return fail(found.error());
    if (found->bytes) saved_ = parse_save(*found->bytes, file).value();
    continued_ = found->bytes.has_value();
    if (found->damaged) {
        const std::string outcome =
            continued_ ? "so its backup is used" : "and has no sound backup, so a new game begins";
        messages_.push_back({SaveNews::remark,
                             fmt::format("The save is damaged, {}. The damaged file is kept.", outcome),
                             fmt::format("{}: is damaged, {}; the damaged file is kept", file, outcome)});
    }
    if (found->cannot_write) messages_.push_back(failure(*found->cannot_write));
    return {};
}

Autosave::Message Autosave::failure(const Error& error) {
    return {SaveNews::failed, (error.file.empty() ? "Cannot save: " : "Cannot save: the file ") + error.message,
            "cannot save: " + error.text()};
}

World Autosave::start() const {
    return continued_ ? resumed_world(level_, saved_) : make_world(level_);
}

void Autosave::listen(GameEvents& events) {
    const auto save_soon = [this](const auto& /*happened*/) { due_ = true; };
    events.listen<event::Rested>([this](const event::Rested& /*rested*/) { due_ = rested_ = true; });
    events.listen<event::Levelled>(save_soon);
    events.listen<event::Learnt>(save_soon);
    events.listen<event::Died>(save_soon);
    events.listen<event::CoinsRecovered>(save_soon);
    events.listen<event::Switched>(
        [this](const event::Switched& switched) { due_ = due_ || is_milestone(level_.actors[switched.actor]); });
}

void Autosave::after_tick(const World& world) {
    // A rest always writes, since the player looks for the word that it has.
    if (std::exchange(due_, false)) save(world, std::exchange(rested_, false));
}

void Autosave::finish(const World& world) {
    save(world, false);
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !waiting_ && !writing_; });
}

std::vector<Autosave::Message> Autosave::take_messages() {
    const std::lock_guard lock(mutex_);
    return std::exchange(messages_, {});
}

void Autosave::save(const World& world, bool even_unchanged) {
    SavedGame now = saved_from(saved_, level_, world);
    const std::lock_guard lock(mutex_);
    if (now == saved_ && !behind_ && !even_unchanged) return;
    saved_ = now;
    waiting_ = std::move(now);
    changed_.notify_all();
}

void Autosave::write_until_closed() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return waiting_ || closed_; });
        if (!waiting_) return;
        const SavedGame game = *std::exchange(waiting_, std::nullopt);
        writing_ = behind_ = true;
        lock.unlock();
        const Result<> written = store_.write(save_text(game));
        lock.lock();
        writing_ = false;
        behind_ = !written;
        messages_.push_back(written ? Message{SaveNews::saved} : failure(written.error()));
        changed_.notify_all();
    }
}

}  // namespace tidefold
