#pragma once

#include <epoxy/gl.h>

#include "tidefold/render/gpu.hpp"

namespace tidefold {

/// Its vertex array takes vertices from binding 0 and instances from binding 1.
struct OpenGlProgram {
    GLuint name = 0;
    GLuint vertex_array = 0;
    GLsizei vertex_bytes = 0;
    GLsizei instance_bytes = 0;
};

[[nodiscard]] Result<OpenGlProgram> link_program(const ProgramSpec& spec);
void delete_program(const OpenGlProgram& program);

}  // namespace tidefold
