#pragma once

#include <span>
#include <string_view>

#include "tidefold/core/fields.hpp"
#include "tidefold/geometry/mesh_builder.hpp"

namespace tidefold {

/// The materials that generators ask for by name, each named as its member is.
struct Palette {
    Paint brick, stone, concrete, trim, tiles, interior, glass, tower, mural;
    Paint asphalt, road_paint, paving, earth, soil, water, live_water, spray;
    Paint paint, sheet_metal, iron, steel, rust, rubber, wood, cloth, plain, hazard;
    Paint bark, foliage, thicket;
    Paint guide, soul, danger, forbidden;

    /// Rejects the first of them that `materials` lacks.
    static Palette find(Fields& fields, std::span<const Material> materials);
};

/// A setting that names a material. It starts as the default's name, and holds the paint once it is described.
struct MaterialChoice {
    std::string_view usual;
    Paint paint;
    Surface surface = Surface::stone;

    void describe(Fields& fields, std::span<const Material> materials, Fields::Text name, Fields::Text help);
};

}  // namespace tidefold
