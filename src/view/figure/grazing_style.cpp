#include "tidefold/view/figure/grazing_style.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void GrazingStyle::describe(Fields& fields) {
    const auto spell = [&fields](Fields::Text name, Vec2& span_s, Fields::Text help) {
        fields.vector(name, span_s, {1, 600}, help);
        if (span_s.x > span_s.y) fields.reject(name, "the least is more than the most; swap them");
    };
    fields.vector("muzzle", muzzle, {-5, 5}, "What it brings to the ground: metres right, up and ahead on the head.");
    spell("feed_s", feed_s, "The least and the most time that its head stays down.");
    spell("watch_s", watch_s, "The least and the most time that its head stays up.");
    fields.number("step_m", step_m, {0.05f, 3}, "About how far it moves on at a time.");
}

}  // namespace tidefold
