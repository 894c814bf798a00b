#pragma once

#include <filesystem>

#include "tidefold/core/result.hpp"
#include "tidefold/view/figure/gait.hpp"

namespace tidefold {

struct FerrierColours {
    Vec3 coat{1};
    Vec3 mantle{1};
    Vec3 trim{1};
    Vec3 trousers{1};
    Vec3 leather{1};
    Vec3 brass{1};
    Vec3 skin{1};
    Vec3 shadow{0};
    Vec3 scarf{1};
    Vec3 flame{1};

    void describe(Fields& fields);
};

struct FerrierPoses {
    Posture stand;
    Posture breath;  // added to a stand, in and out
    Posture walk;
    Posture run;
    Posture sprint;
    Posture swing;  // added as the left foot lands, and taken away as the right does
    Posture rise;
    Posture leap;
    Posture fall;
    Posture hang;
    Posture climb;
    Posture push;
    Posture raise;
    Posture slump;

    void describe(Fields& fields);
};

/// How the Ferrier looks and carries themself. The colours and poses have no defaults: they are content.
struct FerrierStyle {
    FerrierColours colours;
    Physique physique;
    GaitTuning gait;
    FerrierPoses poses;
    float coat_length_m = 0.62f;
    float scarf_length_m = 1.45f;
    Vec3 breeze{-0.9f, 0, 0.5f};
    float lantern_light = 1;
    float lantern_range_m = 5;

    void describe(Fields& fields);
};

[[nodiscard]] Result<FerrierStyle> load_ferrier_style(const std::filesystem::path& file);

}  // namespace tidefold
