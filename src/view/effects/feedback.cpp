#include "tidefold/view/effects/feedback.hpp"

#include <algorithm>
#include <set>

#include "tidefold/core/files.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/dressing/dressing.hpp"

namespace tidefold {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t most_answers = 512;
constexpr std::size_t most_effects_per_answer = 8;

bool holds(const Names& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

bool admits(const Names& names, const std::string& name) {
    return names.empty() || holds(names, name);
}

/// The names that feedback.toml may use.
struct Vocabulary {
    const Level& level;
    Names creatures;
    Names effects;
};

void describe_creatures(Fields& fields, Fields::Text key, Names& names, const Vocabulary& known, Fields::Text help) {
    fields.texts(key, names, help);
    for (const std::string& name : names) {
        if (!holds(known.creatures, name)) fields.reject(key, unknown_name("creature", name, known.creatures));
    }
}

/// Only the level's own creatures are loaded, so a move is checked in the levels that hold all who might make it.
void check_moves(Fields& fields, const Answer& answer, const Vocabulary& known) {
    const Names& doers = answer.occasion <= Occasion::parried ? answer.by : answer.who;
    std::set<std::string> moves;
    for (const std::string& doer : doers.empty() ? known.creatures : doers) {
        const auto creature = std::ranges::find(known.level.creatures, doer, &Creature::name);
        if (creature == known.level.creatures.end()) return;
        for (const Move& move : creature->moves) moves.insert(move.name);
    }
    for (const std::string& move : answer.moves) {
        if (!moves.contains(move)) fields.reject("moves", unknown_name("move", move, moves));
    }
}

void describe_match(Fields& fields, Answer& answer, const Vocabulary& known) {
    int occasion = 0;
    fields.option("on", occasion, occasion_names, "What it answers.");
    fields.require("on");
    answer.occasion = static_cast<Occasion>(occasion);
    describe_creatures(fields, "who", answer.who, known, "Only when it happens to these creatures.");
    describe_creatures(fields, "not_who", answer.not_who, known, "Never when it happens to these.");
    describe_creatures(fields, "by", answer.by, known, "Only when one of these does it.");
    fields.texts("moves", answer.moves, "Only for these moves.");
    check_moves(fields, answer, known);
    fields.number("least", answer.least, {0, 1e5f}, "Only from this much damage, speed, charge or coins.");
    bool parryable = false;
    fields.flag("parryable", parryable, "Only for moves that can be parried, or only for those that cannot.");
    if (fields.given("parryable")) answer.parryable = parryable;
    bool wet = false;
    fields.flag("wet", wet, "Only in water, or only out of it.");
    if (fields.given("wet")) answer.wet = wet;
}

void describe_response(Fields& fields, Answer& answer, const Vocabulary& known, const Feedback& feedback) {
    Names effects;
    fields.texts("effects", effects, "Names of files in content/effects.");
    if (effects.size() > most_effects_per_answer) fields.reject("effects", "it names over 8; name fewer");
    for (const std::string& name : effects) {
        const auto found = feedback.effects.find(name);
        if (found == feedback.effects.end())
            return fields.reject("effects", unknown_name("effect", name, known.effects));
        answer.effects.push_back(&found->second);
        if (lasts(answer.occasion) || found->second.end_s(infinity) < infinity) continue;
        fields.reject("effects", in_quotes(name) + " never ends; give its rates a duration_s and its lamp a fade_s");
    }
    fields.choice("at", answer.anchor, {"point", "feet", "chest", "hand", "blade", "tip", "under_tip"},
                  "Where they play.");
    fields.flag("follows", answer.follows, "They move with that place.");
    fields.flag("to_ferrier", answer.to_ferrier, "They are attracted to the Ferrier, not to their own origin.");
    fields.number("scale", answer.scale, {0.05f, 20}, "Multiplies their sizes and distances.");
    fields.number("ripple", answer.ripple, {0, 3}, "The strength of the ring that it leaves on water and puddles.");
    fields.number("shake", answer.shake, {0, 1}, "The trauma that it adds to the camera.");
    fields.vector("rumble", answer.rumble, {0, 1}, "The speeds of a pad's heavy and light motors.");
    fields.number("rumble_s", answer.rumble_s, {0.02f, 5}, "How long they take to stop.");
    fields.number("flash_s", answer.flash_s, {0, 1}, "How long the figure flashes.");
    fields.colour("flash_colour", answer.flash_colour, "Of that flash.");
    fields.number("stain_m", answer.stain_m, {0, 8}, "The length of a stain on the floor, and on a wall behind.");
    fields.colour("stain_colour", answer.stain_colour, "Of that stain.");
    fields.number("stain_after_s", answer.stain_after_s, {0, 10}, "How long it waits, as for a body to fall.");
}

void describe_trail(Fields& fields, TrailStyle& style) {
    fields.colour("colour", style.colour, "The light that it gives off.");
    fields.number("ticks", style.ticks, {0, 60}, "How far back it reaches; 0 draws none.");
    fields.number("inner", style.inner, {0, 1}, "The share of the blade, from the grip's end, that leaves none.");
    fields.number("width_m", style.width_m, {0, 2}, "Of its edge, which shows even from the side.");
}

void describe_shake(Fields& fields, ShakeStyle& style) {
    fields.number("reach", style.reach, {0, 0.25f}, "In half heights of the picture, at full trauma.");
    fields.number("rate", style.rate, {1, 60}, "Changes of direction a second.");
    fields.number("fade_s", style.fade_s, {0.05f, 5}, "From full trauma to none.");
}

void describe_comfort(Fields& fields, Comfort& comfort) {
    fields.number("shake", comfort.shake, {0, 2}, "Multiplies the camera's shake.");
    fields.number("rumble", comfort.rumble, {0, 2}, "Multiplies the rumble.");
    fields.flag("flashes", comfort.flashes, "Struck figures flash, and effects light their surroundings.");
    fields.flag("particles", comfort.particles, "Particles and trails are drawn, tells among them.");
    fields.flag("stains", comfort.stains, "Blows leave blood.");
}

void describe_feedback(Fields& fields, Feedback& feedback, const Vocabulary& known) {
    fields.version(1);
    fields.group("comfort", [&](Fields& inner) { describe_comfort(inner, feedback.comfort); }, "For the player.");
    fields.group("shake", [&](Fields& inner) { describe_shake(inner, feedback.shake); }, "How the camera shakes.");
    fields.group(
        "ferrier_trail", [&](Fields& inner) { describe_trail(inner, feedback.ferrier_trail); },
        "Behind the Ferrier's blade.");
    fields.group(
        "enemy_trail", [&](Fields& inner) { describe_trail(inner, feedback.enemy_trail); },
        "Behind an enemy's weapon.");
    const auto describe_next = [&](Fields& inner) {
        if (feedback.answers.size() == most_answers) inner.reject("on", "there are over 512 answers; keep fewer");
        Answer& answer = feedback.answers.emplace_back();
        describe_match(inner, answer, known);
        describe_response(inner, answer, known, feedback);
    };
    fields.list("answer", describe_next, "What is shown and felt when something happens.");
}

}  // namespace

bool Answer::matches(const Cue& cue, const Level& level) const {
    if (cue.occasion != occasion || cue.amount < least || wet.value_or(cue.wet) != cue.wet) return false;
    const std::string& name = creature_of(level, cue.who).name;
    const Creature& doer = creature_of(level, cue.doer());
    if (!admits(who, name) || holds(not_who, name) || !admits(by, doer.name)) return false;
    if (cue.move == no_move) return moves.empty() && !parryable;
    const Move& move = doer.moves[cue.move];
    return admits(moves, move.name) && parryable.value_or(move.parryable) == move.parryable;
}

Result<Feedback> load_feedback(const Level& level, const std::filesystem::path& content) {
    const Vocabulary known{level, toml_names_in(content / "creatures"), toml_names_in(content / "effects")};
    Feedback feedback;
    for (const std::string& name : known.effects) {
        auto effect = load_particle_effect(content / "effects" / (name + ".toml"));
        if (!effect) return fail(effect.error());
        feedback.effects.emplace(name, std::move(*effect));
    }
    for (const Placed<EffectName>& placed : level.dressing->all<EffectName>()) {
        if (feedback.effects.contains(placed.what.name)) continue;
        return fail(placed.place.file, placed.place.line, unknown_name("effect", placed.what.name, known.effects));
    }
    if (!std::ranges::binary_search(toml_names_in(content), "feedback")) return feedback;
    const auto describe = [&](Fields& fields) { describe_feedback(fields, feedback, known); };
    return read_toml_file(content / "feedback.toml", describe).transform([&] { return std::move(feedback); });
}

}  // namespace tidefold
