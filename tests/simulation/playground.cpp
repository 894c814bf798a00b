#include "simulation/playground.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold::playground {

Collider prism(const std::vector<Vec2>& outline, float least_z, float most_z) {
    Collider faces;
    const auto back = [&](std::size_t index) { return Vec3(outline[index % outline.size()], least_z); };
    const auto front = [&](std::size_t index) { return Vec3(outline[index % outline.size()], most_z); };
    for (std::size_t index = 0; index < outline.size(); ++index) {
        faces.push_back({{back(index), back(index + 1), front(index + 1)}});
        faces.push_back({{back(index), front(index + 1), front(index)}});
        if (index < 2) continue;
        faces.push_back({{front(0), front(index - 1), front(index)}});
        faces.push_back({{back(0), back(index), back(index - 1)}});
    }
    return faces;
}

Collider box(const Vec3& min, const Vec3& max, Surface surface) {
    Collider faces = prism({{min.x, min.y}, {max.x, min.y}, {max.x, max.y}, {min.x, max.y}}, min.z, max.z);
    for (ColliderTriangle& face : faces) face.surface = surface;
    return faces;
}

Collider ramp(float foot_x, float slope_degrees, float height_m, float least_z, float most_z) {
    const float top_x = foot_x + height_m / std::tan(radians(slope_degrees));
    return prism({{foot_x, 0}, {top_x, 0}, {top_x, height_m}}, least_z, most_z);
}

Collider terrain(int reach, const std::function<float(float, float)>& height) {
    Collider faces;
    const auto at = [&](int x, int z) { return Vec3(x, height(static_cast<float>(x), static_cast<float>(z)), z); };
    for (int x = -reach; x < reach; ++x) {
        for (int z = -reach; z < reach; ++z) {
            faces.push_back({{at(x, z), at(x, z + 1), at(x + 1, z)}});
            faces.push_back({{at(x + 1, z), at(x, z + 1), at(x + 1, z + 1)}});
        }
    }
    return faces;
}

Mat4 turned(float yaw_degrees, const Vec3& position) {
    return make_transform(position, rotation(radians(yaw_degrees)));
}

SolidId Playground::add(Collider collider, SolidTraits traits, const Mat4& transform) {
    traits.id = next_id_++;
    unbuilt_.push_back({std::move(collider), transform, traits});
    return traits.id;
}

SolidId Playground::add_box(const Vec3& min, const Vec3& max, SolidTraits traits) {
    return add(box(min, max), traits);
}

SolidId Playground::add_floor(float reach_m) {
    return add_box({-reach_m, -4, -reach_m}, {reach_m, 0, reach_m});
}

void Playground::add_mesh(CollisionMesh mesh) {
    meshes_.push_back(std::move(mesh));
}

std::size_t Playground::add_platform(const Vec3& position, const Vec3& size, SolidTraits traits) {
    traits.id = next_id_++;
    shapes_.emplace_back(box(size * Vec3(-0.5f, -1, -0.5f), size * Vec3(0.5f, 0, 0.5f), Surface::metal));
    moving.push_back({static_cast<int>(shapes_.size()) - 1, traits, {position}, {position}});
    return moving.size() - 1;
}

std::size_t Playground::add_crate(const Vec3& position, float size_m) {
    const std::size_t index = add_platform(position, Vec3(size_m));
    shapes_.back() = CollisionMesh(box(size_m * Vec3(-0.5f, 0, -0.5f), size_m * Vec3(0.5f, 1, 0.5f), Surface::wood));
    crates_.emplace_back(index, Crate{});
    return index;
}

void Playground::shift_origin(const Vec3& offset) {
    offset_ += offset;
    body.shift(offset);
    for (FoldZone& zone : zones) zone.centre += offset;
    for (MovingSolid& solid : moving) solid.place({solid.pose.position + offset, solid.pose.yaw});
}

