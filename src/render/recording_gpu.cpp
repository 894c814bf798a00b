#include "tidefold/render/recording_gpu.hpp"

#include <algorithm>
#include <stdexcept>

namespace tidefold {
namespace {

void require(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

template <typename Tag, typename Value>
Handle<Tag> held(const Slots<Tag, Value>& slots, Handle<Tag> handle) {
    require(slots.holds(handle), "a handle must name something that exists");
    return handle;
}

}  // namespace

TextureHandle RecordingGpu::create_texture(const TextureSpec& spec) {
    ++textures_created;
    return textures_.add(spec);
}

void RecordingGpu::write_texture(TextureHandle texture, const Image& image) {
    require(textures_[held(textures_, texture)].size == image.size, "an image must fill its texture");
}

Image RecordingGpu::read_texture(TextureHandle texture, Int2 size) {
    if (texture) held(textures_, texture);
    return Image(size);
}

void RecordingGpu::destroy(TextureHandle texture) {
    textures_.remove(held(textures_, texture));
}

BufferHandle RecordingGpu::create_buffer() {
    return buffers_.add({});
}

void RecordingGpu::write_buffer(BufferHandle buffer, std::span<const std::byte> /*bytes*/) {
    held(buffers_, buffer);
}

void RecordingGpu::destroy(BufferHandle buffer) {
    buffers_.remove(held(buffers_, buffer));
}

Result<ProgramHandle> RecordingGpu::create_program(const ProgramSpec& /*spec*/) {
    ++programs_created;
    return programs_.add({});
}

void RecordingGpu::destroy(ProgramHandle program) {
    programs_.remove(held(programs_, program));
}

void RecordingGpu::begin_pass(const PassTargets& targets) {
    passes.push_back({targets});
}

void RecordingGpu::bind_texture(int /*unit*/, TextureHandle texture) {
    Pass& pass = passes.back();
    require(std::ranges::count(pass.targets.colours, texture) == 0, "a pass must not read what it writes");
    pass.reads.push_back(held(textures_, texture));
}

void RecordingGpu::bind_uniforms(int /*binding*/, BufferHandle buffer) {
    held(buffers_, buffer);
}

void RecordingGpu::draw(const DrawState& state, const DrawBuffers& buffers, std::span<const DrawRange> ranges) {
    held(programs_, state.program);
    for (const BufferHandle buffer : {buffers.vertices, buffers.indices, buffers.instances}) {
        if (buffer) held(buffers_, buffer);
    }
    Pass& pass = passes.back();
    // OpenGL 4.5 lets a pass read the depths that it is tested against, so long as it writes none.
    require(state.depth != DepthTest::nearer || std::ranges::count(pass.reads, pass.targets.depth) == 0,
            "a pass must not read what it writes");
    pass.draws.push_back({state, {ranges.begin(), ranges.end()}});
}

}  // namespace tidefold
