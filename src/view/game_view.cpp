#include "tidefold/view/game_view.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "tidefold/core/toml_document.hpp"
#include "tidefold/geometry/look_change.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/touch.hpp"
#include "tidefold/simulation/camera/camera.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"
#include "tidefold/view/air/atmosphere.hpp"
#include "tidefold/view/decals/decals.hpp"
#include "tidefold/view/effects/effects.hpp"
#include "tidefold/view/figure/cast.hpp"
#include "tidefold/view/hud/fight_facts.hpp"
#include "tidefold/view/light/lighting.hpp"
#include "tidefold/view/snapshot.hpp"
#include "tidefold/view/stage.hpp"
#include "tidefold/view/text/use_icons.hpp"
#include "tidefold/view/text/world_text.hpp"
#include "tidefold/view/water/waters.hpp"
#include "tidefold/view/wind/breeze.hpp"
#include "tidefold/view/wind/litter.hpp"
#include "tidefold/view/wreckage.hpp"

namespace tidefold {
namespace {

/// A world that is further on than this, or earlier at all, is another moment altogether: nothing eases into it.
constexpr int most_skipped_ticks = ticks_per_second;

constexpr float shadow_reach_m = 30;
constexpr float shadow_radius_m = 0.42f;
constexpr float high_shadow_radius_m = 0.28f;
constexpr float high_m = 4;

constexpr float overhead_m = 2.2f;
constexpr float above_lever_m = 1.5f;

struct ViewContent {
    Looks looks;
    CameraTuning camera;
};

Result<ViewContent> load_content(const Level& level, const std::filesystem::path& content) {
    const auto looks =
        load_looks(content / "looks" / (level.deep_look + ".toml"), content / "looks" / (level.flat_look + ".toml"));
    if (!looks) return fail(looks.error());
    CameraTuning camera;
    const auto read = read_toml_file(content / "camera.toml", [&camera](Fields& fields) {
        fields.version(1);
        camera.describe(fields);
    });
    if (!read) return fail(read.error());
    return ViewContent{*looks, camera};
}

SpotShadow spot_shadow_of(const Body& body, const Surroundings& surroundings, const MoverTuning& tuning) {
    const auto ground = probe_ground_broadly(body, shadow_reach_m, surroundings, tuning);
    if (!ground) return {};
    const float drop_m = ground->share * shadow_reach_m;
    return {{body.feet.x, ground->point.y, body.feet.z},
            glm::mix(shadow_radius_m, high_shadow_radius_m, saturate(drop_m / high_m))};
}

}  // namespace

struct GameView::State {
    State(const Level& played, Renderer& drawn_by, const ViewContent& loaded, GlyphAtlas atlas)
        : level(played),
          renderer(drawn_by),
          content(loaded),
          stage(renderer, level.model, content.looks),
          text(atlas, level.dressing->all<Inscription>()),
          hud(std::move(atlas), has_fights(level) ? 0 : total_coins(level)) {}
    ~State() { renderer.remove_model(shard_shapes); }

    void listen(GameEvents& events);
    void follow(const World& previous, const World& current, const ViewMoment& moment);
    [[nodiscard]] HudFacts hud_facts(const World& world, const ViewMoment& moment) const;
    [[nodiscard]] FoldView fold_view() const;
    [[nodiscard]] FogFrame fog() const { return atmosphere.fog(time_s, camera->fold_amount()); }
    [[nodiscard]] bool is_pinned() const { return pinned && camera->fold_amount() == 0; }
    [[nodiscard]] const Viewpoint& viewpoint() const { return is_pinned() ? *pinned : camera->viewpoint(); }

    const Level& level;
    Renderer& renderer;
    ViewContent content;
    Stage stage;
    Atmosphere atmosphere{level};
    Breeze breeze{*level.dressing};
    std::optional<Litter> litter;
    std::optional<Lighting> lighting;
    Looks overlaid;
    float overlaid_share = 0;
    Waters waters{level};
    Wreckage wreckage{level};
    ModelHandle shard_shapes = renderer.add_model(wreckage.model());
    Decals decals;
    UseIcons use_icons{level};
    WorldText text;
    Hud hud;
    std::unique_ptr<Cast> cast;
    std::optional<Effects> effects;
    std::optional<Viewpoint> pinned;