Surroundings Playground::surroundings() {
    if (!unbuilt_.empty()) {
        std::vector<PlacedCollider> placed;
        placed.reserve(unbuilt_.size());
        for (const Solid& solid : unbuilt_) placed.push_back({&solid.collider, solid.transform, solid.traits});
        meshes_.emplace_back(placed);
        unbuilt_.clear();
    }
    fixed_.clear();
    for (const CollisionMesh& mesh : meshes_) fixed_.push_back({&mesh, offset_});
    return {fixed_, shapes_, moving, zones};
}

void Playground::start(const Vec3& feet, bool flat) {
    body = {.feet = feet + Vec3(0, standing_m, 0)};
    hold_until({}, [&] { return body.grounded(); });
    if (flat) fold();
    ASSERT_EQ(body.fold.flat, flat);
}

void Playground::tick(const Intent& intent) {
    const Surroundings world = surroundings();
    const auto is_crate = [&](std::size_t index) {
        return std::ranges::any_of(crates_, [&](const auto& crate) { return crate.first == index; });
    };
    for (std::size_t index = 0; index < moving.size(); ++index) {
        if (!is_crate(index)) moving[index].move_to(moving[index].pose);
    }
    if (script) script(ticks_);
    for (auto& [index, crate] : crates_) {
        const Vec3 push = report.pushing == moving[index].traits.id ? report.push_direction : Vec3(0);
        step_crate(crate, moving[index], push, body.fold.flat, world, crate_tuning);
    }
    Intent seen = intent;
    seen.view_yaw += view_yaw;
    const Body before = body;
    report = step_body(body, seen, world, tuning);
    for (const Violation& violation : checker_.check(before, body, seen, report, world, tuning)) {
        if (kept != nullptr) {
            kept->push_back(violation);
        } else {
            ADD_FAILURE() << "tick " << ticks_ << ": " << violation.message;
        }
    }
    ++ticks_;
}

void Playground::hold(const Intent& intent, int ticks) {
    for (int count = 0; count < ticks; ++count) tick(intent);
}

void Playground::hold_until(const Intent& intent, const std::function<bool()>& done) {
    for (int count = 0; count < 20 * ticks_per_second; ++count) {
        tick(intent);
        if (done()) return;
    }
    ADD_FAILURE() << "gave up at " << body.feet.x << ", " << body.feet.y << ", " << body.feet.z;
}

float Playground::jump(const Vec3& move, bool sprint) {
    tick({.move = move, .sprint = sprint, .jump_pressed = true, .jump_held = true});
    float highest = body.feet.y;
    hold_until({.move = move, .sprint = sprint, .jump_held = true}, [&] {
        highest = std::max(highest, body.feet.y);
        return body.grounded();
    });
    return highest;
}

void Playground::walk_to(float x, float z) {
    for (int count = 0; count < 20 * ticks_per_second; ++count) {
        const Vec3 way = horizontal(Vec3(x, 0, z) - body.feet) * Vec3(1, 1, body.fold.flat ? 0 : 1);
        if (glm::length(way) < 0.02f) return hold({}, 3);
        tick({.move = way * 2.0f});
    }
    ADD_FAILURE() << "stopped short at " << body.feet.x << ", " << body.feet.y << ", " << body.feet.z;
}

void Playground::run_to(float x) {
    const float way = x > body.feet.x ? 1 : -1;
    hold_until({.move = east * way}, [&] { return (body.feet.x - x) * way >= 0; });
}

Intent RandomPlayer::next() {
    if (random_.chance(0.03f)) {
        const float speed = std::min(1.0f, random_.between(-0.3f, 3));
        held_.move = direction_of(random_.spread(pi)) * std::max(0.0f, speed);
        held_.view_yaw = random_.spread(pi);
        held_.sprint = random_.chance(0.3f);
    }
    held_.jump_pressed = random_.chance(0.03f);
    held_.jump_held = held_.jump_pressed || (held_.jump_held && !random_.chance(0.04f));
    held_.fold_pressed = random_.chance(0.02f);
    return held_;
}

}  // namespace tidefold::playground
