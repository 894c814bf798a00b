// Walls and their openings. A wall is the plane z = 0, and faces +Z.
#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

inline constexpr float bay_m = 2.6f;
inline constexpr float storey_m = 3;
inline constexpr float ground_storey_m = 3.75f;
inline constexpr float window_width_m = 1.2f;
inline constexpr float sill_height_m = 0.75f;
inline constexpr float lintel_height_m = 2.5f;
/// Nothing of a wall lies deeper than this behind its face.
inline constexpr float wall_thickness_m = 0.36f;

struct Rectangle {
    Vec2 least{0};
    Vec2 most{0};

    [[nodiscard]] Vec2 centre() const { return (least + most) * 0.5f; }
    [[nodiscard]] Vec2 size() const { return most - least; }
    [[nodiscard]] Bounds between(float back_z, float front_z) const { return {{least, back_z}, {most, front_z}}; }
};

enum class WindowStyle : std::uint8_t { lintel, arched, shuttered };

struct FacadeStyle {
    Paint wall;
    Vec3 joinery{1};  // the colour of shutters, doors and shop fronts
    WindowStyle windows = WindowStyle::lintel;
    float overgrowth = 0.5f;
};

/// A wall with a window in the middle of each of `count` bays and storeys, of which the first starts at `first_floor`.
void add_windowed_wall(const Site& site, const Rectangle& wall, Vec2 first_floor, Int2 count, const FacadeStyle& style);
void add_window_bay(const Site& site, const Rectangle& cell, const FacadeStyle& style);
void add_shop_bay(const Site& site, const Rectangle& cell, const FacadeStyle& style);
void add_door_bay(const Site& site, const Rectangle& cell, const FacadeStyle& style);
void add_sill(const Site& site, Vec2 middle);

}  // namespace tidefold
