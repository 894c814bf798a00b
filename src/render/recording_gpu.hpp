#pragma once

#include <vector>

#include "tidefold/render/gpu.hpp"

namespace tidefold {

/// Draws nothing and remembers what it was asked, so that the renderer's logic can be run with no device.
/// It throws std::logic_error at a handle that it does not hold, or a pass that reads what it writes.
class RecordingGpu final : public Gpu {
public:
    struct Draw {
        DrawState state;
        std::vector<DrawRange> ranges;
    };

    struct Pass {
        PassTargets targets;
        std::vector<TextureHandle> reads;
        std::vector<Draw> draws;
    };

    std::vector<Pass> passes;
    int textures_created = 0;
    int programs_created = 0;

    /// Textures, buffers and programs not yet destroyed.
    [[nodiscard]] std::size_t live_objects() const { return textures_.size() + buffers_.size() + programs_.size(); }

    [[nodiscard]] bool is_software() const override { return true; }
    TextureHandle create_texture(const TextureSpec& spec) override;
    void write_texture(TextureHandle texture, const Image& image) override;
    /// A blank image.
    Image read_texture(TextureHandle texture, Int2 size) override;
    void destroy(TextureHandle texture) override;
    BufferHandle create_buffer() override;
    void write_buffer(BufferHandle buffer, std::span<const std::byte> bytes) override;
    void destroy(BufferHandle buffer) override;
    Result<ProgramHandle> create_program(const ProgramSpec& spec) override;
    void destroy(ProgramHandle program) override;
    void begin_pass(const PassTargets& targets) override;
    void bind_texture(int unit, TextureHandle texture) override;
    void bind_uniforms(int binding, BufferHandle buffer) override;
    void draw(const DrawState& state, const DrawBuffers& buffers, std::span<const DrawRange> ranges) override;
    void flush() override {}
    void finish() override {}

private:
    struct Nothing {};

    Slots<TextureTag, TextureSpec> textures_;
    Slots<BufferTag, Nothing> buffers_;
    Slots<ProgramTag, Nothing> programs_;
};

}  // namespace tidefold
