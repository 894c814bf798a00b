// One reader for each row of the table in generator.cpp.
#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold::kinds {

Recipe block(Fields& fields, Materials materials);

}  // namespace tidefold::kinds
