#pragma once

#include <vector>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

/// Boxes for cameras and figures to be tried among, on a wide floor at y = 0.
class Yard {
public:
    Yard() { box({{-300, -4, -300}, {300, 0, 300}}); }
    Yard(const Yard&) = delete;
    Yard& operator=(const Yard&) = delete;

    void box(const Bounds& bounds) { hull(corners_of(bounds)); }

    void backdrop(const Bounds& bounds) {
        shapes_.emplace_back(collider_of(corners_of(bounds)));
        add_solid(true);
    }

    /// Rises along +X from `from_x`, and then stays level.
    void ramp(float from_x, float run_m, float rise_m) {
        Corners corners = corners_of({{from_x, -1, -5}, {from_x + run_m, rise_m, 5}});
        for (const int low : {2, 6}) corners[low].y = 0;
        hull(corners);
        box({{from_x + run_m, -1, -5}, {from_x + run_m + 40, rise_m, 5}});
    }

    /// The same, as steps.
    void stairs(float from_x, int steps, float tread_m, float riser_m) {
        for (int step = 0; step < steps; ++step) {
            const auto index = static_cast<float>(step);
            box({{from_x + index * tread_m, index * riser_m, -5}, {from_x + 60, (index + 1) * riser_m, 5}});
        }
    }

    /// A slab whose top is at its pose.
    MovingSolid& platform(const Vec3& position) {
        shapes_.emplace_back(collider_of(corners_of({{-4, -0.3f, -4}, {4, 0, 4}})));
        add_solid(false);
        moving.back().place({position});
        return moving.back();
    }

    [[nodiscard]] Surroundings surroundings() const { return {{&fixed_, 1}, shapes_, moving, zones}; }

    std::vector<MovingSolid> moving;
    std::vector<FoldZone> zones;
    std::vector<Corners> hulls;

private:
    static Collider collider_of(const Corners& corners) {
        Mesh mesh;
        MeshBuilder(mesh).hull(corners, {});
        Collider collider(mesh.indices.size() / 3);
        for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
            collider[index / 3].corners[index % 3] = mesh.vertices[mesh.indices[index]].position;
        }
        return collider;
    }

    void add_solid(bool is_backdrop) {
        const int index = static_cast<int>(moving.size());
        moving.push_back({.shape = index, .traits = {.id = 1 + index, .backdrop = is_backdrop}});
    }

    void hull(const Corners& corners) {
        hulls.push_back(corners);
        const Collider added = collider_of(corners);
        collider_.insert(collider_.end(), added.begin(), added.end());
        mesh_ = CollisionMesh(collider_);
    }

    Collider collider_;
    CollisionMesh mesh_;
    FixedMesh fixed_{&mesh_};
    std::vector<CollisionMesh> shapes_;
};

}  // namespace tidefold
