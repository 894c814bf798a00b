#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/render/gpu.hpp"

namespace tidefold {

enum class Program : std::uint8_t {
    shape,
    shape_swaying,
    shape_fading,
    shape_textured,
    leaf,
    sky,
    shape_shadow,
    shape_textured_shadow,
    leaf_shadow,
    soft,
    smooth,
    lamp,
    halo,
    bounce,
    caustic,
    shade_deep,
    shade_flat,
    soak,
    water,
    rain,
    particle,
    particle_intricate,
    ribbon,
    bloom,
    grade,
    grade_both,
    decal,
    present,
    text,
    overlay,
};
inline constexpr std::size_t program_count = static_cast<std::size_t>(Program::overlay) + 1;

/// How many samples the soft effects take.
struct SampleCounts {
    int occlusion = 5;
    int wide_occlusion = 10;
    int shafts = 10;
    int mirror = 16;
};

struct OverlayRecord {
    Vec4 area;
    Vec4 atlas_area;
    Vec4 colour;
};

/// A file of shaders/, with the files that it includes in their places.
std::string shader_source(std::string_view file);

/// Every shader program, in the order of `Program`.
std::vector<ProgramSpec> program_specs(const SampleCounts& samples, bool software);

}  // namespace tidefold
