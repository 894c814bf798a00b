#pragma once

#include <cstdint>
#include <span>

#include "tidefold/core/handle.hpp"
#include "tidefold/core/viewpoint.hpp"
#include "tidefold/geometry/look.hpp"
#include "tidefold/geometry/model.hpp"
#include "tidefold/render/overlay.hpp"

namespace tidefold {

struct DecalFrame;
struct FogFrame;
struct LightFrame;
struct ParticleFrame;
struct TextFrame;
struct WaterFrame;
struct WindFrame;

/// The shapes of a model, held on the device.
using ModelHandle = Handle<struct ModelTag>;

/// How the flat look draws a thing.
enum class Layer : std::uint8_t {
    world,     // as dark as its `play` says
    by_depth,  // dark as far as the frame's `play_far_m`, pale beyond: for one mesh that is a whole level
    section,   // the inside of the ground
    figure,    // in its own tones, with a dark outline
};

enum class Shadow : std::uint8_t { cached, moving, none };

/// How a thing is drawn, apart from its shape and place.
struct Appearance {
    float visibility = 1;  // it dithers away below 1, and still casts its shadow
    Layer layer = Layer::world;
    float play = 0;    // 0 for the pale backdrop or a pale figure, 1 for the dark play layer or a dark one
    float push_m = 0;  // sorts it as if it were this much further away
    bool snaps = true;
    bool moves = false;
    bool cut = false;  // the frame's cutting plane opens it; unless it is backdrop, it is solid inside
    Shadow shadow = Shadow::cached;
    Sway sway;
};

struct Instance {
    ModelHandle model;
    int shape = 0;
    Mat4 transform{1};
    Appearance appearance;
};

/// A figure glowing for a moment, as when it is struck. Its reserved colours stay as they are.
struct Flash {
    float strength = 0;  // 1 covers its own colours at the centre
    Vec3 colour{1};
    Vec3 centre{0};  // from the figure's position
    float radius_m = 2;
};

/// A mesh that is made anew each frame.
struct Figure {
    const Mesh* mesh = nullptr;           // its vertices are relative to `position`, along the world's axes
    std::span<const Material> materials;  // what the mesh's ids index
    Vec3 position{0};                     // the point that is snapped to texels
    Appearance appearance{.layer = Layer::figure, .moves = true, .shadow = Shadow::moving};
    Flash flash;
    float aside = 0;  // for the stage: at 1, flat, it is out of the fight and drawn as something being passed
    Vec2 bulk_m{0};   // for the stage: the radius and height of a body that must not hide the Ferrier
};

/// A dark disc on the ground that shows where a jump will land.
struct SpotShadow {
    Vec3 position{0};
    float radius_m = 0;
};

/// What a picture has besides its shapes. Any may be null.
struct Ambience {
    const WindFrame* wind = nullptr;
    const FogFrame* fog = nullptr;
    const DecalFrame* decals = nullptr;
    const WaterFrame* water = nullptr;
    const TextFrame* texts = nullptr;
    const LightFrame* light = nullptr;
};

/// All that one picture shows. The renderer keeps none of it.
struct RenderFrame {
    Int2 window_size{1280, 720};
    Viewpoint viewpoint;
    Vec2 shake{0};  // turns the view right and up, in half heights; by whole texels if it is orthographic
    const Looks* looks = nullptr;
    float time_s = 0;

    float drain = 0;  // how far the flat look has spread: 0 is nowhere, 1 the whole picture
    Vec3 drain_centre{0};
    float play_far_m = 0;       // ahead of the focus; see Layer::by_depth
    float backdrop_near_m = 0;  // ahead of the focus, with any push: the flat look's fog starts here

    Vec3 cut_axis{0, 0, -1};  // of what can be cut, only the part where dot(point, cut_axis) > cut_m is drawn
    float cut_m = -infinity;

    std::span<const Instance> instances;
    std::uint64_t cached_shadows_revision = 0;  // change it when what casts cached shadows changes
    std::span<const Figure> figures;
    std::span<const Lamp> lamps;
    SpotShadow spot_shadow;
    const ParticleFrame* particles = nullptr;
    Ambience ambience;
    const Overlay* overlay = nullptr;
};

/// What the camera's pass drew of a frame.
struct FrameCounts {
    std::size_t triangles = 0;
    std::size_t leaves = 0;
    std::size_t draws = 0;
    std::size_t particles = 0;           // pieces handed to the device, some of them dead or unborn
    std::size_t particles_left_out = 0;  // past the limit of a frame
};

}  // namespace tidefold
