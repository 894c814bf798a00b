#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "tidefold/core/result.hpp"
#include "tidefold/geometry/model.hpp"

namespace tidefold {

/// Whether the name ends in .gltf or .glb, in either case.
[[nodiscard]] bool is_gltf_path(const std::filesystem::path& path);

/// Where a model that sways is held: at one edge of its texture, or only where its vertices have no green.
enum class Rooted : std::uint8_t { bottom, top, by_colour };

/// Reads the file's default scene. Every node with triangles becomes a solid part with a shape and a collider;
/// nodes that share a mesh share both. A scene with no triangles gives a model with no parts.
/// If it is `rooted`, its vertex colours are no tint: their green is its weight in the wind.
[[nodiscard]] Result<Model> load_gltf(const std::filesystem::path& path, std::optional<Rooted> rooted = {});

struct ModelExtent {
    std::size_t triangles = 0;  // a shape's body counts once for each part that draws it
    Bounds bounds;              // tight round those triangles, in the world
};

[[nodiscard]] ModelExtent measure_model(const Model& model);

}  // namespace tidefold
