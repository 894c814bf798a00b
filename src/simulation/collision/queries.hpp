// Questions about the deep world. What a flat body meets through the projection is in fold/reach.hpp.
#pragma once

#include <optional>
#include <vector>

#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

struct Hit {
    float share = 0;            // of the motion, from 0 to 1, that is free
    Vec3 point{0};              // on the solid
    Vec3 normal{0, 1, 0};       // from the point towards what was cast
    Vec3 face_normal{0, 1, 0};  // of the triangle, on the side that was hit; differs from `normal` at an edge
    Surface surface = Surface::stone;
    SolidId solid = no_solid;
};

struct Overlap {
    float depth_m = 0;
    Vec3 normal{0, 1, 0};  // the way out
    SolidId solid = no_solid;
};

std::optional<Hit> cast_ray(const Surroundings& surroundings, const Vec3& from, const Vec3& motion,
                            const Filter& filter = {});

/// A shape that starts overlapping a face hits it at share 0 if it moves further in, and is free to move out.
/// Grazes shallower than half a millimetre are not hits.
std::optional<Hit> sweep_sphere(const Surroundings& surroundings, const Vec3& centre, float radius_m,
                                const Vec3& motion, const Filter& filter = {});
std::optional<Hit> sweep_capsule(const Surroundings& surroundings, const Vec3& feet, const Capsule& capsule,
                                 const Vec3& motion, const Filter& filter = {});

/// The face that reaches furthest into the shape.
std::optional<Overlap> overlap_sphere(const Surroundings& surroundings, const Vec3& centre, float radius_m,
                                      const Filter& filter = {});
std::optional<Overlap> overlap_capsule(const Surroundings& surroundings, const Vec3& feet, const Capsule& capsule,
                                       const Filter& filter = {});

/// The solids whose faces close round a point on every side, in order of id.
std::vector<SolidId> solids_around(const Surroundings& surroundings, const Vec3& point, const Filter& filter = {});

/// The faces whose bounds touch a box, in a repeatable order.
std::vector<Face> faces_in(const Surroundings& surroundings, const Bounds& box, const Filter& filter = {});

}  // namespace tidefold
