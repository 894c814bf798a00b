// Reads content/creatures/NAME.toml, and joins it to its moves.
#include <fmt/core.h>

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/rules/combat/move_file.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;

bool has_file(const fs::path& folder, const std::string& name) {
    return std::ranges::binary_search(toml_names_in(folder), name);
}

float bulk_of(const Capsule& capsule) {
    return square(capsule.radius_m) * capsule.height_m;
}

void describe_weapon(Fields& fields, std::vector<Weapon>& weapons) {
    Weapon weapon;
    fields.choice("use", weapon.use, {"blade", "shield", "weak_spot"}, "What it is for.");
    fields.number("from_m", weapon.from_m, {-20, 20}, "Metres from the grip to where its capsule starts.");
    fields.number("to_m", weapon.to_m, {-20, 20}, "Metres from the grip to its tip.");
    fields.number("radius_m", weapon.radius_m, {0.01f, 5}, "Of its capsule.");
    fields.number("gain", weapon.gain, {1, 100}, "Multiplies the damage of a blow that lands on a weak spot.");
    fields.group("rest", [&](Fields& inner) { describe_weapon_pose(inner, weapon.rest); }, "Where it is carried.");
    weapon.guard = weapon.rest;
    fields.group("guard", [&](Fields& inner) { describe_weapon_pose(inner, weapon.guard); }, "Where it is on guard.");
    if (weapon.to_m < weapon.from_m) fields.reject("to_m", "the tip comes before the start; make it from_m or more");
    if (std::ssize(weapons) == most_weapons) {
        fields.reject("weapon", fmt::format("a creature has at most {} weapons; take this one out", most_weapons));
    }
    weapons.push_back(weapon);
}

void describe_creature(Fields& fields, Creature& creature) {
    fields.version(1);
    fields.text("title", creature.title, "As a boss's bar shows it.");
    fields.integer("health", creature.health, {1, 1e5f}, "When whole.");
    fields.number("poise", creature.poise, {0, 1e5f}, "The poise damage that staggers it.");
    fields.number("stamina", creature.stamina, {1, 1000}, "When rested.");
    fields.integer("flasks", creature.flasks, {0, 20}, "How often it can heal.");
    fields.list("weapon", [&](Fields& inner) { describe_weapon(inner, creature.weapons); }, "What it carries.");
    if (creature.has_shield()) creature.guard_cost = 0;
    fields.number("guard_cost", creature.guard_cost, {0, 100}, "Stamina for each point of damage that it guards.");
    // The Ferrier's body is in tuning.toml, and their mind is the player's.
    if (creature.name == ferrier_creature) return;

    fields.flag("boss", creature.boss, "Whether it has a bar, and stays slain.");
    fields.flag("armoured", creature.armoured, "Whether it is hurt only deep, during a move that is exposed.");
    fields.integer("coins", creature.coins, {0, 1e5f}, "What it drops.");
    creature.mover.grabs_ledges = false;
    fields.group("mover", [&](Fields& inner) { creature.mover.describe(inner); }, "Its capsule, and how it moves.");
    creature.weight = std::max(1.0f, bulk_of(creature.mover.capsule) / bulk_of({}));
    fields.number("weight", creature.weight, {0.1f, 1000}, "Against the Ferrier's; it divides every push.");
    fields.group("mind", [&](Fields& inner) { creature.temper.describe(inner); }, "How it thinks.");
}

}  // namespace

Result<CombatTuning> load_combat_tuning(const fs::path& content) {
    CombatTuning tuning;
    if (!has_file(content, "combat")) return tuning;
    return read_toml_file(content / "combat.toml", [&](Fields& fields) { tuning.describe(fields); }).transform([&] {
        return tuning;
    });
}

Result<Creature> load_creature(const std::string& name, const fs::path& content) {
    const Result<CombatTuning> tuning = load_combat_tuning(content);
    if (!tuning) return fail(tuning.error());
    const fs::path path = content / "creatures" / (name + ".toml");
    const Result<TomlDocument> document = TomlDocument::open(path);
    if (!document) return fail(document.error());
    Result<MoveFile> moves = read_move_file(content / "moves" / path.filename(), name == ferrier_creature, *tuning);
    if (!moves) return fail(moves.error());

    Creature creature{.name = name, .title = name, .moves = std::move(moves->moves)};
    const Result<> read = document->read([&](Fields& fields) {
        describe_creature(fields, creature);
        creature.digest = hash_of(name, fields.digest(), moves->digest);
    });
    if (!read) return fail(read.error());
    for (const auto& [weapon, place] : moves->needs) {
        if (weapon < std::ssize(creature.weapons)) continue;
        return fail(place.file, place.line,
                    fmt::format("the move needs weapon {}, and the creature has {}; add a [[weapon]] to {}", weapon + 1,
                                creature.weapons.size(), path.string()));
    }
    return link_temper(creature)
        .and_then([&] { return check_moves_are_begun(creature, moves->places); })
        .transform([&] { return std::move(creature); });
}

}  // namespace tidefold
