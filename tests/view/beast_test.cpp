// The enemies as they are drawn: posed by the real rules and cast, and judged by their meshes.
#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/view/figure/rehearsal.hpp"
#include "tidefold/view/figure/silhouette.hpp"

namespace tidefold {
namespace {

const std::filesystem::path content = std::filesystem::path(TIDEFOLD_SOURCE_DIR) / "content";
const std::vector<std::string> roster{"husk", "hound", "bulwark", "spitter", "poster", "warden"};

std::unique_ptr<Rehearsal> rehearse(const std::string& creature, const std::string& action) {
    auto rehearsal = Rehearsal::create({creature, action}, content);
    if (!rehearsal) throw std::runtime_error(rehearsal.error().text());
    return std::move(*rehearsal);
}

Mesh mesh_of(const Rehearsal& rehearsal) {
    Mesh mesh;
    rehearsal.performer().build(mesh);
    return mesh;
}

const Fighter& fighter_in(const Rehearsal& rehearsal) {
    return rehearsal.world().enemies.at(0).fighter;
}

float height_of(const Mesh& mesh) {
    return std::ranges::max(mesh.vertices, {}, [](const Vertex& vertex) { return vertex.position.y; }).position.y;
}

constexpr int figure_texels = 40;
constexpr int sheet_texels = 192;
using Silhouette = std::bitset<std::size_t{sheet_texels} * sheet_texels / 2>;

/// A rehearsal faces along +X.
constexpr float from_the_side = 0;
constexpr float from_the_front = pi / 2;

Silhouette silhouette_of(const Mesh& mesh, float yaw, float height_m) {
    constexpr Int2 size(sheet_texels, sheet_texels / 2);
    Viewpoint viewpoint;
    viewpoint.half_height_m = height_m * size.y / (2 * figure_texels);
    viewpoint.focus = world_up * viewpoint.half_height_m;
    viewpoint.yaw = yaw;
    viewpoint.pitch = viewpoint.convergence = 0;
    const Image picture = draw_silhouette({&mesh}, viewpoint, size);
    Silhouette covered;
    for (std::size_t texel = 0; texel < covered.size(); ++texel)
        covered[texel] = picture.texels[texel] == silhouette_ink;
    return covered;
}

/// Of the texels that either covers, the share that only one does, when they are slid to match best.
float unlikeness(const Silhouette& first, const Silhouette& second) {
    float least = 1;
    for (int shift = -figure_texels / 2; shift <= figure_texels / 2; ++shift) {
        const Silhouette slid = shift < 0 ? second >> -shift : second << shift;
        least =
            std::min(least, static_cast<float>((first ^ slid).count()) / static_cast<float>((first | slid).count()));
    }
    return least;
}

/// Gives the least unlikeness of any two.
float expect_unlike(const std::vector<std::pair<std::string, Silhouette>>& shown, float margin) {
    float least = 1;
    for (std::size_t first = 0; first < shown.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const float found = unlikeness(shown[first].second, shown[second].second);
            EXPECT_GT(found, margin) << shown[first].first << " is like " << shown[second].first;
            least = std::min(least, found);
        }
    }
    return least;
}

TEST(Beasts, NoTwoHaveTheSameSilhouetteAtFortyTexels) {
    std::array<std::vector<std::pair<std::string, Silhouette>>, 2> views;
    std::vector<std::string> names = roster;
    names.emplace_back("ferrier");
    for (const std::string& name : names) {
        const Mesh mesh = mesh_of(*rehearse(name, "alert"));
        // Each is scaled to the same height, so that size alone tells none apart.
        views[0].emplace_back(name, silhouette_of(mesh, from_the_side, height_of(mesh)));
        views[1].emplace_back(name, silhouette_of(mesh, from_the_front, height_of(mesh)));
    }
    RecordProperty("side", std::to_string(expect_unlike(views[0], 0.35f)));
    RecordProperty("front", std::to_string(expect_unlike(views[1], 0.35f)));
}

class Beast : public testing::TestWithParam<std::string> {
protected:
    const std::unique_ptr<Rehearsal> standing = rehearse(GetParam(), "alert");
    const Creature& creature = standing->creature();
};

TEST_P(Beast, KeepsToItsTrianglesAndFillsItsCapsule) {
    const Mesh mesh = mesh_of(*standing);
    RecordProperty("triangles", static_cast<int>(mesh.indices.size() / 3));
    EXPECT_LE(mesh.indices.size() / 3, creature.boss ? 1500U : 600U);
    const float head_m =
        standing->performer().skeleton()[BoneName::head].position.y - standing->performer().position().y;
    EXPECT_LT(head_m, creature.mover.capsule.height_m);
    EXPECT_GT(height_of(mesh), 0.9f * creature.mover.capsule.height_m);
}

TEST_P(Beast, HasLightAndDarkAndAColourThatSurvivesTheFold) {
    const Mesh mesh = mesh_of(*standing);
    float area = 0;
    float light = 0;
    float dark = 0;
    float reserved = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t at) -> const Vertex& { return mesh.vertices[mesh.indices[first + at]]; };
        const float seen_from_side =
            std::abs(glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position).z);
        const float tone = glm::dot(Vec3(corner(0).colour), Vec3(0.2126f, 0.7152f, 0.0722f));
        area += seen_from_side;
        light += tone > 0.3f ? seen_from_side : 0;
        dark += tone < 0.15f ? seen_from_side : 0;
        reserved += standing->performer().style().skin.materials()[corner(0).material].reserved ? seen_from_side : 0;
    }
    EXPECT_GT(light / area, 0.15f);
    EXPECT_GT(dark / area, 0.15f);
    EXPECT_GT(reserved / area, 0.003f);
}

