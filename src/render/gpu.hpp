// All that the renderer asks of a graphics device. Targets have their origin at the bottom left. Depth runs from
// 1 at the near plane to 0 at the far one, which spends a float's precision evenly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tidefold/core/handle.hpp"
#include "tidefold/core/result.hpp"
#include "tidefold/geometry/image.hpp"
#include "tidefold/geometry/material.hpp"

namespace tidefold {

using TextureHandle = Handle<struct TextureTag>;
using BufferHandle = Handle<struct BufferTag>;
using ProgramHandle = Handle<struct ProgramTag>;

enum class Format : std::uint8_t { rgba8, depth32, rgba16 };

/// How `texture()` reads; `texelFetch()` ignores it.
enum class TextureFilter : std::uint8_t { nearest, linear, mipmapped };

struct TextureSpec {
    Int2 size{1};
    Format format = Format::rgba8;
    TextureFilter filter = TextureFilter::nearest;
    TextureWrap wrap_u = TextureWrap::clamp;
    TextureWrap wrap_v = TextureWrap::clamp;

    friend bool operator==(const TextureSpec&, const TextureSpec&) = default;
};

enum class AttributeType : std::uint8_t { float32, unorm16, unorm8, snorm8 };

struct VertexAttribute {
    AttributeType type = AttributeType::float32;
    int components = 4;
    std::size_t offset = 0;
};

/// Attributes take locations in order: the vertex's from 0, then the instance's.
struct VertexLayout {
    std::size_t vertex_bytes = 0;
    std::vector<VertexAttribute> vertex;
    std::size_t instance_bytes = 0;
    std::vector<VertexAttribute> instance;
};

struct ProgramSpec {
    std::string name;
    std::string vertex_source;
    std::string fragment_source;
    VertexLayout layout;
};

struct Area {
    Int2 corner{0};
    Int2 size{0};
};

struct PassTargets {
    std::vector<TextureHandle> colours;  // a single null handle is the window
    TextureHandle depth;
    Area area;
    /// The viewport is this much wider than `area` on every side. Devices drop a point whose centre leaves it.
    int guard_band = 0;
    bool clear_colours = false;  // to zero
    bool clear_depth = false;    // to the far plane
};

enum class Primitive : std::uint8_t { triangles, lines, points };
enum class Blend : std::uint8_t { replace, add, over };
/// Only `nearer` writes depth. `untouched` passes what is no further than the depth that is there.
enum class DepthTest : std::uint8_t { off, nearer, untouched, further };

struct DrawState {
    ProgramHandle program;
    Primitive primitive = Primitive::triangles;
    Blend blend = Blend::replace;
    DepthTest depth = DepthTest::off;
    bool cull_back_faces = false;
    bool mirrored = false;  // fronts run clockwise
    bool cut = false;       // heeds the vertex shader's first clip distance

    friend auto operator<=>(const DrawState&, const DrawState&) = default;
};

struct DrawBuffers {
    BufferHandle vertices;
    BufferHandle indices;  // 32 bits each; null to take vertices in order
    BufferHandle instances;
};

struct DrawRange {
    std::uint32_t first = 0;  // index, or vertex where there are no indices
    std::uint32_t count = 0;
    std::uint32_t first_instance = 0;
    std::uint32_t instances = 1;
};

class Gpu {
public:
    virtual ~Gpu() = default;

    /// True where the processor does the drawing.
    [[nodiscard]] virtual bool is_software() const = 0;

    virtual TextureHandle create_texture(const TextureSpec& spec) = 0;
    /// The image's first row lands at v = 0.
    virtual void write_texture(TextureHandle texture, const Image& image) = 0;
    /// The top row first, as it would be shown. A null handle reads the window. Depth comes as a float's four bytes.
    virtual Image read_texture(TextureHandle texture, Int2 size) = 0;
    virtual void destroy(TextureHandle texture) = 0;

    virtual BufferHandle create_buffer() = 0;
    /// Replaces the whole buffer. Draws already made keep what it held.
    virtual void write_buffer(BufferHandle buffer, std::span<const std::byte> bytes) = 0;
    virtual void destroy(BufferHandle buffer) = 0;

    [[nodiscard]] virtual Result<ProgramHandle> create_program(const ProgramSpec& spec) = 0;
    virtual void destroy(ProgramHandle program) = 0;

    virtual void begin_pass(const PassTargets& targets) = 0;
    virtual void bind_texture(int unit, TextureHandle texture) = 0;
    virtual void bind_uniforms(int binding, BufferHandle buffer) = 0;
    virtual void draw(const DrawState& state, const DrawBuffers& buffers, std::span<const DrawRange> ranges) = 0;

    /// Starts on what has been asked so far, without waiting for it.
    virtual void flush() = 0;
    /// Waits until all that has been asked is done.
    virtual void finish() = 0;
};

}  // namespace tidefold
