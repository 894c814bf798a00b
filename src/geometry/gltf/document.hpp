#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tinygltf {
class Model;
}

namespace tidefold::gltf {

/// Fills `document` from a .gltf or .glb. Afterwards every index in it is inside its list, and every buffer view
/// inside its buffer. Images are left encoded, and those in files of their own are left unread.
void read_document(const std::filesystem::path& path, tinygltf::Model& document);

/// The file that a `uri` in the model at `model_path` names.
[[nodiscard]] std::string read_linked_file(const std::filesystem::path& model_path, std::string_view uri,
                                           const std::string& place);

[[nodiscard]] std::string_view view_bytes(const tinygltf::Model& document, int view);

}  // namespace tidefold::gltf
