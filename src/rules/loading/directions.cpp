#include "tidefold/rules/loading/directions.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/progress/levelling.hpp"

namespace tidefold {
namespace {

using Action = RouteStep::Action;

void read_ids(Fields& fields, Fields::Text name, std::vector<std::string>& ids, Fields::Text help) {
    fields.texts(name, ids, help);
    fields.require(name);
    if (ids.empty()) fields.reject(name, "the list is empty; name at least one thing");
}

void read_purchases(Fields& fields, RouteStep& step) {
    std::vector<std::string> names;
    fields.texts("buy", names, "The levels to buy, in order, for as long as the coins last.");
    for (const std::string& name : names) {
        const auto* key = std::ranges::find(trait_keys, name);
        if (key == trait_keys.end()) return fields.reject("buy", unknown_name("attribute", name, trait_keys));
        step.choices.push_back(choice_of(all_traits[key - trait_keys.begin()]));
    }
}

void read_step(Fields& fields, RouteSource& source) {
    RouteStep& step = source.route.steps.emplace_back(RouteStep{.place = fields.place_of("do")});
    std::vector<std::string>& named = source.named.emplace_back();
    fields.choice("do", step.action, {"go", "jump", "fold", "unfold", "use", "wait", "attack", "fight", "rest"},
                  "What to do; go by default.");
    if (step.action == Action::fight) return read_ids(fields, "with", named, "The ids of the enemies to slay.");
    if (step.action == Action::rest) return read_purchases(fields, step);
    if (step.action == Action::wait) {
        std::string awaited;
        fields.text("for", awaited, "The id of a thing to wait for, until it comes to `to`.");
        if (!fields.given("for")) {
            read_seconds(fields, "seconds", step.ticks, {0, 60}, "How long to wait.");
            return fields.require("seconds");
        }
        if (awaited.empty()) fields.reject("for", "it is empty; fill it in");
        named.push_back(awaited);
        bool on = false;
        fields.choice("until", on, {"off", "on"}, "Waits until it next turns so, in place of coming to a place.");
        if (fields.given("until")) step.until_on = on;
        if (step.until_on) return;
    } else if (step.action == Action::jump) {
        read_seconds(fields, "fold_after_s", step.ticks, {0.05f, 5}, "When to press fold in the air.");
        fields.flag("twice", step.twice, "Jumps again at the top, with the double jump.");
    } else if (step.action != Action::go && step.action != Action::attack) {
        return;
    }
    fields.vector("to", step.to, coordinate_range, "The place to reach.");
    fields.require("to");
    fields.number("within_m", step.within_m, {0.05f, 10}, "How near is near enough.");
}

using ActorIndex = std::map<std::string_view, int>;

Result<int> look_up(const ActorIndex& index, const std::string& id, const Error& place) {
    if (const auto found = index.find(id); found != index.end()) return found->second;
    std::vector<std::string_view> known;
    for (const auto& [name, actor] : index) known.push_back(name);
    return fail_at(place, unknown_name("id", id, known) + " (only a thing with a behaviour counts)");
}

bool takes_orders(ActorKind kind) {
    return kind == ActorKind::mover || kind == ActorKind::gate || kind == ActorKind::crate ||
           kind == ActorKind::lever || kind == ActorKind::hazard || kind == ActorKind::enemy;
}

/// -1 for an empty id.
Result<int> look_up_carrier(const ActorIndex& index, const std::string& id, const Error& place, const Level& level) {
    Result<int> actor = id.empty() ? -1 : look_up(index, id, place);
    if (!actor || *actor < 0 || level.actors[*actor].moves()) return actor;
    return fail_at(place, in_quotes(id) + " never moves; ride a mover, a gate or a crate");
}

Result<> connect_sections(const LevelSource& source, const ActorIndex& index, Level& level) {
    for (const auto& [read, leaves_on] : source.sections) {
        const auto ends_at_goal = [](const Section& earlier) { return !earlier.end; };
        const auto last = std::ranges::find_if(level.sections, ends_at_goal);
        if (!read.aside && last != level.sections.end()) {
            return fail_at(last->place, "only the last section on the way through ends at the goal; give this an end");
        }
        if (read.aside && level.sections.empty()) {
            return fail_at(read.place, "the first section starts at the spawn; remove its start");
        }
        Section& section = level.sections.emplace_back(read);
        for (const std::string& id : leaves_on) {
            const Result<int> actor = look_up(index, id, section.place);
            if (!actor) return fail(actor.error());
            section.leaves_on.push_back(*actor);
        }
    }
    return {};
}

Result<Wire> connect_wire(const WireSource& source, const ActorIndex& index, const Level& level) {
    Wire wire = source.wire;
    for (const std::string& id : source.sources) {
        const Result<int> actor = look_up(index, id, source.sources_place);
        if (!actor) return fail(actor.error());
        wire.sources.push_back(*actor);
    }
    for (const std::string& id : source.targets) {
        const Result<int> actor = look_up(index, id, source.targets_place);
        if (!actor) return fail(actor.error());
        if (!takes_orders(level.actors[*actor].kind)) {
            return fail_at(
                source.targets_place,
                in_quotes(id) + " takes no orders; name a mover, a gate, a crate, a lever, a hazard or an enemy");
        }
        wire.targets.push_back(*actor);
    }
    return wire;
}

Result<> connect_step(const std::vector<std::string>& ids, const ActorIndex& index, const Level& level,
                      RouteStep& step) {
    for (const std::string& id : ids) {
        const Result<int> actor = look_up(index, id, step.place);
        if (!actor) return fail(actor.error());
        if (step.action == Action::wait) {
            step.actor = *actor;
        } else if (level.actors[*actor].kind == ActorKind::enemy) {
            step.foes.push_back(*actor);
        } else {
            return fail_at(step.place, in_quotes(id) + " cannot be fought; name an enemy");
        }
    }
    return {};
}

}  // namespace

WireSource read_wire(Fields& fields) {
    WireSource source{.sources_place = fields.place_of("when"), .targets_place = fields.place_of("then")};
    read_ids(fields, "when", source.sources, "The ids of things that must all be on.");
    read_ids(fields, "then", source.targets, "The ids of the things to act on.");
    fields.choice("do", source.wire.action, {"on", "off", "toggle", "follow"},
                  "What to do to them; follow turns them on, and off again afterwards.");
    read_seconds(fields, "delay_s", source.wire.delay_ticks, {0, 600}, "How long a change takes to be passed on.");
    return source;
}

NamedView read_view(Fields& fields) {
    NamedView view;
    read_required(fields, "name", view.name, "What --view calls it.");
    fields.vector("eye", view.eye, coordinate_range, "Where the camera is.");
    fields.require("eye");
    fields.vector("target", view.target, coordinate_range, "What it looks at.");
    fields.require("target");
    if (glm::distance(view.eye, view.target) < 0.2f) fields.reject("target", "it is at the eye; move it further off");
    fields.angle("field_of_view", view.field_of_view, {5, 120}, "From the top of the picture to the bottom.");
    fields.vector("stand", view.hero.feet, coordinate_range, "Where the Ferrier stands.");
    fields.require("stand");
    view.hero.yaw = yaw_of(view.target - view.eye);
    fields.angle("facing", view.hero.yaw, turn_range, "The Ferrier's yaw; by default, the camera's.");
    return view;
}

RouteSource read_route(Fields& fields) {
    RouteSource source;
    read_required(fields, "name", source.route.name, "What --route calls it.");
    fields.list("steps", [&source](Fields& inner) { read_step(inner, source); }, "What to do, in order.");
    fields.require("steps");
    if (source.route.steps.empty()) fields.reject("steps", "the list is empty; add a step");
    return source;
}

SectionSource read_section(Fields& fields) {
    SectionSource source{.section = {.place = fields.place_of("name")}};
    Section& section = source.section;
    read_required(fields, "name", section.name, "What --section calls it.");
    if (section.name.find(' ') != std::string::npos || printable(section.name) != section.name) {
        fields.reject("name", "it must be one word; join its words with _");
    }
    const auto read_box = [&section](Fields& inner) {
        Vec3 from{0};
        Vec3 to{0};
        inner.vector("from", from, coordinate_range, "One corner.");
        inner.require("from");
        inner.vector("to", to, coordinate_range, "The opposite corner.");
        inner.require("to");
        section.boxes.push_back({glm::min(from, to), glm::max(from, to)});
    };
    fields.list("boxes", read_box, "The space that is its own.");
    if (section.boxes.empty())
        fields.reject("boxes", "it has no space; give it boxes = [{ from = [...], to = [...] }]");
    fields.vector("start", section.start, coordinate_range, "Makes it a side way, which starts here.");
    section.aside = fields.given("start");
    if (section.aside) fields.require("end");
    Vec3 end{0};
    fields.vector("end", end, coordinate_range, "Where the Ferrier must come to stand, deep; by default, the goal.");
    if (fields.given("end")) section.end = end;
    fields.texts("leaves_on", source.leaves_on, "The ids of things that must be on by its end, and stay so.");
    return source;
}

Result<> connect(const LevelSource& source, const Assembly& assembly, Level& level) {
    ActorIndex index;
    for (const Actor& actor : level.actors) index.emplace(actor.id, static_cast<int>(index.size()));

    for (const WireSource& wire_source : source.wires) {
        Result<Wire> wire = connect_wire(wire_source, index, level);
        if (!wire) return fail(wire.error());
        level.wires.push_back(std::move(*wire));
    }
    for (const Assembly::HintEnd& end : assembly.hint_ends) {
        const Result<int> actor = look_up(index, end.until, end.place);
        if (!actor) return fail(actor.error());
        level.hints[end.hint].until = *actor;
    }
    for (const Assembly::Switching& switching : assembly.switchings) {
        Placed<Adornment>& thing = level.dressing->things[switching.dressing];
        for (const auto& [id, actor] :
             {std::pair(&switching.when, &thing.showing.when), std::pair(&switching.until, &thing.showing.until)}) {
            const Result<int> found = id->empty() ? -1 : look_up(index, *id, thing.place);
            if (!found) return fail(found.error());
            *actor = *found;
        }
        const Result<int> carrier = look_up_carrier(index, switching.rides, thing.place, level);
        if (!carrier) return fail(carrier.error());
        thing.showing.rides = *carrier;
    }
    for (const Assembly::Rider& rider : assembly.riders) {
        const Result<int> carrier = look_up_carrier(index, rider.rides, rider.place, level);
        if (!carrier) return fail(carrier.error());
        level.actors[rider.actor].rides = *carrier;
    }
    for (const RouteSource& route_source : source.routes) {
        Route& route = level.routes.emplace_back(route_source.route);
        for (std::size_t at = 0; at < route.steps.size(); ++at) {
            if (Result<> found = connect_step(route_source.named[at], index, level, route.steps[at]); !found)
                return found;
        }
    }
    return connect_sections(source, index, level);
}

}  // namespace tidefold
