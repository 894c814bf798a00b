#pragma once

#include <span>
#include <vector>

#include "tidefold/simulation/rope/chain.hpp"

namespace tidefold {

/// A compliance is the stretch, in metres, that a pull of one newton makes in a point of one kilogram. With it, how
/// stiff the cloth is does not depend on the length of a step.
struct ClothSettings {
    float stretch_compliance = 0;
    float bend_compliance = 0.004f;
    float cut_compliance = 0.012f;   // of the pull back to the shape that it was cut to, which also undoes tangles
    float stray = 0.6f;              // the furthest that a point gets from that shape, as a share of the cloth above it
    float gravity = 15;              // m/s²
    float air_half_life_s = 0.17f;   // how soon it takes on the air's speed
    float body_half_life_s = 0.13f;  // how soon it takes on its wearer's
};

/// What a cloth meets in one step.
struct ClothScene {
    Mat4 anchor{1};  // of what it hangs from, at the end of the step
    std::span<const ChainObstacle> obstacles;
    std::span<const Vec3> air_velocities;  // one for each column, or none for still air
    Vec3 floor_point{0, -1e9f, 0};
    Vec3 floor_normal{0, 1, 0};
};

/// A sheet that hangs from its first row, by extended position-based dynamics in small steps of one pass each.
class Cloth {
public:
    static constexpr float longest_substep_s = 1.0f / 240;

    /// `cut` is its points at rest in the anchor's frame, in rows of `columns` from the top. It starts there, still.
    Cloth(const ClothSettings& settings, std::vector<Vec3> cut, int columns, const Mat4& anchor);

    /// Moves it as a whole, without a swing.
    void carry(const Mat4& move);
    /// A step may have any length. Of one that is over a quarter of a second, the rest is skipped.
    void step(const ClothScene& scene, float elapsed_s);

    [[nodiscard]] std::span<const Vec3> points() const { return points_; }
    [[nodiscard]] int columns() const { return static_cast<int>(columns_); }

private:
    struct Thread {
        std::uint32_t upper = 0;
        std::uint32_t lower = 0;
        float length_m = 0;
        bool bends = false;  // it resists being shortened, softly, rather than being stretched
    };

    void coast(std::span<const Vec3> air_velocities, float elapsed_s);
    void pull_threads(float elapsed_s);
    void keep_clear(const ClothScene& scene);

    ClothSettings settings_;
    std::size_t columns_;
    Mat4 anchor_;
    std::vector<Vec3> cut_;
    std::vector<Vec3> worn_;  // the cut, at the anchor
    std::vector<Vec3> points_;
    std::vector<Vec3> before_;
    std::vector<Vec3> velocities_;
    std::vector<float> drops_m_;  // along the cloth, from the top of each point's column
    std::vector<Thread> threads_;
};

}  // namespace tidefold
