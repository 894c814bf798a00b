#include "tidefold/simulation/rope/chain.hpp"

#include <algorithm>
#include <cassert>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

/// Allows for a node that speeds up, or is pulled, before walls are next looked for.
constexpr float wall_margin_m = 0.12f;

}  // namespace

Chain::Chain(const ChainSettings& settings) : settings_(settings), nodes_(settings.nodes) {
    assert(settings.nodes >= 2);
}

void Chain::lay(const Vec3& pin, const Vec3& direction) {
    Vec3 position = pin;
    for (Node& node : nodes_) {
        node = {.position = position, .before = position};
        position += direction * link_m();
    }
}

void Chain::carry(const Mat4& move) {
    for (Node& node : nodes_) {
        node.position = transform_point(move, node.position);
        node.before = transform_point(move, node.before);
    }
}

void Chain::find_walls(const Surroundings& surroundings, const Filter& filter, float thickness_m, float ahead_s) {
    const Vec3 pin = nodes_.front().position;
    for (Node& node : nodes().subspan(1)) {
        const float travel_m = glm::distance(node.position, node.before) / last_step_s_ * ahead_s;
        const float radius_m = thickness_m + wall_margin_m + travel_m;
        node.wall_normal = Vec3(0);
        node.wall_offset = 0;
        const auto overlap = overlap_sphere(surroundings, node.position, radius_m, filter);
        if (!overlap) continue;
        const float face_offset = glm::dot(node.position, overlap->normal) - (radius_m - overlap->depth_m);
        // A node that has got behind a face is left free, so that the pin can draw it back.
        if (glm::dot(pin, overlap->normal) < face_offset) continue;
        node.wall_normal = overlap->normal;
        node.wall_offset = face_offset + thickness_m;
    }
}

void Chain::step(const Vec3& pin, std::span<const ChainObstacle> obstacles, float elapsed_s) {
    if (elapsed_s <= 0) return;
    coast(elapsed_s);
    nodes_.front().position = pin;
    for (int iteration = 0; iteration < settings_.iterations; ++iteration) relax_links();
    keep_clear(obstacles);
}

void Chain::coast(float elapsed_s) {
    const float drag = approach_share(elapsed_s, settings_.air_half_life_s);
    for (Node& node : nodes_) {
        Vec3 velocity = glm::mix((node.position - node.before) / last_step_s_, node.air_velocity, drag);
        velocity.y -= settings_.gravity * elapsed_s;
        node.before = node.position;
        node.position += velocity * elapsed_s;
    }
    last_step_s_ = elapsed_s;
}

void Chain::relax_links() {
    const float link = link_m();
    for (std::size_t index = 1; index < nodes_.size(); ++index) {
        Vec3& upper = nodes_[index - 1].position;
        Vec3& lower = nodes_[index].position;
        const float length_m = std::clamp(glm::distance(lower, upper), link * (1 - settings_.gathers), link);
        const Vec3 excess = lower - upper - normalize_or(lower - upper, -world_up) * length_m;
        const float upper_share = index == 1 ? 0.0f : 0.5f;
        upper += excess * upper_share;
        lower -= excess * (1 - upper_share);
    }
}

void Chain::keep_clear(std::span<const ChainObstacle> obstacles) {
    const Vec3 pin = nodes_.front().position;
    float reach_m = 0;
    for (Node& node : nodes().subspan(1)) {
        // A few iterations cannot carry a jerk down the whole chain, so no node may be further than its share of it.
        reach_m += link_m();
        const float distance_m = glm::distance(node.position, pin);
        if (distance_m > reach_m) node.position = glm::mix(pin, node.position, reach_m / distance_m);

        for (const ChainObstacle& obstacle : obstacles) node.position = obstacle.pushed_out(node.position);
        const float sunk_m = node.wall_offset - glm::dot(node.position, node.wall_normal);
        if (sunk_m > 0) {
            node.position += node.wall_normal * sunk_m;
            // Being put out of a wall must not throw it off.
            node.before += node.wall_normal * glm::dot(node.position - node.before, node.wall_normal);
        }
    }
}

}  // namespace tidefold
