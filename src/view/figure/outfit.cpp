#include "tidefold/view/figure/outfit.hpp"

#include <algorithm>

#include "tidefold/core/noise.hpp"

namespace tidefold {
namespace {

constexpr float strand_link_m = 0.125f;
constexpr float strand_thickness_m = 0.04f;
constexpr float strand_curl = 24;  // m/s for each metre
constexpr float cloth_thickness_m = 0.03f;
constexpr float lining_shade = 0.6f;
/// These are a person's, and grow with the body.
constexpr float thigh_radius_m = 0.135f;
constexpr float shin_radius_m = 0.12f;
constexpr float lantern_drop_m = 0.22f;

Mat4 transform_of(const Bone& bone) {
    return make_transform(bone.position, bone.turn);
}

/// The trunk, the shoulders and the head, and then each thigh and each shin.
std::array<ChainObstacle, 7> obstacles_of(const Skeleton& skeleton, const Physique& physique) {
    const auto at = [&](BoneName name) { return skeleton[name].position; };
    const Bone& chest = skeleton[BoneName::chest];
    const float girth_m = physique.shoulder_width_m * 0.55f;
    const Vec3 shoulder(girth_m * 0.6f, girth_m * -0.43f, 0);
    const float size = physique.size();
    return {{{at(BoneName::hips), chest.at({0, shoulder.y, 0}), girth_m},
             {chest.at(shoulder * Vec3(-1, 1, 1)), chest.at(shoulder), girth_m},
             {at(BoneName::head), at(BoneName::head), physique.neck_m * 0.86f},
             {at(BoneName::left_hip), at(BoneName::left_knee), thigh_radius_m * size},
             {at(BoneName::right_hip), at(BoneName::right_knee), thigh_radius_m * size},
             {at(BoneName::left_knee), at(BoneName::left_foot), shin_radius_m * size},
             {at(BoneName::right_knee), at(BoneName::right_foot), shin_radius_m * size}}};
}

/// A wave runs down a strand in a wind, and grows towards its free end.
/// What is left above its knot is pressed over by `curl`, the end most, or it would stand like a rod.
void blow(Chain& chain, const Vec3& breeze, const Vec3& felt, const Vec3& curl, float time_s) {
    const Vec3 downwind = normalize_or(horizontal(felt), {1, 0, 0});
    const float strength = 6.5f * ease_between(0.5f, 7, glm::length(felt));
    const Vec3 lift = world_up * (std::min(glm::length(horizontal(felt)), 7.0f) * 0.42f);
    float along = 0;
    for (Chain::Node& node : chain.nodes()) {
        const Vec3 snap = world_up * std::sin(time_s * 18 - along * 9) * 0.7f +
                          lane_of(downwind) * std::sin(time_s * 8.5f - along * 5) * 0.55f;
        const float swell = std::sin(time_s * 4.5f - along * 7) * 1.3f;
        node.air_velocity = breeze * (1 + swell * (0.3f + along)) + snap * (strength * (0.3f + along)) + lift;
        node.air_velocity +=
            curl * (std::max(0.0f, node.position.y - chain.nodes().front().position.y) * (0.3f + 1.6f * along));
        along += 1.0f / 12;
    }
}

void add_cloth(const Cloth& cloth, const ClothStyle& style, const Skin& skin, const Vec3& origin, Mesh& mesh) {
    const std::span<const Vec3> points = cloth.points();
    const int columns = cloth.columns();
    const auto at = [&](int row, int column) {
        return points[std::clamp(row, 0, style.rows) * columns + std::clamp(column, 0, columns - 1)];
    };
    // Rows from `first` to `last`. The one past the bottom is the bottom, and the bottom is the top of the hem.
    const auto band = [&](int first, int last, const Paint& paint, bool inside) {
        const auto base = static_cast<int>(mesh.vertices.size());
        for (int row = first; row <= last; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec3 up = at(std::min(row, style.rows) - 1, column) - at(row + 1, column);
                const Vec3 out = normalize_or(glm::cross(up, at(row, column + 1) - at(row, column - 1)), world_up);
                const Vec3 hem = row == style.rows && !inside ? no_longer_than(up, style.hem_m) : Vec3(0);
                mesh.vertices.push_back(paint.vertex(at(row, column) + hem - origin, inside ? -out : out));
                if (row == first || column == 0) continue;
                const int corner = base + (row - first) * columns + column;
                const int near = inside ? corner - 1 : corner;
                const int far = inside ? corner : corner - 1;
                for (const int index : {near, far, far - columns, near, far - columns, near - columns}) {
                    mesh.indices.push_back(static_cast<std::uint32_t>(index));
                }
            }
        }
    };
    band(0, style.rows, *skin.paint(style.paint), false);
    if (style.hem_m > 0) band(style.rows, style.rows + 1, *skin.paint(style.hem_paint), false);
    band(0, style.rows, skin.paint(style.lining_paint)->shaded(lining_shade), true);
}

/// Its section is a triangle, never a line, so that it does not vanish edge on.
void add_strand(const Chain& chain, const StrandStyle& style, Vec3 across, const Paint& paint,
                const MeshBuilder& builder) {
    std::array<Vec3, std::size_t{3} * StrandStyle::most_nodes> rings;
    const auto nodes = chain.nodes();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Vec3 run =
            nodes[std::min(index + 1, nodes.size() - 1)].position - nodes[std::max<std::size_t>(index, 1) - 1].position;
        const Vec3 along = normalize_or(run, world_up);
        across =
            normalize_or(across + glm::cross(along, across) * style.twist - along * glm::dot(across, along), across);
        const Vec3 out = glm::cross(along, across) * (style.width_m * 0.25f);
        const Vec3 half = across * (style.width_m / 2 * (index == 0 ? 0.7f : 1.0f));
        const Vec3& middle = nodes[index].position;
        rings[3 * index] = middle + half - out;
        rings[3 * index + 1] = middle + out;
        rings[3 * index + 2] = middle - half - out;
    }
    builder.loft(std::span(rings).first(3 * nodes.size()), 3, paint, Shading::smooth);
}

}  // namespace

