// Brings a level's fighters in: their creatures, and where each enemy stands.
#pragma once

#include "tidefold/rules/loading/level_source.hpp"

namespace tidefold {

/// Makes the Ferrier the level's first creature. In a content folder that has no such file, they are unarmed.
[[nodiscard]] Result<> arm_ferrier(const std::filesystem::path& content, Level& level);

/// Call it once the level collides.
[[nodiscard]] Result<> post_enemies(const Assembly& assembly, const std::filesystem::path& content, Level& level);

}  // namespace tidefold
