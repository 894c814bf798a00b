// Block capitals three strokes wide and five high, for shop fronts and signs.
#pragma once

#include <string>
#include <string_view>

#include "tidefold/core/fields.hpp"
#include "tidefold/geometry/mesh_builder.hpp"

namespace tidefold {

/// A text setting that is refused if it is too long or holds what cannot be lettered.
void describe_lettering(Fields& fields, Fields::Text name, std::string& text, Fields::Text help);

/// Whether a letter covers a cell, counted from its top left. It covers none outside its own 3 by 5.
[[nodiscard]] bool is_inked(char letter, Int2 cell);

/// One line on the plane z = 0, centred on the origin and as large as fits in `room`.
void write_across(const MeshBuilder& builder, std::string_view text, Vec2 room, const Paint& paint);
/// The same, with one letter under another.
void write_down(const MeshBuilder& builder, std::string_view text, Vec2 room, const Paint& paint);

}  // namespace tidefold
