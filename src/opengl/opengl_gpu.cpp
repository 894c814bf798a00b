#include "tidefold/opengl/opengl_gpu.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <optional>
#include <string_view>

#include "tidefold/opengl/opengl_program.hpp"

namespace tidefold {
namespace {

struct Texture {
    GLuint name = 0;
    TextureSpec spec;
};

GLint wrap_mode(TextureWrap wrap) {
    constexpr std::array modes{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    return modes[static_cast<std::size_t>(wrap)];
}

GLenum storage_format(Format format) {
    constexpr std::array<GLenum, 3> formats{GL_RGBA8, GL_DEPTH_COMPONENT32F, GL_RGBA16};
    return formats[static_cast<std::size_t>(format)];
}

GLenum primitive_mode(Primitive primitive) {
    constexpr std::array<GLenum, 3> modes{GL_TRIANGLES, GL_LINES, GL_POINTS};
    return modes[static_cast<std::size_t>(primitive)];
}

GLenum depth_function(DepthTest test) {
    constexpr std::array<GLenum, 4> functions{GL_ALWAYS, GL_GREATER, GL_GEQUAL, GL_LESS};
    return functions[static_cast<std::size_t>(test)];
}

void enable(GLenum capability, bool on) {
    if (on) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

class OpenGlGpu final : public Gpu {
public:
    OpenGlGpu() {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glDisable(GL_DITHER);
        glCreateBuffers(1, &command_buffer_);
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, command_buffer_);
    }

    ~OpenGlGpu() override { glDeleteBuffers(1, &command_buffer_); }
    OpenGlGpu(const OpenGlGpu&) = delete;
    OpenGlGpu& operator=(const OpenGlGpu&) = delete;

    [[nodiscard]] bool is_software() const override {
        const std::string_view device = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
        return device.starts_with("llvmpipe") || device.starts_with("softpipe");
    }

    TextureHandle create_texture(const TextureSpec& spec) override {
        GLuint name = 0;
        glCreateTextures(GL_TEXTURE_2D, 1, &name);
        const bool mipmapped = spec.filter == TextureFilter::mipmapped;
        const auto longest = static_cast<unsigned>(std::max(spec.size.x, spec.size.y));
        glTextureStorage2D(name, mipmapped ? static_cast<GLsizei>(std::bit_width(longest)) : 1,
                           storage_format(spec.format), spec.size.x, spec.size.y);
        const GLint filter = spec.filter == TextureFilter::nearest ? GL_NEAREST : GL_LINEAR;
        glTextureParameteri(name, GL_TEXTURE_MAG_FILTER, filter);
        glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, mipmapped ? GL_LINEAR_MIPMAP_NEAREST : filter);
        glTextureParameteri(name, GL_TEXTURE_WRAP_S, wrap_mode(spec.wrap_u));
        glTextureParameteri(name, GL_TEXTURE_WRAP_T, wrap_mode(spec.wrap_v));
        return textures_.add({name, spec});
    }

    void write_texture(TextureHandle handle, const Image& image) override {
        const Texture& texture = textures_[handle];
        glTextureSubImage2D(texture.name, 0, 0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                            image.texels.data());
        if (texture.spec.filter == TextureFilter::mipmapped) glGenerateTextureMipmap(texture.name);
    }

    Image read_texture(TextureHandle handle, Int2 size) override {
        Image image(size);
        if (handle) {
            const bool depth = textures_[handle].spec.format == Format::depth32;
            glGetTextureSubImage(textures_[handle].name, 0, 0, 0, 0, size.x, size.y, 1,
                                 depth ? GL_DEPTH_COMPONENT : GL_RGBA, depth ? GL_FLOAT : GL_UNSIGNED_BYTE,
                                 static_cast<GLsizei>(image.texels.size() * sizeof(Rgba)), image.texels.data());
        } else {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
            glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.texels.data());
        }
        for (int row = 0; row < size.y / 2; ++row) {
            std::swap_ranges(&image.at(0, row), &image.at(0, row) + size.x, &image.at(0, size.y - 1 - row));
        }
        return image;
    }

    void destroy(TextureHandle handle) override {
        std::erase_if(framebuffers_, [handle](const auto& entry) {
            const bool attached = std::ranges::count(entry.first, handle) > 0;
            if (attached) glDeleteFramebuffers(1, &entry.second);
            return attached;
        });
        glDeleteTextures(1, &textures_[handle].name);
        textures_.remove(handle);
    }

    BufferHandle create_buffer() override {
        GLuint name = 0;
        glCreateBuffers(1, &name);
        return buffers_.add(name);
    }

