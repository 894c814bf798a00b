#include "tidefold/view/effects/effects.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/fold/reach.hpp"
#include "tidefold/view/effects/blade_trail.hpp"
#include "tidefold/view/flat_layers.hpp"
#include "tidefold/view/water/waters.hpp"

namespace tidefold {
namespace {

/// Shake and rumble are felt in full within the first of these from the Ferrier, and not at all past the second.
constexpr float felt_m = 7;
constexpr float unfelt_m = 20;
constexpr float ground_reach_m = 12;
constexpr float chest_share = 0.6f;
constexpr float flash_radius_m = 2.2f;
constexpr float aside_change_s = 0.15f;
/// What loops is this old when it is first seen, so that rain is already falling.
constexpr double settled_s = 120;

Vec3 chest_of(const Level& level, const Snapshot& shown, FighterId id) {
    return shown.fighters[id].body.feet + world_up * (creature_of(level, id).mover.capsule.height_m * chest_share);
}

Vec3 anchor_of(Anchor anchor, const Cue& cue, const Level& level, const Snapshot& shown) {
    const ShownFighter& fighter = shown.fighters[cue.who];
    const Creature& creature = creature_of(level, cue.who);
    if (anchor == Anchor::point) return cue.point.value_or(fighter.body.feet);
    if (anchor == Anchor::feet) return fighter.body.feet;
    if (anchor == Anchor::chest || creature.weapons.empty()) return chest_of(level, shown, cue.who);

    const int index = cue.by || cue.move == no_move ? 0 : creature.moves[cue.move].weapon;
    const PlacedWeapon weapon =
        place_weapon(creature.weapons[index], weapon_pose(creature, index, fighter.move, fighter.move_ticks),
                     fighter.body.feet, fighter.body.yaw);
    if (anchor == Anchor::under_tip) return {weapon.to.x, fighter.body.feet.y, weapon.to.z};
    if (anchor == Anchor::blade) return (weapon.from + weapon.to) / 2.0f;
    return anchor == Anchor::hand ? weapon.grip : weapon.to;
}

/// What a blow throws off flies away from whoever struck it, and leans the way that the weapon went.
Vec3 thrown_along(const Cue& cue, const Snapshot& shown) {
    const Body& body = shown.fighters[cue.who].body;
    const Vec3 facing = direction_of(body.yaw);
    if (!cue.by) return normalize_or(horizontal(cue.direction), facing);
    const Body& striker = shown.fighters[*cue.by].body;
    const Vec3 away = normalize_or(horizontal(as_met_by(striker, body) - striker.feet), -facing);
    return normalize_or(horizontal(cue.direction) + 1.5f * away, facing);
}

bool is_same_subject(const Cue& first, const Cue& second) {
    return first.occasion == second.occasion && first.subject == second.subject;
}

}  // namespace

Effects::Effects(const Level& level, Feedback feedback, GameEvents& events, Waters* waters)
    : level_(level),
      feedback_(std::move(feedback)),
      waters_(waters),
      dress_(level.enemies.size() + 1),
      shake_(feedback_.shake) {
    listen_for_cues(events, level_, heard_);
    const Surroundings fixed{.fixed = level.fixed};
    for (const Placed<EffectName>& placed : level.dressing->all<EffectName>()) {
        const Vec3 position(placed.transform[3]);
        const Emission emission{.effect = &feedback_.effects.at(placed.what.name),
                                .position = position,
                                .yaw = yaw_of(-Vec3(placed.transform[2])),
                                .scale = glm::length(Vec3(placed.transform[1])),
                                .drop_m = drop_from(position, fixed),
                                .seed = static_cast<std::uint32_t>(random_.bits()),
                                .tint = placed.what.tint};
        placed_.push_back({.emission = emission, .showing = placed.showing, .home = position});
    }
}

Vec3 Effects::afloat(const Vec3& point) const {
    return {point.x, waters_ != nullptr ? waters_->frame().top_at(point).value_or(point.y) : point.y, point.z};
}

/// Down to the ground or the water on it, from a little above: a point that lies on it must not miss it.
float Effects::drop_from(const Vec3& point, const Surroundings& surroundings) const {
    constexpr float lift_m = 0.25f;
    const auto ground = cast_ray(surroundings, point + world_up * lift_m, -world_up * ground_reach_m);
    const float drop_m = ground ? point.y - ground->point.y : ground_reach_m;
    const auto top_m = waters_ != nullptr ? waters_->frame().top_at(point, drop_m) : std::nullopt;
    return std::max(top_m ? point.y - *top_m : drop_m, 0.0f);
}

void Effects::update(const Snapshot& shown, const World& world, bool cut) {
    const double before_s = std::exchange(now_s_, (shown.tick - 1 + double{shown.blend}) * tick_s);
    const auto elapsed_s = static_cast<float>(now_s_ - before_s);
    spills_.clear();
    if (cut) forget();
    if (waters_ != nullptr) heard_.insert(heard_.end(), waters_->cues().begin(), waters_->cues().end());
    move_on(shown, elapsed_s);
    answer_what_lasts(shown, world, cut ? now_s_ - settled_s : now_s_);
    answer_events(shown, world);
    switch_placed(shown, world, cut);
    stand_aside(world, cut ? 1 : elapsed_s / aside_change_s);
    fill_frame(shown);
}

void Effects::forget() {
    heard_.clear();
    playing_.clear();
    std::ranges::fill(dress_, Dress{});
    shake_ = Shake(feedback_.shake);
    rumble_ = {};
    flash_limit_ = {};
}

void Effects::move_on(const Snapshot& shown, float elapsed_s) {
    for (Playing& playing : playing_) {
        Emission& emission = playing.emission;
        emission.age_s = now_s_ - playing.started_s;
        // What has stopped flies on unseen, which keeps its wake where it was left.
        const Vec3 fall = world_up * (emission.gravity * elapsed_s);
        const Vec3 motion = (emission.velocity - fall / 2.0f) * elapsed_s;
        emission.position += motion;
        emission.drop_m += motion.y;
        emission.velocity -= fall;
        if (playing.answer->follows && !lasts(playing.cue.occasion)) place(playing, shown);
    }
    std::erase_if(playing_, [&shown](const Playing& playing) {
        // A tell is a promise of a blow, so it goes with the move.
        const Cue& cue = playing.cue;
        if (cue.occasion == Occasion::told && shown.fighters[cue.who].move != cue.move) return true;
        return playing.emission.age_s > playing.emission.effect->end_s(playing.emission.stopped_s);
    });
}

void Effects::answer_what_lasts(const Snapshot& shown, const World& world, double started_s) {
    const std::vector<Cue> cues = lasting_cues(level_, world, (1 - shown.blend) * tick_s);
    // A ring of shock has many parts, and each ends without a splash.
    std::erase_if(heard_, [this](const Cue& heard) {
        return heard.occasion == Occasion::burst && std::ranges::any_of(playing_, [&](const Playing& playing) {
                   return is_same_subject(playing.cue, {.occasion = Occasion::shock, .subject = heard.subject});
               });
    });
    for (Playing& playing : playing_) {
        if (!playing.is_lasting()) continue;
        const auto cue = std::ranges::find_if(cues, [&](const Cue& now) { return is_same_subject(now, playing.cue); });
        if (cue == cues.end() || !playing.answer->matches(*cue, level_)) {
            playing.emission.stopped_s = playing.emission.age_s - 1e-6;
            continue;
        }
        playing.cue = *cue;
        place(playing, shown);
    }
    for (const Cue& cue : cues) {
        for (const Answer& answer : feedback_.answers) {
            const auto gives_it = [&](const Playing& playing) {
                return playing.is_lasting() && playing.answer == &answer && is_same_subject(playing.cue, cue);
            };
            if (answer.matches(cue, level_) && std::ranges::none_of(playing_, gives_it))
                give(answer, cue, shown, started_s);
        }
    }
}

void Effects::answer_events(const Snapshot& shown, const World& world) {
    const double tick_began_s = (shown.tick - 1) * double{tick_s};
    for (Cue& cue : std::exchange(heard_, {})) {
        if (cue.occasion == Occasion::followed_through) {
            // It waits for the strike to end, and is dropped if that is broken off.
            const ShownFighter& fighter = shown.fighters[cue.who];
            if (fighter_of(world, cue.who).move != cue.move) continue;
            const Move& move = creature_of(level_, cue.who).moves[cue.move];
            if (fighter.move_ticks < static_cast<float>(move.strike_end_ticks()) ||
                (move.plunges && !fighter.body.grounded())) {
                heard_.push_back(cue);
                continue;
            }
        }
        const Vec3 under = anchor_of(Anchor::point, cue, level_, shown);
        cue.wet = afloat(under).y > under.y;
        for (const Answer& answer : feedback_.answers) {
            if (answer.matches(cue, level_)) give(answer, cue, shown, tick_began_s);
        }
    }
    // Particles bounce on the ground under where they began.
    for (Playing& playing : playing_) {
        if (playing.emission.drop_m != infinity) continue;
        playing.emission.drop_m = drop_from(playing.emission.position, shown.surroundings(level_, world));
    }
}

void Effects::give(const Answer& answer, const Cue& cue, const Snapshot& shown, double started_s) {
    const Vec3 point = anchor_of(answer.anchor, cue, level_, shown);
    const Vec3 gap = point - shown.hero.feet;
    const bool flat = shown.hero.fold.flat;
    const float away_m = flat ? std::abs(glm::dot(gap, shown.hero.fold.lane())) : glm::length(gap);
    const float felt = ramp(unfelt_m, felt_m, away_m);
    if (answer.ripple > 0 && waters_ != nullptr) waters_->ring(point, answer.ripple);
    shake_.add(answer.shake * felt, started_s);
    rumble_.add(answer.rumble * felt, answer.rumble_s, started_s);

    const bool lights = std::ranges::any_of(answer.effects, [](auto* effect) { return effect->lamp.fade_s > 0; });
    const bool flashes = (lights || answer.flash_s > 0) && feedback_.comfort.flashes && flash_limit_.admit(started_s);
    if (flashes && answer.flash_s > 0) {
        const Vec3 centre = cue.point.value_or(chest_of(level_, shown, cue.who)) - shown.fighters[cue.who].body.feet;
        dress_[cue.who].flash = {1, answer.flash_colour, centre, flash_radius_m};
        dress_[cue.who].flash_ends_s = started_s + answer.flash_s;
    }

    if (answer.stain_m > 0 && feedback_.comfort.stains) {
        const Vec3 direction = cue.by ? thrown_along(cue, shown) : Vec3(0);
        spills_.push_back({point, direction, answer.stain_colour, answer.stain_m, answer.stain_after_s});
    }

    for (const ParticleEffect* effect : answer.effects) {
        if (playing_.size() == most_playing) {
            const auto oldest = std::ranges::find(playing_, false, &Playing::is_lasting);
            if (oldest == playing_.end()) return;
            playing_.erase(oldest);
        }
        const Emission emission{.effect = effect,
                                .scale = answer.scale,
                                .drop_m = infinity,
                                .age_s = now_s_ - started_s,
                                .seed = static_cast<std::uint32_t>(random_.bits())};
        place(playing_.emplace_back(Playing{emission, &answer, cue, started_s, flashes}), shown);
    }
}

void Effects::place(Playing& playing, const Snapshot& shown) const {
    const Cue& cue = playing.cue;
    Emission& emission = playing.emission;
    const Vec3 anchor = anchor_of(playing.answer->anchor, cue, level_, shown);
    const Vec3 position = playing.answer->wet == true ? afloat(anchor) : anchor;
    emission.drop_m += position.y - emission.position.y;
    emission.position = position;
    emission.velocity = cue.velocity;
    emission.gravity = cue.gravity;
    emission.yaw = yaw_of(thrown_along(cue, shown));
    if (cue.occasion == Occasion::discharge || cue.occasion == Occasion::discharge_due) emission.target = cue.direction;
}

void Effects::switch_placed(const Snapshot& shown, const World& world, bool cut) {
    for (Fixture& placed : placed_) {
        Emission& emission = placed.emission;
        const bool on = placed.showing.is_switched_on(world.actors);
        const bool running = emission.stopped_s == infinity;
        if (cut || (on && !running)) {
            placed.started_s = cut || emission.effect->abrupt ? -settled_s : now_s_;
            emission.stopped_s = on ? infinity : -settled_s;
        }
        emission.age_s = now_s_ - placed.started_s;
        if (!cut && !on && running) emission.stopped_s = emission.age_s;
        if (const int carrier = placed.showing.rides; carrier >= 0) {
            emission.position =
                transform_point(moved_about(level_.actors[carrier].home, shown.poses[carrier]), placed.home);
        }
        const bool lingers = !emission.effect->abrupt && emission.stopped_s >= 0 &&
                             emission.age_s <= emission.effect->end_s(emission.stopped_s);
        placed.present = (on || lingers) && presence_share(placed.showing.presence, world.hero.fold.flat ? 1 : 0) > 0;
    }
}

void Effects::stand_aside(const World& world, float ease) {
    // Unfolding, each stays as it was until the view is deep.
    if (!world.hero.fold.flat) return;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        const Body& body = body_of(world, id);
        const FoldState& fold = world.hero.fold;
        // One that is asleep has not folded, and has no run of its own.
        const bool within =
            body.fold.flat ? share_a_run(world.hero, body) : fold.run.contains(fold.depth_of(body.feet));
        dress_[id].aside = move_towards(dress_[id].aside, within ? 0 : 1, ease);
    }
}

