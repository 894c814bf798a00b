// A sheet's corners are drawn in a few fixed poses, as a sprite's would be, so each sheet is one instance.
#pragma once

#include "tidefold/geometry/model.hpp"
#include "tidefold/simulation/paper/paper_sheet.hpp"

namespace tidefold {

/// Newspapers and notices, in every pose.
[[nodiscard]] Model paper_model();

/// The shape of that model that shows a sheet now. Any number chooses a print.
[[nodiscard]] int paper_shape(const PaperSheet& sheet, int print);

}  // namespace tidefold
