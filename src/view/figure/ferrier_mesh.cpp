// The Ferrier is about 40 texels tall, so nothing here is much under 4 cm, and neighbours differ clearly in tone.
#include <algorithm>

#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/view/figure/ferrier.hpp"

namespace tidefold {
namespace {

enum FerrierMaterial : std::uint8_t { cloth, leather, wool, flame, material_count };

constexpr int round_sides = 8;
constexpr int limb_sides = 5;
constexpr float diagonal = 0.70710678f;
/// From straight ahead, anticlockwise as seen from above: x and z.
constexpr std::array<Vec2, round_sides> round_outline{{{0, -1},
                                                       {-diagonal, -diagonal},
                                                       {-1, 0},
                                                       {-diagonal, diagonal},
                                                       {0, 1},
                                                       {diagonal, diagonal},
                                                       {1, 0},
                                                       {diagonal, -diagonal}}};

using Ring = std::array<Vec3, round_sides>;

/// An ellipse round a bone. It is lower at the back by `droop_m`, and higher at the front.
Ring ring_round(const Bone& bone, float height_m, Vec2 radii, float back_m = 0, float droop_m = 0) {
    Ring ring;
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const Vec2 out = round_outline[side];
        ring[side] = bone.at({out.x * radii.x, height_m - out.y * droop_m, out.y * radii.y + back_m});
    }
    return ring;
}

Ring ring_between(const Ring& from, const Ring& to, float share) {
    Ring ring;
    for (std::size_t side = 0; side < ring.size(); ++side) ring[side] = glm::mix(from[side], to[side], share);
    return ring;
}

class Tailor {
public:
    Tailor(Mesh& mesh, const Vec3& origin, const FerrierStyle& style, const Joints& skeleton)
        : mesh_(mesh), origin_(origin), builder_(mesh, make_transform(-origin)), style_(style), skeleton_(skeleton) {}

    void body() const;
    void head() const;
    void arm(Side side) const;
    void leg(Side side) const;
    void tails(Side side, const CoatTails::Panel& panel) const;
    void scarf(const Chain& chain, float width_m, float twist) const;
    void lantern(const Bone& bone, float glow) const;

private:
    [[nodiscard]] const FerrierColours& colours() const { return style_.colours; }
    [[nodiscard]] MeshBuilder on(const Bone& bone) const { return builder_.at(bone.position, bone.turn); }
    /// Where the cowl meets the mantle.
    [[nodiscard]] Ring shoulder_ring() const {
        return ring_round(skeleton_.chest, 0.035f, {style_.physique.shoulder_width_m / 2 + 0.08f, 0.19f}, 0.03f);
    }
    /// Rings run upwards.
    void skin(std::initializer_list<Ring> rings, const Paint& paint) const;
    /// A band of open cloth between two rows of points, facing the side from which the rows run to the left.
    void band(std::span<const Vec3> upper, std::span<const Vec3> lower, bool reversed, const Paint& paint) const;

