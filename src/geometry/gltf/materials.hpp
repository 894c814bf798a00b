#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "tidefold/geometry/gltf/document.hpp"
#include "tidefold/geometry/gltf/masonry.hpp"
#include "tidefold/geometry/model.hpp"

namespace tidefold::gltf {

/// A material, and the part of it that is worked into the vertices that use it.
struct ImportedMaterial {
    MaterialId id = 0;
    float alpha = 1;
    int uv_set = 0;
    Mat3 uv_transform{1};
};

/// Adds materials and their images to a model as they are first used.
class MaterialImporter {
public:
    MaterialImporter(const tinygltf::Model& document, std::filesystem::path path, Model& model)
        : document_(document), path_(std::move(path)), model_(model) {}

    /// -1 is plain white, for primitives that have only vertex colours.
    const ImportedMaterial& operator[](int index);
    /// For those that have neither.
    Masonry masonry();

private:
    ImportedMaterial convert(int index, Material& material);
    int image_of(int texture);
    Vec3 mean_of(int texture, bool srgb);
    [[nodiscard]] int source_of(int texture) const;
    Image decode(int image);

    const tinygltf::Model& document_;
    std::filesystem::path path_;
    Model& model_;
    std::map<int, ImportedMaterial> materials_;
    std::map<int, int> images_;
    std::map<std::pair<int, bool>, Vec3> means_;
    std::optional<Masonry> masonry_;
    std::size_t decoded_texels_ = 0;
};

}  // namespace tidefold::gltf
