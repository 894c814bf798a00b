#pragma once

#include <memory>

#include "tidefold/render/gpu.hpp"

namespace tidefold {

/// An OpenGL 4.5 core context must be current on this thread for as long as the device lives.
std::unique_ptr<Gpu> make_opengl_gpu();

}  // namespace tidefold
