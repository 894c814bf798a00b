// A planted foot never moves, unless what it stands on does. All else gives way to that.
#pragma once

#include <functional>
#include <optional>

#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/view/figure/physique.hpp"

namespace tidefold {

struct GaitTuning {
    float walk_steps_per_s = 2.1f;
    float steps_per_m = 0.23f;  // added for each m/s
    float settle_steps_per_s = 4.2f;
    float stance_m = 0.88f;  // the furthest that the body passes over a planted foot
    float walk_lift_m = 0.09f;
    float run_lift_m = 0.3f;
    float run_from_speed = 1.5f;
    float run_at_speed = 5;

    void describe(Fields& fields);
};

/// The ground within `reach_m` straight below a point.
using GroundFinder = std::function<std::optional<Hit>(const Vec3& from, float reach_m)>;

/// Walks and runs on two feet, at whatever speed and in whatever direction the body goes.
class Gait {
public:
    struct Walker {
        Vec3 root{0};
        Vec3 velocity{0};     // level, over what it stands on
        float steepness = 0;  // of its way, up or down
        float yaw = 0;
        std::array<Vec3, 2> stance{};  // from the root to where each toe would rest
    };

    explicit Gait(const GaitTuning& tuning) : tuning_(tuning) {}

    /// Plants both feet where they would rest.
    void stand(const Walker& walker, const GroundFinder& ground);
    /// Takes over feet that have been in the air. At a run, the trailing one swings on.
    void touch_down(const Walker& walker, const std::array<FootPlace, 2>& feet, const GroundFinder& ground);
    void advance(const Walker& walker, const GroundFinder& ground, float elapsed_s);
    /// Moves the feet with what they stand on.
    void carry(const Mat4& move);

    [[nodiscard]] const FootPlace& foot(Side side) const { return feet_[side].place; }
    [[nodiscard]] bool planted(Side side) const { return feet_[side].swing_span == 0; }
    /// From 0 up to 1. The left foot lands at 0 and the right at a half.
    [[nodiscard]] float phase() const { return phase_; }
    /// The share of a cycle that each foot is down.
    [[nodiscard]] float duty() const { return stride_.duty; }
    /// 0 at a walk and 1 at a run.
    [[nodiscard]] float running() const { return stride_.running; }

private:
    struct Stride {
        bool moving = false;
        float cycle_s = 1;
        float duty = 0.5f;
        float running = 0;
    };
    struct Foot {
        FootPlace place;
        float ground_dip = 0;  // the slope along the foot
        float swing_span = 0;  // in cycles; 0 while planted
        float swung = 0;       // from 0 to 1
        FootPlace lifted;      // as it left the ground, with the toe measured from the root
        float ground_m = 0;    // under the swinging foot, above the root, smoothed
    };

    [[nodiscard]] Stride stride_of(const Walker& walker) const;
    [[nodiscard]] float phase_of(Side side) const;
    [[nodiscard]] float misplacement_m(Side side, const Walker& walker) const;
    void wake(const Walker& walker);
    void bear(Side side, const Walker& walker);
    void lift(Side side, const Walker& walker);
    void swing(Side side, const Walker& walker, const GroundFinder& ground, float elapsed_s);
    void plant(Side side, const Walker& walker, const GroundFinder& ground);

    GaitTuning tuning_;
    std::array<Foot, 2> feet_;
    Stride stride_;
    float phase_ = 0;

    bool resting_ = true;
};

}  // namespace tidefold
