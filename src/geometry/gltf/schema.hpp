#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace tidefold::gltf {

struct BufferSource {
    std::string uri;  // empty for a .glb's own chunk
    std::size_t length = 0;
};

struct CheckedJson {
    /// Only the properties that the importer reads.
    std::string text;
    /// By index, those that are not embedded in the JSON. In `text` they are named by `buffer_uri`.
    std::map<std::size_t, BufferSource> buffers;
};

inline std::string buffer_uri(std::size_t index) {
    return "buffer-" + std::to_string(index);
}

/// Refuses a missing or mistyped property, and any index that points outside its list.
[[nodiscard]] CheckedJson check_json(std::string_view json);

}  // namespace tidefold::gltf
