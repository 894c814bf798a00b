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

/// How a part answers the wind, at the vertices that have weight.
struct Sway {
    float horizontal = 1;  // these multiply the wind's own strengths
    float vertical = 1;
    Vec2 current{0};  // along the world's x and z, in metres a second: water that moves it in the wind's place
};

/// One object: it is snapped to texels, sorted into a layer and faded as a whole.
struct Part {
    int shape = -1;     // an index into the model's shapes, or -1 if nothing is drawn
    int collider = -1;  // an index into the model's colliders, or -1
    Mat4 transform{1};  // may scale and mirror
    Role role = Role::solid;
    Presence presence = Presence::both;
    bool snaps = true;  // off for ground and for pieces that must meet without a crack
    Sway sway;
};

/// A point lamp, or a spot where `outer_angle` is under pi.
struct Lamp {
    Vec3 position{0};
    Vec3 colour{1};  // the light that it gives at one metre
    float range_m = 6;
    Vec3 direction{0, -1, 0};
    float inner_angle = pi;  // from the direction: full light within this, none past the outer
    float outer_angle = pi;
    float flicker = 0;  // the share of its light that comes and goes, as a flame's does
    float pulse_s = 0;  // above 0, it swells and fades once in this long
    float pulse_phase = 0;
};

/// The level top of a body of water: a rectangle in the x and z of its transform, centred on the origin.
struct Pool {
    Mat4 transform{1};
    Vec2 size{1};
    float depth_m = 1;
    Vec3 colour{0.02f, 0.07f, 0.07f};  // where it is too deep to see into
    float clarity_m = 0.6f;            // how far can be seen into it
    Vec2 current{0};                   // along its own x and z, in metres a second
    Presence presence = Presence::both;
    float waves = 1;         // how far its surface breaks up what it mirrors
    std::vector<Vec3> arcs;  // if it is live: pairs of points that sparks leap between
    int part = -1;           // it moves and fades with this one of the model's parts
};

/// Water that pours from a lip along the x of its transform, and is thrown towards +z.
struct Spout {
    Mat4 transform{1};
    float width_m = 1;
    float fall_m = 1;
    float throw_m = 1;
    int part = -1;  // as a pool's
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
    std::vector<Pool> pools;
    std::vector<Spout> spouts;
};

}  // namespace tidefold