void Effects::dress(Figure& figure, FighterId id) const {
    const Dress& dress = dress_[id];
    figure.flash = now_s_ < dress.flash_ends_s ? dress.flash : Flash{};
    figure.aside = dress.aside;
    const Capsule& capsule = creature_of(level_, id).mover.capsule;
    if (id == the_ferrier) return;
    figure.bulk_m = {capsule.radius_m, capsule.height_m};
    figure.appearance.play = 1;
}

void Effects::show(const Emission& emission, bool flashes) {
    frame_.emissions.push_back(emission);
    const EffectLamp& lamp = emission.effect->lamp;
    const auto age_s = static_cast<float>(emission.age_s);
    const bool steady = lamp.fade_s == 0;
    const float strength =
        steady ? (emission.age_s < emission.stopped_s ? 1.0f : 0.0f) : square(ramp(lamp.fade_s, 0, age_s));
    if (lamp.range_m == 0 || strength == 0 || !(steady || flashes)) return;
    const Vec3 offset = rotation(emission.yaw) * (lamp.offset_m * Vec3(1, 1, -1)) * emission.scale;
    lamps_.push_back(
        {emission.position + offset, lamp.colour * emission.tint * strength, lamp.range_m * emission.scale});
}

void Effects::fill_frame(const Snapshot& shown) {
    frame_.emissions.clear();
    frame_.ribbons.clear();
    lamps_.clear();
    if (!feedback_.comfort.particles) return;
    // Newest first, and scenery last: a frame that is over its limit leaves out what comes late.
    for (Playing& playing : std::views::reverse(playing_)) {
        Emission& emission = playing.emission;
        if (playing.answer->to_ferrier) emission.target = chest_of(level_, shown, the_ferrier) - emission.position;
        show(emission, playing.flashes);
    }
    for (const Fixture& placed : placed_) {
        if (placed.present) show(placed.emission, false);
    }
    for (FighterId id = 0; id < std::ssize(shown.fighters); ++id) {
        const ShownFighter& fighter = shown.fighters[id];
        auto trail = blade_trail(creature_of(level_, id), fighter.move, fighter.move_ticks, fighter.body.feet,
                                 fighter.body.yaw, id == the_ferrier ? feedback_.ferrier_trail : feedback_.enemy_trail);
        if (trail) frame_.ribbons.push_back(std::move(*trail));
    }
}

}  // namespace tidefold