    Mesh& mesh_;
    Vec3 origin_;
    MeshBuilder builder_;
    const FerrierStyle& style_;
    const Joints& skeleton_;
};

void Tailor::skin(std::initializer_list<Ring> rings, const Paint& paint) const {
    std::array<Vec3, std::size_t{6} * round_sides> points;
    auto end = points.begin();
    for (const Ring& ring : rings) end = std::copy(ring.begin(), ring.end(), end);
    builder_.loft({points.begin(), end}, round_sides, paint, Shading::smooth, Ends::open);
}

void Tailor::band(std::span<const Vec3> upper, std::span<const Vec3> lower, bool reversed, const Paint& paint) const {
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    const auto count = static_cast<std::uint32_t>(upper.size());
    for (std::uint32_t index = 0; index < count; ++index) {
        const Vec3 along = lower[std::min(index + 1, count - 1)] - lower[std::max(index, 1U) - 1];
        const Vec3 normal = normalize_or(glm::cross(upper[index] - lower[index], along), world_up);
        for (const Vec3& point : {upper[index], lower[index]}) {
            mesh_.vertices.push_back(paint.vertex(point - origin_, reversed ? -normal : normal));
        }
    }
    for (std::uint32_t top = first; top + 2 < first + 2 * count; top += 2) {
        const std::uint32_t near = reversed ? top + 2 : top;
        const std::uint32_t far = reversed ? top : top + 2;
        mesh_.indices.insert(mesh_.indices.end(), {near, far, far + 1, near, far + 1, near + 1});
    }
}

void Tailor::body() const {
    const Bone& hips = skeleton_.hips;
    const Bone& chest = skeleton_.chest;
    const Vec2 waist{coat_waist.x, coat_waist.z};
    const float shoulder_m = style_.physique.shoulder_width_m / 2;
    const Paint hide{leather, colours().leather};

    skin({ring_round(hips, -0.12f, waist * 0.9f), ring_round(hips, coat_waist.y, waist * 0.9f)},
         {cloth, colours().trousers});
    skin({ring_round(hips, coat_waist.y, waist), ring_round(chest, -0.12f, {shoulder_m - 0.01f, 0.16f})},
         {cloth, colours().coat});
    skin({ring_round(hips, coat_waist.y - 0.04f, waist + 0.03f), ring_round(hips, coat_waist.y + 0.05f, waist + 0.02f)},
         hide);
    on(hips).box(centred_box({0, coat_waist.y, -waist.y - 0.03f}, {0.09f, 0.09f, 0.03f}), {leather, colours().brass},
                 face::all & ~face::front);
    on(hips)
        .at({0.2f, -0.02f, 0.08f}, rotation(0.9f, -0.25f))
        .box(centred_box(Vec3(0), {0.17f, 0.17f, 0.11f}), hide.shaded(1.5f));

    // The mantle gives the shoulders their width, and its hem draws a line under them.
    const Ring hem = ring_round(chest, -0.18f, {shoulder_m + 0.155f, 0.24f}, 0.025f, 0.06f);
    const Ring shoulders = shoulder_ring();
    const Ring above_hem = ring_between(hem, shoulders, 0.26f);
    skin({ring_round(chest, -0.14f, {0.15f, 0.1f}), hem, above_hem}, {cloth, colours().trim});
    skin({above_hem, shoulders}, {cloth, colours().mantle});
    // The scarf is wound outside the cowl, and is loose enough for the head to turn within it.
    skin({ring_round(chest, 0.01f, {0.25f, 0.2f}, 0.02f), ring_round(chest, 0.08f, {0.275f, 0.235f}, 0.02f, -0.02f),
          ring_round(chest, 0.15f, {0.2f, 0.175f}, 0.025f, -0.03f), ring_round(chest, 0.15f, {0.1f, 0.1f}, 0.025f)},
         {wool, colours().scarf});
}

void Tailor::head() const {
    // The cowl only narrows from the shoulders to its crown. A neck in its outline would make it a ball.
    const Bone& head = skeleton_.head;
    const Ring shoulders = shoulder_ring();
    Ring cheeks = ring_round(head, 0.02f, {0.175f, 0.15f}, 0.055f);
    Ring jaw = ring_between(shoulders, cheeks, 0.5f);
    // Hollowed at the front for the face.
    cheeks[0] = head.at({0, 0.04f, -0.02f});
    jaw[0] = head.at({0, -0.12f, 0});
    for (const std::size_t side : {1, 7}) {
        cheeks[side] += head.turn[2] * 0.05f;
        jaw[side] += head.turn[2] * 0.05f;
    }
    const Ring brow = ring_round(head, 0.085f, {0.15f, 0.2f}, 0.015f, -0.01f);
    skin({shoulders, jaw, cheeks, brow, ring_round(head, 0.16f, {0.11f, 0.15f}, 0.05f),
          ring_round(head, 0.195f, {0, 0}, 0.07f)},
         {cloth, colours().mantle});
    const std::array tail{TubePoint{{0, 0.07f, 0.13f}, 0.1f}, TubePoint{{0, 0.03f, 0.28f}, 0.055f},
                          TubePoint{{0, -0.13f, 0.35f}, 0.012f}};
    on(head).tube(tail, 5, {cloth, colours().mantle * 0.8f});

    const auto face_ring = [&](float height_m, float radius_m) {
        return ring_round(head, height_m, Vec2(radius_m), -0.045f);
    };
    skin({face_ring(-0.15f, 0.06f), face_ring(-0.08f, 0.11f), face_ring(-0.015f, 0.115f)},
         {cloth, colours().skin * 0.3f});
    skin({face_ring(-0.015f, 0.115f), face_ring(0.085f, 0.105f)}, {cloth, colours().shadow});
    for (const Side side : left_and_right) {
        on(head).box(centred_box({sign_of(side) * 0.06f, 0.012f, -0.125f}, {0.045f, 0.042f, 0.045f}),
                     {flame, colours().flame * 0.5f}, face::left | face::right | face::back);
    }
}

void Tailor::arm(Side side) const {
    const Limb& arm = skeleton_.arms[side];
    const auto forearm = [&](float share) { return glm::mix(arm.joint, arm.end, share); };
    builder_.tube(std::array<TubePoint, 3>{{{arm.root, 0.06f}, {arm.joint, 0.08f}, {forearm(0.55f), 0.08f}}},
                  limb_sides, {cloth, colours().coat}, Shading::smooth, Ends::open);
    builder_.tube({forearm(0.53f), 0.088f}, {forearm(0.78f), 0.092f}, limb_sides, {cloth, colours().trim});
    builder_.tube(std::array<TubePoint, 3>{{{forearm(0.75f), 0.04f}, {forearm(1), 0.064f}, {forearm(1.2f), 0.04f}}}, 4,
                  {cloth, colours().skin});
}

void Tailor::leg(Side side) const {
    const Limb& leg = skeleton_.legs[side];
    const auto shin = [&](float share) { return glm::mix(leg.joint, leg.end, share); };
    const Paint hide{leather, colours().leather};
    builder_.tube(std::array<TubePoint, 4>{{{leg.root, 0.065f},
                                            {glm::mix(leg.root, leg.joint, 0.75f), 0.088f},
                                            {leg.joint, 0.09f},
                                            {shin(0.3f), 0.072f}}},
                  limb_sides, {cloth, colours().trousers}, Shading::smooth, Ends::open);
    builder_.tube({shin(0.28f), 0.094f}, {shin(0.48f), 0.084f}, limb_sides, hide.shaded(2));
    builder_.tube({shin(0.48f), 0.074f}, {shin(1.05f), 0.064f}, limb_sides, hide, Shading::smooth, Ends::open);

    const Physique& physique = style_.physique;
    Corners boot = corners_of({{-0.062f, -physique.ankle_m, -physique.toe_m}, {0.062f, 0.05f, 0.075f}});
    for (const std::size_t toe_top : {2, 3}) boot[toe_top].y = 0.07f - physique.ankle_m;
    on(skeleton_.feet[side]).hull(boot, hide);
}

void Tailor::tails(Side side, const CoatTails::Panel& panel) const {
    std::array<std::array<Vec3, CoatTails::ribs_per_panel>, 4> rows;
    for (std::size_t index = 0; index < panel.size(); ++index) {
        const CoatTails::Rib& rib = panel[index];
        rows[0][index] = rib.waist;
        rows[1][index] = rib.middle;
        rows[2][index] = rib.hem + normalize_or(rib.middle - rib.hem, world_up) * 0.06f;
        rows[3][index] = rib.hem;
    }
    const bool reversed = side == left_side;
    const Paint coat{cloth, colours().coat};
    const Paint trim{cloth, colours().trim};
    band(rows[0], rows[1], reversed, coat);
    band(rows[1], rows[2], reversed, coat);
    band(rows[2], rows[3], reversed, trim);
    band(rows[0], rows[1], !reversed, trim.shaded(0.6f));
    band(rows[1], rows[3], !reversed, trim.shaded(0.6f));
}

void Tailor::scarf(const Chain& chain, float width_m, float twist) const {
    // Its section is a triangle, never a line, so that it does not vanish edge on.
    constexpr std::size_t most_nodes = 12;
    std::array<Vec3, 3 * most_nodes> rings;
    const auto nodes = chain.nodes();
    Vec3 across = skeleton_.chest.turn[0];
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Vec3 run =
            nodes[std::min(index + 1, nodes.size() - 1)].position - nodes[std::max<std::size_t>(index, 1) - 1].position;
        const Vec3 along = normalize_or(run, world_up);
        across = normalize_or(across + glm::cross(along, across) * twist - along * glm::dot(across, along), across);
        const Vec3 out = glm::cross(along, across) * (width_m * 0.25f);
        const Vec3 half = across * (width_m / 2 * (index == 0 ? 0.7f : 1.0f));
        const Vec3& middle = nodes[index].position;
        rings[3 * index] = middle + half - out;
        rings[3 * index + 1] = middle + out;
        rings[3 * index + 2] = middle - half - out;
    }
    builder_.loft(std::span(rings).first(3 * nodes.size()), 3, {wool, colours().scarf}, Shading::smooth);
}

