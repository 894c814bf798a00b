#include "tidefold/rules/combat/move_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

constexpr int most_moves = 64;
constexpr int most_keys = 32;
constexpr Range any_ticks{0, 600};

void describe_keys(Fields& fields, std::string_view name, std::vector<WeaponKey>& keys) {
    const auto describe_next = [&keys](Fields& inner) {
        WeaponKey key = keys.empty() ? WeaponKey{} : keys.back();
        inner.number("phase", key.phase, {0, 3}, "0 to 1 in the wind-up, to 2 in the strike, to 3 in the recovery.");
        inner.require("phase");
        describe_weapon_pose(inner, key.pose);
        if (keys.empty()) {
            inner.require("grip");
        } else if (key.phase <= keys.back().phase) {
            inner.reject("phase", "it is no later than the key before; put the keys in order of phase");
        }
        if (std::ssize(keys) == most_keys) {
            inner.reject("phase", fmt::format("a weapon has at most {} keys in a move; use fewer", most_keys));
        }
        keys.push_back(key);
    };
    fields.list(name, describe_next, "Where a weapon is, and when.");
}

/// Refuses keys that would do nothing without another.
void reject_unless(Fields& fields, bool used, std::initializer_list<std::string_view> names, std::string_view why) {
    for (const std::string_view name : names) {
        if (!used && fields.given(name)) fields.reject(name, std::string(why));
    }
}

void describe_timing(Fields& fields, Move& move) {
    fields.integer("windup_ticks", move.windup_ticks, any_ticks, "Ticks before the strike.");
    fields.integer("strike_ticks", move.strike_ticks, {1, 600}, "Ticks in which it hits, dodges or parries.");
    fields.integer("recovery_ticks", move.recovery_ticks, any_ticks, "Ticks after the strike.");

    const Range recovery{0, static_cast<float>(move.recovery_ticks)};
    move.chain_ticks = move.roll_ticks = move.recovery_ticks;
    fields.integer("chain_ticks", move.chain_ticks, recovery, "Ticks of recovery before an attack can follow.");
    fields.integer("roll_ticks", move.roll_ticks, recovery, "Ticks of recovery before a roll, jump or guard can.");

    move.charge_at_ticks = std::max(1, move.windup_ticks * 2 / 3);
    fields.integer("charge_ticks", move.charge_ticks, any_ticks, "Ticks for which the wind-up can be held.");
    fields.integer("charge_at_ticks", move.charge_at_ticks, {1, 600}, "The tick of the wind-up that is held.");
    fields.number("charge_gain", move.charge_gain, {0, 10}, "The share that a full charge adds to the blow.");
    reject_unless(fields, move.charge_ticks > 0, {"charge_at_ticks", "charge_gain"},
                  "only a move that charges has it; give the move charge_ticks");
    if (move.charge_ticks > 0 && move.charge_at_ticks > move.windup_ticks) {
        fields.reject("charge_at_ticks", "a charge is held in the wind-up; lower it, or raise windup_ticks");
    }
}

void describe_throw(Fields& fields, Throw& thrown) {
    fields.number("speed", thrown.speed, {1, 100}, "Metres a second over the ground.");
    fields.require("speed");
    fields.number("gravity", thrown.gravity, {0, 100}, "Metres a second squared.");
    fields.number("radius_m", thrown.radius_m, {0.05f, 2}, "Of what is thrown.");
}

void describe_shock(Fields& fields, Shock& shock) {
    fields.integer("damage", shock.damage, {1, 1e5f}, "The health that it takes.");
    fields.require("damage");
    fields.number("speed", shock.speed, {1, 100}, "Metres a second.");
    fields.number("reach_m", shock.reach_m, {0.5f, 30}, "How far it runs.");
    fields.number("radius_m", shock.radius_m, {0.05f, 2}, "Of each part of the ring.");
    fields.integer("count", shock.count, {1, 48}, "The parts of the ring.");
    fields.integer("every_ticks", shock.every_ticks, {20, 600}, "Rings set off this often, in place of a swing.");
}

