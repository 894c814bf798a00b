#pragma once

#include <functional>
#include <optional>

#include "support/yard.hpp"
#include "tidefold/view/figure/performer.hpp"
#include "tidefold/view/snapshot.hpp"

namespace tidefold {

/// The Ferrier on the real mover, drawn at any frame rate.
class Puppet {
public:
    /// Says what the body tries in a tick, and may move the yard's platforms.
    using Script = std::function<Intent(float time_s)>;

    Puppet(Yard& yard, const Vec3& feet, float yaw = -pi / 2) : yard_(yard) {
        world_.hero = {.feet = feet, .yaw = yaw};
        for (int tick = 0; tick < 30; ++tick) step_body(world_.hero, {}, yard.surroundings(), mover_);
        world_.solids = yard.moving;
        previous_ = world_;
        shown_.emplace(world_, world_, 1.0f);
        ferrier.emplace(style, creature, FigureCue{.body = world_.hero}, yard.surroundings());
    }

    void play(float seconds, float frames_per_s, const Script& script, const std::function<void()>& each_frame = {}) {
        for (int frame = 0; frame < std::lround(seconds * frames_per_s); ++frame) {
            ticks_ += static_cast<double>(ticks_per_second) / frames_per_s;
            while (world_.tick < ticks_ - 1e-6) tick(script(static_cast<float>(world_.tick) * tick_s));
            const Snapshot now(previous_, world_, static_cast<float>(ticks_ - world_.tick + 1));
            carried = now.carried_since(*shown_, now.hero);
            Surroundings surroundings = yard_.surroundings();
            surroundings.moving = now.solids;
            ferrier->advance({.body = now.hero, .carried = carried, .pushing = world_.pushing, .dying = dying},
                             surroundings, now.seconds_since(*shown_));
            shown_ = now;
            if (each_frame) each_frame();
        }
    }

    [[nodiscard]] const Vec3& at(BoneName bone) const { return ferrier->skeleton()[bone].position; }
    [[nodiscard]] Lamp lamp() const {
        std::vector<Lamp> lamps;
        ferrier->add_lamps(lamps);
        return lamps.at(0);
    }
    [[nodiscard]] const Body& body() const { return shown_->hero; }

    Creature creature = load_creature("ferrier", TIDEFOLD_SOURCE_DIR "/content").value();
    FigureStyle style = load_figure_style(TIDEFOLD_SOURCE_DIR "/content/figures/ferrier.toml", creature).value();
    std::optional<Performer> ferrier;
    Mat4 carried{1};  // in the last frame
    bool dying = false;

private:
    void tick(const Intent& intent) {
        previous_ = world_;
        ++world_.tick;
        world_.solids = yard_.moving;
        const StepReport report = step_body(world_.hero, intent, yard_.surroundings(), mover_);
        world_.pushing = report.pushing != no_solid;
        if (report.jumped) ferrier->jump();
        if (report.grabbed) ferrier->catch_ledge();
        if (report.folded) ferrier->raise_lantern(0.3f);
    }

    Yard& yard_;
    MoverTuning mover_;
    World previous_;
    World world_;
    double ticks_ = 0;
    std::optional<Snapshot> shown_;
};

}  // namespace tidefold
