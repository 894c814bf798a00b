// The tables of a level file that are not things.
#pragma once

#include "tidefold/rules/loading/level_source.hpp"

namespace tidefold {

[[nodiscard]] WireSource read_wire(Fields& fields);
[[nodiscard]] NamedView read_view(Fields& fields);
[[nodiscard]] RouteSource read_route(Fields& fields);
[[nodiscard]] SectionSource read_section(Fields& fields);

/// Looks up the ids in wires, routes and sections, and gives the level all three.
[[nodiscard]] Result<> connect(const LevelSource& source, const Assembly& assembly, Level& level);

}  // namespace tidefold