void describe_blow(Fields& fields, Move& move) {
    fields.integer("damage", move.damage, {0, 1e5f}, "The health that it takes; with none it is no attack.");
    move.poise_damage = static_cast<float>(move.damage);
    fields.number("poise_damage", move.poise_damage, {0, 1e5f}, "The poise that it takes.");
    fields.integer("hit_stop_ticks", move.hit_stop_ticks, {0, 60}, "Ticks for which both stand still when it lands.");
    fields.number("knock_m", move.knock_m, {0, 10}, "How far it pushes what it staggers.");
    fields.flag("parryable", move.parryable, "Whether it can be parried.");
    fields.flag("guardable", move.guardable, "Whether a guard or a shield stops it.");
    int weapon = 1;
    fields.integer("weapon", weapon, {1, most_weapons}, "The weapon that strikes.");
    move.weapon = weapon - 1;
    fields.group("throw", [&](Fields& inner) { describe_throw(inner, move.thrown); }, "What it throws.");
    fields.group("shock", [&](Fields& inner) { describe_shock(inner, move.shock); }, "A ring along the ground.");
    fields.number("discharge_m", move.discharge_m, {0, 60}, "It reaches all that is this near and not behind cover.");
    reject_unless(fields, move.is_attack(), {"throw", "shock", "discharge_m", "poise_damage", "knock_m"},
                  "only an attack has it; give the move damage");
}

void describe_conduct(Fields& fields, Move& move) {
    fields.choice("effect", move.effect, {"none", "dodge", "parry", "heal"}, "What its strike does for the fighter.");
    fields.number("heals", move.heals, {0, 1}, "The share of full health that a heal gives.");
    reject_unless(fields, move.effect == MoveEffect::heal, {"heals"}, R"(only a heal has it; add effect = "heal")");
    fields.number("stamina", move.stamina, {0, 1000}, "What it costs.");
    fields.flag("steadfast", move.steadfast, "Whether no blow breaks it off.");
    fields.flag("untouchable", move.untouchable, "Whether no blow lands during it.");
    fields.flag("guards", move.guards, "Whether the guard stays up during it.");
    fields.flag("exposed", move.exposed, "Whether its weak spots can be hit during it.");
    fields.vector("exposed_phases", move.exposed_phases, {0, 3}, "From which phase to which they can.");
    reject_unless(fields, move.exposed, {"exposed_phases"}, "only an exposed move has it; add exposed = true");
    if (move.exposed_phases.x >= move.exposed_phases.y)
        fields.reject("exposed_phases", "it ends before it begins; swap them");
    fields.flag("folds", move.folds, "Whether its strike holds the world flat.");
    fields.flag("shorts", move.shorts, "Whether a live wire to its fighter stuns them during it.");
    fields.flag("plunges", move.plunges, "Whether its strike lasts until it lands.");

    fields.vector("travel_m", move.travel_m, {-30, 30}, "Metres ahead in the wind-up, the strike and the recovery.");
    fields.vector("aside_m", move.aside_m, {-30, 30}, "The same to the right.");
    fields.number("walk", move.walk, {0, 1}, "The share of its speed at which the fighter can still walk.");
    fields.angle("tracking", move.tracking, {0, 20000}, "Degrees a second that it turns during the wind-up.");
    const Vec3 parts(move.windup_ticks, move.strike_ticks, move.recovery_ticks);
    for (int part = 0; part < 3; ++part) {
        if (move.travel_m[part] == 0 && move.aside_m[part] == 0) continue;
        const std::string_view name = move.travel_m[part] != 0 ? "travel_m" : "aside_m";
        if (parts[part] == 0) fields.reject(name, "it travels in a part that has no ticks; give it some, or write 0");
        if (move.walk > 0) fields.reject(name, "a move either travels or walks; take out this or walk");
        if (glm::length(Vec2(move.travel_m[part], move.aside_m[part])) > parts[part]) {
            fields.reject(name, "it would pass 60 m/s; shorten it, or give that part more ticks");
        }
    }
}

class MoveReader {
public:
    MoveReader(bool of_ferrier, const CombatTuning& tuning)
        : of_ferrier_(of_ferrier), least_windup_ticks_(of_ferrier ? 0 : tuning.least_windup_ticks) {}

    void describe(Fields& fields) {
        fields.version(1);
        fields.list("move", [this](Fields& inner) { describe_move(inner); }, "What the creature can do.");
        file_.digest = fields.digest();
    }

    /// A chain may name a move that comes later in the file.
    Result<MoveFile> link() {
        std::vector<std::string> names;
        names.reserve(file_.moves.size());
        for (const Move& move : file_.moves) names.push_back(move.name);
        for (const Link& link : links_) {
            const auto found = std::ranges::find(names, link.name);
            if (found == names.end()) {
                return fail(link.place.file, link.place.line, unknown_name("move", link.name, names));
            }
            file_.moves[link.from].next = static_cast<int>(found - names.begin());
        }
        return std::move(file_);
    }

private:
    struct Link {
        std::size_t from;
        std::string name;
        Error place;
    };