void Tailor::lantern(const Bone& bone, float glow) const {
    const MeshBuilder builder = on(bone);
    const Paint iron{leather, colours().trousers};
    const auto at = [](float height_m, float radius_m) { return TubePoint{{0, height_m, 0}, radius_m}; };
    builder.tube(std::array{at(-0.085f, 0.085f), at(0.02f, 0.105f), at(0.085f, 0.085f)}, 6,
                 {flame, colours().flame * glow}, Shading::smooth, Ends::open);
    builder.tube(at(-0.125f, 0.075f), at(-0.085f, 0.1f), 6, iron);
    builder.tube(std::array{at(0.08f, 0.115f), at(0.14f, 0.03f), at(0.22f, 0.02f)}, 6, iron);
}

}  // namespace

std::vector<Material> Ferrier::materials() {
    std::vector<Material> materials(material_count);
    // A little light of their own keeps the coat pale and the scarf red when the sun is ahead and their backs are in
    // shade.
    materials[cloth] = {.name = "ferrier_cloth", .emission = 0.42f, .occlusion_remap = {0.6f, 1}};
    materials[leather] = {
        .name = "ferrier_leather", .smoothness = 0.3f, .emission = 0.2f, .occlusion_remap = {0.6f, 1}};
    materials[wool] = {.name = "ferrier_wool", .emission = 0.3f, .occlusion_remap = {0.8f, 1}, .reserved = true};
    materials[flame] = {.name = "ferrier_flame", .emission = 2.5f, .reserved = true};
    return materials;
}

void Ferrier::build(Mesh& mesh) const {
    mesh.vertices.clear();
    mesh.indices.clear();
    const Tailor tailor(mesh, position(), style_, skeleton_);
    tailor.body();
    tailor.head();
    for (const Side side : left_and_right) {
        tailor.arm(side);
        tailor.leg(side);
        tailor.tails(side, tails_.panel(side));
    }
    tailor.scarf(scarf_, 0.16f, 0.32f);
    tailor.scarf(scarf_end_, 0.13f, -0.3f);
    tailor.lantern(lantern(), std::min(1 + flare_, 1.0f));
}

}  // namespace tidefold
