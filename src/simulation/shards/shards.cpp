#include "tidefold/simulation/shards/shards.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float gravity = 15;
constexpr float fastest_push = 4;
constexpr float bounces_from = 1.8f;   // m/s downwards
constexpr float pressed_rise = -0.9f;  // keeps a toppling shard on the floor, and is too slow to bounce
constexpr float rebound = 0.36f;
constexpr float kept_in_a_bounce = 0.55f;
constexpr float grip_per_s = 14;
constexpr float topple_per_s = 9;
constexpr float lasts_s = 7;
constexpr float fading_s = 1.2f;
constexpr float step_m = 0.35f;

glm::quat quaternion_of(const Vec4& turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

Vec4 turn_of(const glm::quat& turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

ShardTrack survey(const Shard& shard, const Vec3& start, const Vec3& direction, const Surroundings& surroundings) {
    constexpr float deepest_m = 40;
    constexpr float level_m = 0.03f;
    constexpr int halvings = 4;
    const auto floor_at = [&](float along_m) {
        const auto hit = cast_ray(surroundings, start + direction * along_m, world_up * -deepest_m);
        return hit ? hit->point.y : start.y - 100 * deepest_m;
    };
    ShardTrack track{start, direction, floor_at(0)};
    const float drop_m = std::min(start.y - track.near_floor_m, deepest_m);
    const float flight_s = (shard.rise + std::sqrt(square(shard.rise) + 2 * gravity * drop_m)) / gravity;
    const float range_m = shard.speed * (1.4f * flight_s + 0.05f);

    // Over an edge it flies for longer, so walls are looked for further on than floors.
    const float sight_m = 2 * range_m + shard.half_size.x;
    if (const auto wall =
            cast_ray(surroundings, start + world_up * std::max(0.0f, step_m - drop_m), direction * sight_m)) {
        track.wall_m = std::max(0.0f, wall->share * sight_m - shard.half_size.z);
    }
    float near_m = 0;
    float far_m = std::min(range_m, track.wall_m);
    track.far_floor_m = floor_at(far_m);
    if (std::abs(track.far_floor_m - track.near_floor_m) < level_m) return track;

    const float between_m = (track.near_floor_m + track.far_floor_m) / 2;
    for (int halving = 0; halving < halvings; ++halving) {
        const float middle_m = (near_m + far_m) / 2;
        const bool still_near = (floor_at(middle_m) > between_m) == (track.near_floor_m > between_m);
        (still_near ? near_m : far_m) = middle_m;
    }
    // The higher floor stops short, so that nothing lies on air.
    track.edge_m = track.far_floor_m > track.near_floor_m ? far_m : near_m;
    if (track.far_floor_m > track.near_floor_m + step_m) track.wall_m = std::max(0.0f, near_m - shard.half_size.z);
    return track;
}

/// Slides to a stop, and rolls its thinnest axis upright.
void lie_down(Shard& shard, float floor_m, float elapsed_s) {
    const glm::quat turn = quaternion_of(shard.turn);
    Vec3 thin = turn * world_up;
    if (thin.y < 0) thin = -thin;
    const float grip = grip_per_s * elapsed_s;
    shard.rise = pressed_rise;
    shard.speed -= shard.speed * grip;
    shard.spin += (glm::cross(thin, world_up) * topple_per_s - shard.spin) * grip;
    if (thin.y < 0.9995f || std::abs(shard.speed) > 0.05f || length_squared(shard.spin) > 0.2f) return;
    shard.turn = turn_of(glm::normalize(glm::quat(1 + thin.y, glm::cross(thin, world_up)) * turn));
    shard.height_m = floor_m + shard.half_size.y;
    shard.settled = true;
}

void move_shard(Shard& shard, float elapsed_s) {
    const ShardTrack& track = shard.track;
    shard.travelled_m = std::max(0.0f, shard.travelled_m + shard.speed * elapsed_s);
    if (shard.travelled_m > track.wall_m) {
        shard.travelled_m = track.wall_m;
        shard.speed *= -rebound;
    }
    shard.rise -= gravity * elapsed_s;
    shard.height_m += shard.rise * elapsed_s;

    const Vec3 half_turn = shard.spin * (elapsed_s / 2);
    const Vec3 axis(shard.turn);
    Vec4 turn = shard.turn + Vec4(half_turn * shard.turn.w + glm::cross(half_turn, axis), -glm::dot(half_turn, axis));
    turn *= 1.5f - 0.5f * glm::dot(turn, turn);  // one Newton step holds its length at 1
    shard.turn = turn;

    const Vec3 up{2 * (turn.x * turn.y + turn.w * turn.z), 1 - 2 * (turn.x * turn.x + turn.z * turn.z),
                  2 * (turn.y * turn.z - turn.w * turn.x)};
    const float floor_m = shard.travelled_m > track.edge_m ? track.far_floor_m : track.near_floor_m;
    const float least_m = floor_m + std::abs(up.x) * shard.half_size.x + std::abs(up.y) * shard.half_size.y +
                          std::abs(up.z) * shard.half_size.z;
    if (shard.height_m > least_m) return;
    shard.height_m = least_m;
    if (shard.rise > 0) return;
    if (shard.rise > -bounces_from) return lie_down(shard, floor_m, elapsed_s);
    shard.rise *= -rebound;
    shard.speed *= kept_in_a_bounce;
    shard.spin *= -kept_in_a_bounce;
}

}  // namespace

Vec3 Shard::centre() const {
    return horizontal(track.start + track.direction * travelled_m) + world_up * height_m;
}

float Shard::visibility() const {
    return saturate(left_s / fading_s);
}

Mat4 Shard::transform() const {
    Mat4 placed = glm::mat4_cast(quaternion_of(turn));
    placed[3] = Vec4(centre() - world_up * (2 * half_size.y * (1 - visibility())), 1);
    return placed;
}

void Shards::burst(std::span<const SnugBox> boxes, const Vec3& origin, int first_shape, const ShardBlow& blow,
                   const Surroundings& surroundings) {
    Bounds whole;
    for (const SnugBox& box : boxes) whole.include(box.centre);
    // A blow from above bursts a prop, and does not press it into the floor.
    const Vec3 push = no_longer_than(horizontal(blow.velocity) * 0.5f, fastest_push);
    for (const SnugBox& box : boxes) {
        const Vec3 start = origin + box.centre;
        // What is near the blow and light takes most of it. The rest mostly falls apart.
        const float share = 1 / (0.7f + 0.6f * glm::distance(start, blow.point) + 0.5f * box.half_size.x);
        const Vec3 outward =
            normalize_or(box.centre - whole.centre(), world_up) + normalize_or(start - blow.point, world_up);
        Vec3 velocity = push * random_.between(0.4f, 1.2f) + outward * 1.4f;
        velocity += random_.in_ball() * 1.3f + world_up * 3.6f;
        velocity *= share;

        Shard shard{.shape = first_shape++,
                    .half_size = box.half_size,
                    .speed = glm::length(horizontal(velocity)),
                    .height_m = start.y,
                    .rise = velocity.y,
                    .turn = turn_of(glm::quat_cast(box.axes))};
        shard.spin = random_.in_ball() * (9 * share / (0.25f + box.half_size.x));
        shard.left_s = lasts_s + random_.spread(fading_s);
        shard.track = survey(shard, start, normalize_or(horizontal(velocity), {1, 0, 0}), surroundings);
        // Two that lay at one height would flicker where they cross.
        const float heaped_m = random_.between(0, 0.03f);
        shard.track.near_floor_m += heaped_m;
        shard.track.far_floor_m += heaped_m;
        shards_.push_back(shard);
    }
    if (shards_.size() > most) shards_.erase(shards_.begin(), shards_.end() - most);
}

void Shards::step(float elapsed_s) {
    bool any_gone = false;
    for (Shard& shard : shards_) {
        shard.left_s -= elapsed_s;
        any_gone = any_gone || shard.left_s <= 0;
        if (!shard.settled) move_shard(shard, elapsed_s);
    }
    if (any_gone) std::erase_if(shards_, [](const Shard& shard) { return shard.left_s <= 0; });
}

}  // namespace tidefold