Outfit::Outfit(const FigureStyle& style, const Skeleton& skeleton) : style_(&style) {
    for (const ClothStyle& cloth : style.outfit.cloths) {
        cloths_.emplace_back(cloth.settings, cloth.cut(), cloth.columns, transform_of(skeleton[cloth.place.bone]));
    }
    for (const StrandStyle& strand : style.outfit.strands) {
        const int nodes = std::clamp(static_cast<int>(strand.length_m / strand_link_m) + 2, 3, StrandStyle::most_nodes);
        strands_.emplace_back(ChainSettings{
            .nodes = nodes, .length_m = strand.length_m, .gravity = 25, .air_half_life_s = 0.08f, .gathers = 0.6f});
        const Vec3 outward = horizontal(strand.place.in(skeleton)-skeleton[strand.place.bone].position);
        strands_.back().lay(strand.place.in(skeleton),
                            glm::normalize(normalize_or(outward, Vec3(0)) * 0.3f - world_up));
    }
    const auto on_lantern = [](const auto& fixed) { return fixed.bone == BoneName::lantern; };
    if (std::ranges::any_of(style.skin.unposed().pins, on_lantern) ||
        std::ranges::any_of(style.outfit.lamps, on_lantern, &LampStyle::place)) {
        lantern_.emplace(ChainSettings{.nodes = 2,
                                       .length_m = 0.3f * style.physique.size(),
                                       .iterations = 1,
                                       .gravity = 26,
                                       .air_half_life_s = 0.12f});
        lantern_->lay(skeleton[BoneName::left_hand].position, -world_up);
    }
}

void Outfit::carry(const Mat4& move) {
    for (Cloth& cloth : cloths_) cloth.carry(move);
    for (Chain& strand : strands_) strand.carry(move);
    if (lantern_) lantern_->carry(move);
}

void Outfit::find_walls(const Surroundings& surroundings, bool flat, float ahead_s) {
    for (Chain& strand : strands_) strand.find_walls(surroundings, {.flat = flat}, strand_thickness_m, ahead_s);
}

