// The two looks, as data. Colours are linear. The drain of a fold blends them, texel by texel.
#pragma once

#include <filesystem>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

class Fields;

/// What is done to the finished light, in this order.
struct Grade {
    float bloom = 0.15f;
    float bloom_threshold = 0.9f;
    float exposure = 1;
    float temperature = 0;
    float saturation = 0;
    float contrast = 0;
    Vec3 shadows{1};
    Vec3 midtones{1};
    Vec3 highlights{1};
    float vignette = 0.2f;
    float grain = 0;

    void describe(Fields& fields);
};

struct Sky {
    Vec3 zenith{0.2f, 0.35f, 0.65f};
    Vec3 afterglow{0};
    Vec3 cloud_lit{1.5f, 1.2f, 0.9f};
    Vec3 cloud_shade{0.6f, 0.55f, 0.6f};

    void describe(Fields& fields);
};

struct AmbientOcclusion {
    float radius_m = 0.9f;
    float strength = 1;

    void describe(Fields& fields);
};

/// Fog that lies over the whole level, and how all fog takes the light.
struct GroundFog {
    float per_m = 0;
    float level_m = 0;
    float thickness_m = 3;
    float patchiness = 0.6f;
    Vec3 colour{0.3f, 0.38f, 0.46f};
    float sunlit = 0.5f;
    float lamplit = 1;

    void describe(Fields& fields);
};

/// Lit and in colour.
struct DeepLook {
    float sun_yaw = radians(-125);
    float sun_height = radians(24);
    Vec3 sun_colour{3.3f, 2.28f, 1.25f};
    int sun_bands = 4;
    Vec3 ambient_below{0.40f, 0.30f, 0.24f};
    Vec3 ambient_above{0.36f, 0.52f, 0.74f};
    float haze_start_m = 7;
    float haze_per_m = 0.0125f;
    Vec3 haze_away{0.42f, 0.50f, 0.56f};
    Vec3 haze_sunward{1.25f, 0.80f, 0.42f};
    float shafts = 0.15f;
    float cloud_cover = 0.4f;
    float outline = 0.5f;
    float crease = 0.5f;
    float figure_fill = 1;
    Vec3 moss{0.07f, 0.16f, 0.035f};
    GroundFog fog;
    AmbientOcclusion occlusion;
    Sky sky;
    Grade grade;

    void describe(Fields& fields);
    /// All but the sun's direction and bands.
    void describe_blending(Fields& fields);
};

/// No light at all: three layers, drawn by occlusion, lines and fog.
struct FlatLook {
    Vec3 play{0.02f};
    Vec3 play_edge{0.8f};
    Vec3 section{0.03f};
    Vec3 backdrop{0.3f};
    Vec3 fog{0.7f};
    float fog_per_m = 0.04f;
    float mist = 0.7f;
    float detail = 0.5f;
    float outline = 0.35f;
    Vec3 figure{1.5f};
    Vec3 figure_outline{0.005f};
    AmbientOcclusion occlusion;
    Sky sky;
    Grade grade;

    void describe(Fields& fields);
};

struct Looks {
    DeepLook deep;
    FlatLook flat;
};

[[nodiscard]] Result<Looks> load_looks(const std::filesystem::path& deep_file, const std::filesystem::path& flat_file);

}  // namespace tidefold
