// The tree is built with stable algorithms only, so faces are found in the same order with every standard library.
#include "tidefold/simulation/collision/collision_mesh.hpp"

#include <algorithm>
#include <cassert>
#include <glm/matrix.hpp>
#include <utility>

namespace tidefold {
namespace {

constexpr int split_bins = 12;
// Deeper than this, splits are even, which bounds the depth and so the stack that a search needs.
constexpr int deepest_uneven_split = 20;
constexpr std::size_t search_stack_size = std::size_t{3} * (deepest_uneven_split + 18);

struct Item {
    Bounds bounds;
    std::int32_t face = 0;
    bool projects = false;
};

using Items = std::span<Item>;

float half_area(const Bounds& bounds) {
    if (bounds.empty()) return 0;
    const Vec3 size = bounds.size();
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

int longest_axis(const Vec3& size) {
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.y > size.z ? 1 : 2;
}

/// The size of the first part, after reordering by the surface area heuristic; 0 if it separates nothing.
std::size_t split_by_area(Items items, int axis, float least, float length) {
    const auto bin_of = [&](const Item& item) {
        const float share = (item.bounds.centre()[axis] - least) / length;
        return std::min(split_bins - 1, static_cast<int>(share * split_bins));
    };
    std::array<Bounds, split_bins> bins;
    std::array<std::size_t, split_bins> counts{};
    for (const Item& item : items) {
        const int bin = bin_of(item);
        bins[bin].include(item.bounds);
        ++counts[bin];
    }
    std::array<float, split_bins> area_from{};
    Bounds rest;
    for (int bin = split_bins - 1; bin > 0; --bin) {
        rest.include(bins[bin]);
        area_from[bin] = half_area(rest);
    }
    Bounds first;
    std::size_t count = 0;
    int best_bin = 0;
    float best_cost = infinity;
    for (int bin = 1; bin < split_bins; ++bin) {
        first.include(bins[bin - 1]);
        count += counts[bin - 1];
        const float cost =
            half_area(first) * static_cast<float>(count) + area_from[bin] * static_cast<float>(items.size() - count);
        if (cost < best_cost) {
            best_cost = cost;
            best_bin = bin;
        }
    }
    const auto middle =
        std::stable_partition(items.begin(), items.end(), [&](const Item& item) { return bin_of(item) < best_bin; });
    return static_cast<std::size_t>(middle - items.begin());
}

std::pair<Items, Items> split(Items items, int depth) {
    Bounds centres;
    for (const Item& item : items) centres.include(item.bounds.centre());
    const int axis = longest_axis(centres.size());
    const float length = centres.size()[axis];
    std::size_t count = 0;
    if (items.size() > 16 && depth < deepest_uneven_split && length > 0)
        count = split_by_area(items, axis, centres.min[axis], length);
    if (count == 0) {
        std::stable_sort(items.begin(), items.end(), [axis](const Item& left, const Item& right) {
            return left.bounds.centre()[axis] < right.bounds.centre()[axis];
        });
        count = (items.size() + 7) / 8 * 4;  // about half, in whole nodes
    }
    return {items.first(count), items.subspan(count)};
}

Bounds bounds_of(const std::array<Vec3, 3>& corners) {
    return {glm::min(corners[0], glm::min(corners[1], corners[2])),
            glm::max(corners[0], glm::max(corners[1], corners[2]))};
}

void append_faces(const PlacedCollider& placed, std::vector<Face>& faces) {
    constexpr double least_area = 1e-10;
    constexpr float furthest_m = 1e9f;
    const bool mirrored = glm::determinant(Mat3(placed.transform)) < 0;
    for (const ColliderTriangle& triangle : *placed.collider) {
        std::array<Vec3, 3> corners{};
        for (int index = 0; index < 3; ++index)
            corners[index] = transform_point(placed.transform, triangle.corners[index]);
        if (mirrored) std::swap(corners[1], corners[2]);
        // In single precision the normal of a long sliver would be mostly rounding.
        const glm::dvec3 first(corners[0]);
        const glm::dvec3 area = glm::cross(glm::dvec3(corners[1]) - first, glm::dvec3(corners[2]) - first);
        const double size = glm::length(area);
        const bool usable = size > least_area && std::ranges::all_of(corners, [](const Vec3& corner) {
                                return length_squared(corner) < square(furthest_m);
                            });
        if (usable) faces.push_back({corners, Vec3(area / size), placed.traits, triangle.surface, false});
    }
}

inline void append_near(const Face& face, const Frame& frame, NearFaces& found) {
    // Filled in place: copying a face whose parts have just been written stalls the processor.
    NearFace& near = found.emplace_back();
    static_cast<Face&>(near) = face;
    const bool turned = frame.right.x != 1 || frame.right.z != 0;
    const auto place = [&](int index) {
        const Vec3 offset = face.corners[index] - frame.origin;
        const Vec3 corner = turned ? frame.vector_in(offset) : offset;
        near.corners[index] = corner;
        return four_of(corner);
    };
    if (turned) near.normal = frame.vector_in(face.normal);
    near.bounds = QuickBox::of(place(0), place(1), place(2));
}

}  // namespace

class CollisionMesh::Builder {
public:
    Builder(CollisionMesh& mesh, std::span<const Face> faces) : mesh_(mesh), faces_(faces) {}