void Outfit::step(Skeleton& skeleton, const Wearer& wearer, float elapsed_s) {
    skeleton[BoneName::lantern] = skeleton[BoneName::left_hand];
    if (cloths_.empty() && strands_.empty() && !lantern_) return;
    const OutfitStyle& outfit = style_->outfit;
    const Vec3 breeze = outfit.breeze * (0.35f + 1.3f * value_noise({wearer.time_s * 0.6f, 0}, 3));
    const Vec3 felt = breeze - wearer.velocity;
    auto obstacles = obstacles_of(skeleton, style_->physique);
    if (lantern_) swing_lantern(skeleton, wearer, std::array{obstacles[0], obstacles[3]}, elapsed_s);

    // A wave runs round a cloth in a wind, and lifts it.
    std::array<Vec3, ClothStyle::most_columns> airs;
    const float wind = std::min(glm::length(felt), 8.0f);
    for (std::size_t index = 0; index < cloths_.size(); ++index) {
        const BoneName bone = outfit.cloths[index].place.bone;
        // A skirt starts inside the trunk's capsule, and meets only the legs.
        const std::size_t first = bone == BoneName::hips || bone == BoneName::belly ? 3 : 0;
        for (int column = 0; column < cloths_[index].columns(); ++column) {
            const float wave = std::sin(wearer.time_s * 17 - static_cast<float>(column) * 0.9f);
            airs[column] = breeze * 0.6f + world_up * (wind * (0.15f + 0.85f * wave) * ease_between(0, 4, wind));
        }
        cloths_[index].step({.anchor = transform_of(skeleton[bone]),
                             .obstacles = std::span(obstacles).subspan(first),
                             .air_velocities = airs,
                             .floor_point = wearer.floor_point + world_up * cloth_thickness_m,
                             .floor_normal = wearer.floor_normal},
                            elapsed_s);
    }

    const Vec3 curl = (direction_of(wearer.yaw) + world_up * 0.6f) * (-strand_curl * glm::length(wearer.floor_normal));
    // Strands lie over the back of the first cloth, rather than on the legs inside it.
    for (std::size_t side = 0; side < 2 && !cloths_.empty(); ++side) {
        const std::span<const Vec3> points = cloths_[0].points();
        const auto columns = static_cast<std::size_t>(cloths_[0].columns());
        const std::size_t column = side == 0 ? (columns - 1) * 2 / 5 : columns - 1 - (columns - 1) * 2 / 5;
        obstacles[3 + side] = {points[column], points[points.size() - columns + column],
                               0.11f * style_->physique.size()};
    }
    for (std::size_t index = 0; index < strands_.size(); ++index) {
        blow(strands_[index], breeze, felt, curl, wearer.time_s + 0.2f * static_cast<float>(index));
        strands_[index].step(outfit.strands[index].place.in(skeleton), std::span(obstacles).first(5), elapsed_s);
        // A node knows of one face at a time, which at the foot of a wall may not be the floor.
        for (Chain::Node& node : strands_[index].nodes().subspan(1)) {
            node.position = wearer.over_floor(node.position, strand_thickness_m);
        }
    }
}

void Outfit::swing_lantern(Skeleton& skeleton, const Wearer& wearer, std::span<const ChainObstacle> obstacles,
                           float elapsed_s) {
    // It is heavy, and a wrist damps its swing, so it hardly feels the wind.
    lantern_->nodes().back().air_velocity = wearer.velocity * 0.9f;
    const Vec3 pin = glm::mix(skeleton[BoneName::left_hand].position,
                              skeleton[BoneName::hips].place(style_->outfit.lantern_hook), wearer.lantern_hooked);
    lantern_->step(pin, obstacles, elapsed_s);
    const Vec3 swung = normalize_or(pin - lantern_->nodes().back().position, world_up);
    // Halving the swing keeps it from ever going over the top.
    const Vec3 up = normalize_or(swung + world_up * 1.05f, world_up);
    const Vec3 right = normalize_or(glm::cross(up, -direction_of(wearer.yaw)), {1, 0, 0});
    const float drop_m = lantern_drop_m * style_->physique.size();
    // It is set down on the floor rather than sunk into it.
    skeleton[BoneName::lantern] = {wearer.over_floor(pin - up * drop_m, drop_m * 0.6f),
                                   Mat3(right, up, glm::cross(right, up))};
}

void Outfit::build(const Skeleton& skeleton, const Vec3& origin, Mesh& mesh) const {
    const OutfitStyle& outfit = style_->outfit;
    for (std::size_t index = 0; index < cloths_.size(); ++index) {
        add_cloth(cloths_[index], outfit.cloths[index], style_->skin, origin, mesh);
    }
    for (std::size_t index = 0; index < strands_.size(); ++index) {
        const StrandStyle& strand = outfit.strands[index];
        add_strand(strands_[index], strand, skeleton[strand.place.bone].turn[0], *style_->skin.paint(strand.paint),
                   MeshBuilder(mesh, make_transform(-origin)));
    }
}

void Outfit::add_lamps(const Skeleton& skeleton, float time_s, std::vector<Lamp>& lamps) const {
    const float flicker = 0.9f + 0.2f * value_noise({time_s * 5, 0}, 11);
    for (const LampStyle& lamp : style_->outfit.lamps) {
        const float light = lamp.light * flicker * (lamp.glow == 0 ? 1 : skeleton.glow[lamp.glow - 1]);
        if (light < 0.01f) continue;
        lamps.push_back({.position = lamp.place.in(skeleton), .colour = lamp.colour * light, .range_m = lamp.range_m});
    }
}

}  // namespace tidefold
