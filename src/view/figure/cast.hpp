#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "tidefold/render/frame.hpp"
#include "tidefold/view/figure/performer.hpp"
#include "tidefold/view/figure/wildlife.hpp"
#include "tidefold/view/snapshot.hpp"

namespace tidefold {

/// The figures of the Ferrier, and of the enemies and animals in view. Nothing flows back to the world.
class Cast {
public:
    /// Reads figures/NAME.toml for each of the level's creatures. The level must outlive the cast, and the cast the
    /// last delivery of `events`.
    [[nodiscard]] static Result<std::unique_ptr<Cast>> create(const Level& level, GameEvents& events,
                                                              const std::filesystem::path& content);

    /// `now` lies between the two worlds. With no `earlier` snapshot it is a cut, and everybody starts settled.
    void advance(const World& previous, const World& current, const Snapshot& now, const Snapshot* earlier,
                 const Audience& audience);

    /// Builds a mesh for each figure, the Ferrier's first and the animals' last. They last until the next call.
    [[nodiscard]] std::span<Figure> build();
    /// These two go with what was last built. Animals are not fighters.
    [[nodiscard]] std::span<const FighterId> fighters() const { return built_ids_; }
    [[nodiscard]] std::span<const Lamp> lamps() const { return lamps_; }

    /// Null for one that is out of view. The Ferrier never is, after the first `advance`.
    [[nodiscard]] Performer* find(FighterId id) {
        return id < std::ssize(performers_) ? performers_[id].get() : nullptr;
    }
    [[nodiscard]] const Wildlife& wildlife() const { return wildlife_; }

private:
    Cast(const Level& level, Wildlife wildlife) : level_(level), wildlife_(std::move(wildlife)) {}

    void listen(GameEvents& events);
    [[nodiscard]] bool is_shown(FighterId id, const World& previous, const World& current, const Snapshot& now,
                                const Audience& audience) const;
    [[nodiscard]] FigureCue cue_of(FighterId id, const World& previous, const World& current,
                                   const Snapshot& now) const;

    const Level& level_;
    FigureStyles styles_;
    std::vector<std::unique_ptr<Performer>> performers_;  // by id
    Wildlife wildlife_;
    Audience audience_;
    std::vector<Mesh> meshes_;
    std::vector<Figure> figures_;
    std::vector<FighterId> built_ids_;
    std::vector<Lamp> lamps_;
};

}  // namespace tidefold
