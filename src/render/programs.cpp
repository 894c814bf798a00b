#include "tidefold/render/programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cstddef>

#include "tidefold/render/decal_list.hpp"
#include "tidefold/render/draw_list.hpp"
#include "tidefold/render/lamp_list.hpp"
#include "tidefold/render/light_list.hpp"
#include "tidefold/render/particle_list.hpp"
#include "tidefold/render/pool_list.hpp"
#include "tidefold/render/soak_list.hpp"
#include "tidefold/render/stroke_list.hpp"
#include "tidefold/render/text_list.hpp"

namespace tidefold {
namespace {

struct ShaderFile {
    std::string_view name;
    std::string_view text;
};

constexpr ShaderFile shader_files[] = {
#include "shader_files.inc"
};

constexpr std::array<std::string_view, 7> switches{"SWAYING", "SHADOW", "TEXTURED", "FADING",
                                                   "DEEP",    "FLAT",   "INTRICATE"};

using Names = std::initializer_list<std::string_view>;

struct UniformGroup {
    std::string_view type;
    std::string_view name;
    std::string_view block = "frame";
};

constexpr std::array<UniformGroup, 12> uniform_groups{{{"ViewUniforms", "view", "view_block"},
                                                       {"ScreenUniforms", "screen"},
                                                       {"ShadowUniforms", "cached_map"},
                                                       {"ShadowUniforms", "moving_map"},
                                                       {"DeepUniforms", "deep"},
                                                       {"FlatUniforms", "folded"},
                                                       {"VapourUniforms", "vapour"},
                                                       {"BankUniforms", "banks"},
                                                       {"RoomUniforms", "rooms"},
                                                       {"MistUniforms", "mist"},
                                                       {"GradeUniforms", "deep_grade"},
                                                       {"GradeUniforms", "flat_grade"}}};

struct Declarations {
    std::string vertex;
    std::string fragment;
};

/// Gives each group of uniforms its short name. llvmpipe takes twenty times as long over a uniform as over a flat
/// input, so the `relayed` groups, 31 vec4s at most, reach the fragment shader by way of the vertex shader.
Declarations declare_uniforms(Names relayed) {
    Declarations declared;
    std::string copies;
    for (const auto& [type, name, block] : uniform_groups) {
        const std::string direct = fmt::format("#define {0} {1}.{0}\n", name, block);
        declared.vertex += direct;
        if (std::ranges::count(relayed, name) == 0) {
            declared.fragment += direct;
            continue;
        }
        declared.vertex += fmt::format("flat out {} relayed_{};\n", type, name);
        declared.fragment += fmt::format("flat in {0} relayed_{1};\n#define {1} relayed_{1}\n", type, name);
        copies += fmt::format(" relayed_{0} = {0};", name);
    }
    declared.vertex += "#define RELAY_UNIFORMS" + copies + "\n";
    return declared;
}

/// For a record that holds nothing but vec4s.
template <typename Record>
VertexLayout instance_layout() {
    VertexLayout layout{.instance_bytes = sizeof(Record)};
    for (std::size_t offset = 0; offset < sizeof(Record); offset += sizeof(Vec4)) {
        layout.instance.push_back({.offset = offset});
    }
    return layout;
}

template <typename Corner>
VertexLayout vertex_layout() {
    return {.vertex_bytes = sizeof(Corner), .vertex = instance_layout<Corner>().instance};
}

VertexLayout shape_layout() {
    VertexLayout layout = instance_layout<InstanceRecord>();
    layout.vertex_bytes = sizeof(PackedVertex);
    layout.vertex = {{AttributeType::float32, 3, offsetof(PackedVertex, position)},
                     {AttributeType::float32, 2, offsetof(PackedVertex, uv)},
                     {AttributeType::unorm16, 4, offsetof(PackedVertex, colour)},
                     {AttributeType::snorm8, 4, offsetof(PackedVertex, normal)},
                     {AttributeType::unorm8, 4, offsetof(PackedVertex, surface)}};
    return layout;
}

}  // namespace

std::string shader_source(std::string_view file) {
    const auto* found = std::ranges::find(shader_files, file, &ShaderFile::name);
    assert(found != std::end(shader_files));
    std::string source(found->text);
    constexpr std::string_view directive = "#include \"";
    for (std::size_t start = 0; (start = source.find(directive, start)) != std::string::npos;) {
        const std::size_t name = start + directive.size();
        const std::size_t end = source.find('"', name);
        source.replace(start, end + 1 - start, shader_source(source.substr(name, end - name)));
    }
    return source;
}

std::vector<ProgramSpec> program_specs(const SampleCounts& samples, bool software) {
    const std::string head = fmt::format(
        "#version 450 core\n#define OCCLUSION_TAPS {}\n#define WIDE_OCCLUSION_TAPS {}\n"
        "#define SHAFT_STEPS {}\n#define MIRROR_STEPS {}\n{}"
        "layout(std140, binding = 0) uniform ViewBlock {{ ViewUniforms view; }} view_block;\n"
        "layout(std140, binding = 1) uniform FrameBlock {{ FrameUniforms frame; }};\n",
        samples.occlusion, samples.wide_occlusion, samples.shafts, samples.mirror, shader_source("uniforms.glsl"));

    std::vector<ProgramSpec> specs(program_count);
    const auto add = [&](Program program, std::string_view vertex, std::string_view fragment, Names on = {},
                         Names relayed = {}, const VertexLayout& layout = {}) {
        std::string defines;
        for (const std::string_view name : switches) {
            defines += fmt::format("#define {} {}\n", name, std::ranges::count(on, name));
        }
        const Declarations uniforms = declare_uniforms(software ? relayed : Names{});
        specs[static_cast<std::size_t>(program)] = {
            std::string(fragment), head + defines + uniforms.vertex + shader_source(vertex),
            head + defines + uniforms.fragment + shader_source(fragment), layout};
    };
    const VertexLayout shapes = shape_layout();
    add(Program::shape, "shape.vert", "shape.frag", {}, {}, shapes);
    add(Program::shape_swaying, "shape.vert", "shape.frag", {"SWAYING"}, {}, shapes);
    add(Program::shape_fading, "shape.vert", "shape.frag", {"SWAYING", "FADING"}, {}, shapes);
    add(Program::shape_textured, "shape.vert", "shape.frag", {"SWAYING", "TEXTURED"}, {}, shapes);
    add(Program::leaf, "leaf.vert", "leaf.frag", {"SWAYING"}, {}, shapes);
    add(Program::sky, "screen.vert", "sky.frag", {}, {"view", "screen", "deep"});
    add(Program::shape_shadow, "shape.vert", "shape.frag", {"SHADOW"}, {}, shapes);
    add(Program::shape_textured_shadow, "shape.vert", "shape.frag", {"SHADOW", "TEXTURED"}, {}, shapes);
    add(Program::leaf_shadow, "leaf.vert", "leaf.frag", {"SHADOW"}, {}, shapes);
    add(Program::soft, "shade.vert", "soft.frag", {}, {"view", "cached_map", "vapour", "banks"});
    add(Program::smooth, "shade.vert", "smooth.frag", {}, {"view", "vapour", "rooms"});
    add(Program::lamp, "lamp.vert", "lamp.frag", {}, {"view", "screen"}, instance_layout<LampRecord>());
    add(Program::halo, "lamp.vert", "halo.frag", {}, {"view", "screen"}, instance_layout<LampRecord>());
    add(Program::bounce, "cast_light.vert", "bounce.frag", {}, {"view", "screen"}, instance_layout<CastLightRecord>());
    add(Program::caustic, "cast_light.vert", "caustic.frag", {}, {"view", "screen"},
        instance_layout<CastLightRecord>());
    add(Program::shade_deep, "shade.vert", "shade.frag", {"DEEP"},
        {"view", "screen", "cached_map", "moving_map", "deep"});
    add(Program::shade_flat, "shade.vert", "shade.frag", {"FLAT"}, {"view", "screen", "folded", "mist"});
    add(Program::soak, "soak.vert", "soak.frag", {}, {"view", "screen"}, vertex_layout<SoakVertex>());
    add(Program::water, "water.vert", "water.frag", {}, {"view", "screen", "deep"}, vertex_layout<WaterVertex>());
    add(Program::rain, "rain.vert", "rain.frag", {}, {}, vertex_layout<StrokeVertex>());
    add(Program::particle, "particle.vert", "particle.frag", {}, {}, instance_layout<EmissionRecord>());
    add(Program::particle_intricate, "particle.vert", "particle.frag", {"INTRICATE"}, {},
        instance_layout<EmissionRecord>());
    add(Program::ribbon, "ribbon.vert", "ribbon.frag", {}, {}, vertex_layout<RibbonVertex>());
    const Names graded{"view", "screen", "deep_grade", "flat_grade"};
    add(Program::bloom, "bloom.vert", "bloom.frag", {}, graded);
    add(Program::grade, "screen.vert", "grade.frag", {"DEEP"}, graded);
    add(Program::grade_both, "screen.vert", "grade.frag", {"DEEP", "FLAT"}, graded);
    add(Program::decal, "decal.vert", "decal.frag", {}, {"view", "screen"}, instance_layout<DecalRecord>());
    add(Program::present, "present.vert", "present.frag");
    add(Program::text, "text.vert", "text.frag", {}, {"view", "screen"}, instance_layout<TextRecord>());
    add(Program::overlay, "overlay.vert", "overlay.frag", {}, {}, instance_layout<OverlayRecord>());
    return specs;
}

}  // namespace tidefold