TEST_P(Beast, EachWindUpLooksUnlikeItsStandAndItsOtherWindUps) {
    const float height_m = creature.mover.capsule.height_m;
    std::vector<std::pair<std::string, Silhouette>> shown{
        {"standing", silhouette_of(mesh_of(*standing), from_the_side, height_m)}};
    for (const Move& move : creature.moves) {
        if (!move.is_attack()) continue;
        const auto rehearsal = rehearse(GetParam(), move.name);
        // A quarter of a second before the blow is the last moment at which a player can still answer it.
        for (int tick = 0; tick < move.windup_ticks - ticks_per_second / 4; ++tick) rehearsal->advance();
        shown.emplace_back(move.name, silhouette_of(mesh_of(*rehearsal), from_the_side, height_m));
    }
    ASSERT_GE(shown.size(), 3U);
    RecordProperty("unlikeness", std::to_string(expect_unlike(shown, 0.3f)));
}

/// What is drawn of a weapon, in its own frame: the box round it, and how far any of it is from its capsule.
std::pair<Bounds, float> drawn_weapon(const Rehearsal& rehearsal, int index, const PlacedWeapon& placed) {
    const Weapon& weapon = rehearsal.creature().weapons[index];
    const FigureStyle& style = rehearsal.performer().style();
    const BoneName bone = style.weapons[index].holder == BoneName::head ? BoneName::head : weapon_bone(index);
    const Mesh mesh = mesh_of(rehearsal);
    Bounds box;
    float outside_m = 0;
    for (std::size_t vertex = 0; vertex < style.skin.unposed().pins.size(); ++vertex) {
        const Pin& pin = style.skin.unposed().pins[vertex];
        if (pin.bone != bone || pin.drop != Vec3(0)) continue;
        const Vec3 local =
            (mesh.vertices[vertex].position + rehearsal.performer().position() - placed.grip) * placed.turn;
        box.include({local.x, local.y, -local.z});
        // Behind its capsule there may be a skull, a handle or a chain.
        if (-local.z < weapon.from_m + 0.2f) continue;
        const Vec3 on_axis(0, 0, -std::min(-local.z, weapon.to_m));
        outside_m = std::max(outside_m, glm::distance(local, on_axis) - weapon.radius_m);
    }
    return {box, outside_m};
}

TEST_P(Beast, DrawsItsWeaponAlongItsHitCapsuleThroughEveryStrike) {
    constexpr float texel_m = 0.05f;
    int checked = 0;
    for (const Move& move : creature.moves) {
        if (!move.is_attack()) continue;
        const Weapon& weapon = creature.weapons[move.weapon];
        const auto rehearsal = rehearse(GetParam(), move.name);
        for (int tick = 0; tick < move.total_ticks(); ++tick) {
            rehearsal->advance();
            const Fighter& fighter = fighter_in(*rehearsal);
            if (fighter.move == no_move || !move.is_striking(fighter.move_ticks)) continue;
            SCOPED_TRACE(move.name + " at tick " + std::to_string(tick));
            const Body& body = rehearsal->world().enemies[0].body;
            const WeaponPose pose =
                weapon_pose(creature, move.weapon, fighter.move, static_cast<float>(fighter.move_ticks));
            const auto [box, outside_m] =
                drawn_weapon(*rehearsal, move.weapon, place_weapon(weapon, pose, body.feet, body.yaw));
            // Nothing unseen hits...
            ASSERT_GT(box.max.z, weapon.to_m + weapon.radius_m - 3 * texel_m);
            ASSERT_LT(box.min.z, weapon.from_m + texel_m);
            ASSERT_GT(std::max(box.size().x, box.size().y) / 2, weapon.radius_m - texel_m);
            // ...and nothing seen passes through.
            ASSERT_LT(outside_m, 3 * texel_m);
            ++checked;
        }
    }
    EXPECT_GT(checked, 10);
}

TEST_P(Beast, ReachesItsWeaponsWithoutStretchingItsArms) {
    for (const std::string& action : move_names(creature)) {
        const auto rehearsal = rehearse(GetParam(), action);
        const Physique& physique = rehearsal->performer().style().physique;
        float longest = 0;
        for (int tick = 0; tick < rehearsal->usual_ticks(); ++tick) {
            rehearsal->advance();
            const Skeleton& skeleton = rehearsal->performer().skeleton();
            for (const BoneName shoulder : {BoneName::left_shoulder, BoneName::right_shoulder}) {
                const Bone& elbow = skeleton.bones[static_cast<std::size_t>(shoulder) + 1];
                longest = std::max(longest,
                                   glm::distance(skeleton[shoulder].position, elbow.position) / physique.upper_arm_m);
            }
        }
        EXPECT_LT(longest, 1.1f) << action;
    }
}

TEST_P(Beast, HasKeyPosesForEveryMove) {
    for (std::size_t move = 0; move < creature.moves.size(); ++move) {
        EXPECT_TRUE(standing->performer().style().moves[move].moves(Posture::torso)) << creature.moves[move].name;
    }
}

INSTANTIATE_TEST_SUITE_P(Roster, Beast, testing::ValuesIn(roster), [](const auto& named) { return named.param; });

}  // namespace
}  // namespace tidefold
