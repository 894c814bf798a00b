#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/geometry/image.hpp"
#include "tidefold/geometry/mesh.hpp"

namespace tidefold {

/// How a part meets bodies, and so which layer it joins when the world is flat.
enum class Role : std::uint8_t {
    solid,     // collides and projects; dark when flat
    backdrop,  // collides at its own depth only; pale when flat
    scenery,   // never collides; pale when flat
    section,   // never collides; pipes, roots and cellars, seen where the flat view cuts the ground open
};

enum class Presence : std::uint8_t { both, deep_only, flat_only };

/// One object: it is snapped to texels, sorted into a layer and faded as a whole.
struct Part {
    int shape = -1;     // an index into the model's shapes, or -1 if nothing is drawn
    int collider = -1;  // an index into the model's colliders, or -1
    Mat4 transform{1};  // may scale and mirror
    Role role = Role::solid;
    Presence presence = Presence::both;
    bool snaps = true;  // off for ground and for pieces that must meet without a crack
};

/// A point lamp, or a spot where `outer_angle` is under pi.
struct Lamp {
    Vec3 position{0};
    Vec3 colour{1};  // the light that it gives at one metre
    float range_m = 6;
    Vec3 direction{0, -1, 0};
    float inner_angle = pi;  // from the direction: full light within this, none past the outer
    float outer_angle = pi;
};

struct Sunlight {
    Vec3 direction{0, -1, 0};  // the way the light travels
    Vec3 colour{1};
};

/// What a generator builds, a glTF file holds and a level is made of. Parts may share shapes and colliders.
struct Model {
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Shape> shapes;
    std::vector<Collider> colliders;
    std::vector<Part> parts;
    std::vector<Lamp> lamps;
    std::vector<Sunlight> suns;
};

}  // namespace tidefold
