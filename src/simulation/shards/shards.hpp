// Cosmetic shards, outside the collision world. Each keeps to one straight line over the ground, so the few rays that
// are cast along that line as it is thrown tell it all that it will ever meet.
#pragma once

#include <span>
#include <vector>

#include "tidefold/core/random.hpp"
#include "tidefold/geometry/cutting/fracture.hpp"
#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

/// What a shard's line crosses: one change of floor, and then a wall. Distances are from where it started.
struct ShardTrack {
    Vec3 start{0};
    Vec3 direction{1, 0, 0};
    float near_floor_m = 0;
    float edge_m = infinity;
    float far_floor_m = 0;
    float wall_m = infinity;
};

struct Shard {
    int shape = 0;  // whatever its thrower numbers it by
    Vec3 half_size{0};
    ShardTrack track;
    float travelled_m = 0;
    float speed = 0;
    float height_m = 0;  // of its centre, in the world
    float rise = 0;
    Vec4 turn{0, 0, 0, 1};  // a quaternion, with its real part last
    Vec3 spin{0};           // radians a second, about the world's axes
    float left_s = 0;
    bool settled = false;

    [[nodiscard]] Vec3 centre() const;
    /// From its box's own frame to the world. As its time runs out, it sinks.
    [[nodiscard]] Mat4 transform() const;
    [[nodiscard]] float visibility() const;
};

struct ShardBlow {
    Vec3 point{0};
    Vec3 velocity{0};
};

class Shards {
public:
    /// With more than this, the oldest go early.
    static constexpr std::size_t most = 400;

    /// Throws a shard for each box, which is placed from `origin`. They are numbered on from `first_shape`.
    void burst(std::span<const SnugBox> boxes, const Vec3& origin, int first_shape, const ShardBlow& blow,
               const Surroundings& surroundings);

    /// It is made for steps of a tick or less.
    void step(float elapsed_s);

    void clear() { shards_.clear(); }
    [[nodiscard]] std::span<const Shard> all() const { return shards_; }

private:
    std::vector<Shard> shards_;
    Random random_{1};
};

}  // namespace tidefold
