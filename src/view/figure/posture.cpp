#include "tidefold/view/figure/posture.hpp"

#include <utility>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

struct PartKind {
    Fields::Text name;
    int numbers;
    bool in_degrees;
    Range range;
    float frequency_hz;
    float damping;
    Fields::Text help;
};

constexpr Range place_range{-20, 20};
constexpr Range turn_range{-1080, 1080};

/// In the order of the parts.
constexpr std::array<PartKind, Posture::part_count> part_kinds{{
    {"hips", 3, false, place_range, 2.4f, 0.65f, "Metres right, up and ahead of standing straight."},
    {"torso", 3, true, turn_range, 2.6f, 0.55f, "Degrees of bow, turn to the left and tilt to the left."},
    {"head", 3, true, turn_range, 2.6f, 0.6f, "Degrees of bow, turn and tilt, from upright."},
    {"left_hand", 3, false, place_range, 3.8f, 0.6f, "Metres right, up and ahead of its shoulder."},
    {"right_hand", 3, false, place_range, 3.4f, 0.55f, "Metres right, up and ahead of its shoulder."},
    {"left_foot", 3, false, place_range, 4.6f, 0.75f, "The toe: metres right, up and ahead of the body's feet."},
    {"right_foot", 3, false, place_range, 4.6f, 0.75f, "The toe: metres right, up and ahead of the body's feet."},
    {"left_toe", 1, true, turn_range, 5, 0.8f, "Degrees that it points down, off the ground."},
    {"right_toe", 1, true, turn_range, 5, 0.8f, "Degrees that it points down, off the ground."},
    {"jaw", 1, true, {-20, 150}, 5, 0.8f, "Degrees that it is open."},
    {"tail", 2, true, turn_range, 2.6f, 0.5f, "Degrees up and to the left."},
    {"swell", 1, false, {-0.9f, 4}, 3, 0.45f, "What is added to the belly's scale."},
    {"glow", 3, false, {0, 20}, 5, 1, "Three levels for the skin's lamps."},
    {"tumble", 3, true, turn_range, 4, 0.9f, "Degrees that the whole body turns forwards, to the left and over."},
    {"pressed", 3, false, {0, 0.98f}, 3, 1, "How flat the body is from side to side, top to bottom and back to front."},
    {"weapon_1", 3, true, turn_range, 2.8f, 0.5f, "Degrees of yaw, pitch and roll while it is carried."},
    {"weapon_2", 3, true, turn_range, 2.8f, 0.5f, "Degrees of yaw, pitch and roll while it is carried."},
    {"both_hands", 2, false, {0, 1}, 4, 1, "For each weapon, 1 puts the other hand on it too."},
    {"stowed", 2, false, {0, 1}, 4, 1, "For each weapon, 1 puts it away."},
    {"look", 1, false, {0, 1}, 3, 1, "How far the head follows a foe."},
    {"neck", 2, true, turn_range, 2.6f, 0.8f, "On four legs, degrees of bow and of turn to the left."},
    {"ears", 2, true, turn_range, 7, 0.45f, "Degrees that the left and the right are turned back."},
}};

void describe_part(Fields& fields, const PartKind& kind, Vec3& part) {
    Vec3 given = part * (kind.in_degrees ? degrees(1) : 1);
    Vec2 pair(given);
    if (kind.numbers == 1) fields.number(kind.name, given.x, kind.range, kind.help);
    if (kind.numbers == 2) {
        fields.vector(kind.name, pair, kind.range, kind.help);
        given = Vec3(pair, 0);
    }
    if (kind.numbers == 3) fields.vector(kind.name, given, kind.range, kind.help);
    part = given * (kind.in_degrees ? radians(1) : 1);
}

}  // namespace

void describe_turn(Fields& fields, std::string_view name, Vec3& turn, std::string_view help) {
    describe_part(fields, {.name = name, .numbers = 3, .in_degrees = true, .range = turn_range, .help = help}, turn);
}

std::string_view Posture::name_of(Part part) {
    return part_kinds[part].name;
}

void Posture::blend_towards(const Posture& other, float share) {
    if (share == 0) return;
    for (std::size_t part = 0; part < parts.size(); ++part)
        parts[part] = glm::mix(parts[part], other.parts[part], share);
}

void Posture::add(const Posture& other, float weight) {
    if (weight == 0) return;
    for (std::size_t part = 0; part < parts.size(); ++part) parts[part] += other.parts[part] * weight;
}

Posture Posture::with_legs_swapped() const {
    Posture swapped = *this;
    swapped[left_foot] = parts[right_foot] * Vec3(-1, 1, 1);
    swapped[right_foot] = parts[left_foot] * Vec3(-1, 1, 1);
    std::swap(swapped[left_toe], swapped[right_toe]);
    return swapped;
}

void Posture::describe(Fields& fields) {
    for (std::size_t part = 0; part < parts.size(); ++part) describe_part(fields, part_kinds[part], parts[part]);
}

void PostureSprings::settle(const Posture& posture) {
    for (std::size_t part = 0; part < springs_.size(); ++part) springs_[part] = {posture.parts[part]};
}

void PostureSprings::follow(const Posture& target, float stiffness, float elapsed_s) {
    constexpr float at_rest = 1e-10f;
    for (std::size_t part = 0; part < springs_.size(); ++part) {
        Spring<Vec3>& spring = springs_[part];
        // Most parts of most bodies hold still, and a spring's step costs three transcendental functions.
        if (length_squared(spring.value - target.parts[part]) + length_squared(spring.velocity) < at_rest) {
            spring = {target.parts[part]};
            continue;
        }
        const PartKind& kind = part_kinds[part];
        spring.follow(target.parts[part], SpringStep(kind.frequency_hz * stiffness, kind.damping, elapsed_s));
    }
}

Posture PostureSprings::posture() const {
    Posture posture;
    for (std::size_t part = 0; part < springs_.size(); ++part) posture.parts[part] = springs_[part].value;
    return posture;
}

}  // namespace tidefold
