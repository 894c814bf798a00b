#include "tidefold/render/model_store.hpp"

#include <map>
#include <tuple>

#include "tidefold/render/baked_textures.hpp"

namespace tidefold {

ModelStore::ModelStore(Gpu& gpu)
    : gpu_(gpu),
      material_texture_(upload(table_.image())),
      pattern_texture_(upload(make_pattern_atlas())),
      cloud_texture_(
          upload(make_cloud_tile(),
                 {.filter = TextureFilter::linear, .wrap_u = TextureWrap::repeat, .wrap_v = TextureWrap::repeat})),
      white_texture_(upload(Image({1, 1}, Rgba(255)), {.filter = TextureFilter::mipmapped})) {}

ModelStore::~ModelStore() {
    for (const StoredModel& model : figures_) release(model);
    models_.for_each([this](const StoredModel& model) { release(model); });
    for (const TextureHandle texture : {material_texture_, pattern_texture_, cloud_texture_, white_texture_})
        gpu_.destroy(texture);
}

TextureHandle ModelStore::upload(const Image& image, TextureSpec spec) {
    spec.size = image.size;
    const TextureHandle texture = gpu_.create_texture(spec);
    gpu_.write_texture(texture, image);
    return texture;
}

void ModelStore::upload(const ShapePacker& packer, StoredModel& model) {
    if (!model.vertices) {
        model.vertices = gpu_.create_buffer();
        model.indices = gpu_.create_buffer();
    }
    gpu_.write_buffer(model.vertices, std::as_bytes(std::span(packer.vertices)));
    gpu_.write_buffer(model.indices, std::as_bytes(std::span(packer.indices)));
}

void ModelStore::release(const StoredModel& model) {
    gpu_.destroy(model.vertices);
    gpu_.destroy(model.indices);
    for (const TextureHandle texture : model.own_textures) gpu_.destroy(texture);
}

ModelHandle ModelStore::add(const Model& model) {
    const std::vector<std::uint8_t> columns = table_.columns_for(model.materials);
    ShapePacker packer(model.materials, columns);
    StoredModel stored;
    for (const Shape& shape : model.shapes) stored.shapes.push_back(packer.pack(shape));
    upload(packer, stored);

    std::map<std::tuple<int, TextureWrap, TextureWrap>, TextureHandle> textures;
    for (const Material& material : model.materials) {
        TextureHandle& texture = textures[{material.image, material.wrap_u, material.wrap_v}];
        if (!texture && material.image >= 0) {
            texture =
                upload(model.images[material.image],
                       {.filter = TextureFilter::mipmapped, .wrap_u = material.wrap_u, .wrap_v = material.wrap_v});
            stored.own_textures.push_back(texture);
        }
        stored.material_textures.push_back(texture ? texture : white_texture_);
    }
    return models_.add(std::move(stored));
}

void ModelStore::remove(ModelHandle model) {
    release(models_[model]);
    models_.remove(model);
}

void ModelStore::paint_flash(const Figure& figure, std::span<PackedVertex> packed) {
    const Flash& flash = figure.flash;
    const Material glowing{.emission = 1.2f};
    const std::uint8_t column = table_.columns_for({&glowing, 1})[0];
    for (std::size_t index = 0; index < packed.size(); ++index) {
        if (figure.materials[figure.mesh->vertices[index].material].reserved) continue;
        PackedVertex& vertex = packed[index];
        const float nearness = ramp(flash.radius_m, flash.radius_m / 2, glm::distance(vertex.position, flash.centre));
        const Vec4 colour(glm::min(flash.colour, 1.0f) * 65535.0f, vertex.colour.a);
        vertex.colour = glm::mix(Vec4(vertex.colour), colour, saturate(flash.strength * nearness));
        vertex.surface.x = column;
    }
}

std::span<const Drawable> ModelStore::gather(const RenderFrame& frame) {
    drawables_.clear();
    for (const Instance& instance : frame.instances) {
        const StoredModel& model = models_[instance.model];
        drawables_.push_back({&model, &model.shapes[instance.shape], instance.transform, instance.appearance});
    }

    if (figures_.size() < frame.figures.size()) figures_.resize(frame.figures.size());
    auto stored = figures_.begin();
    for (const Figure& figure : frame.figures) {
        const std::vector<std::uint8_t> columns = table_.columns_for(figure.materials);
        ShapePacker packer(figure.materials, columns);
        stored->shapes = {packer.pack_whole(*figure.mesh)};
        if (figure.flash.strength > 0) paint_flash(figure, packer.vertices);
        upload(packer, *stored);
        drawables_.push_back({&*stored, stored->shapes.data(), make_transform(figure.position), figure.appearance});
        ++stored;
    }

    if (uploaded_columns_ != table_.size()) gpu_.write_texture(material_texture_, table_.image());
    uploaded_columns_ = table_.size();
    return drawables_;
}

}  // namespace tidefold
