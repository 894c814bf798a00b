#include "tidefold/view/wreckage.hpp"

#include <glm/matrix.hpp>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

/// Under this length, a shard's shadow would be a texel or two.
constexpr float least_caster_m = 0.5f;

void append_placed(const Mesh& mesh, const Mat4& transform, Mesh& whole) {
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    const Mat3 normal_turn = glm::transpose(glm::inverse(Mat3(transform)));
    for (Vertex vertex : mesh.vertices) {
        vertex.position = transform_point(transform, vertex.position);
        vertex.normal = normalize_or(normal_turn * vertex.normal, world_up);
        whole.vertices.push_back(vertex);
    }
    const std::size_t second = glm::determinant(Mat3(transform)) < 0 ? 2 : 1;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        for (const std::size_t corner : {std::size_t{0}, second, 3 - second}) {
            whole.indices.push_back(first + mesh.indices[index + corner]);
        }
    }
}

/// About its home, along the world's axes.
Mesh look_of(const Actor& prop, const Model& model) {
    Mesh whole;
    for (const Part& part : std::span(model.parts).subspan(prop.first_part, prop.part_count)) {
        if (part.shape < 0 || part.role == Role::section) continue;
        const Shape& shape = model.shapes[part.shape];
        for (const Mesh* mesh : {&shape.body, &shape.trim}) {
            append_placed(*mesh, make_transform(-prop.home) * part.transform, whole);
        }
    }
    return whole;
}

}  // namespace

Wreckage::Wreckage(const Level& level) : level_(level) {
    first_shapes_.push_back(0);
    for (const Actor& actor : level.actors) {
        const Mesh look = actor.kind == ActorKind::breakable ? look_of(actor, level.model) : Mesh{};
        for (const Fragment& fragment : fracture(look, hash_of(actor.home))) {
            const Mat4 into_box = glm::inverse(make_transform(fragment.box.centre, fragment.box.axes));
            append_placed(fragment.mesh, into_box, model_.shapes.emplace_back().body);
            boxes_.push_back(fragment.box);
        }
        first_shapes_.push_back(static_cast<int>(boxes_.size()));
    }
    if (boxes_.empty()) return;
    model_.materials = level.model.materials;
    model_.images = level.model.images;
}

void Wreckage::smash(const event::Smashed& smashed) {
    const int first = first_shapes_[smashed.actor];
    // What moves or breaks would leave them lying on air, so they meet only what is fixed.
    shards_.burst(std::span(boxes_).subspan(first, first_shapes_[smashed.actor + 1] - first),
                  level_.actors[smashed.actor].home, first, {smashed.point, smashed.velocity}, {.fixed = level_.fixed});
}

void Wreckage::advance(float elapsed_s) {
    // The slack keeps a frame of one tick, give or take its rounding, to one step.
    const int steps = static_cast<int>(std::ceil(elapsed_s / (1.1f * tick_s)));
    for (int step = 0; step < steps; ++step) shards_.step(elapsed_s / static_cast<float>(steps));
}

std::span<const Instance> Wreckage::instances(ModelHandle handle) {
    instances_.clear();
    for (const Shard& shard : shards_.all()) {
        const bool casts = !shard.settled && 2 * shard.half_size.x > least_caster_m;
        instances_.push_back(
            {handle,
             shard.shape,
             shard.transform(),
             {.visibility = shard.visibility(), .moves = true, .shadow = casts ? Shadow::moving : Shadow::none}});
    }
    return instances_;
}

}  // namespace tidefold
