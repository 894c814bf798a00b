#include "tidefold/rules/loading/thing.hpp"

#include <algorithm>
#include <array>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

using Folder = const std::filesystem::path&;

Vec3 read_size(Fields& fields) {
    Vec3 size{1};
    fields.vector("size", size, size_range, "The width, height and depth of a box that stands on its origin.");
    fields.require("size");
    return size;
}

Content read_prefab(Fields& fields, Folder /*folder*/) {
    content::Prefab prefab;
    read_required(fields, "name", prefab.name, "A [[prefab]] of this level, or a file in content/prefabs.");
    return prefab;
}

Content read_model(Fields& fields, Folder folder) {
    std::string path;
    read_required(fields, "path", path, "A .gltf or .glb file, from this file's folder.");
    Rooted rooted = Rooted::bottom;
    fields.choice("rooted", rooted, {"bottom", "top", "by_colour"},
                  "Makes it sway by its vertices' green, and says which edge of its texture stays put.");
    return content::Imported{(folder / path).lexically_normal(),
                             fields.given("rooted") ? std::optional(rooted) : std::nullopt};
}

Content read_lamp(Fields& fields, Folder /*folder*/) {
    Lamp lamp;
    float strength = 1;
    float softness = 0.3f;
    fields.colour("colour", lamp.colour, "Of its light.");
    fields.number("strength", strength, {0, 1000}, "Multiplies the colour.");
    fields.number("range_m", lamp.range_m, {0.1f, 200}, "It lights nothing further off.");
    fields.angle("cone", lamp.outer_angle, {1, 180}, "Under 180, a spot that shines down: from its axis to its edge.");
    fields.number("softness", softness, {0.01f, 1}, "The share of the cone over which a spot fades.");
    fields.number("flicker", lamp.flicker, {0, 1}, "The share of its light that comes and goes, as a flame's does.");
    // Two lamps that take turns then still flash under three times a second.
    fields.number("pulse_s", lamp.pulse_s, {0.7f, 600}, "It swells and fades once in this long.");
    fields.number("pulse_phase", lamp.pulse_phase, {0, 1}, "The share of a pulse by which it is late.");
    lamp.colour *= strength;
    if (lamp.outer_angle < radians(180)) lamp.inner_angle = lamp.outer_angle * (1 - softness);
    return lamp;
}

/// The names in braces that a hint may use.
constexpr auto hint_actions =
    std::to_array<std::string_view>({"move", "look", "jump", "roll", "sprint", "light_attack", "heavy_attack", "guard",
                                     "lock_on", "fold", "use", "heal", "pause"});

Content read_hint(Fields& fields, Folder /*folder*/) {
    content::Hint hint{read_size(fields), {}, {}};
    read_hint_text(fields, "text", hint.text);
    fields.require("text");
    read_id(fields, "until", hint.until, "The id of a thing, such as a lever, that hides the hint while it is on.");
    return hint;
}

Content read_enemy(Fields& fields, Folder /*folder*/) {
    content::Enemy enemy;
    read_required(fields, "creature", enemy.creature, "The name of a file in content/creatures.");
    fields.flag("once", enemy.once, "Once slain, it never comes back. A boss never does.");
    return enemy;
}

Content read_dressed(Fields& fields, Adornment what) {
    content::Dressed dressed{std::move(what), {}, {}, {}};
    if (std::visit([](const auto& one) { return requires { one.can_ride; }; }, dressed.what)) {
        read_id(fields, "rides", dressed.rides, "The id of a mover, a gate or a crate that it moves with.");
    }
    read_id(fields, "when", dressed.when, "The id of a thing, such as a lever, that must be on for it to show.");
    read_id(fields, "until", dressed.until, "The id of a thing that hides it while on.");
    return dressed;
}

struct Kind {
    std::string_view name;
    Content (*read)(Fields& fields, Folder folder);
};

