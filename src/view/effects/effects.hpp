#pragma once

#include <vector>

#include "tidefold/core/random.hpp"
#include "tidefold/render/frame.hpp"
#include "tidefold/render/particles.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/view/effects/jolts.hpp"
#include "tidefold/view/effects/spill.hpp"
#include "tidefold/view/snapshot.hpp"

namespace tidefold {

class Waters;

/// Answers events with particles, trails, flashes, shake and rumble. It runs on the world's clock, so it slows with a
/// fold and stands still in a pause, and it draws from a random stream of its own.
class Effects {
public:
    /// Past this many, the oldest that do not last make way.
    static constexpr std::size_t most_playing = 256;

    /// The level and any `waters` must outlive it, and it must outlive the last delivery of `events`.
    Effects(const Level& level, Feedback feedback, GameEvents& events, Waters* waters = nullptr);
    Effects(const Effects&) = delete;
    Effects& operator=(const Effects&) = delete;

    /// Once a frame, after its events are delivered. After a `cut`, nothing is left of what came before.
    void update(const Snapshot& shown, const World& world, bool cut);

    /// Until the next update.
    void show_once(std::span<const Emission> emissions) {
        frame_.emissions.insert(frame_.emissions.end(), emissions.begin(), emissions.end());
    }

    /// Sets a fighter's flash, whether it is out of the flat fight, and an enemy's bulk.
    void dress(Figure& figure, FighterId id) const;
    [[nodiscard]] const ParticleFrame& particles() const { return frame_; }
    [[nodiscard]] std::span<const Lamp> lamps() const { return lamps_; }
    /// Those of the last update.
    [[nodiscard]] std::span<const Spill> spills() const { return spills_; }
    [[nodiscard]] Vec2 shake() const { return shake_.offset(now_s_) * feedback_.comfort.shake; }
    /// The speeds of a pad's heavy and light motors, from 0 to 1.
    [[nodiscard]] Vec2 rumble() const { return glm::min(rumble_.motors(now_s_) * feedback_.comfort.rumble, 1.0f); }

private:
    struct Playing {
        Emission emission;
        const Answer* answer;
        Cue cue;
        double started_s;
        bool flashes;

        [[nodiscard]] bool is_lasting() const { return lasts(cue.occasion) && emission.stopped_s == infinity; }
    };

    /// An effect that the level places.
    struct Fixture {
        Emission emission;
        Showing showing;
        double started_s = 0;
        bool present = true;
        Vec3 home{0};
    };

    struct Dress {
        Flash flash;
        double flash_ends_s = 0;
        float aside = 0;
    };

    /// On the top of the water, if the point is in some.
    [[nodiscard]] Vec3 afloat(const Vec3& point) const;
    [[nodiscard]] float drop_from(const Vec3& point, const Surroundings& surroundings) const;
    void forget();
    void answer_events(const Snapshot& shown, const World& world);
    void answer_what_lasts(const Snapshot& shown, const World& world, double started_s);
    void give(const Answer& answer, const Cue& cue, const Snapshot& shown, double started_s);
    void place(Playing& playing, const Snapshot& shown) const;
    void move_on(const Snapshot& shown, float elapsed_s);
    void switch_placed(const Snapshot& shown, const World& world, bool cut);
    void stand_aside(const World& world, float ease);
    void show(const Emission& emission, bool flashes);
    void fill_frame(const Snapshot& shown);

    const Level& level_;
    Feedback feedback_;
    Waters* waters_;
    std::vector<Fixture> placed_;
    std::vector<Cue> heard_;
    std::vector<Playing> playing_;
    std::vector<Dress> dress_;  // for each fighter
    Random random_;
    Shake shake_;
    Rumble rumble_;
    FlashLimit flash_limit_;
    double now_s_ = 0;

    ParticleFrame frame_;
    std::vector<Lamp> lamps_;
    std::vector<Spill> spills_;
};

}  // namespace tidefold
