#include "tidefold/geometry/generators/generator.hpp"

#include <array>

#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {

std::span<const GeneratorKind> generator_kinds() {
    static constexpr auto table = std::to_array<GeneratorKind>({
        {"block", "A plain box of one material.", kinds::block},
    });
    return table;
}

}  // namespace tidefold
