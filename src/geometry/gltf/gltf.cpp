#include "tidefold/geometry/gltf/gltf.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <cctype>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "tidefold/geometry/gltf/limits.hpp"
#include "tidefold/geometry/gltf/meshes.hpp"
#include "tidefold/geometry/gltf/planes.hpp"
#include "tidefold/geometry/gltf/refusal.hpp"

namespace tidefold {
namespace gltf {
namespace {

struct PlacedNode {
    int index = 0;
    glm::dmat4 transform{1};
};

glm::dmat4 local_transform(const tinygltf::Node& node, int index) {
    if (!node.matrix.empty()) {
        const glm::dmat4 matrix = glm::make_mat4(node.matrix.data());
        if (glm::distance(glm::transpose(matrix)[3], glm::dvec4(0, 0, 0, 1)) > 1e-4) {
            refuse_as_damaged("nodes[{}].matrix does more than move, turn and scale", index);
        }
        return matrix;
    }
    glm::dmat4 transform{1};
    if (!node.rotation.empty()) {
        const glm::dquat turn(node.rotation[3], node.rotation[0], node.rotation[1], node.rotation[2]);
        if (glm::length(turn) == 0) refuse_as_damaged("nodes[{}].rotation is all zeroes", index);
        transform = glm::mat4_cast(glm::normalize(turn));
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (!node.scale.empty()) transform[axis] *= node.scale[axis];
        if (!node.translation.empty()) transform[3][axis] = node.translation[axis];
    }
    return transform;
}

/// Parents before children, and without recursion: a chain may be as long as the list of nodes.
std::vector<PlacedNode> place_nodes(const tinygltf::Model& document) {
    std::vector<PlacedNode> placed;
    std::vector<bool> reached(document.nodes.size());
    const auto place = [&](int index, const glm::dmat4& parent) {
        if (reached[index]) refuse_as_damaged("nodes[{}] has two parents, or is its own ancestor", index);
        reached[index] = true;
        const glm::dmat4 transform = parent * local_transform(document.nodes[index], index);
        for (int column = 0; column < 4; ++column) {
            if (glm::length(transform[column]) <= furthest_m) continue;
            refuse("nodes[{}] is moved or scaled by more than {}; the unit is the metre", index, furthest_m);
        }
        placed.push_back({index, transform});
    };
    if (document.scenes.empty()) return placed;
    for (const int root : document.scenes[std::max(document.defaultScene, 0)].nodes) place(root, glm::dmat4(1));
    for (std::size_t next = 0; next < placed.size();) {
        const PlacedNode parent = placed[next++];
        for (const int child : document.nodes[parent.index].children) place(child, parent.transform);
    }
    return placed;
}

/// Exporters write anything from 1 to 50,000 for an ordinary lamp, and the game has no exposure to adjust.
float game_brightness(double intensity) {
    constexpr double brightest = 20;
    return static_cast<float>(std::min({intensity, std::sqrt(std::sqrt(intensity)), brightest}));
}

void add_light(const tinygltf::Model& document, const PlacedNode& node, Model& model) {
    const tinygltf::ExtensionMap& extensions = document.nodes[node.index].extensions;
    const auto found = extensions.find("KHR_lights_punctual");
    if (found == extensions.end()) return;
    const int index = found->second.Get("light").GetNumberAsInt();
    const tinygltf::Light& light = document.lights[index];
    const float brightness = game_brightness(light.intensity);
    const Vec3 tint = light.color.empty() ? Vec3(1) : glm::min(Vec3(glm::make_vec3(light.color.data())), 1.0f);
    const Vec3 direction = normalize_or(-Vec3(node.transform[2]), -world_up);
    if (light.type == "directional") {
        constexpr float brightest_sun = 4;
        model.suns.push_back({direction, tint * std::min(brightness, brightest_sun)});
        return;
    }
    if (light.type != "point" && light.type != "spot") {
        refuse_as_damaged("lights[{}].type is not point, spot or directional", index);
    }
    if (brightness == 0) return;
    constexpr float faintest = 0.02f;
    const float reach_m = std::sqrt(brightness / faintest);
    Lamp lamp{.position = node.transform[3],
              .colour = tint * brightness,
              .range_m = light.range > 0 ? std::min(static_cast<float>(light.range), reach_m) : reach_m,
              .direction = direction};
    if (light.type == "spot") {
        lamp.outer_angle = std::min(static_cast<float>(light.spot.outerConeAngle), pi / 2);
        lamp.inner_angle = std::min(static_cast<float>(light.spot.innerConeAngle), lamp.outer_angle);
    }
    model.lamps.push_back(lamp);
}

struct MeshUse {
    std::size_t triangles = 0;
    float largest_scale = 1e-6f;
    int shape = -1;
    Bounds bounds;
};

std::map<int, MeshUse> survey_meshes(const tinygltf::Model& document, const std::vector<PlacedNode>& nodes) {
    std::map<int, MeshUse> uses;
    std::size_t triangles = 0;
    for (const PlacedNode& node : nodes) {
        const int mesh = document.nodes[node.index].mesh;
        if (mesh < 0) continue;
        const auto [entry, fresh] = uses.try_emplace(mesh);
        MeshUse& use = entry->second;
        if (fresh) use.triangles = count_triangles(document, mesh);
        for (int axis = 0; axis < 3; ++axis) {
            use.largest_scale = std::max(use.largest_scale, static_cast<float>(glm::length(node.transform[axis])));
        }
        triangles += use.triangles;
        if (triangles > most_triangles) {
            refuse("with nodes[{}] it passes the limit of {} triangles; simplify the model", node.index,
                   most_triangles);
        }
    }
    return uses;
}

bool sways(const Shape& shape) {
    return std::ranges::any_of(shape.body.vertices,
                               [](const Vertex& vertex) { return vertex.sway.x * vertex.sway.y > 0; });
}

Model build_model(const tinygltf::Model& document, const std::filesystem::path& path, std::optional<Rooted> rooted) {
    const std::vector<PlacedNode> nodes = place_nodes(document);
    std::map<int, MeshUse> uses = survey_meshes(document, nodes);
    Model model;
    Accessors accessors(document);
    MaterialImporter materials(document, path, model);
    for (const PlacedNode& node : nodes) {
        add_light(document, node, model);
        const int mesh = document.nodes[node.index].mesh;
        if (mesh < 0 || uses[mesh].triangles == 0) continue;
        MeshUse& use = uses[mesh];
        if (use.shape < 0) {
            use.shape = static_cast<int>(model.shapes.size());
            model.shapes.push_back({.body = read_mesh(document, mesh, node.transform, accessors, materials, rooted)});
            use.bounds = model.shapes.back().bounds();
        }
        // Nothing says which pieces must meet without a crack, so none of them snaps.
        const Part part{.shape = use.shape, .collider = use.shape, .transform = node.transform, .snaps = false};
        const Bounds world = Bounds{Vec3(0), Vec3(0)}.padded(furthest_m);
        const Bounds placed = use.bounds.transformed(part.transform);
        if (!world.contains(placed.min) || !world.contains(placed.max)) {
            refuse("nodes[{}] reaches more than {} m from the origin; scale it down or move it", node.index,
                   furthest_m);
        }
        model.parts.push_back(part);
    }
    model.colliders.resize(model.shapes.size());
    for (const auto& [mesh, use] : uses) {
        if (use.shape < 0) continue;
        Shape& shape = model.shapes[use.shape];
        model.colliders[use.shape] = simplified_collider(shape.body, use.largest_scale);
        if (!sways(shape)) shape.occluders = find_occluders(shape.body, model.materials, use.largest_scale);
    }
    if (rooted && std::ranges::none_of(model.shapes, sways)) {
        refuse("no vertex of it would sway; paint its tips green, away from the rooted edge, and export COLOR_0");
    }
    return model;
}

}  // namespace
}  // namespace gltf

bool is_gltf_path(const std::filesystem::path& path) {
    std::string extension = path.extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension == ".gltf" || extension == ".glb";
}

Result<Model> load_gltf(const std::filesystem::path& path, std::optional<Rooted> rooted) {
    try {
        tinygltf::Model document;
        gltf::read_document(path, document);
        return gltf::build_model(document, path, rooted);
    } catch (const gltf::Refusal& refusal) {
        return fail(path.string(), refusal.line, refusal.what());
    }
}

ModelExtent measure_model(const Model& model) {
    ModelExtent extent;
    for (const Part& part : model.parts) {
        if (part.shape < 0) continue;
        const Mesh& body = model.shapes[part.shape].body;
        extent.triangles += body.indices.size() / 3;
        for (const Vertex& vertex : body.vertices)
            extent.bounds.include(transform_point(part.transform, vertex.position));
    }
    return extent;
}

}  // namespace tidefold