    std::int32_t add_node(Items items, int depth) {
        const std::size_t index = mesh_.nodes_.size();
        mesh_.nodes_.emplace_back();
        Node node{};
        node.half.fill(Four{} - 1e30f);
        int place = 0;
        for (const Items part : quarter(items, depth)) {
            if (!part.empty()) fill(node, place++, part, depth);
        }
        mesh_.nodes_[index] = node;
        return static_cast<std::int32_t>(index);
    }

private:
    static std::array<Items, 4> quarter(Items items, int depth) {
        std::array<Items, 4> parts{items};
        if (items.size() <= parts.size()) {
            for (std::size_t index = 0; index < items.size(); ++index) parts[index] = items.subspan(index, 1);
            return parts;
        }
        for (std::size_t count = 1; count < parts.size(); ++count) {
            Items& largest = *std::ranges::max_element(parts, {}, &Items::size);
            if (largest.size() <= parts.size()) break;
            std::tie(largest, parts[count]) = split(largest, depth);
        }
        return parts;
    }

    void fill(Node& node, int place, Items part, int depth) {
        Bounds bounds;
        for (const Item& item : part) {
            bounds.include(item.bounds);
            if (item.projects) node.projects[place] = -1;
        }
        const Vec3 centre = bounds.centre();
        const Vec3 rounding = (glm::abs(centre) + bounds.size()) * 1e-6f;
        for (int axis = 0; axis < 3; ++axis) {
            node.centre[axis][place] = centre[axis];
            node.half[axis][place] = bounds.size()[axis] / 2 + rounding[axis];
        }
        if (part.size() > 1) {
            node.child[place] = add_node(part, depth + 1);
            return;
        }
        node.child[place] = ~static_cast<std::int32_t>(mesh_.faces_.size());
        mesh_.faces_.push_back(faces_[part[0].face]);
    }

    CollisionMesh& mesh_;
    std::span<const Face> faces_;
};

CollisionMesh::CollisionMesh(std::span<const PlacedCollider> colliders) {
    std::vector<Face> faces;
    for (const PlacedCollider& placed : colliders) append_faces(placed, faces);
    if (faces.empty()) return;
    std::vector<Item> items;
    items.reserve(faces.size());
    for (const Face& face : faces) {
        // A moving solid overrides its shape's traits, so backdrop is not left out here.
        items.push_back(
            {bounds_of(face.corners), static_cast<std::int32_t>(items.size()), face.normal.y < walkable_normal_y});
        bounds_.include(items.back().bounds);
    }
    faces_.reserve(faces.size());
    Builder(*this, faces).add_node(items, 0);
}

CollisionMesh::CollisionMesh(const Collider& collider, const SolidTraits& traits)
    : CollisionMesh(std::array{PlacedCollider{&collider, Mat4(1), traits}}) {}

void CollisionMesh::gather(const Frame& frame, const Region& region, NearFaces& found) const {
    if (nodes_.empty()) return;
    const Bounds& box = region.box;
    const Vec3 right = frame.right;
    const Vec3 spread = glm::abs(right);
    std::array<std::int32_t, search_stack_size> stack;
    std::size_t waiting = 0;
    stack[waiting++] = 0;
    // Faces wait apart from nodes and are taken in batches, which keeps the search free of unpredictable branches.
    std::array<std::int32_t, 64> batch;
    std::size_t batched = 0;
    while (waiting > 0) {
        const Node& node = nodes_[stack[--waiting]];
        const Four east = node.centre[0] - frame.origin.x;
        const Four south = node.centre[2] - frame.origin.z;
        const Four x = east * right.x + south * right.z;
        const Four y = node.centre[1] - frame.origin.y;
        const Four z = south * right.x - east * right.z;
        const Four half_x = node.half[0] * spread.x + node.half[2] * spread.z;
        const Four half_z = node.half[2] * spread.x + node.half[0] * spread.z;
        const FourWhole across = (x + half_x >= box.min.x) & (x - half_x <= box.max.x) &
                                 (y + node.half[1] >= box.min.y) & (y - node.half[1] <= box.max.y);
        const FourWhole near = (z + half_z >= box.min.z) & (z - half_z <= box.max.z);
        const FourWhole far = (z + half_z >= region.projecting_least_z) & (z - half_z <= region.projecting_most_z);
        const FourWhole touches = across & (near | (far & node.projects));
        const FourWhole to_node = touches & (node.child >= 0) & 1;
        const FourWhole to_face = touches & (node.child < 0) & 1;
        assert(waiting + 4 <= stack.size());
#pragma GCC unroll 4
        for (int place = 0; place < 4; ++place) {
            stack[waiting] = node.child[place];
            waiting += static_cast<std::size_t>(to_node[place]);
            batch[batched] = ~node.child[place];
            batched += static_cast<std::size_t>(to_face[place]);
        }
        if (waiting > 0 && batched + 4 <= batch.size()) continue;
        for (const std::int32_t face : std::span(batch).first(batched)) append_near(faces_[face], frame, found);
        batched = 0;
    }
}

CollisionMesh collision_of(const Model& model) {
    std::vector<PlacedCollider> placed;
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        const Part& part = model.parts[index];
        const bool backdrop = part.role == Role::backdrop;
        if (part.collider < 0 || (part.role != Role::solid && !backdrop)) continue;
        placed.push_back(
            {&model.colliders[part.collider], part.transform, {static_cast<SolidId>(index), backdrop, part.presence}});
    }
    return CollisionMesh(placed);
}

}  // namespace tidefold
