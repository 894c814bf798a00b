#pragma once

#include <cstddef>

namespace tidefold::gltf {

inline constexpr std::size_t most_file_bytes = 256U << 20U;  // also for all of a model's buffers together
inline constexpr std::size_t most_json_bytes = 64U << 20U;
inline constexpr std::size_t most_list_entries = 200'000;  // nodes, accessors and so on, each
inline constexpr std::size_t most_materials = 4096;
inline constexpr std::size_t most_triangles = 2'000'000;  // counting every instance
inline constexpr float furthest_m = 100'000;
inline constexpr int largest_image_side = 8192;
inline constexpr int largest_kept_side = 1024;                 // larger images are scaled down to this
inline constexpr std::size_t most_image_texels = 256U << 20U;  // of all the images that are used, as stored

}  // namespace tidefold::gltf
