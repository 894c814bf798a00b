#include "tidefold/view/figure/posture.hpp"

#include <utility>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

struct Response {
    float frequency_hz;
    float damping;
};

/// In the order of the parts.
constexpr std::array<Response, Posture::part_count> responses{
    {{2.4f, 0.65f}, {2.6f, 0.55f}, {2.6f, 0.6f}, {3.8f, 0.6f}, {3.4f, 0.55f}, {4.6f, 0.75f}, {4.6f, 0.75f}, {5, 0.8f}}};

constexpr Range place_range{-3, 3};
constexpr Range turn_range{-180, 180};

void describe_turn(Fields& fields, Fields::Text name, Vec3& turn, Fields::Text help) {
    Vec3 in_degrees = turn * degrees(1);
    fields.vector(name, in_degrees, turn_range, help);
    turn = in_degrees * radians(1);
}

}  // namespace

void Posture::blend_towards(const Posture& other, float share) {
    for (std::size_t part = 0; part < parts.size(); ++part)
        parts[part] = glm::mix(parts[part], other.parts[part], share);
}

void Posture::add(const Posture& other, float weight) {
    for (std::size_t part = 0; part < parts.size(); ++part) parts[part] += other.parts[part] * weight;
}

Posture Posture::with_legs_swapped() const {
    Posture swapped = *this;
    swapped[left_foot] = parts[right_foot] * Vec3(-1, 1, 1);
    swapped[right_foot] = parts[left_foot] * Vec3(-1, 1, 1);
    std::swap(swapped[toes].x, swapped[toes].y);
    return swapped;
}

void Posture::describe(Fields& fields) {
    fields.vector("hips", parts[hips], place_range, "Metres right, up and ahead of standing straight.");
    describe_turn(fields, "torso", parts[torso], "Degrees of bow, turn to the left and tilt to the left.");
    describe_turn(fields, "head", parts[head], "The same for the head, from upright.");
    fields.vector("left_hand", parts[left_hand], place_range, "Metres right, up and ahead of its shoulder.");
    fields.vector("right_hand", parts[right_hand], place_range, "Metres right, up and ahead of its shoulder.");
    fields.vector("left_foot", parts[left_foot], place_range,
                  "The toe: metres right, up and ahead of the body's feet.");
    fields.vector("right_foot", parts[right_foot], place_range, "The same. On the ground, its height is the ground's.");
    fields.angle("left_toe", parts[toes].x, turn_range, "How far it points down, in the air.");
    fields.angle("right_toe", parts[toes].y, turn_range, "How far it points down, in the air.");
}

void PostureSprings::settle(const Posture& posture) {
    for (std::size_t part = 0; part < springs_.size(); ++part) springs_[part] = {posture.parts[part]};
}

void PostureSprings::follow(const Posture& target, float elapsed_s) {
    for (std::size_t part = 0; part < springs_.size(); ++part) {
        const Response& response = responses[part];
        springs_[part].follow(target.parts[part], SpringStep(response.frequency_hz, response.damping, elapsed_s));
    }
}

Posture PostureSprings::posture() const {
    Posture posture;
    for (std::size_t part = 0; part < springs_.size(); ++part) posture.parts[part] = springs_[part].value;
    return posture;
}

}  // namespace tidefold
