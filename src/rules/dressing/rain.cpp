#include "tidefold/rules/dressing/rain.hpp"

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {

void Rain::describe(Fields& fields) {
    Vec3 box{40};
    fields.vector("size", box, size_range, "Of a box that stands on its origin. Without one it rains everywhere.");
    if (fields.given("size")) size = box;
    fields.number("intensity", intensity, {0.01f, 2}, "0.2 is a drizzle, 1 heavy rain and 2 a cloudburst.");
    fields.number("fade_m", fade_m, {0.1f, 1000}, "How far inside the box's sides it thins to nothing.");
    fields.number("ease_s", ease_s, {0.1f, 600}, "How long it takes to start or stop, by `when` and `until`.");
    fields.number("soaks", soaks, {0, 1}, "How wet it makes the ground.");
}

}  // namespace tidefold
