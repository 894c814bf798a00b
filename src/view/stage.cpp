#include "tidefold/view/stage.hpp"

#include <algorithm>

#include "tidefold/view/air/lamp_life.hpp"
#include "tidefold/view/sight_line.hpp"

namespace tidefold {
namespace {

/// The colour has all gone by this much of the fold. Only then are layers sorted: light needs true depths.
constexpr float drained_at = 0.72f;
constexpr float sorted_at = 0.8f;
constexpr float level_at = 0.96f;
constexpr float layer_change_s = 0.15f;
constexpr float furthest_eye_m = 60;
constexpr float usual_boom_m = 10;
constexpr float passing_play = 0.4f;
constexpr float aside_play = 0.3f;
/// The cutting plane sweeps in from this far outside the zone.
constexpr float cut_sweep_m = 20;

/// Each layer is pushed back past the whole depth of the one before it. Figures stay in front of them all.
float push_of(FlatPlace place, const FoldView& fold) {
    const float layer_depth_m = fold.zone_far_m - fold.zone_near_m + 8;
    auto order = static_cast<float>(std::min(place, FlatPlace::backdrop)) + 1;
    // While the camera still looks down, what is underground must stay behind the road.
    if (place == FlatPlace::section) order += 1 - ramp(level_at, 1, fold.amount);
    return order * layer_depth_m * ramp(drained_at, sorted_at, fold.amount);
}

/// For what is no part of the level's model.
void place_loose(Appearance& appearance, float aside, const FoldView& fold) {
    if (fold.amount == 0) return;
    if (aside > 0.5f) {
        appearance.layer = Layer::world;
        appearance.play = aside_play;
        appearance.push_m = push_of(FlatPlace::play, fold);
    } else if (appearance.layer == Layer::world) {
        appearance.play = 1;
        appearance.push_m = push_of(FlatPlace::section, fold);
    }
}

/// Deep, a body thins where it is between the eye and the Ferrier. Flat, it goes behind them.
void keep_clear_of_hero(Figure& figure, const Scene& scene, const Vec3& eye) {
    constexpr float taller_than_hero_m = 2.4f;
    constexpr float ghost = 0.35f;
    const float radius_m = figure.bulk_m.x;
    const auto box = [&figure](float half_m) {
        return Bounds{{-half_m, 0, -half_m}, {half_m, figure.bulk_m.y, half_m}};
    };
    const Mat4 place = make_transform(figure.position);
    float kept = visibility_near_eye(box(1.5f * radius_m), place, eye);
    if (figure.bulk_m.y > taller_than_hero_m) {
        kept *=
            glm::mix(ghost, 1.0f, visibility_before_hero(box(radius_m / 3).transformed(place), eye, scene.hero_feet));
    }
    const float flat = ramp(drained_at, sorted_at, scene.fold.amount);
    const float nearer_m = glm::dot(scene.hero_feet - figure.position, scene.fold.axis) + 1.5f * radius_m;
    figure.appearance.visibility *= glm::mix(kept, 1.0f, flat) * body_share(figure.position, scene.fold);
    figure.appearance.push_m = std::max(nearer_m, 0.0f) * flat;
}

/// A part that is nothing but glass lets the sun through, although it hides what is behind it.
bool is_glazing(const Model& model, const Part& part) {
    const std::vector<Vertex>& vertices = model.shapes[part.shape].body.vertices;
    return !vertices.empty() && std::ranges::all_of(vertices, [&model](const Vertex& vertex) {
        return model.materials[vertex.material].surface == Surface::glass;
    });
}

/// As dark as cut ground, and with no outline where it lies over that.
const Material& section_material() {
    static const Material material{.colour = Vec3(0.035f), .foliage = true};
    return material;
}

}  // namespace

Stage::Stage(Renderer& renderer, const Model& model, const Looks& looks)
    : renderer_(renderer), model_(model), looks_(looks), handle_(renderer.add_model(model)), floor_section_(model) {
    if (!model.suns.empty()) {
        const Vec3 to_sun = -model.suns[0].direction;
        looks_.deep.sun_yaw = yaw_of(to_sun);
        looks_.deep.sun_height = arc_tangent(to_sun.y, glm::length(horizontal(to_sun)));
        looks_.deep.sun_colour = model.suns[0].colour;
    }
    std::vector<Bounds> shape_bounds(model.shapes.size());
    std::vector<Bounds> collider_bounds(model.colliders.size());
    std::ranges::transform(model.shapes, shape_bounds.begin(), &Shape::bounds);
    std::ranges::transform(model.colliders, collider_bounds.begin(),
                           [](const Collider& collider) { return bounds_of(collider); });
    for (const Part& part : model.parts) {
        piece_of_part_.push_back(part.shape < 0 ? -1 : static_cast<int>(pieces_.size()));
        if (part.shape < 0) continue;
        const bool by_collider = part.role == Role::solid && part.collider >= 0;
        pieces_.push_back({&part, by_collider ? collider_bounds[part.collider] : shape_bounds[part.shape]});
        const bool casts =
            part.presence != Presence::flat_only && part.role != Role::section && !is_glazing(model, part);
        instances_.push_back(
            {handle_,
             part.shape,
             part.transform,
             {.snaps = part.snaps, .shadow = casts ? Shadow::cached : Shadow::none, .sway = part.sway}});
    }
}

Stage::~Stage() {
    renderer_.remove_model(handle_);
}

void Stage::pose(std::span<const PartPose> poses) {
    for (const PartPose& pose : poses) {
        const int piece = piece_of_part_[pose.part];
        if (piece < 0) continue;
        pieces_[piece].visibility = pose.visibility;
        Instance& instance = instances_[piece];
        instance.transform = pose.transform;
        instance.appearance.moves = true;
        const bool casts = pose.visibility > 0.5f && pieces_[piece].part->presence != Presence::flat_only;
        instance.appearance.shadow = casts ? Shadow::moving : Shadow::none;
    }
}

void Stage::show(Piece& piece, Instance& instance, const Scene& scene, float ease) {
    const FoldView& fold = scene.fold;
    const Role role = piece.part->role;
    Appearance& appearance = instance.appearance;
    appearance.visibility = piece.visibility * presence_share(piece.part->presence, fold.amount);
    if (scene.viewpoint.convergence > 0) {
        const bool stops_eye = role == Role::solid && piece.part->collider >= 0;
        if (!stops_eye) appearance.visibility *= visibility_near_eye(piece.bounds, instance.transform, eye_);
        // Swinging to the side, the camera passes behind things that it would otherwise keep in front of.
        const float swinging = ramp(0, 0.1f, fold.amount) * (1 - ramp(0.9f, 1, fold.amount));
        if (swinging > 0 && fold.zoned) {
            appearance.visibility *= glm::mix(
                1.0f, visibility_before_hero(piece.bounds.transformed(instance.transform), eye_, scene.hero_feet),
                swinging);
        }
    }
    appearance.cut = true;
    appearance.push_m = 0;
    if (fold.amount == 0) {
        if (role == Role::section) appearance.visibility = 0;
        return;
    }
    if (!fold.zoned) {
        appearance.layer = role == Role::solid ? Layer::by_depth : Layer::world;
        appearance.push_m = push_of(FlatPlace::play, fold);
        return;
    }

    const FlatPlace place = flat_place_of(role, piece.bounds, instance.transform, fold, scene.hero_feet);
    const float play = place == FlatPlace::passing ? passing_play : (place <= FlatPlace::play ? 1.0f : 0.0f);
    piece.play = move_towards(piece.play, play, ease);
    piece.kept = move_towards(piece.kept, place == FlatPlace::cut_away ? 0 : 1, ease);
    appearance.visibility *= glm::mix(1.0f, piece.kept, ramp(0.05f, 0.45f, fold.amount));
    appearance.layer = role == Role::section ? Layer::section : Layer::world;
    appearance.play = piece.play;
    appearance.push_m = push_of(place, fold);
}

void Stage::gather(const Scene& scene) {
    instances_.resize(pieces_.size());
    for (const Instance& piece : scene.loose) place_loose(instances_.emplace_back(piece).appearance, 0, scene.fold);
    for (const Instance& scrap : scene.litter) {
        Appearance& appearance = instances_.emplace_back(scrap).appearance;
        appearance.cut = true;
        appearance.play = appearance.moves ? aside_play : 0;
        const bool behind = !appearance.moves && scene.fold.zoned;
        appearance.push_m = push_of(behind ? FlatPlace::backdrop : FlatPlace::play, scene.fold);
    }
    figures_.assign(scene.figures.begin(), scene.figures.end());
    for (Figure& figure : figures_) {
        if (figure.bulk_m.x > 0) keep_clear_of_hero(figure, scene, eye_);
        place_loose(figure.appearance, figure.aside, scene.fold);
    }
    if (scene.fold.amount == 1)
        std::erase_if(figures_, [](const Figure& figure) { return figure.appearance.visibility == 0; });
    lamps_.assign(model_.lamps.begin(), model_.lamps.end());
    lamps_.insert(lamps_.end(), scene.lamps.begin(), scene.lamps.end());
    for (Lamp& lamp : lamps_) lamp.colour *= lamp_strength(lamp, scene.time_s);
    water_ = scene.ambience.water != nullptr ? *scene.ambience.water : WaterFrame{};
    water_.push_m = push_of(FlatPlace::backdrop, scene.fold);
    particles_ = scene.particles != nullptr ? *scene.particles : ParticleFrame{};
    for (Emission& emission : particles_.emissions) {
        const EffectLayer layer = emission.effect->layer;
        if (layer == EffectLayer::figures) continue;
        const bool behind = layer == EffectLayer::backdrop && scene.fold.zoned;
        emission.push_m = push_of(behind ? FlatPlace::backdrop : FlatPlace::play, scene.fold);
    }
}

void Stage::cut_open(RenderFrame& frame, const Scene& scene, float ease) {
    const FoldView& fold = scene.fold;
    const float focus_m = glm::dot(scene.viewpoint.focus, fold.axis);
    const float hero_m = glm::dot(scene.hero_feet, fold.axis);
    // With no zones there are no objects to sort, so the cut follows the run. It never lags where it would hide.
    const float run_near_m = std::min(fold.run_near_m, hero_m - fold.body_radius_m / 2);
    run_near_m_ = std::max(run_near_m, run_near_m_ - ease * (fold.zone_far_m - fold.zone_near_m) / 2);
    if (ease >= 1) run_near_m_ = run_near_m;
    const float cut_m = fold.zoned ? fold.zone_near_m + 0.01f : run_near_m_;

    frame.drain = ramp(0, drained_at, fold.amount);
    frame.drain_centre = scene.lantern;
    frame.cut_axis = fold.axis;
    frame.cut_m = cut_m - cut_sweep_m * (1 - ramp(0, 0.95f, fold.amount));
    const float backdrop_push_m = push_of(fold.zoned ? FlatPlace::backdrop : FlatPlace::play, fold);
    frame.play_far_m = std::max(fold.run_far_m, hero_m + fold.body_radius_m / 2) - focus_m + backdrop_push_m;
    frame.backdrop_near_m =
        (fold.zoned ? glm::mix(fold.zone_near_m, fold.zone_far_m, 0.7f) : hero_m) - focus_m + backdrop_push_m;

    Viewpoint& viewpoint = frame.viewpoint;
    viewpoint.far_m += backdrop_push_m;
    const float eye_m = viewpoint.convergence > 0 ? -1 / viewpoint.convergence : -infinity;
    const float before_cut_m = std::max(frame.cut_m - focus_m - 2, 0.8f * eye_m);
    viewpoint.near_m =
        glm::mix(viewpoint.near_m, std::min(viewpoint.near_m, before_cut_m), ramp(0.3f, 0.7f, fold.amount));

    if (fold.zoned || fold.amount < drained_at) return;
    const Mesh& band = floor_section_.through(scene.hero_feet, fold.axis);
    figures_.push_back({&band,
                        {&section_material(), 1},
                        Vec3(0),
                        {.play = 1, .push_m = push_of(FlatPlace::section, fold), .shadow = Shadow::none}});
}

void Stage::draw(const Scene& scene) {
    const bool fresh = scene.cut || last_amount_ == 0;
    const float ease = fresh ? 1 : scene.elapsed_s / layer_change_s;
    last_amount_ = scene.fold.amount;

    eye_ = scene.viewpoint.in_world(Vec2(0), -1 / std::max(scene.viewpoint.convergence, 1 / furthest_eye_m));
    pose(scene.poses);
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) show(pieces_[piece], instances_[piece], scene, ease);
    gather(scene);

    Looks looks = scene.looks != nullptr ? *scene.looks : looks_;
    // A bare model may be of any size, and seen whole from far off.
    if (!scene.fold.zoned) looks.deep.haze_per_m /= std::max(-scene.viewpoint.near_m / usual_boom_m, 1.0f);

    RenderFrame frame{.window_size = scene.window_size,
                      .viewpoint = scene.viewpoint,
                      .shake = scene.shake,
                      .looks = &looks,
                      .time_s = scene.time_s,
                      .instances = instances_,
                      .lamps = lamps_,
                      .spot_shadow = scene.spot_shadow,
                      .particles = &particles_,
                      .ambience = scene.ambience,
                      .overlay = scene.overlay};
    if (scene.fold.amount > 0) cut_open(frame, scene, ease);
    frame.figures = figures_;
    frame.ambience.water = &water_;
    renderer_.draw(frame);
}

}  // namespace tidefold
