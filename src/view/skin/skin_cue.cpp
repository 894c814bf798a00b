#include "tidefold/view/skin/skin_cue.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

float passed(Vec2 span, float phase) {
    if (span.x == span.y) return phase >= span.x ? 1.0f : 0.0f;
    return ramp(span.x, span.y, phase);
}

}  // namespace

float SkinCondition::weight(const SkinCue& cue, const Vec3& levels) const {
    if (stage != 0 && stage != cue.stage) return 0;
    if (glm::fract(cue.time_s * blink_hz) >= 0.5f) return 0;
    const float lit = glow == 0 ? 1 : saturate(levels[glow - 1]);
    if (moves.empty()) return lit;
    const bool listed = std::ranges::find(moves, cue.move) != moves.end();
    const float within = listed ? passed(rise, cue.phase) * (1 - passed(fall, cue.phase)) : 0;
    return lit * (except ? 1 - within : within);
}

void SkinCondition::describe(Fields& fields) {
    fields.texts("moves", moves, "It holds during these moves. With none it holds at all times.");
    place = fields.place_of("moves");
    fields.vector("rise", rise, {0, 3}, "The phases of the move between which it comes on.");
    fields.vector("fall", fall, {0, 3}, "The phases between which it goes off. Without them it lasts the move.");
    fields.integer("stage", stage, {1, 9}, "It holds only in this part of a boss's fight.");
    fields.number("blink_hz", blink_hz, {0, 30}, "It goes on and off this many times a second.");
    fields.flag("except", except, "It holds outside those moves and phases instead.");
    fields.integer("glow", glow, {1, 3}, "It holds as far as this one of a pose's three levels of glow is up.");
    if (rise.x > rise.y) fields.reject("rise", "it ends before it starts; put the earlier phase first");
    if (fall.x > fall.y) fields.reject("fall", "it ends before it starts; put the earlier phase first");
    for (const Fields::Text name : {"rise", "fall", "except"}) {
        if (moves.empty() && fields.given(name)) fields.reject(name, "it needs moves to apply to; add \"moves\"");
    }
}

}  // namespace tidefold
