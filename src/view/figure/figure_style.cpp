#include "tidefold/view/figure/figure_style.hpp"

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/view/figure/old_figure.hpp"

namespace tidefold {
namespace {

constexpr std::size_t most_keys = 200;
constexpr float usual_limp_phase = 0.4f;

struct PoseKind {
    Fields::Text name;
    Posture FigurePoses::* pose;
    Posture FigurePoses::* base;  // what it starts as; with none, it is added to others and starts as nothing
    Fields::Text help;
};

using Poses = FigurePoses;
constexpr std::array<PoseKind, 19> pose_kinds{{
    {"stand", &Poses::stand, &Poses::stand, "At rest."},
    {"breath", &Poses::breath, nullptr, "What a breath in adds to a stand."},
    {"walk", &Poses::walk, &Poses::stand, "The middle of a walk."},
    {"run", &Poses::run, &Poses::walk, "The middle of a run."},
    {"sprint", &Poses::sprint, &Poses::run, "The middle of a sprint."},
    {"swing", &Poses::swing, nullptr, "What a run adds as the left foot lands, and takes away as the right does."},
    {"alert", &Poses::alert, &Poses::stand, "Standing before a foe."},
    {"guard", &Poses::guard, &Poses::alert, "Guarding."},
    {"dormant", &Poses::dormant, &Poses::stand, "Out of play, like a picture on a wall."},
    {"leap", &Poses::leap, &Poses::stand, "The top of a jump, with the left leg leading."},
    {"rise", &Poses::rise, &Poses::leap, "Going up."},
    {"fall", &Poses::fall, &Poses::leap, "Coming down."},
    {"hang", &Poses::hang, &Poses::stand, "From a ledge, which places the hands."},
    {"climb", &Poses::climb, &Poses::hang, "Half way over a ledge."},
    {"push", &Poses::push, &Poses::stand, "Against a crate, which places the hands."},
    {"raise", &Poses::raise, nullptr,
     "Holding up the lantern: its left hand, its head, and a turn added to the torso."},
    {"slump", &Poses::slump, &Poses::stand, "Dying by anything but a blow."},
    {"graze", &Poses::graze, &Poses::stand, "An animal with its muzzle at the ground."},
    {"nibble", &Poses::nibble, nullptr, "What each bite adds to that."},
}};

Posture usual_stand(const Physique& physique, const Creature& creature) {
    Posture stand;
    stand[Posture::hips].y = -0.05f * physique.leg_m();
    stand[Posture::look].x = 1;
    const float reach_m = physique.four_legged() ? physique.spine_m / 2 : 0;
    for (const Side side : left_and_right) {
        stand[Posture::foot(side)] = {sign_of(side) * physique.hip_width_m * 0.65f, 0, physique.toe_m - reach_m};
        stand[Posture::hand(side)] =
            physique.four_legged() ? Vec3(sign_of(side) * physique.shoulder_width_m / 2, 0, physique.toe_m + reach_m)
                                   : Vec3(sign_of(side) * 0.2f, -0.88f, 0.15f) * physique.arm_m();
    }
    for (int weapon = 0; weapon < std::ssize(creature.weapons); ++weapon) {
        stand[Posture::weapon(weapon)] = creature.weapons[weapon].rest.turn;
    }
    return stand;
}

void describe_poses(Fields& fields, FigurePoses& poses) {
    for (const PoseKind& kind : pose_kinds) {
        Posture& pose = poses.*kind.pose;
        if (kind.base != nullptr) pose = poses.*kind.base;
        fields.group(kind.name, [&pose](Fields& inner) { pose.describe(inner); }, kind.help);
    }
}

void read_key(Fields& fields, const FigurePoses& poses, KeyPoses& move) {
    float phase = 0;
    fields.number("phase", phase, {0, last_phase}, "0 to 1 is the wind-up, 1 to 2 the strike and 2 to 3 the recovery.");
    fields.require("phase");
    std::array<Fields::Text, pose_kinds.size()> names;
    std::ranges::transform(pose_kinds, names.begin(), &PoseKind::name);
    int named = -1;
    fields.option("pose", named, names, "A pose that gives every part that the key does not.");
    Posture posture = named < 0 ? Posture{} : poses.*pose_kinds[named].pose;
    posture.describe(fields);

    for (std::size_t index = 0; index < Posture::part_count; ++index) {
        const auto part = static_cast<Posture::Part>(index);
        std::vector<CurveKey>& keys = move.keys[part];
        if (named < 0 && !fields.given(Posture::name_of(part))) continue;
        if (!keys.empty() && keys.back().time >= phase) {
            fields.reject("phase", "an earlier key has " + std::string(Posture::name_of(part)) +
                                       " at this phase or later; put the keys in order");
        } else if (keys.size() == most_keys) {
            fields.reject("phase", "a part has at most " + std::to_string(most_keys) + " keys in a move; remove some");
        } else {
            keys.push_back({phase, posture[part]});
        }
    }
}

/// `named` are the moves read so far.
void read_move(Fields& fields, const Creature& creature, bool lenient, FigureStyle& style,
               std::vector<std::string>& named) {
    std::string name;
    fields.text("name", name, "One of the creature's moves.");
    fields.require("name");
    const int index = creature.find_move(name);
    if (index == no_move && !lenient) fields.reject("name", unknown_name("move", name, move_names(creature)));
    if (std::ranges::find(named, name) != named.end()) {
        fields.reject("name", in_quotes(name) + " is given twice; join their keys");
    }
    if (index != no_move) named.push_back(name);
    KeyPoses unused;
    KeyPoses& move = index == no_move ? unused : style.moves[index];
    fields.number("limp_from", move.limp_from, {0, last_phase},
                  "The phase at which a dead body collapses; 3 is never.");
    if (fields.given("limp_from") && name != "die") {
        fields.reject("limp_from", "only the dead collapse; remove it, or key the fall with tumble");
    }
    fields.list("keys", [&](Fields& inner) { read_key(inner, style.poses, move); }, "Key poses.");
}

/// A `lenient` reading passes over moves that the creature does not have.
void describe_figure(Fields& fields, const Creature& creature, bool lenient, FigureStyle& style) {
    fields.number("liveliness", style.liveliness, {0.1f, 4}, "Multiplies the frequency of every spring.");
    fields.number("flinch", style.flinch, {0, 4}, "How hard a blow rocks it.");
    fields.group("physique", [&](Fields& inner) { style.physique.describe(inner); }, "The lengths of the bones.");
    style.gait = style.gait.scaled(style.physique.size());
    fields.group("gait", [&](Fields& inner) { style.gait.describe(inner); }, "How the feet step.");

    style.poses.stand = usual_stand(style.physique, creature);
    for (const PoseKind& kind : pose_kinds) {
        if (kind.base != nullptr) style.poses.*kind.pose = style.poses.stand;
    }
    fields.group("poses", [&](Fields& inner) { describe_poses(inner, style.poses); }, "What it does between moves.");

    if (!style.physique.four_legged()) {
        style.weapons[0].holder = BoneName::right_hand;
        if (creature.weapons.size() > 1) style.weapons[1].holder = BoneName::left_hand;
    }
    std::size_t weapons = 0;
    fields.list(
        "weapons",
        [&](Fields& inner) {
            WeaponStyle& weapon = style.weapons[std::min<std::size_t>(weapons, most_weapons - 1)];
            weapon.describe(inner);
            if (++weapons > most_weapons) inner.reject("held_in", "a figure has at most two weapons; remove this one");
            if (style.physique.four_legged() && weapon.holder != BoneName::head && weapon.holder != BoneName::root) {
                inner.reject("held_in", R"(a body on four legs has no hands; make it "jaws" or "nothing")");
            }
        },
        "How each of the creature's weapons is held, in their order.");

    style.moves.resize(creature.moves.size());
    if (const int die = creature.find_move(MoveRole::die); die != no_move)
        style.moves[die].limp_from = usual_limp_phase;
    std::vector<std::string> named;
    fields.list("moves", [&](Fields& inner) { read_move(inner, creature, lenient, style, named); }, "Their key poses.");

    GrazingStyle grazing;
    fields.group("grazing", [&](Fields& inner) { grazing.describe(inner); }, "Lets a level place it as an animal.");
    if (fields.given("grazing")) {
        style.grazing = grazing;
        if (!style.physique.four_legged()) fields.reject("grazing", "it needs four legs; set physique.legs = 4");
    }

    fields.group("skin", [&](Fields& inner) { style.skin.describe(inner); }, "The shapes on the bones.");
    fields.require("skin");
    style.outfit.describe(fields, style.skin);
}

}  // namespace

void WeaponStyle::describe(Fields& fields) {
    constexpr std::array holders{BoneName::right_hand, BoneName::left_hand, BoneName::head, BoneName::root};
    constexpr std::array<Fields::Text, 4> names{"right_hand", "left_hand", "jaws", "nothing"};
    auto held_in = static_cast<int>(std::ranges::find(holders, holder) - holders.begin());
    fields.option("held_in", held_in, names, "What is led to it.");
    holder = holders[held_in];
    fields.flag("exact", exact, "It is where the rules have it even between moves, as a shield must be.");
    fields.number("other_hand_m", other_hand_m, {-20, 20}, "How far along it from the grip a second hand goes.");
    fields.vector("head_at", head_at, {-20, 20}, "For jaws, where the middle of the head is on it.");
    fields.vector("stow_at", stow_at, {-20, 20}, "Where its grip is on the chest while it is put away.");
    describe_turn(fields, "stow_turn", stow_turn, "Its yaw, pitch and roll there.");
}

Result<FigureStyle> load_figure_style(const std::filesystem::path& file, const Creature& creature) {
    FigureStyle style;
    // A content folder that gives the Ferrier no moves can still use a figure that has them.
    bool lenient = creature.moves.empty();
    Result<> read = read_toml_file(file, [&](Fields& fields) {
        int version = 2;
        fields.integer("version", version, {1, 1e5f}, "The format's version.");
        fields.version(2);
        if (version > 1) {
            describe_figure(fields, creature, lenient, style);
            return;
        }
        lenient = true;
        const Result<> built_in = built_in_ferrier().read([&](Fields& inner) {
            inner.version(2);
            describe_figure(inner, creature, lenient, style);
        });
        if (!built_in) fields.reject("version", "the figure that it alters is damaged: " + built_in.error().text());
        describe_old_figure(fields, style);
    });
    if (read && !lenient) read = style.skin.check_moves(move_names(creature));
    return read.transform([&style] { return std::move(style); });
}

Result<FigureStyles> load_figure_styles(std::span<const Creature> creatures, const std::filesystem::path& content) {
    const std::vector<std::string> drawn = toml_names_in(content / "figures");
    FigureStyles styles;
    for (const Creature& creature : creatures) {
        std::optional<FigureStyle>& style = styles.emplace_back();
        if (!std::ranges::binary_search(drawn, creature.name)) continue;
        Result<FigureStyle> loaded = load_figure_style(content / "figures" / (creature.name + ".toml"), creature);
        if (!loaded) return fail(loaded.error());
        style = std::move(*loaded);
    }
    return styles;
}

std::vector<std::string> move_names(const Creature& creature) {
    std::vector<std::string> names(creature.moves.size());
    std::ranges::transform(creature.moves, names.begin(), &Move::name);
    return names;
}

}  // namespace tidefold
