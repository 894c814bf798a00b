// Metres, seconds and radians. Y is up and the axes are right-handed, as in glTF.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <limits>

namespace tidefold {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Int2 = glm::ivec2;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;

inline constexpr float pi = 3.14159265358979f;
inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr Vec3 world_up{0, 1, 0};
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_s = 1.0f / ticks_per_second;

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}
constexpr float degrees(float radians) {
    return radians * (180 / pi);
}
constexpr float square(float value) {
    return value * value;
}
constexpr float saturate(float value) {
    return value < 0 ? 0 : (value > 1 ? 1 : value);
}

/// 0 at `from` and before, 1 at `to` and after.
constexpr float ramp(float from, float to, float value) {
    return saturate((value - from) / (to - from));
}

inline Vec3 horizontal(const Vec3& vector) {
    return {vector.x, 0, vector.z};
}
inline float length_squared(const Vec3& vector) {
    return glm::dot(vector, vector);
}

inline Vec3 normalize_or(const Vec3& vector, const Vec3& fallback) {
    const float squared = length_squared(vector);
    return squared > 1e-20f ? vector / std::sqrt(squared) : fallback;
}

inline Vec3 no_longer_than(const Vec3& vector, float most) {
    const float length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}

inline float move_towards(float value, float target, float most) {
    return value + glm::clamp(target - value, -most, most);
}

inline Vec3 transform_point(const Mat4& transform, const Vec3& point) {
    return {transform * Vec4(point, 1)};
}

/// An axis-aligned box. It starts empty.
struct Bounds {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5f; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Bounds padded(float margin) const { return {min - margin, max + margin}; }

    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }
    [[nodiscard]] bool contains(const Vec3& point) const { return overlaps({point, point}); }

    [[nodiscard]] Bounds transformed(const Mat4& transform) const {
        if (empty()) return {};
        const Vec3 middle = transform_point(transform, centre());
        const Vec3 half = size() * 0.5f;
        const Vec3 reach = glm::abs(Vec3(transform[0])) * half.x + glm::abs(Vec3(transform[1])) * half.y +
                           glm::abs(Vec3(transform[2])) * half.z;
        return {middle - reach, middle + reach};
    }

    void include(const Vec3& point) { include(Bounds{point, point}); }
    void include(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

}  // namespace tidefold
