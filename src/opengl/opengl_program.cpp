#include "tidefold/opengl/opengl_program.hpp"

#include <array>
#include <string>

namespace tidefold {
namespace {

/// Returns what the compiler said.
std::string attach_shader(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    std::array<char, 4096> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

GLuint create_vertex_array(const VertexLayout& layout) {
    constexpr std::array<GLenum, 4> types{GL_FLOAT, GL_UNSIGNED_SHORT, GL_UNSIGNED_BYTE, GL_BYTE};
    GLuint array = 0;
    glCreateVertexArrays(1, &array);
    GLuint location = 0;
    for (const GLuint binding : {0U, 1U}) {
        for (const VertexAttribute& attribute : binding == 0 ? layout.vertex : layout.instance) {
            glEnableVertexArrayAttrib(array, location);
            glVertexArrayAttribFormat(
                array, location, attribute.components, types[static_cast<std::size_t>(attribute.type)],
                attribute.type == AttributeType::float32 ? GL_FALSE : GL_TRUE, static_cast<GLuint>(attribute.offset));
            glVertexArrayAttribBinding(array, location++, binding);
        }
    }
    glVertexArrayBindingDivisor(array, 1, 1);
    return array;
}

}  // namespace

Result<OpenGlProgram> link_program(const ProgramSpec& spec) {
    const GLuint name = glCreateProgram();
    std::string said = attach_shader(name, GL_VERTEX_SHADER, spec.vertex_source);
    said += attach_shader(name, GL_FRAGMENT_SHADER, spec.fragment_source);
    glLinkProgram(name);
    GLint linked = GL_FALSE;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 4096> log{};
        glGetProgramInfoLog(name, log.size(), nullptr, log.data());
        glDeleteProgram(name);
        return fail(spec.name, 0, "the graphics driver refused this shader; try a newer driver\n" + said + log.data());
    }
    return OpenGlProgram{name, create_vertex_array(spec.layout), static_cast<GLsizei>(spec.layout.vertex_bytes),
                         static_cast<GLsizei>(spec.layout.instance_bytes)};
}

void delete_program(const OpenGlProgram& program) {
    glDeleteVertexArrays(1, &program.vertex_array);
    glDeleteProgram(program.name);
}

}  // namespace tidefold
