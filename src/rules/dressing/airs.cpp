#include "tidefold/rules/dressing/airs.hpp"

#include "tidefold/geometry/look_change.hpp"
#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {
namespace {

void describe_ease(Fields& fields, float& ease_s) {
    fields.number("ease_s", ease_s, {0.35f, 600}, "How long it takes to come or go, by `when` and `until`.");
}

}  // namespace

void LookVolume::describe(Fields& fields) {
    fields.vector("size", size, size_range, "The width, height and depth of a box that stands on its origin.");
    fields.require("size");
    fields.number("fade_m", fade_m, {0.1f, 1000}, "How far outside the box the look fades to nothing.");
    fields.integer("priority", priority, {-1000, 1000}, "Where volumes overlap, a higher one goes over a lower.");
    describe_ease(fields, ease_s);
    fields.number("daylight", daylight, {0, 1}, "The share of the sky's light that reaches what is in the box.");
    fields.vector("daylight_fade_m", daylight_fade_m, {0.05f, 100},
                  "How far outside the box, along each of its axes, the sky's light is whole again.");
    LookChange read;
    read.describe(fields);
    change = std::make_shared<const LookChange>(read);
}

void FogBank::describe(Fields& fields) {
    fields.vector("size", size, {0.5f, 1000}, "The width, height and depth of an egg that is centred on its origin.");
    fields.require("size");
    fields.number("density", per_m, {0, 2}, "The share of light that each metre hides, at its centre.");
    describe_ease(fields, ease_s);
}

}  // namespace tidefold
