#include "tidefold/view/figure/rehearsal.hpp"

#include <algorithm>
#include <utility>

#include "tidefold/core/files.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/dressing/dressing.hpp"

namespace tidefold {
namespace {

constexpr int ready_ticks = 60;
constexpr int gait_ticks = 48;
constexpr int settling_ticks = 8;
constexpr std::size_t most_moves = 16;
constexpr Vec3 along{1, 0, 0};
/// It has a foe to look at, who stands so far ahead and out of the picture: the Ferrier, or the Ferrier's double.
constexpr float foe_ahead_m = 90;
/// A plunging move begins this long after a jump.
constexpr int plunge_after_ticks = 14;
constexpr int pastime_ticks = 1200;
constexpr int visit_at_tick = 540;
constexpr Vec3 visit_from{1, 0, 5};

}  // namespace

Result<std::unique_ptr<Rehearsal>> Rehearsal::create(const Call& call, const std::filesystem::path& content) {
    std::unique_ptr<Rehearsal> rehearsal(new Rehearsal);
    const std::vector<std::string> known = toml_names_in(content / "figures");
    if (!std::ranges::binary_search(known, call.creature)) {
        return fail((content / "figures").string(), 0, unknown_name("figure", call.creature, known));
    }
    Result<Level> loaded = load_level((content / "stages" / "rehearsal.toml").string(), content);
    if (!loaded) return fail(loaded.error());
    Level& level = rehearsal->level_ = std::move(*loaded);
    const auto place = level.find_view(call.place);
    if (!place) return fail(place.error());
    rehearsal->world_ = make_world(level, (*place)->hero);
    if (std::ranges::find(pastimes, call.action) != pastimes.end()) {
        rehearsal->enter_animal(call, (*place)->hero);
    } else if (const Result<> entered = rehearsal->enter_creature(call, (*place)->hero, content); !entered) {
        return fail(entered.error());
    }
    auto cast = Cast::create(level, rehearsal->events_, content);
    if (!cast) return fail(cast.error());
    rehearsal->cast_ = std::move(*cast);

    rehearsal->folds_ = call.flat;
    rehearsal->tick_ = -ready_ticks;
    rehearsal->show(rehearsal->world_, 1);
    while (rehearsal->tick_ < 0) rehearsal->advance();
    return rehearsal;
}

Result<> Rehearsal::enter_creature(const Call& call, const Spawn& place, const std::filesystem::path& content) {
    if (call.creature != ferrier_creature) {
        Result<Creature> creature = load_creature(call.creature, content);
        if (!creature) {
            const bool is_creature = std::ranges::binary_search(toml_names_in(content / "creatures"), call.creature);
            if (is_creature) return fail(creature.error());
            return fail((content / "creatures" / (call.creature + ".toml")).string(), 0,
                        "it is missing; write it, or for an animal choose one of " + listed(pastimes));
        }
        level_.creatures.push_back(std::move(*creature));
    }
    enter(place);
    if (const Result<> read = read_action(call.action); !read) {
        return fail((content / "moves" / (call.creature + ".toml")).string(), 0, read.error().message);
    }
    return {};
}

void Rehearsal::enter_animal(const Call& call, const Spawn& place) {
    is_animal_ = true;
    gait_ = call.action;
    usual_ticks_ = pastime_ticks;
    level_.dressing->things.push_back(
        {.what = Animal{.figure = call.creature}, .transform = make_transform(world_.hero.feet, rotation(place.yaw))});
    world_.hero.feet += along * foe_ahead_m;
}

const Performer& Rehearsal::performer() const {
    return is_animal_ ? cast_->wildlife().find(0)->performer() : *cast_->find(id());
}

Result<> Rehearsal::read_action(const std::string& action) {
    usual_ticks_ = gait_ticks;
    if (creature().find_move(action) == no_move && std::ranges::find(gaits, action) != gaits.end()) {
        gait_ = action;
        return {};
    }
    usual_ticks_ = settling_ticks;
    for (std::size_t start = 0; start <= action.size();) {
        const std::size_t end = std::min(action.find('+', start), action.size());
        const std::string name = action.substr(start, end - start);
        const int index = creature().find_move(name);
        if (index == no_move) {
            std::vector<std::string> known = move_names(creature());
            known.insert(known.end(), gaits.begin(), gaits.end());
            return fail({}, 0, unknown_name("move or gait", name, known));
        }
        if (moves_.size() == most_moves) return fail({}, 0, "more than 16 moves are joined; join fewer");
        moves_.insert(moves_.begin(), index);
        const Move& move = creature().moves[index];
        usual_ticks_ += move.strike_end_ticks() + (end == action.size() ? move.recovery_ticks : move.chain_ticks);
        start = end + 1;
    }
    return {};
}

void Rehearsal::enter(const Spawn& place) {
    level_.enemies.push_back({.creature = id(), .home = place});
    world_.enemies.push_back(
        {.body = {.feet = world_.hero.feet, .yaw = place.yaw}, .fighter = fresh_fighter(creature())});
    body_of(world_, 1 - id()).feet += along * foe_ahead_m;
}

Orders Rehearsal::orders() {
    Fighter& fighter = fighter_of(world_, id());
    const Body& body = body_of(world_, id());
    Orders orders{.intent = {.jump_held = true, .fold_pressed = std::exchange(folds_, false)},
                  .guard = gait_ == "guard"};
    const bool faces = gait_ == "strafe" || gait_ == "back" || gait_ == "alert" || gait_ == "guard" || gait_.empty();
    if (faces) orders.facing = body.feet + along * (2 + 2 * creature().mover.capsule.height_m);
    if (id() == the_ferrier) {
        fighter.target = faces ? 1 : 0;
    } else {
        Mind& mind = world_.enemies[0].mind;
        mind.mood = faces ? Mood::fighting : Mood::idle;
        const int peel = creature().temper.peel.index;
        mind.dormant = gait_ == "dormant" || (!moves_.empty() && moves_.back() == peel);
    }

    if (gait_ == "walk") orders.intent.move = along * 0.3f;
    if (gait_ == "run" || gait_ == "sprint" || gait_ == "jump") orders.intent.move = along;
    if (gait_ == "strafe") orders.intent.move = lane_of(along) * -0.6f;
    if (gait_ == "back") orders.intent.move = along * -0.6f;
    orders.intent.sprint = gait_ == "sprint";
    orders.intent.jump_pressed = gait_ == "jump" && tick_ == 2;
    if (gait_ == "flinch" && tick_ == 2) {
        const Vec3 front = middle_of(world_, level_, id()) + along * creature().mover.capsule.radius_m;
        events_.post(event::Struck{0, id(), 0, Outcome::wounded, creature().health / 4, front, -along});
    }
    if (moves_.empty()) return orders;

    const int next = moves_.back();
    const bool from_sprint = next == creature().find_move(MoveRole::running);
    if (from_sprint && tick_ < 0)
        orders.intent = {.move = along, .sprint = true, .fold_pressed = orders.intent.fold_pressed};
    orders.intent.jump_pressed = creature().moves[next].plunges && tick_ == -plunge_after_ticks;
    if (tick_ < 0 || !can_begin(creature(), fighter, next)) return orders;
    moves_.pop_back();
    fighter.stamina = fighter.most_stamina;
    if (next == creature().find_move(MoveRole::die)) fighter.health = 0;
    begin_move(world_, level_, id(), next, events_);
    return orders;
}

void Rehearsal::advance(int frames) {
    const World previous = world_;
    ++world_.tick;
    if (!is_animal_) {
        const StepReport report = act(world_, level_, id(), orders(), events_);
        if (report.jumped && id() == the_ferrier) events_.post(event::Jumped{});
    } else if (gait_ == "notice" && tick_ == visit_at_tick) {
        world_.hero.feet = performer().position() + visit_from;
    }
    events_.deliver();
    ++tick_;
    for (int frame = 1; frame <= frames; ++frame)
        show(previous, static_cast<float>(frame) / static_cast<float>(frames));
}

void Rehearsal::show(const World& previous, float blend) {
    Snapshot now(previous, world_, blend);
    const Vec3 focus = is_animal_ ? Vec3(level_.dressing->things.back().transform[3]) : now.fighters[id()].body.feet;
    cast_->advance(previous, world_, now, shown_ ? &*shown_ : nullptr, {{.focus = focus}});
    if (is_animal_ || cast_->find(id()) != nullptr) {
        slide_.watch(performer().skeleton(), performer().style().physique, now.surroundings(level_, world_));
    }
    shown_ = std::move(now);
}

}  // namespace tidefold
