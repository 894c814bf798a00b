#pragma once

#include <span>
#include <vector>

#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

struct ChainSettings {
    int nodes = 12;  // at least 2; the first is pinned
    float length_m = 1.5f;
    int iterations = 4;
    float gravity = 9.8f;           // m/s²
    float air_half_life_s = 0.15f;  // how soon it takes on the air's speed: short for cloth, long for wire
    float gathers = 0;              // the share by which a link can shorten: cloth crumples where wire would stand
};

/// Everything within `radius_m` of a segment. Chains and cloth stay outside it.
struct ChainObstacle {
    Vec3 from{0};
    Vec3 to{0};
    float radius_m = 0;

    /// The nearest point that is not inside it.
    [[nodiscard]] Vec3 pushed_out(const Vec3& point) const {
        const Vec3 axis = to - from;
        const Vec3 nearest = from + axis * saturate(glm::dot(point - from, axis) / (length_squared(axis) + 1e-12f));
        if (length_squared(point - nearest) >= square(radius_m)) return point;
        return nearest + normalize_or(point - nearest, {1, 0, 0}) * radius_m;
    }
};

/// A Verlet chain that hangs from its first node: a scarf, a vine, a lantern's handle.
class Chain {
public:
    struct Node {
        Vec3 position{0};
        Vec3 before{0};
        Vec3 air_velocity{0};  // the owner sets it between steps
        Vec3 wall_normal{0};   // of the nearest solid face, or zero
        float wall_offset = 0;
    };

    explicit Chain(const ChainSettings& settings);

    /// Lays it straight and still.
    void lay(const Vec3& pin, const Vec3& direction);
    /// Moves it as a whole, without a swing.
    void carry(const Mat4& move);
    /// Finds the solid faces that the next `ahead_s` of steps could meet, and will keep `thickness_m` from them.
    void find_walls(const Surroundings& surroundings, const Filter& filter, float thickness_m, float ahead_s);
    /// Steps may differ in length. Keep them to about 1/120 s.
    void step(const Vec3& pin, std::span<const ChainObstacle> obstacles, float elapsed_s);

    [[nodiscard]] std::span<Node> nodes() { return nodes_; }
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }

private:
    [[nodiscard]] float link_m() const { return settings_.length_m / static_cast<float>(nodes_.size() - 1); }
    void coast(float elapsed_s);
    void relax_links();
    void keep_clear(std::span<const ChainObstacle> obstacles);

    ChainSettings settings_;
    std::vector<Node> nodes_;
    float last_step_s_ = tick_s;
};

}  // namespace tidefold
