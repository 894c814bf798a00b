#include "tidefold/geometry/generators/workshop.hpp"

#include <algorithm>
#include <glm/matrix.hpp>
#include <utility>

#include "tidefold/geometry/patterns.hpp"

namespace tidefold {
namespace {

void append(Mesh& mesh, const Mesh& more) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (const std::uint32_t index : more.indices) mesh.indices.push_back(first + index);
}

void settle_meshes(Piece& piece) {
    Shape& shape = piece.shape;
    const bool simpler_from_afar = !shape.trim.indices.empty() || !piece.close.indices.empty();
    if (simpler_from_afar && !piece.always_far) append(shape.distant, shape.body);
    append(shape.body, piece.close);
}

}  // namespace

Site Site::askew(const Vec3& position, float tilt, float yaw) const {
    const Vec3 turn = random.in_box(Vec3(tilt));
    return at(position, rotation(yaw + turn.y, turn.x, turn.z));
}

Site Site::turned(int quarters) const {
    constexpr std::array cosines{1.0f, 0.0f, -1.0f, 0.0f};
    const float along = cosines[quarters % 4];
    const float across = cosines[(quarters + 3) % 4];
    return at({0, 0, 0}, Mat3(along, 0, -across, 0, 1, 0, across, 0, along));
}

void Site::line(const Vec3& from, const Vec3& to, const Paint& paint) const {
    for (const Vec3& end : {from, to}) {
        piece_->shape.lines.push_back(paint.vertex(transform_point(frame_, end), world_up));
    }
}

void Site::leaf(const Vec3& position, const Vec3& normal, const Vec3& colour, float length_m, float tilt,
                float sway) const {
    piece_->shape.leaves.push_back({transform_point(frame_, position),
                                    normalize_or(Mat3(frame_) * normal, world_up),
                                    colour,
                                    length_m,
                                    tilt,
                                    palette.foliage.material,
                                    {sway, 1}});
}

void Site::blade(const Vec3& root, const Vec3& half_width, const Vec3& tip, const Vec3& root_colour,
                 const Vec3& tip_colour) const {
    Mesh& blades = piece_->shape.blades;
    const auto add = [&](const Vec3& point, const Vec3& colour) {
        blades.indices.push_back(static_cast<std::uint32_t>(blades.vertices.size()));
        blades.vertices.push_back(palette.foliage.tinted(colour).vertex(transform_point(frame_, point), world_up));
    };
    add(root - half_width, root_colour);
    add(root + half_width, root_colour);
    add(tip, tip_colour);
    blades.vertices.back().sway = {blade_weight(tip.y - root.y), 1};
}

void Site::swaying(const std::function<Vec2(const Vec3&)>& weight, const std::function<void()>& build) const {
    Shape& shape = piece_->shape;
    const std::array lists{&shape.body.vertices,   &shape.trim.vertices,    &shape.distant.vertices,
                           &shape.blades.vertices, &piece_->close.vertices, &shape.lines};
    std::array<std::size_t, lists.size()> firsts{};
    std::ranges::transform(lists, firsts.begin(), [](const auto* list) { return list->size(); });
    const std::size_t first_leaf = shape.leaves.size();
    build();

    const Mat4 to_frame = glm::inverse(frame_);
    const auto add = [&](auto& point) {
        const Vec2 added = weight(transform_point(to_frame, point.position));
        const float share = point.sway.x * point.sway.y + added.x * added.y;
        const float from_root = glm::max(point.sway.y, added.y);
        if (share > 0) point.sway = {saturate(share / from_root), from_root};
    };
    for (std::size_t list = 0; list < lists.size(); ++list) {
        std::ranges::for_each(std::span(*lists[list]).subspan(firsts[list]), add);
    }
    std::ranges::for_each(std::span(shape.leaves).subspan(first_leaf), add);
}

void Site::collide(const Corners& corners, Surface surface) const {
    Mesh mesh;
    MeshBuilder(mesh, frame_).hull(corners, {});
    const auto corner = [&mesh](std::size_t index) { return mesh.vertices[mesh.indices[index]].position; };
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        piece_->collider.push_back({{corner(index), corner(index + 1), corner(index + 2)}, surface});
    }
}

void Site::occlude(Vec2 least, Vec2 most, float z) const {
    Occluder quad{Vec3(least, z), Vec3(most.x, least.y, z), Vec3(most, z), Vec3(least.x, most.y, z)};
    for (Vec3& corner : quad) corner = transform_point(frame_, corner);
    piece_->shape.occluders.push_back(quad);
}

void Site::occlude(const Bounds& box) const {
    for (int side = 0; side < 4; ++side) {
        const Vec3 half = box.size() * 0.5f;
        const Vec2 reach = side % 2 == 0 ? Vec2(half.x, half.z) : Vec2(half.z, half.x);
        at(box.centre()).turned(side).occlude({-reach.x, -half.y}, {reach.x, half.y}, reach.y);
    }
}

Workshop::Workshop(std::uint64_t seed, const Palette& paints) : random(seed), palette(paints) {
    const int across = random.below(pattern_size);
    // Whole metres upwards, so that courses of brick still start at the ground.
    const int up = random.below(pattern_size / pattern_texels_per_m);
    uv_offset_ = {share_of(across, pattern_texels_per_m), up};
}

Site Workshop::part(Role role, const Vec3& pivot) {
    pieces_.push_back({.role = role, .pivot = pivot});
    return {pieces_.back(), Mat4(1), random, palette};
}

Site Workshop::fixed_part(Role role) {
    const Site site = part(role);
    pieces_.back().snaps = false;
    return site;
}

Site Workshop::far_part() {
    const Site site = part(Role::scenery);
    pieces_.back().always_far = true;
    return site;
}

Model Workshop::finish() {
    Model model;
    model.lamps = std::move(lamps_);
    for (Piece& piece : pieces_) {
        Part part{
            .transform = make_transform(piece.pivot), .role = piece.role, .snaps = piece.snaps, .sway = piece.sway};
        settle_meshes(piece);
        if (!piece.shape.bounds().empty()) {
            for (Mesh* mesh : {&piece.shape.body, &piece.shape.trim, &piece.shape.distant}) {
                for (Vertex& vertex : mesh->vertices) vertex.uv += uv_offset_;
            }
            part.shape = static_cast<int>(model.shapes.size());
            model.shapes.push_back(std::move(piece.shape));
        }
        if (!piece.collider.empty()) {
            part.collider = static_cast<int>(model.colliders.size());
            model.colliders.push_back(std::move(piece.collider));
        }
        if (part.shape >= 0 || part.collider >= 0) model.parts.push_back(part);
    }
    model.pools = std::move(pools_);
    model.spouts = std::move(spouts_);
    for (Pool& pool : model.pools) pool.part = 0;
    for (Spout& spout : model.spouts) spout.part = 0;
    if (model.parts.empty() && !(model.pools.empty() && model.spouts.empty())) {
        model.parts.push_back({.role = Role::scenery});
    }
    return model;
}

}  // namespace tidefold