    void describe_move(Fields& fields) {
        Move move;
        fields.text("name", move.name, "What the rules, the mind and the figure call it.");
        fields.require("name");
        file_.places.push_back(fields.place_of("name"));
        if (move.name.empty()) fields.reject("name", "it is empty; give the move a name");
        if (std::ranges::find(file_.moves, move.name, &Move::name) != file_.moves.end()) {
            fields.reject("name", fmt::format("there are two moves named {}; rename one", in_quotes(move.name)));
        }
        if (std::ssize(file_.moves) == most_moves) {
            fields.reject("name", fmt::format("a creature has at most {} moves; use fewer", most_moves));
        }
        describe_timing(fields, move);
        describe_blow(fields, move);
        describe_conduct(fields, move);
        if (move.is_attack() && move.windup_ticks < least_windup_ticks_) {
            fields.reject("windup_ticks",
                          fmt::format("{} winds up for {} ticks, too few to be seen coming; make it {} or more",
                                      in_quotes(move.name), move.windup_ticks, least_windup_ticks_));
        }
        std::string next;
        fields.text("next", next, "The move that the light attack button goes on to.");
        reject_unless(fields, of_ferrier_, {"next"}, "only the Ferrier has it; give the mind a tactic with follows");
        reject_unless(fields, of_ferrier_, {"charge_ticks"}, "only the Ferrier charges; raise windup_ticks instead");
        if (fields.given("next")) links_.push_back({file_.moves.size(), next, fields.place_of("next")});

        if (move.is_attack()) file_.needs.push_back({move.weapon, fields.place_of("weapon")});
        for (int weapon = 0; weapon < most_weapons; ++weapon) {
            const std::string_view name = weapon == 0 ? "keys" : "keys_2";
            describe_keys(fields, name, move.keys[weapon]);
            if (!move.keys[weapon].empty()) file_.needs.push_back({weapon, fields.place_of(name)});
        }
        file_.moves.push_back(std::move(move));
    }

    bool of_ferrier_;
    int least_windup_ticks_;
    MoveFile file_;
    std::vector<Link> links_;
};

}  // namespace

void describe_weapon_pose(Fields& fields, WeaponPose& pose) {
    fields.vector("grip", pose.grip, {-20, 20}, "Metres right, up and ahead of the feet.");
    Vec3 turn(0);
    fields.vector("turn", turn, {-1080, 1080}, "Degrees to the left, upwards, and about its own length.");
    if (fields.given("turn")) pose.turn = turn * radians(1);
}

Result<> check_moves_are_begun(const Creature& creature, const std::vector<Error>& places) {
    const bool of_ferrier = creature.name == ferrier_creature;
    const Temper& temper = creature.temper;
    // With no tactics it is still being made, and its moves are tried in strips.
    if (!of_ferrier && temper.tactics.empty()) return {};
    std::vector<std::string_view> roles(role_names.begin() + (of_ferrier ? 0 : static_cast<int>(MoveRole::stagger)),
                                        role_names.end());
    if (of_ferrier) roles.emplace_back("rest");

    std::set<int> begun{temper.wake.index, temper.peel.index, temper.stick.index};
    for (const Tactic& tactic : temper.tactics) begun.insert(tactic.move.index);
    for (const FightPhase& phase : temper.phases) begun.insert(phase.move.index);
    for (const std::string_view role : roles) {
        int move = creature.find_move(role);
        while (move != no_move && begun.insert(move).second) move = creature.moves[move].next;
    }
    for (int index = 0; index < std::ssize(creature.moves); ++index) {
        if (begun.contains(index)) continue;
        return fail(
            places[index].file, places[index].line,
            fmt::format("nothing begins a move named {}; {}, or name it one of {}",
                        in_quotes(creature.moves[index].name),
                        of_ferrier ? "make it another move's next" : "give the mind a tactic for it", listed(roles)));
    }
    return {};
}

Result<MoveFile> read_move_file(const std::filesystem::path& path, bool of_ferrier, const CombatTuning& tuning) {
    MoveReader reader(of_ferrier, tuning);
    return read_toml_file(path, [&](Fields& fields) { reader.describe(fields); }).and_then([&] {
        return reader.link();
    });
}

}  // namespace tidefold
