// Small scenes that the renderer's tests share, with and without a device.
#pragma once

#include <algorithm>

#include "tidefold/core/colour.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/geometry/patterns.hpp"
#include "tidefold/render/renderer.hpp"

namespace tidefold::props {

inline constexpr MaterialId plain = 0, brick = 1, leaf = 2, yellow = 3, wet = 4, steel = 5;
inline constexpr int ground = 0, wall = 1, tree = 2, cart = 3, sign = 4;

inline void add_box_occluders(Shape& shape, const Bounds& box) {
    Mesh faces;
    MeshBuilder(faces).box(box, {}, face::sides);
    for (std::size_t first = 0; first < faces.vertices.size(); first += 4) {
        Occluder& occluder = shape.occluders.emplace_back();
        for (std::size_t corner = 0; corner < 4; ++corner) occluder[corner] = faces.vertices[first + corner].position;
    }
}

inline Shape make_tree() {
    Shape shape;
    MeshBuilder(shape.body).tube({{0, -0.2f, 0}, 0.2f}, {{0.2f, 2.6f, 0}, 0.1f}, 6, {plain, Vec3(0.3f, 0.2f, 0.1f)});
    Random random(1);
    for (int index = 0; index < 300; ++index) {
        const Vec3 outwards = random.in_ball();
        shape.leaves.push_back(
            {Vec3(0.2f, 3, 0) + outwards * Vec3(1.2f, 0.8f, 0.9f), outwards, Vec3(1), 0.3f, random.spread(pi), leaf});
        const Vec3 root = horizontal(random.in_ball());
        MeshBuilder(shape.blades).triangle(root, root + Vec3(0.06f, 0, 0), root + Vec3(0, 0.4f, 0), {leaf});
    }
    return shape;
}

inline Shape make_cart() {
    Shape shape;
    const MeshBuilder body(shape.body);
    body.at({0, 0.5f, 0}, rotation(0, 0, 0.12f)).box(centred_box(Vec3(0), {2.2f, 0.6f, 1}), {steel});
    body.ellipsoid({0.3f, 1.1f, 0}, {0.6f, 0.5f, 0.45f}, 12, {plain});
    body.beam({-1, 0.6f, 0}, {-1.7f, 1.5f, 0}, {0.1f, 0.1f}, {plain});
    for (int stud = 0; stud < 8; ++stud) {
        const Vec3 place(-0.9f + 0.25f * static_cast<float>(stud), 0.5f, 0.52f);
        MeshBuilder(shape.trim).box(centred_box(place, Vec3(0.08f)), {plain});
    }
    return shape;
}

inline Model model() {
    const auto names = pattern_names();
    Model model{.materials = {{.colour = Vec3(0.5f)},
                              {.colour = hex_colour(0xa85f48),
                               .pattern = static_cast<int>(std::ranges::find(names, "brick") - names.begin())},
                              {.colour = hex_colour(0x54823a), .foliage = true},
                              {.colour = hex_colour(0xffc72e), .reserved = true},
                              {.colour = Vec3(0.1f), .smoothness = 1},
                              {.colour = {0.2f, 0.3f, 0.6f}, .metallic = 0.7f, .smoothness = 0.6f}}};
    model.shapes = {{}, {}, make_tree(), make_cart(), {}};
    MeshBuilder(model.shapes[ground].body).box({{-40, -4, -40}, {40, 0, 12}}, {plain, Vec3(0.4f)});
    MeshBuilder(model.shapes[ground].body).box({{-1, 0, 1}, {3, 0.02f, 4}}, {wet});
    const Bounds mass = standing_box({8, 6, 2});
    MeshBuilder(model.shapes[wall].body).box(mass, {brick});
    add_box_occluders(model.shapes[wall], mass);
    MeshBuilder(model.shapes[sign].body).box(standing_box({0.8f, 1.6f, 0.2f}), {yellow});
    model.shapes[sign].lines = {{.position = {0, 1.6f, 0}}, {.position = {5, 4, -3}}};
    return model;
}

inline Instance placed(ModelHandle model, int shape, const Vec3& position, const Appearance& appearance = {}) {
    return {model, shape, make_transform(position), appearance};
}

/// One of everything, about the origin.
inline std::vector<Instance> corner(ModelHandle model) {
    return {placed(model, ground, Vec3(0), {.play = 1, .snaps = false, .cut = true}), placed(model, wall, {-3, 0, -4}),
            placed(model, tree, {3, 0, -2}), placed(model, cart, {0.5f, 0, 0}, {.play = 1, .shadow = Shadow::moving}),
            placed(model, sign, {-2.5f, 0, 1})};
}

inline Viewpoint side_view(const Vec3& focus, float half_height_m) {
    return {.focus = focus, .half_height_m = half_height_m, .convergence = 0, .near_m = -20};
}

}  // namespace tidefold::props
