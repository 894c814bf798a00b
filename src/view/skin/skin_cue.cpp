#include "tidefold/view/skin/skin_cue.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

float passed(Vec2 span, float phase) {
    if (span.x == span.y) return phase >= span.x ? 1.0f : 0.0f;
    return ramp(span.x, span.y, phase);
}

float holding(const SkinCondition& condition, const SkinCue& cue) {
    if (condition.stage != 0 && condition.stage != cue.stage) return 0;
    if (glm::fract(cue.time_s * condition.blink_hz) >= 0.5f) return 0;
    if (condition.moves.empty()) return 1;
    if (std::ranges::find(condition.moves, cue.move) == condition.moves.end()) return 0;
    return passed(condition.rise, cue.phase) * (1 - passed(condition.fall, cue.phase));
}

}  // namespace

float SkinCondition::weight(const SkinCue& cue) const {
    const float held = holding(*this, cue);
    return except ? 1 - held : held;
}

void SkinCondition::describe(Fields& fields) {
    fields.texts("moves", moves, "It holds during these moves. With none it holds at all times.");
    place = fields.place_of("moves");
    fields.vector("rise", rise, {0, 3}, "The phases of the move between which it comes on.");
    fields.vector("fall", fall, {0, 3}, "The phases between which it goes off. Without them it lasts the move.");
    fields.integer("stage", stage, {1, 9}, "It holds only in this part of a boss's fight.");
    fields.number("blink_hz", blink_hz, {0, 30}, "It goes on and off this many times a second.");
    fields.flag("except", except, "It holds whenever the rest of this table does not.");
    if (rise.x > rise.y) fields.reject("rise", "it ends before it starts; put the earlier phase first");
    if (fall.x > fall.y) fields.reject("fall", "it ends before it starts; put the earlier phase first");
    for (const Fields::Text name : {"rise", "fall"}) {
        if (moves.empty() && fields.given(name)) fields.reject(name, "only a move has phases; add \"moves\"");
    }
}

}  // namespace tidefold
