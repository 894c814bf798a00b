#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "tidefold/core/fields.hpp"
#include "tidefold/geometry/model.hpp"

namespace tidefold {

/// Builds a model about the origin, standing on y = 0 with its front towards +Z. The same seed gives the same bits.
/// The model has no materials of its own: its ids index the table that the recipe was read with.
using Recipe = std::function<Model(std::uint64_t seed)>;

struct GeneratorKind {
    std::string_view name;
    std::string_view help;
    /// Visits the kind's settings, and reports through `fields` any material that `materials` lacks.
    /// The recipe must not be run if `fields` met an error, nor outlive `materials`.
    Recipe (*read)(Fields& fields, std::span<const Material> materials);
};

std::span<const GeneratorKind> generator_kinds();

}  // namespace tidefold