constexpr auto own_kinds = std::to_array<Kind>({
    {"prefab", read_prefab},
    {"model", read_model},
    {"lamp", read_lamp},
    {"spawn", [](Fields&, Folder) -> Content { return content::Spawn{}; }},
    {"zone", [](Fields& fields, Folder) -> Content { return content::Zone{read_size(fields), true}; }},
    {"unfoldable", [](Fields& fields, Folder) -> Content { return content::Zone{read_size(fields), false}; }},
    {"hint", read_hint},
    {"enemy", read_enemy},
    {"volume", [](Fields& fields, Folder) -> Content { return content::Volume{read_size(fields)}; }},
});

Content read_content(Fields& fields, std::span<const Material> materials, Folder folder) {
    std::string name;
    read_required(fields, "kind", name, "What the thing is.");
    if (const auto own = std::ranges::find(own_kinds, name, &Kind::name); own != own_kinds.end()) {
        return own->read(fields, folder);
    }
    if (auto adornment = read_adornment(name, fields)) return read_dressed(fields, std::move(*adornment));
    const auto generators = generator_kinds();
    if (const auto found = std::ranges::find(generators, name, &GeneratorKind::name); found != generators.end()) {
        Recipe recipe = found->read(fields, materials);
        return content::Generated{std::move(recipe), fields.digest()};
    }
    std::vector<std::string_view> known = adornment_kinds();
    for (const Kind& kind : own_kinds) known.push_back(kind.name);
    for (const GeneratorKind& kind : generators) known.push_back(kind.name);
    std::ranges::sort(known);
    fields.reject("kind", unknown_name("kind", name, known));
    return {};
}

