#pragma once

#include <array>
#include <cstdint>

#include "tidefold/core/spring.hpp"
#include "tidefold/simulation/paper/sheet_pose.hpp"

namespace tidefold {

/// One sheet of paper, from where it lies until it has blown away.
class PaperSheet {
public:
    enum class Stage : std::uint8_t { lying, peeling, slipping, flying, gone };

    static constexpr float peel_angle = radians(34);
    static constexpr float peel_s = 0.3f;
    static constexpr float chase_s = 0.3f;  // the time constant with which it takes up the air's velocity
    static constexpr float rock_m = 0.3f;
    static constexpr float rock_s = 2.1f;
    static constexpr float bank_angle = radians(40);
    static constexpr float most_curl = radians(110);

    /// What it meets in one step.
    struct Weather {
        Vec3 air{0};     // in metres a second, with any updraught
        float stir = 0;  // from 0 to 1: how hard the air plucks at its corners
        float time_s = 0;
        float elapsed_s = 0;
    };

    /// `seed` chooses its own rhythm, and which way it swings and spins.
    PaperSheet(const SheetPose& home, bool pasted, std::uint64_t seed);

    /// Starts to lift it, about the edge that lies furthest along `downwind`.
    void tear(const Vec3& downwind);
    void step(const Weather& weather, const Surroundings& surroundings);
    void vanish() { stage_ = Stage::gone; }
    void put_back();

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] bool is_loose() const { return stage_ != Stage::lying && stage_ != Stage::gone; }
    [[nodiscard]] bool is_pasted() const { return pasted_; }
    [[nodiscard]] const SheetPose& pose() const { return pose_; }
    [[nodiscard]] const SheetPose& home() const { return home_; }
    /// Of its left or its right loose corner, in radians from flat.
    [[nodiscard]] float curl(std::size_t corner) const { return glm::clamp(curls_[corner].value, 0.0f, most_curl); }

private:
    void flutter(const Weather& weather);
    [[nodiscard]] SheetPose peeled() const;
    [[nodiscard]] SheetPose slipped(const Weather& weather);
    [[nodiscard]] SheetPose flown(const Weather& weather);
    [[nodiscard]] Vec3 chase(const Vec3& air, float elapsed_s);
    void enter(Stage stage);

    SheetPose home_;
    bool pasted_;
    float rhythm_ = 0;  // from 0 to 1
    float swing_yaw_ = 0;
    float spin_ = 0;  // radians a second

    Stage stage_ = Stage::lying;
    float stage_s_ = 0;
    SheetPose pose_;
    std::array<Spring<float>, 2> curls_{};
    Vec3 to_hinge_{0};  // from its centre, at home
    Vec3 swing_{0};     // the level direction that it rocks along
    Vec3 velocity_{0};  // apart from its rocking
    Mat3 freed_axes_{1};
};

}  // namespace tidefold
