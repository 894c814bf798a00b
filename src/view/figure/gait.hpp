// A planted foot never moves, unless what it stands on does. All else gives way to that.
#pragma once

#include <functional>
#include <optional>

#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/view/figure/physique.hpp"

namespace tidefold {

/// The defaults are a person's.
struct GaitTuning {
    float walk_steps_per_s = 2.1f;
    float steps_per_m = 0.23f;  // added for each m/s
    float settle_steps_per_s = 4.2f;
    float stance_m = 0.88f;  // the furthest that the body passes over a planted foot
    float walk_lift_m = 0.09f;
    float run_lift_m = 0.3f;
    float walk_curl = 0;  // how far a foot points down as it is carried through
    float bob_m = 0.04f;
    float run_from_speed = 1.5f;
    float run_at_speed = 5;
    float gallop_from_speed = 5;

    /// The same for legs that are `size` times as long: like a pendulum, a longer one swings more slowly.
    [[nodiscard]] GaitTuning scaled(float size) const;

    void describe(Fields& fields);
};

/// The ground within `reach_m` straight below a point.
using GroundFinder = std::function<std::optional<Hit>(const Vec3& from, float reach_m)>;

/// Walks and runs on two feet, or walks, trots and gallops on four, at whatever speed and in whatever direction the
/// body goes.
class Gait {
public:
    struct Walker {
        Vec3 root{0};
        Vec3 velocity{0};     // level, over what it stands on
        float steepness = 0;  // of its way, up or down
        float yaw = 0;
        std::array<Vec3, most_feet> stance{};                 // from the root to where each toe would rest
        std::array<std::optional<FootPlace>, most_feet> led;  // a foot that a pose holds off the ground
        bool grounded = true;
        bool keeps_time = true;  // if not, as in a move with footwork of its own, a foot steps only when it must
    };

    Gait(const GaitTuning& tuning, const Physique& physique);

    /// Plants every foot where it would rest.
    void stand(const Walker& walker, const GroundFinder& ground);
    /// Takes over feet that have been in the air. At a run, the trailing ones swing on.
    void touch_down(const Walker& walker, const GroundFinder& ground);
    void advance(const Walker& walker, const GroundFinder& ground, float elapsed_s);
    /// Begins a step. Call it for a planted foot that its leg can no longer reach.
    void lift(int foot, const Walker& walker);
    /// For a foot that is not planted, and that its leg has only `reached` so near: keeps it out of the ground there.
    void draw_in(int foot, const Vec3& reached, const Walker& walker, const GroundFinder& ground);
    /// Moves the feet with what they stand on.
    void carry(const Mat4& move);

    [[nodiscard]] const FootPlaces& feet() const { return places_; }
    [[nodiscard]] bool planted(int foot) const { return feet_[foot].doing == Doing::bearing; }
    /// From 0 up to 1. The left foot lands at 0, and but for a gallop the right lands at a half.
    [[nodiscard]] float phase() const { return phase_; }
    /// The share of a cycle that each foot is down.
    [[nodiscard]] float duty() const { return stride_.duty; }
    /// 0 at a walk, and 1 at a run or a trot.
    [[nodiscard]] float running() const { return stride_.running; }
    [[nodiscard]] float galloping() const { return stride_.galloping; }
    /// How far the ground under a foot is above the root.
    [[nodiscard]] float ground_m(int foot) const { return feet_[foot].ground_m; }

private:
    enum class Doing : std::uint8_t { bearing, swinging, led };

    struct Stride {
        bool moving = false;
        float cycle_s = 1;
        float duty = 0.5f;
        float running = 0;
        float galloping = 0;
    };
    struct Foot {
        Doing doing = Doing::bearing;
        float ground_dip = 0;  // the slope along the foot
        float swing_span = 0;  // in cycles; 0 for a quick step out of time
        float swung = 0;       // from 0 to 1
        FootPlace lifted;      // as it left the ground, with the toe measured from the root
        float ground_m = 0;    // under it, above the root, smoothed
        float height_m = 0;    // above that ground, when it was last led
    };

    [[nodiscard]] Stride stride_of(const Walker& walker) const;
    [[nodiscard]] float landing_phase(int foot) const;
    [[nodiscard]] float phase_of(int foot) const { return glm::fract(phase_ - landing_phase(foot) + 1); }
    [[nodiscard]] float misplacement_m(int foot, const Walker& walker) const;
    /// The ground for a toe, which it first brings nearer the body if what is there is too high to step on, or if it
    /// `must_stand` and there is nothing, as past an edge.
    [[nodiscard]] std::optional<Hit> footing(Vec3& toe, const Vec3& root, bool must_stand,
                                             const GroundFinder& ground) const;
    void wake(const Walker& walker);
    void lead(int foot, const Walker& walker, const GroundFinder& ground, float elapsed_s);
    void bear(int foot, const Walker& walker);
    void swing(int foot, const Walker& walker, const GroundFinder& ground, float elapsed_s);
    void plant(int foot, const Walker& walker, const GroundFinder& ground);

    GaitTuning tuning_;
    int count_;
    float size_;
    FootPlaces places_;
    std::array<Foot, most_feet> feet_;
    Stride stride_;
    float phase_ = 0;
    bool resting_ = true;
};

}  // namespace tidefold
