#include "tidefold/rules/dressing/animal.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void Animal::describe(Fields& fields) {
    fields.text("figure", figure, "The name of a file in content/figures that has a [grazing] table.");
    fields.number("roam_m", roam_m, {0, 20}, "How far it strays from its place. At 0 it never takes a step.");
    fields.number("notice_m", notice_m, {0, 40}, "It looks up at the Ferrier when they are this near.");
}

}  // namespace tidefold