    // Both are empty until the first update, and a cut makes them anew.
    std::optional<Snapshot> shown;
    std::optional<Camera> camera;
    bool must_cut = true;
    bool paused = false;
    const Actor* lever = nullptr;  // in reach

    std::vector<PartPose> poses;
    SpotShadow spot_shadow;
    float time_s = 0;
    float undrawn_s = 0;
    bool cut_undrawn = true;
    float aspect = Audience{}.aspect;  // of the last picture
};

void GameView::State::listen(GameEvents& events) {
    events.listen<event::Switched>([this](const event::Switched& switched) {
        if (&level.actors[switched.actor] == lever) cast->find(the_ferrier)->pull_lever();
    });
    events.listen<event::Respawned>([this](const event::Respawned&) { must_cut = true; });
    events.listen<event::Smashed>([this](const event::Smashed& smashed) { wreckage.smash(smashed); });
    announce_fights(hud, level, events);
    events.listen<event::FoldRefused>([this](const event::FoldRefused&) { hud.show_refusal(); });
    events.listen<event::Collected>([this](const event::Collected&) { hud.show_coins(); });
    events.listen<event::Finished>([this](const event::Finished&) { hud.show_goal(); });
}

void GameView::State::follow(const World& previous, const World& current, const ViewMoment& moment) {
    Snapshot now(previous, current, moment.blend);
    const Surroundings surroundings = now.surroundings(level, current);
    const LookAngles look{moment.yaw, moment.pitch};
    const std::optional<Quarry> quarry = fight_quarry({level, previous, current, moment.blend});

    const bool cut = must_cut || now.tick < shown->tick || now.tick > shown->tick + most_skipped_ticks;
    waters.update(now, current, wreckage.shards().all(), cut);
    effects->update(now, current, cut);
    paused = moment.paused;
    if (cut) {
        camera.emplace(now.hero, look, surroundings, content.camera, quarry);
        wreckage.clear();
        decals.advance(current.actors, infinity);
        atmosphere.advance(current, infinity);
        must_cut = false;
        cut_undrawn = true;
    } else {
        const float game_s = std::max(0.0f, now.seconds_since(*shown));
        const float real_s = moment.paused ? 0 : moment.elapsed_s;
        camera->advance(now.hero, look, surroundings, real_s, quarry);
        wreckage.advance(game_s);
        decals.advance(current.actors, game_s);
        atmosphere.advance(current, game_s);
        time_s += game_s;
        undrawn_s += real_s;
    }
    const float passed_s = cut ? 0 : std::max(0.0f, now.seconds_since(*shown));
    lighting->advance(now, current, cut ? infinity : passed_s);
    breeze.update(current.actors, camera->fold_amount(), now.hero.feet, cut ? infinity : passed_s);
    litter->update({breeze.frame(), surroundings, viewpoint(), aspect, time_s, passed_s}, current.actors, cut);
    for (const Spill& spill : effects->spills()) decals.spill(spill, surroundings);
    cast->advance(previous, current, now, cut ? nullptr : &*shown, {viewpoint(), aspect});
    spot_shadow = spot_shadow_of(now.hero, surroundings, level.tuning.mover);
    lever = lever_in_reach(level, current);
    shown = std::move(now);
}

HudFacts GameView::State::hud_facts(const World& world, const ViewMoment& moment) const {
    const auto death_ticks = static_cast<float>(level.tuning.rules.death_ticks);
    HudFacts facts{
        .hint = current_hint(level, world),
        .overhead = viewpoint().on_screen(shown->hero.feet + world_up * overhead_m),
        .coins = world.coins,
        .folds = world.folds,
        .deaths = world.deaths,
        .tick = world.tick,
        .dying = world.dying_ticks > 0 ? 1 - (static_cast<float>(world.dying_ticks) - moment.blend) / death_ticks : 0,
        .flat = camera->fold_amount() > 0.5f,
        .paused = moment.paused};
    if (lever != nullptr) {
        // No lower than the Ferrier's own head, so that it never hides them.
        const Vec3 above{lever->home.x, std::max(lever->home.y + above_lever_m, shown->hero.feet.y + overhead_m),
                         lever->home.z};
        facts.usable = viewpoint().on_screen(above);
        facts.use_hint = lever->hint;
    }
    return facts;
}

FoldView GameView::State::fold_view() const {
    const FoldState& fold = shown->hero.fold;
    return {.amount = camera->fold_amount(),
            .axis = fold.depth_axis,
            .zoned = level.has_zones(),
            .zone_near_m = fold.zone_depths.least,
            .zone_far_m = fold.zone_depths.most,
            .run_near_m = fold.run.least,
            .run_far_m = fold.run.most};
}

Result<std::unique_ptr<GameView>> GameView::create(const Level& level, Renderer& renderer, GameEvents& events,
                                                   const std::filesystem::path& content) {
    const auto loaded = load_content(level, content);
    if (!loaded) return fail(loaded.error());
    auto atlas = GlyphAtlas::create();
    if (!atlas) return fail(atlas.error());
    auto feedback = load_feedback(level, content);
    if (!feedback) return fail(feedback.error());
    auto paper = lay_paper(level);
    if (!paper) return fail(paper.error());
    if (const Result<> fits = WorldText::check(level.dressing->all<Inscription>()); !fits) return fail(fits.error());
    Decals decals;
    if (const Result<> placed = decals.place(level.dressing->all<Decal>()); !placed) return fail(placed.error());
    auto lighting = Lighting::create(level);
    if (!lighting) return fail(lighting.error());
    // The last that can fail, since from here on the events hold on to it.
    auto cast = Cast::create(level, events, content);
    if (!cast) return fail(cast.error());
    auto state = std::make_unique<State>(level, renderer, *loaded, std::move(*atlas));
    state->cast = std::move(*cast);
    state->decals = std::move(decals);
    state->lighting = std::move(*lighting);
    state->effects.emplace(level, std::move(*feedback), events, &state->waters);
    state->litter.emplace(level, std::move(*paper), renderer);
    state->listen(events);
    return std::unique_ptr<GameView>(new GameView(std::move(state)));
}

GameView::GameView(std::unique_ptr<State> state) : state_(std::move(state)) {}
GameView::~GameView() = default;

void GameView::update(const World& previous, const World& current, const ViewMoment& moment) {
    State& state = *state_;
    const bool first = !state.shown;
    state.follow(previous, current, moment);
    HudFacts facts = state.hud_facts(current, moment);
    add_fight_facts(facts, {state.level, previous, current, moment.blend}, state.viewpoint(), moment.menu_row);
    state.hud.update(facts, first ? infinity : moment.elapsed_s);
    state.use_icons.update(current, first ? infinity : moment.elapsed_s);
    state.text.update(current.actors, first ? infinity : moment.elapsed_s);
    state.poses.clear();
    for (const PosedPart& posed : pose_parts(state.level, previous, current, moment.blend)) {
        state.poses.push_back({posed.part, posed.transform, posed.visibility});
    }
    state.waters.pose(state.poses, state.camera->fold_amount());
}

void GameView::draw(Int2 window_size, const Prompts& prompts, bool with_hud) {
    State& state = *state_;
    assert(state.shown);
    state.aspect = static_cast<float>(window_size.x) / static_cast<float>(std::max(window_size.y, 1));
    const std::span<Figure> figures = state.cast->build();
    figures[0].appearance.visibility = state.is_pinned() ? 1 : state.camera->subject_visibility();
    for (std::size_t index = 0; index < state.cast->fighters().size(); ++index) {
        state.effects->dress(figures[index], state.cast->fighters()[index]);
    }
    std::vector lamps(state.cast->lamps().begin(), state.cast->lamps().end());
    lamps.insert(lamps.end(), state.effects->lamps().begin(), state.effects->lamps().end());
    const Looks blended = looks();
    const FogFrame fog = state.fog();
    const float fold_amount = state.camera->fold_amount();
    const DecalFrame& decals = state.decals.frame(state.time_s, fold_amount);
    if (!prompts.empty()) {
        for (TextLine& icon :
             state.use_icons.lines({state.viewpoint(), window_size.y, fold_amount, state.time_s, with_hud}))
            state.text.add(std::move(icon));
    }
    const TextFrame& texts = state.text.frame(state.viewpoint(), fold_amount, prompts);

    state.stage.draw({.window_size = window_size,
                      .viewpoint = state.viewpoint(),
                      .time_s = state.time_s,
                      .elapsed_s = std::exchange(state.undrawn_s, 0.0f),
                      .cut = std::exchange(state.cut_undrawn, false),
                      .looks = &blended,
                      .fold = state.fold_view(),
                      .hero_feet = state.shown->hero.feet,
                      .lantern = state.cast->find(the_ferrier)->skeleton()[BoneName::lantern].position,
                      .poses = state.poses,
                      .figures = figures,
                      .loose = state.wreckage.instances(state.shard_shapes),
                      .litter = state.litter->instances(state.fold_view()),
                      .lamps = lamps,
                      .spot_shadow = state.spot_shadow,
                      .particles = &state.effects->particles(),
                      .ambience = {.wind = &state.breeze.frame(),
                                   .fog = &fog,
                                   .decals = &decals,
                                   .water = &state.waters.frame(),
                                   .texts = &texts,
                                   .light = &state.lighting->frame(state.time_s, fold_amount)},
                      .shake = state.effects->shake(),
                      .overlay = prompts.empty() || !with_hud ? nullptr : &state.hud.draw(window_size, prompts)});
}

WorldText& GameView::text() {
    return state_->text;
}

const Viewpoint& GameView::viewpoint() const {
    return state_->viewpoint();
}

float GameView::pace() const {
    return state_->camera ? state_->camera->pace() : 1;
}

Vec2 GameView::rumble() const {
    return state_->paused ? Vec2(0) : state_->effects->rumble();
}

std::optional<Vec2> GameView::locked_look() const {
    const auto look = state_->camera ? state_->camera->locked_look() : std::nullopt;
    return look ? std::optional(Vec2(look->yaw, look->pitch)) : std::nullopt;
}

void GameView::show_save(SaveNews news, std::string words) {
    state_->hud.show_save(news, std::move(words));
}

void GameView::overlay_looks(const Looks& looks, float share) {
    state_->overlaid = looks;
    state_->overlaid_share = share;
}

void GameView::show_particles(std::span<const Emission> emissions) {
    state_->effects->show_once(emissions);
}

Looks GameView::looks() const {
    const State& state = *state_;
    // The game's own camera goes by its focus, so that looking round changes nothing.
    const Viewpoint& view = state.viewpoint();
    const Vec3 point = state.is_pinned() ? view.in_world(Vec2(0), view.near_m) : view.focus;
    return mix(state.atmosphere.looks_at(state.stage.looks(), point, state.camera->fold_amount()), state.overlaid,
               state.overlaid_share);
}

std::vector<float> GameView::fog_densities(std::span<const Vec3> points) const {
    const GroundFog ground = looks().deep.fog;
    const FogFrame fog = state_->fog();
    std::vector<float> densities;
    for (const Vec3& point : points) densities.push_back(fog.density_at(ground, point));
    return densities;
}

void GameView::pin(const std::optional<Viewpoint>& viewpoint) {
    state_->pinned = viewpoint;
    state_->cut_undrawn = true;
}

}  // namespace tidefold