    void write_buffer(BufferHandle buffer, std::span<const std::byte> bytes) override {
        glNamedBufferData(buffers_[buffer], static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
    }

    void destroy(BufferHandle buffer) override {
        glDeleteBuffers(1, &buffers_[buffer]);
        buffers_.remove(buffer);
    }

    Result<ProgramHandle> create_program(const ProgramSpec& spec) override {
        return link_program(spec).transform([this](const OpenGlProgram& program) { return programs_.add(program); });
    }

    void destroy(ProgramHandle program) override {
        delete_program(programs_[program]);
        programs_.remove(program);
    }

    void begin_pass(const PassTargets& targets) override {
        // A texture left bound from the last pass might be a target of this one.
        glBindTextures(0, units_in_use_, nullptr);
        units_in_use_ = 0;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_for(targets));

        const auto& [corner, size] = targets.area;
        const int band = targets.guard_band;
        glViewport(corner.x - band, corner.y - band, size.x + 2 * band, size.y + 2 * band);
        const TextureHandle any = targets.colours.empty() ? targets.depth : targets.colours[0];
        enable(GL_SCISSOR_TEST, any && textures_[any].spec.size != size);
        glScissor(corner.x, corner.y, size.x, size.y);

        glClearDepth(0);
        glDepthMask(GL_TRUE);
        state_.reset();
        const GLbitfield cleared =
            (targets.clear_colours ? GL_COLOR_BUFFER_BIT : 0) | (targets.clear_depth ? GL_DEPTH_BUFFER_BIT : 0);
        if (cleared != 0) glClear(cleared);
    }

    void bind_texture(int unit, TextureHandle texture) override {
        glBindTextureUnit(unit, textures_[texture].name);
        units_in_use_ = std::max(units_in_use_, unit + 1);
    }

    void bind_uniforms(int binding, BufferHandle buffer) override {
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffers_[buffer]);
    }

    void draw(const DrawState& state, const DrawBuffers& buffers, std::span<const DrawRange> ranges) override {
        if (ranges.empty()) return;
        apply(state);
        const OpenGlProgram& program = programs_[state.program];
        const auto name_of = [this](BufferHandle buffer) { return buffer ? buffers_[buffer] : 0; };
        glVertexArrayVertexBuffer(program.vertex_array, 0, name_of(buffers.vertices), 0, program.vertex_bytes);
        glVertexArrayVertexBuffer(program.vertex_array, 1, name_of(buffers.instances), 0, program.instance_bytes);
        glVertexArrayElementBuffer(program.vertex_array, name_of(buffers.indices));

        commands_.clear();
        for (const DrawRange& range : ranges) {
            commands_.insert(commands_.end(), {range.count, range.instances, range.first});
            if (buffers.indices) commands_.push_back(0);  // the base vertex
            commands_.push_back(range.first_instance);
        }
        glNamedBufferData(command_buffer_, static_cast<GLsizeiptr>(commands_.size() * sizeof(GLuint)), commands_.data(),
                          GL_STREAM_DRAW);
        const auto count = static_cast<GLsizei>(ranges.size());
        if (buffers.indices) {
            glMultiDrawElementsIndirect(primitive_mode(state.primitive), GL_UNSIGNED_INT, nullptr, count, 0);
        } else {
            glMultiDrawArraysIndirect(primitive_mode(state.primitive), nullptr, count, 0);
        }
    }

    void flush() override { glFlush(); }
    void finish() override { glFinish(); }

private:
    GLuint framebuffer_for(const PassTargets& targets) {
        if (targets.colours.size() == 1 && !targets.colours[0]) return 0;
        std::vector<TextureHandle> attached = targets.colours;
        attached.push_back(targets.depth);
        GLuint& framebuffer = framebuffers_[attached];
        if (framebuffer != 0) return framebuffer;

        glCreateFramebuffers(1, &framebuffer);
        std::vector<GLenum> attachments;
        for (const TextureHandle colour : targets.colours) {
            attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()));
            glNamedFramebufferTexture(framebuffer, attachments.back(), textures_[colour].name, 0);
        }
        if (targets.depth)
            glNamedFramebufferTexture(framebuffer, GL_DEPTH_ATTACHMENT, textures_[targets.depth].name, 0);
        glNamedFramebufferDrawBuffers(framebuffer, static_cast<GLsizei>(attachments.size()), attachments.data());
        return framebuffer;
    }

    void apply(const DrawState& state) {
        if (state_ == state) return;
        state_ = state;
        glUseProgram(programs_[state.program].name);
        glBindVertexArray(programs_[state.program].vertex_array);
        enable(GL_BLEND, state.blend != Blend::replace);
        if (state.blend == Blend::add) glBlendFunc(GL_ONE, GL_ONE);
        if (state.blend == Blend::over) glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        enable(GL_DEPTH_TEST, state.depth != DepthTest::off);
        glDepthFunc(depth_function(state.depth));
        glDepthMask(state.depth == DepthTest::nearer ? GL_TRUE : GL_FALSE);
        enable(GL_CULL_FACE, state.cull_back_faces);
        enable(GL_CLIP_DISTANCE0, state.cut);
        glFrontFace(state.mirrored ? GL_CW : GL_CCW);
    }

    Slots<TextureTag, Texture> textures_;
    Slots<BufferTag, GLuint> buffers_;
    Slots<ProgramTag, OpenGlProgram> programs_;
    std::map<std::vector<TextureHandle>, GLuint> framebuffers_;
    std::optional<DrawState> state_;
    std::vector<GLuint> commands_;
    GLuint command_buffer_ = 0;
    int units_in_use_ = 0;
};

}  // namespace

std::unique_ptr<Gpu> make_opengl_gpu() {
    return std::make_unique<OpenGlGpu>();
}

}  // namespace tidefold