void read_variety(Fields& fields, Copies& copies) {
    fields.integer("count", copies.count, {1, 10'000}, "How many to place.");
    fields.require("count");
    fields.angle("turn", copies.turn, {0, 180}, "The most that each is turned, either way.");
    fields.angle("lean", copies.lean, {0, 90}, "The most that each leans.");
    fields.vector("grow", copies.grow, {0.05f, 20}, "The least and the most that each is scaled by.");
    fields.integer("variants", copies.variants, {1, 64}, "How many different ones to build; the rest share them.");
}

std::optional<Copies> read_copies(Fields& fields) {
    std::optional<Copies> copies;
    const auto repeat = [&copies](Fields& inner) {
        read_variety(inner, copies.emplace());
        inner.vector("step", copies->step, coordinate_range, "From each to the next.");
        inner.require("step");
        inner.vector("jitter", copies->jitter, {0, 1e4f}, "The most that each is moved, either way.");
    };
    const auto scatter = [&copies](Fields& inner) {
        read_variety(inner, copies.emplace());
        inner.vector("area", copies->jitter, {0, 1e4f}, "The size of a box, centred on the thing, to fill.");
        inner.require("area");
        copies->jitter /= 2;
    };
    fields.group("repeat", repeat, "Copies along a line.");
    fields.group("scatter", scatter, "Copies at random over an area.");
    if (fields.given("repeat") && fields.given("scatter")) fields.reject("scatter", "it repeats too; keep only one");
    return copies;
}

Overrides read_overrides(Fields& fields) {
    Overrides overrides;
    Role role = Role::solid;
    fields.choice("role", role, {"solid", "backdrop", "scenery", "section"}, "How its parts meet bodies.");
    if (fields.given("role")) overrides.role = role;
    read_presence(fields, "presence", overrides.presence, "The states of the world in which it exists.");
    bool snaps = true;
    fields.flag("snaps", snaps, "Whether its picture moves by whole texels.");
    if (fields.given("snaps")) overrides.snaps = snaps;
    const auto sway = [&overrides](Fields& inner) {
        Sway& read = overrides.sway.emplace();
        inner.number("horizontal", read.horizontal, {0, 4}, "Multiplies how far the wind carries it.");
        inner.number("vertical", read.vertical, {0, 4}, "Multiplies how far the wind lifts it.");
        inner.vector("current", read.current, {-5, 5}, "Water that moves it instead: m/s along the world's x and z.");
    };
    fields.group("sway", sway, "How its plants, wires and cloth answer the wind.");
    return overrides;
}

}  // namespace

void read_presence(Fields& fields, Fields::Text name, std::optional<Presence>& value, Fields::Text help) {
    Presence presence = Presence::both;
    fields.choice(name, presence, {"both", "deep_only", "flat_only"}, help);
    if (fields.given(name)) value = presence;
}

void read_seconds(Fields& fields, Fields::Text name, int& ticks, Range range, Fields::Text help) {
    float seconds = static_cast<float>(ticks) * tick_s;
    fields.number(name, seconds, range, help);
    ticks = static_cast<int>(glm::round(seconds * ticks_per_second));
}

void read_required(Fields& fields, Fields::Text name, std::string& value, Fields::Text help) {
    fields.text(name, value, help);
    fields.require(name);
    if (value.empty()) fields.reject(name, "it is empty; fill it in");
}

void read_id(Fields& fields, Fields::Text name, std::string& id, Fields::Text help) {
    fields.text(name, id, help);
    if (fields.given(name) && id.empty()) fields.reject(name, "it is empty; fill it in");
}

void read_hint_text(Fields& fields, Fields::Text name, std::string& value) {
    constexpr std::size_t most_bytes = 200;
    fields.text(name, value, "What to show; an action in braces, such as {fold}, stands for its key.");
    if (value.size() > most_bytes) fields.reject(name, "it is over 200 bytes long; shorten it");
    for (std::size_t open = value.find('{'); open != std::string::npos; open = value.find('{', open + 1)) {
        const std::size_t close = value.find('}', open);
        if (close == std::string::npos) return fields.reject(name, "a brace is never closed; add }");
        const std::string_view action = std::string_view(value).substr(open + 1, close - open - 1);
        if (std::ranges::find(hint_actions, action) != hint_actions.end()) continue;
        return fields.reject(name, unknown_name("action", action, hint_actions));
    }
}

Thing read_thing(Fields& fields, std::span<const Material> materials, const std::filesystem::path& folder) {
    Thing thing{.place = fields.place_of("kind"), .content = read_content(fields, materials, folder)};
    fields.text("id", thing.id, "The name that wires, routes and saves know it by.");
    fields.vector("at", thing.at, coordinate_range, "Where its origin is.");
    fields.angle("yaw", thing.yaw, turn_range, "How far it is turned to the left.");
    fields.angle("pitch", thing.pitch, turn_range, "How far it is tipped about its X axis.");
    fields.angle("roll", thing.roll, turn_range, "How far it is tipped about its Z axis.");
    fields.vector("scale", thing.scale, {-1000, 1000}, "Along its own axes; a negative one mirrors it.");
    if (glm::min(glm::min(glm::abs(thing.scale.x), glm::abs(thing.scale.y)), glm::abs(thing.scale.z)) < 1e-3f) {
        fields.reject("scale", "it squashes the thing to nothing; keep each part at least 0.001 from zero");
    }
    int seed = 0;
    fields.integer("seed", seed, {0, 1e9f}, "Chooses among the ways to build it; by default its place does.");
    thing.seed = fields.given("seed") ? static_cast<std::uint64_t>(seed) : hash_of(thing.at);
    thing.overrides = read_overrides(fields);
    thing.copies = read_copies(fields);
    thing.behaviour = read_behaviour(fields);
    if (const auto* enemy = std::get_if<content::Enemy>(&thing.content)) {
        if (thing.behaviour) fields.reject("kind", "an enemy has a mind of its own; remove its behaviour");
        thing.behaviour = Behaviour{.actor = {.kind = ActorKind::enemy, .once = enemy->once}, .reach = Vec3(1)};
    }
    const bool is_enemy = std::holds_alternative<content::Enemy>(thing.content);
    const bool is_dressing = std::holds_alternative<content::Dressed>(thing.content);
    for (const std::string_view name : {"role", "presence", "scale", "pitch", "roll", "sway"}) {
        const bool unused = is_enemy || (is_dressing && (name == "role" || name == "sway"));
        if (unused && fields.given(name)) fields.reject(name, "it would do nothing to this kind of thing; remove it");
    }
    if (thing.behaviour) read_required(fields, "id", thing.id, "A thing with a behaviour needs a name.");
    return thing;
}

}  // namespace tidefold
