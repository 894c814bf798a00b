#include "tidefold/simulation/cloth/cloth.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr float longest_step_s = 0.25f;
/// Against its wearer. A leg that jumps into the cloth pushes it out, and must not throw it.
constexpr float fastest = 7;

/// With one pass to a substep the multiplier starts from nothing, and this is the share of an error that is mended.
float firmness(float compliance, float lightness, float elapsed_s) {
    return 1 / (lightness + compliance / square(elapsed_s));
}

}  // namespace

Cloth::Cloth(const ClothSettings& settings, std::vector<Vec3> cut, int columns, const Mat4& anchor)
    : settings_(settings),
      columns_(columns),
      anchor_(anchor),
      cut_(std::move(cut)),
      velocities_(cut_.size(), Vec3(0)),
      drops_m_(cut_.size()) {
    assert(columns >= 2 && cut_.size() % columns_ == 0);
    for (const Vec3& point : cut_) worn_.push_back(transform_point(anchor, point));
    points_ = before_ = worn_;
    const auto sew = [this](std::size_t upper, std::size_t lower, bool bends) {
        threads_.push_back({static_cast<std::uint32_t>(upper), static_cast<std::uint32_t>(lower),
                            glm::distance(cut_[upper], cut_[lower]), bends});
    };
    for (std::size_t index = columns_; index < cut_.size(); ++index) {
        sew(index - columns_, index, false);
        drops_m_[index] = drops_m_[index - columns_] + threads_.back().length_m;
        if (index >= 2 * columns_) sew(index - 2 * columns_, index, true);
        if (index % columns_ >= 1) sew(index - 1, index, false);
    }
}

void Cloth::carry(const Mat4& move) {
    anchor_ = move * anchor_;
    for (Vec3& point : points_) point = transform_point(move, point);
    for (Vec3& point : worn_) point = transform_point(move, point);
}

void Cloth::step(const ClothScene& scene, float elapsed_s) {
    if (elapsed_s <= 0) return;
    const float step_s = std::min(elapsed_s, longest_step_s);
    const int substeps = std::max(1, static_cast<int>(std::ceil(step_s / longest_substep_s - 0.01f)));
    const float substep_s = step_s / static_cast<float>(substeps);
    for (int left = substeps; left > 0; --left) {
        const Vec3 origin(anchor_[3]);
        anchor_ += (scene.anchor - anchor_) / static_cast<float>(left);
        const Vec3 wearer_velocity = (Vec3(anchor_[3]) - origin) / substep_s;
        coast(scene.air_velocities, substep_s);
        pull_threads(substep_s);
        // Obstacles are where the step leaves them, so meeting them every other substep is as good.
        if (left % 2 == 1) keep_clear(scene);
        for (std::size_t index = columns_; index < points_.size(); ++index) {
            const Vec3 own = (points_[index] - before_[index]) / substep_s - wearer_velocity;
            velocities_[index] = wearer_velocity + no_longer_than(own, fastest);
        }
    }
}

void Cloth::coast(std::span<const Vec3> air_velocities, float elapsed_s) {
    const float air_drag = approach_share(elapsed_s, settings_.air_half_life_s);
    const float body_drag = approach_share(elapsed_s, settings_.body_half_life_s);
    const float to_cut = firmness(settings_.cut_compliance, 1, elapsed_s);
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const Vec3 worn = transform_point(anchor_, cut_[index]);
        Vec3& point = points_[index];
        before_[index] = point;
        if (index < columns_) {
            point = worn;
        } else {
            Vec3 velocity = glm::mix(velocities_[index], (worn - worn_[index]) / elapsed_s, body_drag);
            const Vec3 air = air_velocities.empty() ? Vec3(0) : air_velocities[index % columns_];
            velocity = glm::mix(velocity, air, air_drag) - world_up * (settings_.gravity * elapsed_s);
            point += velocity * elapsed_s;
            point += (worn - point) * to_cut;
        }
        worn_[index] = worn;
    }
}

void Cloth::pull_threads(float elapsed_s) {
    const std::array stretch{firmness(settings_.stretch_compliance, 1, elapsed_s),
                             firmness(settings_.stretch_compliance, 2, elapsed_s)};
    const std::array bend{firmness(settings_.bend_compliance, 1, elapsed_s),
                          firmness(settings_.bend_compliance, 2, elapsed_s)};
    for (const Thread& thread : threads_) {
        const Vec3 apart = points_[thread.lower] - points_[thread.upper];
        const float length_m = std::max(glm::length(apart), 1e-6f);
        const bool upper_moves = thread.upper >= columns_;
        // Cloth gathers much more easily than it stretches.
        const float firm = (thread.bends || length_m < thread.length_m ? bend : stretch)[upper_moves ? 1 : 0];
        const Vec3 mend = apart * ((1 - thread.length_m / length_m) * firm);
        points_[thread.lower] -= mend;
        if (upper_moves) points_[thread.upper] += mend;
    }
}

void Cloth::keep_clear(const ClothScene& scene) {
    for (std::size_t index = columns_; index < points_.size(); ++index) {
        Vec3& point = points_[index];
        point = worn_[index] + no_longer_than(point - worn_[index], settings_.stray * drops_m_[index]);
        // One pass cannot carry a jerk down a whole column, so no point may be further from its top than the cloth is
        // long.
        const Vec3& top = points_[index % columns_];
        point = top + no_longer_than(point - top, drops_m_[index]);
        for (const ChainObstacle& obstacle : scene.obstacles) point = obstacle.pushed_out(point);
        point -= scene.floor_normal * std::min(0.0f, glm::dot(point - scene.floor_point, scene.floor_normal));
    }
}

}  // namespace tidefold
