#include "tidefold/simulation/paper/paper_drift.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void PaperDrift::describe(Fields& fields) {
    fields.choice("on", on, {"ground", "wall"}, "What it lies on. A wall is within a metre of z = 0, and faces +Z.");
    fields.vector("size", size, {0, 60}, "The area about its place: along x and z on the ground, x and y on a wall.");
    fields.integer("count", count, {1, 64}, "How many sheets to lay, where there is room.");
}

}  // namespace tidefold
