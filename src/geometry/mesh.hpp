#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tidefold/geometry/material.hpp"

namespace tidefold {

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    Vec2 uv{0};      // metres along the surface for a pattern; 0..1 across an image
    Vec4 colour{1};  // linear
    float damp = 0;  // 0..1: how readily moss grows here
    MaterialId material = 0;
    Vec2 sway{0};  // in the wind: x is its weight and y its way from the root, each 0 at the base and 1 at the tip
};

/// Triangles, anticlockwise from outside. The three vertices of one share a material.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// A small diamond that always faces the camera: one vertex in place of four.
struct Leaf {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};  // for light only: point it out from the clump's centre
    Vec3 colour{1};
    float length_m = 0.25f;
    float tilt = 0;  // of its long axis on the screen, anticlockwise from level
    MaterialId material = 0;
    Vec2 sway{0};  // as a vertex's
};

/// A flat convex quad that lies on or inside opaque drawn surfaces. From the side on which its corners run
/// anticlockwise, what is behind it is not drawn.
using Occluder = std::array<Vec3, 4>;

/// What is drawn of one object. Its parts differ in how they thin with distance.
struct Shape {
    Mesh body;
    Mesh trim;                 // sills, bars, pebbles: a triangle is dropped once it is smaller than about a texel
    Mesh distant;              // if there is one, it stands in for body and trim once a metre is under about six texels
    Mesh blades;               // grass: loose two-sided triangles, of which fewer are drawn from afar
    std::vector<Leaf> leaves;  // fewer and larger from afar
    std::vector<Vertex> lines;  // in pairs: cables and rods, one unbroken texel wide until haze hides them
    std::vector<Occluder> occluders;

    [[nodiscard]] Bounds bounds() const;
};

/// One face of what bodies collide with, anticlockwise from outside.
struct ColliderTriangle {
    std::array<Vec3, 3> corners{};
    Surface surface = Surface::stone;
};

using Collider = std::vector<ColliderTriangle>;

[[nodiscard]] Bounds bounds_of(const Collider& collider);

}  // namespace tidefold
