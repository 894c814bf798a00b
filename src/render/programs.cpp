#include "tidefold/render/programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cstddef>

#include "tidefold/render/draw_list.hpp"

namespace tidefold {
namespace {

struct ShaderFile {
    std::string_view name;
    std::string_view text;
};

constexpr ShaderFile shader_files[] = {
#include "shader_files.inc"
};

constexpr std::array<std::string_view, 6> switches{"SHADOW", "TEXTURED", "FADING", "DEEP", "FLAT", "MIRRORS"};

/// For a record that holds nothing but vec4s.
template <typename Record>
VertexLayout instance_layout() {
    VertexLayout layout{.instance_bytes = sizeof(Record)};
    for (std::size_t offset = 0; offset < sizeof(Record); offset += sizeof(Vec4)) {
        layout.instance.push_back({.offset = offset});
    }
    return layout;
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

std::vector<ProgramSpec> program_specs(const SampleCounts& samples) {
    std::vector<ProgramSpec> specs(program_count);
    const auto add = [&](Program program, std::string_view vertex, std::string_view fragment,
                         std::initializer_list<std::string_view> on = {}, const VertexLayout& layout = {}) {
        std::string head = fmt::format(
            "#version 450 core\n#define OCCLUSION_TAPS {}\n#define WIDE_OCCLUSION_TAPS {}\n"
            "#define SHAFT_STEPS {}\n#define MIRROR_STEPS {}\n",
            samples.occlusion, samples.wide_occlusion, samples.shafts, samples.mirror);
        for (const std::string_view name : switches) {
            head += fmt::format("#define {} {}\n", name, std::ranges::count(on, name));
        }
        specs[static_cast<std::size_t>(program)] = {std::string(fragment), head + shader_source(vertex),
                                                    head + shader_source(fragment), layout};
    };
    const VertexLayout shapes = shape_layout();
    add(Program::shape, "shape.vert", "shape.frag", {}, shapes);
    add(Program::shape_fading, "shape.vert", "shape.frag", {"FADING"}, shapes);
    add(Program::shape_textured, "shape.vert", "shape.frag", {"TEXTURED"}, shapes);
    add(Program::leaf, "leaf.vert", "leaf.frag", {}, shapes);
    add(Program::sky, "screen.vert", "sky.frag");
    add(Program::shape_shadow, "shape.vert", "shape.frag", {"SHADOW"}, shapes);
    add(Program::shape_textured_shadow, "shape.vert", "shape.frag", {"SHADOW", "TEXTURED"}, shapes);
    add(Program::leaf_shadow, "leaf.vert", "leaf.frag", {"SHADOW"}, shapes);
    add(Program::soft, "screen.vert", "soft.frag");
    add(Program::smooth, "screen.vert", "smooth.frag");
    add(Program::lamp, "lamp.vert", "lamp.frag", {}, instance_layout<LampRecord>());
    add(Program::shade_deep, "screen.vert", "shade.frag", {"DEEP"});
    add(Program::shade_flat, "screen.vert", "shade.frag", {"FLAT"});
    add(Program::shade_both, "screen.vert", "shade.frag", {"DEEP", "FLAT"});
    add(Program::glow, "screen.vert", "glow.frag");
    add(Program::bloom, "screen.vert", "bloom.frag");
    add(Program::grade, "screen.vert", "grade.frag");
    add(Program::grade_mirrors, "screen.vert", "grade.frag", {"MIRRORS"});
    add(Program::present, "screen.vert", "present.frag");
    add(Program::overlay, "overlay.vert", "overlay.frag", {}, instance_layout<OverlayRecord>());
    return specs;
}

}  // namespace tidefold
