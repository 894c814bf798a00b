#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>

#include "tidefold/simulation/collision/collision_mesh.hpp"

namespace tidefold {

/// Room on the stack for the faces near one body or query. Only unusually dense geometry spills to the heap.
class Scratch {
    static constexpr std::size_t usual_faces = 192;
    std::array<std::byte, 2 * usual_faces * sizeof(NearFace)> bytes_;

public:
    Scratch() { faces.reserve(usual_faces); }

    std::pmr::monotonic_buffer_resource memory{bytes_.data(), bytes_.size(), std::pmr::new_delete_resource()};
    NearFaces faces{&memory};
};

}  // namespace tidefold
