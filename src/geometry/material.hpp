#pragma once

#include <cstdint>
#include <string>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// What a ground probe reports that a body stands on.
enum class Surface : std::uint8_t { stone, asphalt, earth, grass, metal, wood, glass, water };

/// An index into the materials of the model that holds the mesh.
using MaterialId = std::uint16_t;

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

struct Material {
    std::string name;
    Vec3 colour{1};  // multiplies the vertex colour
    float metallic = 0;
    float smoothness = 0;
    float emission = 0;          // the share of its own colour that it gives off
    Vec2 occlusion_remap{0, 1};  // the ambient light left where it is wholly occluded, and where it is open
    int pattern = 0;             // an index into `pattern_names`; 0 is plain
    Vec3 accent{0};              // shown in the pattern's patches: rust, bare brick, worn paint
    float wear = 0;              // the share of the surface that those patches cover
    float moss = 0;              // the share that moss covers where a vertex is wholly damp
    float puddles = 0;           // the share of upward faces that is under water
    bool foliage = false;        // light wraps round it, and it has no outlines
    bool reserved = false;       // keeps its colour when the world is flat
    bool double_sided = false;
    Surface surface = Surface::stone;

    // Imported models only. A texture replaces the pattern.
    int image = -1;  // an index into the model's images, in sRGB
    TextureWrap wrap_u = TextureWrap::repeat;
    TextureWrap wrap_v = TextureWrap::repeat;
    float alpha_cutoff = 0;  // less alpha than this leaves a hole

    void describe(Fields& fields);
};

}  // namespace tidefold
