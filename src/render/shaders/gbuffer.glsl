// The G-buffer is three eight-bit targets and depth:
//   base    the colour's square root; the material's column
//   facing  the world normal; damp, which is 0 only on what takes no decals
//   marks   the pattern's texel; the remainder; the layer

const float sky_material = 0.0;
const float section_material = 1.0 / 255.0;

// Layers up to whole_play are shares of the way from backdrop to play.
const float whole_play = 200.0 / 255.0;
const float by_depth_layer = 210.0 / 255.0;
const float section_layer = 220.0 / 255.0;
const float figure_layer = 230.0 / 255.0;
// A figure that is dithering away is stored just under this, or its outline would fill every hole.
const float outlined_layer = 229.0 / 255.0;

// A dark figure is stored one further from `outlined_layer`, on either side.
bool is_dark_figure(float stored) { return abs(stored - outlined_layer) > 1.5 / 255.0; }

bool is_section(float material) { return abs(material - section_material) < 0.5 / 255.0; }

bool is_layer(float stored, float layer) { return abs(stored - layer) < 4.0 / 255.0; }

// In window pixels.
vec2 remainder_of(float stored) { return unpack_nibbles(stored) - 8.0; }

vec3 normal_of(vec4 facing) { return normalize(facing.xyz - 128.0 / 255.0); }

vec3 encode_normal(vec3 normal) { return normal * (127.0 / 255.0) + 128.0 / 255.0; }
