#pragma once

#include <string>
#include <vector>

#include "tidefold/simulation/cloth/cloth.hpp"
#include "tidefold/view/skin/skin.hpp"

namespace tidefold {

struct PlaceOnBone {
    BoneName bone = BoneName::hips;
    Vec3 at{0};  // [right, up, ahead]

    [[nodiscard]] Vec3 in(const Skeleton& skeleton) const { return skeleton[bone].place(at); }

    void describe(Fields& fields);
};

/// A skirt or a cape: it hangs from part of an ellipse round a bone.
struct ClothStyle {
    static constexpr int most_columns = 32;

    PlaceOnBone place;
    Vec2 radii{0.17f, 0.13f};
    float from = radians(20);  // round to the right from straight ahead
    float to = radians(340);
    float length_m = 0.6f;
    float front = 1;  // the share of that length that it has straight ahead
    float flare = radians(20);
    float ragged = 0;
    float hem_m = 0.06f;
    int columns = 9;
    int rows = 4;  // below the one that is pinned
    ClothSettings settings;
    std::string paint;
    std::string hem_paint;
    std::string lining_paint;

    /// Its points at rest, in the bone's frame.
    [[nodiscard]] std::vector<Vec3> cut() const;

    void describe(Fields& fields, const Skin& skin);
};

/// A scarf or a ribbon.
struct StrandStyle {
    static constexpr int most_nodes = 16;

    PlaceOnBone place;
    float length_m = 1;
    float width_m = 0.15f;
    float twist = radians(18);  // from each node to the next
    std::string paint;

    void describe(Fields& fields, const Skin& skin);
};

struct LampStyle {
    PlaceOnBone place;
    Vec3 colour{1};
    float light = 1;
    float range_m = 5;
    int glow = 0;  // which of the pose's levels multiplies it, from 1

    void describe(Fields& fields);
};

/// What hangs from a body, or shines from it.
struct OutfitStyle {
    static constexpr std::size_t most_of_each = 8;

    std::vector<ClothStyle> cloths;
    std::vector<StrandStyle> strands;
    std::vector<LampStyle> lamps;
    Vec3 breeze{-0.9f, 0, 0.5f};
    Vec3 lantern_hook{-0.22f, 0.12f, -0.1f};  // on the hips

    void describe(Fields& fields, const Skin& skin);
};

}  // namespace tidefold
