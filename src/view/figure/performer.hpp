// The one posing system. Each step goes from what the rules say a body is doing, through key poses and springs, to
// feet on the ground, a weapon in the hand, and cloth.
#pragma once

#include <optional>
#include <vector>

#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/view/figure/outfit.hpp"
#include "tidefold/view/figure/ragdoll.hpp"

namespace tidefold {

/// What a body is doing in one frame.
struct FigureCue {
    Body body;        // blended between ticks
    Mat4 carried{1};  // how what it stands on or hangs from has moved since the last frame
    int move = no_move;
    int move_count = 0;               // tells a move from a repeat of itself
    float move_ticks = 0;             // blended too
    float charge = 0;                 // of a wind-up that is being held
    int stage = 1;                    // of a boss's fight
    std::optional<Vec3> foe;          // what it looks at
    std::optional<Posture> attitude;  // takes the place of its stand, and of its idle glances
    bool stopped = false;             // by a hit
    bool guarding = false;
    bool dormant = false;
    bool pushing = false;
    bool dying = false;  // by anything but a blow
    bool slain = false;
};

/// One body's pose and all that hangs from it. It only reads the world.
class Performer {
public:
    /// The mover keeps its feet this far above the floor.
    static constexpr float hover_m = 0.01f;

    /// Already settled, as if it had been so for `settle_s`. To cut, make a new one. The style and the creature must
    /// outlive it.
    Performer(const FigureStyle& style, const Creature& creature, const FigureCue& cue,
              const Surroundings& surroundings, float settle_s = 1);

    /// `elapsed_s` is game time, so it slows in a fold.
    void advance(const FigureCue& cue, const Surroundings& surroundings, float elapsed_s);

    void jump();
    void bump_head();
    void catch_ledge();
    void pull_lever();
    /// The lantern flares as it is raised, unless it `fails`.
    void raise_lantern(float hold_s, bool fails = false);
    /// A blow at a point in the world, travelling in `direction`. An ordinary one has a strength of 1.
    void flinch(const Vec3& point, const Vec3& direction, float strength);

    /// Replaces the mesh. Its vertices are measured from `position`, and its ids index the skin's materials.
    void build(Mesh& mesh) const;
    void add_lamps(std::vector<Lamp>& lamps) const { outfit_->add_lamps(skeleton_, time_s_, lamps); }
    [[nodiscard]] const Vec3& position() const { return place_.root; }
    /// How far it is shaken from its position while a blow holds it still.
    [[nodiscard]] Vec3 shudder() const;
    /// Since it collapsed, or came to the end of its dying.
    [[nodiscard]] float dead_s() const { return dead_s_; }

    [[nodiscard]] const FigureStyle& style() const { return *style_; }
    [[nodiscard]] const FigureCue& cue() const { return cue_; }
    [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
    [[nodiscard]] const Gait& gait() const { return gait_; }
    [[nodiscard]] const Outfit& outfit() const { return *outfit_; }

private:
    /// How a weapon gets from where it was to where it is wanted, when that changes from one thing to another.
    struct Wielding {
        int source = 0;
        Bone shown;  // these two are in the body's frame
        Bone gap;
        float gap_left = 0;  // from 1 to 0
    };
    /// Where the rules have a weapon, and how far it is to be drawn there rather than carried.
    struct RuledWeapon {
        Bone bone;
        float share = 0;
        int source = 0;
    };

    // performer.cpp
    [[nodiscard]] GroundFinder ground_finder(const Surroundings& surroundings) const;
    void carry(const Mat4& move);
    void feel_about(const Surroundings& surroundings, const GroundFinder& ground);
    void begin_move();
    void land(float speed);
    void step(const GroundFinder& ground, float elapsed_s);
    void pose(const GroundFinder& ground, float elapsed_s);
    void collapse(const Skeleton& before, float elapsed_s);
    [[nodiscard]] const KeyPoses* keys() const { return cue_.move == no_move ? nullptr : &style_->moves[cue_.move]; }
    [[nodiscard]] float phase(float ticks_ahead = 0) const;

    // performer_posture.cpp
    [[nodiscard]] Posture wanted_posture() const;
    [[nodiscard]] Posture own_posture() const;
    [[nodiscard]] Posture ground_posture() const;
    [[nodiscard]] Posture air_posture() const;
    void look_at_foe(Posture& posture) const;
    void add_stride(float elapsed_s);
    void add_flinch(float elapsed_s);

    // performer_limbs.cpp
    [[nodiscard]] Gait::Walker walker() const;
    void lead_feet(Gait::Walker& walker, const Posture& wanted, const Trunk& trunk, float elapsed_s);
    void stand_on_feet(const Trunk& trunk, const Gait::Walker& walker, const GroundFinder& ground, float elapsed_s);
    [[nodiscard]] RuledWeapon ruled_weapon(int weapon) const;
    void reach_for_weapons(Trunk& trunk, std::span<const RuledWeapon> ruled, float elapsed_s);
    [[nodiscard]] std::array<Vec3, 2> free_hands(const Mat3& facing, float elapsed_s);
    [[nodiscard]] Bone eased_weapon(int weapon, const Bone& wanted, const RuledWeapon& ruled, float elapsed_s);
    void hold_weapons(const Mat3& facing, std::span<const RuledWeapon> ruled, float elapsed_s);

    const FigureStyle* style_;
    const Creature* creature_;
    FigureCue cue_;
    float time_s_ = 0;
    float dead_s_ = 0;

    Vec3 velocity_{0};       // as seen, over what it stands on, and lightly smoothed
    Spring<Vec3> momentum_;  // trails the velocity: the gap between them is what the body leans into
    float climb_ = 0;        // rise over run, smoothed over a few stairs
    Spring<float> yaw_;
    Spring<float> legs_turn_;
    Spring<float> step_lag_m_;  // lets the body ride smoothly over a step
    Vec3 perch_{0};             // from the capsule's middle to the edge that holds it, when it overhangs one
    Vec3 floor_normal_{0};      // zero with no floor just below
    float clearance_m_ = 0;     // a capsule rides above a slope or a stair, on its round end
    float sag_m_ = 0;           // the same, smoothed: the figure is lowered by it
    float wall_ahead_m_ = infinity;

    PostureSprings springs_;
    Posture move_start_;  // what the move's keys leave from
    float tension_ = 0;   // 1 in a move, which stiffens the springs
    Spring<Vec3> tail_tip_;
    Spring<Vec3> flinch_;  // the push, as a place
    Spring<Vec3> head_flinch_;
    Spring<float> flinch_twist_;
    Vec3 last_blow_{0};
    float shudder_s_ = -1;  // since that blow, for as long as it holds the body still

    Gait gait_;
    std::array<std::optional<Vec3>, most_feet> foot_gaps_;  // from its pose to where a foot was, while it is led
    bool walking_ = true;
    bool left_leads_ = true;
    float stride_weight_ = 0;
    float idle_s_ = 0;
    float wary_left_s_ = 0;  // it stays alert for a while after an attack, with or without a foe
    float raise_left_s_ = 0;
    float flare_ = 0;                     // added to the lantern's glow
    float grip_ = 0;                      // on a ledge or a crate
    std::array<Vec3, 2> grip_offsets_{};  // from the root
    Vec3 lean_{0};                        // of the chest, after a weapon
    std::array<Wielding, most_weapons> wieldings_;
    Vec2 sink_m_{0};

    BodyPlace place_;
    Skeleton skeleton_;
    std::optional<Ragdoll> ragdoll_;
    std::optional<Outfit> outfit_;  // made once there is a pose to hang it on
};

}  // namespace tidefold
