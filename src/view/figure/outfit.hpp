#pragma once

#include <optional>
#include <vector>

#include "tidefold/geometry/model.hpp"
#include "tidefold/view/figure/figure_style.hpp"

namespace tidefold {

/// What hangs from a body and moves by itself: its cloths, its strands and a lantern.
class Outfit {
public:
    /// What the body that wears it is doing.
    struct Wearer {
        Vec3 velocity{0};
        Vec3 floor_point{0};
        Vec3 floor_normal{0};  // zero in the air
        float yaw = 0;
        float time_s = 0;
        float lantern_hooked = 0;  // 0 in the hand, 1 on the belt

        /// The nearest point that is at least `height_m` above the floor.
        [[nodiscard]] Vec3 over_floor(const Vec3& point, float height_m) const {
            return point + floor_normal * glm::max(0.0f, height_m - glm::dot(point - floor_point, floor_normal));
        }
    };

    /// The style must outlive it.
    Outfit(const FigureStyle& style, const Skeleton& skeleton);

    void carry(const Mat4& move);
    /// Once a frame, before the steps of the next `ahead_s`.
    void find_walls(const Surroundings& surroundings, bool flat, float ahead_s);
    /// Sets the lantern's bone. Keep steps to about 1/120 s.
    void step(Skeleton& skeleton, const Wearer& wearer, float elapsed_s);

    /// Adds to a mesh whose vertices are measured from `origin`.
    void build(const Skeleton& skeleton, const Vec3& origin, Mesh& mesh) const;
    void add_lamps(const Skeleton& skeleton, float time_s, std::vector<Lamp>& lamps) const;

    [[nodiscard]] std::span<const Cloth> cloths() const { return cloths_; }
    [[nodiscard]] std::span<const Chain> strands() const { return strands_; }

private:
    void swing_lantern(Skeleton& skeleton, const Wearer& wearer, std::span<const ChainObstacle> obstacles,
                       float elapsed_s);

    const FigureStyle* style_;
    std::vector<Cloth> cloths_;
    std::vector<Chain> strands_;
    std::optional<Chain> lantern_;  // only where a lamp or a shape is on its bone
};

}  // namespace tidefold
