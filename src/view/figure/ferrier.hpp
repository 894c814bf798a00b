#pragma once

#include <vector>

#include "tidefold/geometry/model.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/tuning.hpp"
#include "tidefold/simulation/rope/chain.hpp"
#include "tidefold/view/figure/coat_tails.hpp"
#include "tidefold/view/figure/ferrier_style.hpp"

namespace tidefold {

/// What the Ferrier is doing in one frame.
struct FerrierCue {
    Body body;        // blended between ticks
    Mat4 carried{1};  // how what they stand on or hang from has moved since the last frame
    bool pushing = false;
    bool dying = false;
};

/// The Ferrier's pose, cloth and lantern. It only reads the world.
class Ferrier {
public:
    /// Already settled, as if they had stood there for a while. To cut, make a new one.
    Ferrier(const FerrierStyle& style, const MoverTuning& mover, const FerrierCue& cue,
            const Surroundings& surroundings);

    /// `elapsed_s` is game time, so it slows in a fold.
    void advance(const FerrierCue& cue, const Surroundings& surroundings, float elapsed_s);

    void jump();
    void land(float speed);
    void bump_head();
    void catch_ledge();
    void pull_lever();
    /// The lantern flares as it is raised, unless it `fails`.
    void raise_lantern(float hold_s, bool fails = false);

    /// Replaces the mesh. Its vertices are measured from `position`, and its ids index `materials`.
    void build(Mesh& mesh) const;
    [[nodiscard]] static std::vector<Material> materials();
    [[nodiscard]] const Vec3& position() const { return place_.root; }
    [[nodiscard]] Lamp lamp() const;

    [[nodiscard]] const Joints& skeleton() const { return skeleton_; }
    [[nodiscard]] const Gait& gait() const { return gait_; }
    [[nodiscard]] const Chain& scarf() const { return scarf_; }

private:
    void carry(const Mat4& move);
    void feel_about(const Surroundings& surroundings, const GroundFinder& ground);
    void step(const GroundFinder& ground, float elapsed_s);
    [[nodiscard]] Posture wanted_posture() const;
    [[nodiscard]] Posture ground_posture() const;
    [[nodiscard]] Posture air_posture() const;
    [[nodiscard]] Gait::Walker walker() const;
    void add_stride(float elapsed_s);
    void place_feet(const GroundFinder& ground, float elapsed_s);
    void place_hands(float elapsed_s);

    void lay_cloth();
    void move_cloth(float elapsed_s);
    [[nodiscard]] Bone lantern() const;

    FerrierStyle style_;
    MoverTuning mover_;
    FerrierCue cue_;
    float time_s_ = 0;

    Vec3 velocity_{0};       // as seen, over what they stand on, and lightly smoothed
    Spring<Vec3> momentum_;  // trails the velocity: the gap between them is what the body leans into
    float climb_ = 0;        // rise over run, smoothed over a few stairs
    Spring<float> yaw_;
    Spring<float> step_lag_m_;  // lets the body ride smoothly over a step
    Vec3 perch_{0};             // from the capsule's middle to the edge that holds it, when it overhangs one

    float clearance_m_ = 0;  // a capsule rides above a slope or a stair, on its round end
    float sag_m_ = 0;        // the same, smoothed: the figure is lowered by it
    float wall_ahead_m_ = 1;

    PostureSprings springs_;
    Gait gait_;
    bool walking_ = true;
    bool left_leads_ = true;
    float stride_weight_ = 0;
    float idle_s_ = 0;
    float raise_left_s_ = 0;
    float flare_ = 0;  // added to the lantern's glow
    float grip_ = 0;
    std::array<Vec3, 2> grip_offsets_{};  // from the root
    BodyPlace place_;
    Joints skeleton_;

    CoatTails tails_;
    Chain scarf_;
    Chain scarf_end_;
    Chain lantern_;
};

}  // namespace tidefold
