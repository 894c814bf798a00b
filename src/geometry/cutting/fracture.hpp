#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/geometry/mesh.hpp"

namespace tidefold {

inline constexpr std::size_t most_fragments = 48;

/// A snug box that is longest along its X and thinnest along its Y.
struct SnugBox {
    Vec3 centre{0};
    Mat3 axes{1};
    Vec3 half_size{0};
};

struct Fragment {
    Mesh mesh;  // where it was in the whole
    SnugBox box;
};

/// Breaks a mesh into pieces that together are exactly the whole. Its separate solids come apart, and the longest is
/// cut across, again and again; a long thin one is cut on a slant, as wood splinters. Cut faces are paler.
[[nodiscard]] std::vector<Fragment> fracture(const Mesh& mesh, std::uint64_t seed);

}  // namespace tidefold
