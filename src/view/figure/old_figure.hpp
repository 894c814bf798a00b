// Version 1 of a figure file gave the colours, proportions and poses of a Ferrier whose shapes were fixed. It is read
// as changes to the Ferrier that the program was built with.
#pragma once

#include "tidefold/core/toml_document.hpp"
#include "tidefold/view/figure/figure_style.hpp"

namespace tidefold {

[[nodiscard]] TomlDocument built_in_ferrier();

/// `style` starts as the built-in Ferrier.
void describe_old_figure(Fields& fields, FigureStyle& style);

}  // namespace tidefold
