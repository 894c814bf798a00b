#include "tidefold/rules/loading/model_library.hpp"

#include <fmt/core.h>

#include "tidefold/core/files.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/geometry/water_bounds.hpp"

namespace tidefold {
namespace {

std::size_t vertex_count(const Shape& shape) {
    return shape.body.vertices.size() + shape.trim.vertices.size() + shape.blades.vertices.size() +
           shape.leaves.size() + shape.lines.size();
}

template <typename Item>
void move_onto(std::vector<Item>& into, std::vector<Item>& from) {
    into.insert(into.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

/// An imported model brings materials and images of its own, which go after those already merged.
void merge_materials(Model& model, Model& merged) {
    const auto first = static_cast<MaterialId>(merged.materials.size());
    for (Shape& shape : model.shapes) {
        for (auto* vertices : {&shape.body.vertices, &shape.trim.vertices, &shape.blades.vertices, &shape.lines}) {
            for (Vertex& vertex : *vertices) vertex.material = static_cast<MaterialId>(vertex.material + first);
        }
    }
    for (Material& material : model.materials) {
        if (material.image >= 0) material.image += static_cast<int>(merged.images.size());
    }
    move_onto(merged.materials, model.materials);
    move_onto(merged.images, model.images);
}

}  // namespace

Result<const ModelLibrary::Entry*> ModelLibrary::generated(const content::Generated& content, std::uint64_t seed,
                                                           const Error& place) {
    const std::pair key(content.settings, seed);
    if (const auto found = generated_.find(key); found != generated_.end()) return &found->second;
    Result<Entry> entry = absorb(content.recipe(seed), place);
    if (!entry) return fail(entry.error());
    return &generated_.emplace(key, std::move(*entry)).first->second;
}

Result<const ModelLibrary::Entry*> ModelLibrary::imported(const content::Imported& content, const Error& place) {
    const std::pair key(canonical_path(content.path), content.rooted);
    if (const auto found = imported_.find(key); found != imported_.end()) return &found->second;
    Result<Model> model = load_gltf(content.path, content.rooted);
    if (!model) return fail_at(place, model.error().text());
    if (merged_.materials.size() + model->materials.size() > std::numeric_limits<MaterialId>::max()) {
        return fail_at(place, "with this model the level has over 65535 materials; share some");
    }
    merge_materials(*model, merged_);
    Result<Entry> entry = absorb(std::move(*model), place);
    if (!entry) return fail(entry.error());
    return &imported_.emplace(key, std::move(*entry)).first->second;
}

Result<ModelLibrary::Entry> ModelLibrary::absorb(Model model, const Error& place) {
    std::vector<Bounds> shape_bounds;
    for (const Shape& shape : model.shapes) {
        vertices_ += vertex_count(shape);
        shape_bounds.push_back(shape.bounds());
    }
    if (vertices_ > most_vertices) {
        return fail_at(place, fmt::format("with this the level has over {} different vertices; give alike things the "
                                          "same seed, so that they share theirs",
                                          most_vertices));
    }
    std::vector<Bounds> collider_bounds;
    collider_bounds.reserve(model.colliders.size());
    for (const Collider& collider : model.colliders) collider_bounds.push_back(bounds_of(collider));

    Entry entry{std::move(model.parts), std::move(model.lamps), std::move(model.suns), std::move(model.pools),
                std::move(model.spouts)};
    for (const Pool& pool : entry.pools) entry.bounds.include(bounds_of(pool));
    for (const Spout& spout : entry.spouts) entry.bounds.include(bounds_of(spout));
    for (Part& part : entry.parts) {
        if (part.shape >= 0) {
            entry.vertices += vertex_count(model.shapes[part.shape]);
            entry.bounds.include(shape_bounds[part.shape].transformed(part.transform));
            part.shape += static_cast<int>(merged_.shapes.size());
        }
        if (part.collider >= 0) {
            entry.collider_triangles += model.colliders[part.collider].size();
            entry.bounds.include(collider_bounds[part.collider].transformed(part.transform));
            part.collider += static_cast<int>(merged_.colliders.size());
        }
    }
    move_onto(merged_.shapes, model.shapes);
    move_onto(merged_.colliders, model.colliders);
    return entry;
}

}  // namespace tidefold
