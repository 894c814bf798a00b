#pragma once

#include <vector>

#include "tidefold/render/frame.hpp"
#include "tidefold/render/gpu.hpp"
#include "tidefold/render/material_table.hpp"
#include "tidefold/render/packed_shape.hpp"

namespace tidefold {

struct StoredModel {
    BufferHandle vertices;
    BufferHandle indices;
    std::vector<PackedShape> shapes;
    std::vector<TextureHandle> material_textures;  // one for each material; several may be the same
    std::vector<TextureHandle> own_textures;
};

/// A shape in its place, ready to be culled.
struct Drawable {
    const StoredModel* model = nullptr;
    const PackedShape* shape = nullptr;
    Mat4 transform{1};
    Appearance appearance;
};

/// Holds shapes, materials and images on the device.
class ModelStore {
public:
    explicit ModelStore(Gpu& gpu);
    ~ModelStore();
    ModelStore(const ModelStore&) = delete;
    ModelStore& operator=(const ModelStore&) = delete;

    ModelHandle add(const Model& model);
    void remove(ModelHandle model);

    /// Uploads the frame's figures and lists all that it shows. The list lasts until the next call.
    std::span<const Drawable> gather(const RenderFrame& frame);

    [[nodiscard]] TextureHandle materials() const { return material_texture_; }
    [[nodiscard]] TextureHandle clouds() const { return cloud_texture_; }
    [[nodiscard]] TextureHandle patterns() const { return pattern_texture_; }

private:
    TextureHandle upload(const Image& image, TextureSpec spec = {});
    void upload(const ShapePacker& packer, StoredModel& model);
    void paint_flash(const Figure& figure, std::span<PackedVertex> packed);
    void release(const StoredModel& model);

    Gpu& gpu_;
    MaterialTable table_;
    std::size_t uploaded_columns_ = 0;
    TextureHandle material_texture_;
    TextureHandle pattern_texture_;
    TextureHandle cloud_texture_;
    TextureHandle white_texture_;
    Slots<ModelTag, StoredModel> models_;
    std::vector<StoredModel> figures_;
    std::vector<Drawable> drawables_;
};

}  // namespace tidefold
