// Read as both GLSL and C++, so the two cannot disagree. Only vec4s, which both lay out alike.

// One view of the world: the camera's or the sun's.
struct ViewUniforms {
    vec4 right;   // w: texels per metre at the focus
    vec4 up;      // w: convergence
    vec4 ahead;   // w: 1 if orthographic
    vec4 depth;   // far, depth per metre, near, metres per texel at the focus
    vec4 target;  // xy: its centre in texels; zw: from texels to clip space
    vec4 cut;     // a plane in view space
};

struct GradeUniforms {
    vec4 gain;        // exposure and white balance; w: bloom
    vec4 shadows;     // w: saturation
    vec4 midtones;    // w: contrast
    vec4 highlights;  // w: vignette
    vec4 extras;      // grain, bloom threshold
};

// The three w are the red, green and blue of the afterglow.
struct SkyUniforms {
    vec4 zenith;
    vec4 cloud_lit;
    vec4 cloud_shade;
};

// Rows that take a point in view space to a shadow map's texels and depth.
struct ShadowUniforms {
    vec4 across;
    vec4 along;
    vec4 depth;
    vec4 extent;  // xy: the middle of its valid part; z: that part's reach; w: 1 / the map's size
};

struct ScreenUniforms {
    vec4 grid;    // xy: 1 / its size in texels; z: texels per pixel; w: the sky's slope per texel
    vec4 window;  // xy: its size; zw: its corner on the grid; all in pixels
    vec4 drain;   // xy: its centre in texels; z: its radius; w: 1 / the width of its edge
    vec4 spot;    // the spot shadow in view space; w: its radius
    vec4 moment;  // xy: the focus across the view, within a pattern's period; z: seconds; w: the sky's rise
};

struct DeepUniforms {
    vec4 to_sun;         // w: bands
    vec4 sun;
    vec4 ambient_below;  // w: occlusion radius
    vec4 ambient_above;  // w: occlusion strength
    vec4 haze_away;      // w: where it starts
    vec4 haze_sunward;   // w: its density
    vec4 moss;           // w: cloud cover
    vec4 fog_colour;
    vec4 lines;          // outline, crease, the fill on figures
    SkyUniforms sky;
};

struct FlatUniforms {
    vec4 play;            // w: how far ahead it reaches, for what is sorted by depth
    vec4 play_edge;       // w: outline
    vec4 section;         // w: detail
    vec4 backdrop;        // w: where the fog starts
    vec4 fog;             // w: its density
    vec4 figure;          // w: occlusion radius
    vec4 figure_outline;  // w: occlusion strength
    SkyUniforms sky;
};

// Rows that take a point in view space to some other.
struct RowUniforms {
    vec4 x;
    vec4 y;
    vec4 z;
};

struct VapourUniforms {
    vec4 height;   // a plane in view space: thicknesses above the ground fog's level
    vec4 amounts;  // the ground fog's density, patchiness, sunlit, shafts
    vec4 to_sun;   // in view space
    RowUniforms waves;
};

struct BankUniforms {
    vec4 densities;
    RowUniforms rows[4];  // into a ball of radius 1
};

// The fog as the flat look sees it: pressed into the plane through the focus.
struct MistUniforms {
    vec4 ground;       // xy: from a height to thicknesses above its level; z: how thick it is there; w: the look's mist
    vec4 ellipses[4];  // a bank's centre, and 1 / its radii
    vec4 thicknesses;  // through their centres
    vec4 phase;        // of the drifts, at the focus; w: patchiness
    vec4 across;       // what a metre adds to that
    vec4 up;
};

struct RoomUniforms {
    vec4 dimmings;
    RowUniforms rows[4];  // into lengths of its fade, from its centre
    vec4 reaches[4];      // half its size, in those
};

// Shaders know each member by its own name, and `view` beside them: see programs.cpp.
struct FrameUniforms {
    ScreenUniforms screen;
    ShadowUniforms cached_map;
    ShadowUniforms moving_map;
    DeepUniforms deep;
    FlatUniforms folded;
    GradeUniforms deep_grade;  // the flat one too once all is flat, so that one program grades either look
    GradeUniforms flat_grade;
    VapourUniforms vapour;
    BankUniforms banks;
    RoomUniforms rooms;
    MistUniforms mist;
};

// How the particles of one emitter are born and move: see Emitter.
struct FlightUniforms {
    vec4 bursts;      // count, seconds between them, along, the emitter's index
    vec4 life_speed;  // the least and the most of each
    vec4 extent;      // w: shape
    vec4 offset;      // w: even
    vec4 heading;     // w: the cosine of the spread
    vec4 launch;      // xy: outward; z: inherit; w: faces the camera
    vec4 pull;        // gravity and wind, as an acceleration; w: drag
    vec4 stir;        // noise, its rate, swirl, attraction
    vec4 ground;      // what it does there, bounce, endless, arc
};

struct EmitterUniforms {
    FlightUniforms own;
    FlightUniforms root;  // its parent, or itself again
    vec4 sprite;          // shape, exponent, aspect, vary
    vec4 posture;         // turn, spin, lies, nearer
    vec4 trail;           // seconds, pieces, the least texels to a metre, has a parent
    vec4 finish;          // lit, reserved, outline, core
    vec4 manners;         // stays in view, yields, additive, the jitter's strength
    vec4 jitter;          // metres along each axis; w: the seconds in which it grows to that
    vec4 jitter_field;    // frequency, scroll
    vec4 key_colours[4];  // w: glow
    vec4 key_shapes[4];   // at, size, opacity, hollow
};
