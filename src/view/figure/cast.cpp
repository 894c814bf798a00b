#include "tidefold/view/figure/cast.hpp"

#include <algorithm>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/camera/follower.hpp"

namespace tidefold {
namespace {

/// Even the smallest enemy is seen from as far off as a person.
constexpr float least_height_m = 1.8f;
/// One that has left the picture is kept a little longer.
constexpr float kept_further = 1.2f;
/// An enemy comes into view at the edge, so it need not have settled for long.
constexpr float entering_s = 0.05f;
constexpr float corpse_s = 4;
constexpr float corpse_fade_s = 0.8f;
/// Faster than this, a body has been put somewhere else.
constexpr float fastest = 60;

float strength_of(const event::Struck& struck, const Creature& victim) {
    if (struck.outcome == Outcome::guarded || struck.outcome == Outcome::parried) return 0.4f;
    const float share = static_cast<float>(struck.damage) / static_cast<float>(std::max(victim.health, 1));
    return std::min(0.6f + 1.6f * share, 1.4f);
}

float height_of(const Creature& creature) {
    return std::max(creature.mover.capsule.height_m, least_height_m);
}

}  // namespace

Result<std::unique_ptr<Cast>> Cast::create(const Level& level, GameEvents& events,
                                           const std::filesystem::path& content) {
    Result<FigureStyles> styles = load_figure_styles(level.creatures, content);
    if (!styles) return fail(styles.error());
    if (!styles->front()) {
        return fail((content / "figures" / "ferrier.toml").string(), 0, "it is missing; copy the game's own there");
    }
    Result<Wildlife> wildlife = Wildlife::create(level, content);
    if (!wildlife) return fail(wildlife.error());
    std::unique_ptr<Cast> cast(new Cast(level, std::move(*wildlife)));
    cast->styles_ = std::move(*styles);
    cast->listen(events);
    return cast;
}

void Cast::listen(GameEvents& events) {
    constexpr float fold_gesture_s = 0.3f;
    constexpr float goal_gesture_s = 2.5f;
    const auto ferrier_reacts = [&]<typename Kind>(Kind, auto reaction) {
        events.listen<Kind>([this, reaction](const Kind& happened) {
            if (Performer* ferrier = find(the_ferrier)) reaction(*ferrier, happened);
        });
    };
    ferrier_reacts(event::AirJumped{}, [](Performer& figure, auto) { figure.jump(); });
    ferrier_reacts(event::Jumped{}, [](Performer& figure, auto) { figure.jump(); });
    ferrier_reacts(event::BumpedHead{}, [](Performer& figure, auto) { figure.bump_head(); });
    ferrier_reacts(event::Grabbed{}, [](Performer& figure, auto) { figure.catch_ledge(); });
    ferrier_reacts(event::Folded{}, [](Performer& figure, auto) { figure.raise_lantern(fold_gesture_s); });
    ferrier_reacts(event::Unfolded{}, [](Performer& figure, auto unfolded) {
        if (unfolded.why == Unfolded::by_choice) figure.raise_lantern(fold_gesture_s);
    });
    ferrier_reacts(event::FoldRefused{}, [](Performer& figure, auto) { figure.raise_lantern(fold_gesture_s, true); });
    ferrier_reacts(event::Finished{}, [](Performer& figure, auto) { figure.raise_lantern(goal_gesture_s); });

    events.listen<event::Struck>([this](const event::Struck& struck) {
        if (Performer* victim = find(struck.victim)) {
            victim->flinch(struck.point, struck.direction, strength_of(struck, creature_of(level_, struck.victim)));
        }
    });
}

bool Cast::is_shown(FighterId id, const World& previous, const World& current, const Snapshot& now,
                    const Audience& audience) const {
    if (id == the_ferrier) return true;
    if (!styles_[level_.enemies[id - 1].creature]) return false;
    const Performer* performer = performers_[id].get();
    if (!fighter_of(current, id).alive()) {
        // A corpse that has left the picture, or was never in it, does not come back.
        const bool falling = fighter_of(previous, id).move_ticks != fighter_of(current, id).move_ticks;
        if (performer == nullptr ? !falling : performer->dead_s() > corpse_s + corpse_fade_s) return false;
    }
    return audience.sees(now.fighters[id].body.feet, height_of(creature_of(level_, id)),
                         performer != nullptr ? kept_further : 1);
}

FigureCue Cast::cue_of(FighterId id, const World& previous, const World& current, const Snapshot& now) const {
    const Fighter& fighter = fighter_of(current, id);
    const ShownFighter& shown = now.fighters[id];
    FigureCue cue{.body = shown.body,
                  .move = shown.move,
                  .move_count = fighter.move_count,
                  .move_ticks = shown.move_ticks,
                  .charge = fighter.charge,
                  .stopped = fighter_of(previous, id).stop_ticks > 0,
                  .guarding = fighter.guarding,
                  .slain = !fighter.alive()};
    const auto look_at = [&](FighterId foe) {
        const Vec3 eyes =
            now.fighters[foe].body.feet + world_up * (creature_of(level_, foe).mover.capsule.height_m * 0.85f);
        // Flat, a foe at any depth is straight along the lane.
        const FoldState& fold = cue.body.fold;
        cue.foe = fold.flat ? eyes - fold.depth_axis * fold.depth_of(eyes - cue.body.feet) : eyes;
    };
    if (id == the_ferrier) {
        cue.pushing = current.pushing;
        cue.dying = current.dying_ticks > 0 && fighter.alive();
        if (fighter.target > 0 && fighter.target < fighter_count(current)) look_at(fighter.target);
    } else {
        const Mind& mind = current.enemies[id - 1].mind;
        cue.stage = mind.phase;
        cue.dormant = mind.dormant && !fighter.busy();
        if (mind.mood == Mood::fighting) look_at(the_ferrier);
    }
    if (cue.slain && cue.move == no_move) {
        const Creature& creature = creature_of(level_, id);
        cue.move = creature.find_move(MoveRole::die);
        if (cue.move != no_move) cue.move_ticks = static_cast<float>(creature.moves[cue.move].total_ticks());
    }
    return cue;
}

void Cast::advance(const World& previous, const World& current, const Snapshot& now, const Snapshot* earlier,
                   const Audience& audience) {
    if (earlier == nullptr) performers_.clear();
    performers_.resize(fighter_count(current));
    const Surroundings surroundings = now.surroundings(level_, current);
    const float elapsed_s = earlier != nullptr ? std::max(0.0f, now.seconds_since(*earlier)) : 0;
    audience_ = audience;
    if (earlier == nullptr) wildlife_.restart();
    wildlife_.advance(current, now, surroundings, audience, elapsed_s);

    for (FighterId id = 0; id < fighter_count(current); ++id) {
        std::unique_ptr<Performer>& performer = performers_[id];
        if (!is_shown(id, previous, current, now, audience)) {
            performer.reset();
            continue;
        }
        FigureCue cue = cue_of(id, previous, current, now);
        if (performer && id != the_ferrier) {
            const FigureCue& last = performer->cue();
            const float moved_m = glm::length(cue.body.feet - last.body.feet - depth_slip(last.body, cue.body));
            const bool returned = moved_m > fastest * std::max(elapsed_s, tick_s) || (last.slain && !cue.slain);
            if (returned) performer.reset();
        }
        if (performer) {
            cue.carried = now.carried_since(*earlier, cue.body);
            performer->advance(cue, surroundings, elapsed_s);
        } else {
            const int creature = id == the_ferrier ? 0 : level_.enemies[id - 1].creature;
            performer = std::make_unique<Performer>(*styles_[creature], level_.creatures[creature], cue, surroundings,
                                                    id == the_ferrier ? 1 : entering_s);
        }
    }
}

std::span<Figure> Cast::build() {
    built_ids_.clear();
    figures_.clear();
    lamps_.clear();
    for (FighterId id = 0; id < std::ssize(performers_); ++id) {
        if (performers_[id]) built_ids_.push_back(id);
    }
    meshes_.resize(std::max(meshes_.size(), built_ids_.size()));
    for (const FighterId id : built_ids_) {
        const Performer& performer = *performers_[id];
        Mesh& mesh = meshes_[figures_.size()];
        performer.build(mesh);
        performer.add_lamps(lamps_);
        figures_.push_back({&mesh, performer.style().skin.materials(), performer.position() + performer.shudder()});
        if (id == the_ferrier) continue;
        figures_.back().appearance.visibility =
            ramp(corpse_s + corpse_fade_s, corpse_s, performer.dead_s()) *
            audience_.visibility_of(performer.position(), height_of(creature_of(level_, id)));
    }
    wildlife_.build(figures_);
    return figures_;
}

}  // namespace tidefold
