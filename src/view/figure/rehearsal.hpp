#pragma once

#include <memory>
#include <string>

#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/view/figure/cast.hpp"
#include "tidefold/view/figure/slide_meter.hpp"

namespace tidefold {

/// One creature alone on content/stages/rehearsal.toml, doing one thing by the real rules and posed by a real cast.
/// It faces along +X.
class Rehearsal {
public:
    struct Call {
        std::string creature;
        std::string action;  // one of `gaits`, or moves joined by "+", each begun as soon as it may be
        std::string place;   // one of the stage's views; by default, the first
        bool flat = false;
    };

    static constexpr std::array<std::string_view, 11> gaits{"stand",  "alert",  "guard", "dormant", "walk",  "run",
                                                            "sprint", "strafe", "back",  "jump",    "flinch"};

    /// What an animal can be shown doing. In the second, the Ferrier comes up beside it while it feeds.
    static constexpr std::array<std::string_view, 2> pastimes{"graze", "notice"};

    /// It comes ready to show the action's first tick, and in a gait it has got up to speed.
    [[nodiscard]] static Result<std::unique_ptr<Rehearsal>> create(const Call& call,
                                                                   const std::filesystem::path& content);

    /// One tick, and `frames` frames of it.
    void advance(int frames = 1);

    /// A whole move and its settling, or a few strides.
    [[nodiscard]] int usual_ticks() const { return usual_ticks_; }
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Creature& creature() const { return level_.creatures.back(); }
    [[nodiscard]] const World& world() const { return world_; }
    /// Also its place among the figures that the cast builds.
    [[nodiscard]] FighterId id() const { return level_.creatures.size() == 1 && !is_animal_ ? the_ferrier : 1; }
    [[nodiscard]] Cast& cast() { return *cast_; }
    [[nodiscard]] const Performer& performer() const;
    [[nodiscard]] const SlideMeter& slide() const { return slide_; }

private:
    Rehearsal() = default;

    [[nodiscard]] Result<> read_action(const std::string& action);
    [[nodiscard]] Result<> enter_creature(const Call& call, const Spawn& place, const std::filesystem::path& content);
    void enter_animal(const Call& call, const Spawn& place);
    void enter(const Spawn& place);
    [[nodiscard]] Orders orders();
    void show(const World& previous, float blend);

    Level level_;
    World world_;
    GameEvents events_;
    std::unique_ptr<Cast> cast_;
    std::optional<Snapshot> shown_;
    SlideMeter slide_;
    std::string gait_;
    std::vector<int> moves_;  // yet to begin, last first
    bool is_animal_ = false;
    bool folds_ = false;
    int tick_ = 0;  // below 0 while it gets ready
    int usual_ticks_ = 0;
};

}  // namespace tidefold
