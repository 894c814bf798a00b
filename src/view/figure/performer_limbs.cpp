// Where the feet, the hands and the weapons go. In a strike the weapon is where the rules have it, whatever that costs:
// the chest leans after it, the hand slides along it, and at last the arm stretches.
#include <algorithm>

#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/view/figure/performer.hpp"

namespace tidefold {
namespace {

/// A pose that has a foot higher than this holds it off the ground.
constexpr float lifts_from_m = 0.002f;
/// Turned over by more than this, no foot stays down.
constexpr float tumbles_from = 0.45f;
/// A planted foot that its leg misses by this much is lifted.
constexpr float most_miss_m = 0.001f;
/// Of a leg, on level ground. Past it a foot is lifted, rather than the body being dragged into the splits.
constexpr float most_sink = 0.22f;

constexpr float hand_spread_m = 0.24f;
constexpr float let_go_at = 0.8f;  // of a climb
constexpr float lantern_room_m = 0.14f;
constexpr float easy_reach = 0.96f;  // of an arm
constexpr float most_lean = 0.6f;    // of the spine
constexpr float weapon_ease_s = 0.16f;
/// From this phase a weapon goes back to being carried.
constexpr float loosens_from = 2.55f;

std::optional<Side> hand_holding(const WeaponStyle& weapon) {
    for (const Side side : left_and_right) {
        if (weapon.holder == hand_of(side)) return side;
    }
    return std::nullopt;
}

Mat3 pointing(const Vec3& turn) {
    return rotation(turn.x, turn.y, turn.z);
}

/// Tilts a weapon about its grip until its tip is no lower than the floor.
Bone off_the_floor(const Bone& weapon, float length_m, float floor_m) {
    const Vec3 along = -weapon.turn[2];
    const float least_rise = std::min((floor_m - weapon.position.y) / length_m, 0.0f);
    if (along.y >= least_rise) return weapon;
    const Vec3 level = normalize_or(horizontal(along), weapon.turn[1]);
    const Vec3 raised = level * std::sqrt(1 - square(least_rise)) + world_up * least_rise;
    return {weapon.position, turn_between(along, raised) * weapon.turn};
}

/// The point on a weapon that is nearest to `wanted_m` along it, of those within reach and within `slack_m` of that.
Vec3 hold_on(const Bone& weapon, float wanted_m, float slack_m, const Vec3& shoulder, float reach_m) {
    const Vec3 along = -weapon.turn[2];
    const float nearest_m = glm::dot(shoulder - weapon.position, along);
    const float aside = length_squared(shoulder - weapon.position) - square(nearest_m);
    const float half_m = std::sqrt(std::max(0.0f, square(reach_m) - aside));
    const float reachable_m = std::clamp(wanted_m, nearest_m - half_m, nearest_m + half_m);
    return weapon.position + along * std::clamp(reachable_m, wanted_m - slack_m, wanted_m + slack_m);
}

}  // namespace

Gait::Walker Performer::walker() const {
    Gait::Walker walker{.root = place_.root - world_up * sag_m_,
                        .velocity = horizontal(velocity_),
                        .steepness = std::min(std::abs(climb_), 1.0f),
                        .yaw = place_.yaw + place_.legs_turn,
                        .grounded = cue_.body.grounded()};
    const Mat3 facing = rotation(walker.yaw);
    for (int foot = 0; foot < style_->physique.legs; ++foot) {
        walker.stance[foot] = horizontal(from_posture(facing, place_.posture[Posture::foot(foot)]));
    }
    return walker;
}

void Performer::lead_feet(Gait::Walker& walker, const Posture& wanted, const Trunk& trunk, float elapsed_s) {
    const bool grounded = cue_.body.grounded();
    const Mat3 facing = rotation(place_.yaw);
    const Vec3& tumble = place_.posture[Posture::tumble];
    const bool tumbles = trunk.tumble[1].y < cosine(tumbles_from);
    // The foot that was coming through leads a jump.
    if (walking_ && !grounded) left_leads_ = glm::fract(gait_.phase() + 0.05f) >= 0.5f;

    for (int foot = 0; foot < style_->physique.legs; ++foot) {
        const Posture::Part part = Posture::foot(foot);
        const Posture::Part toe = Posture::toe(static_cast<Side>(foot % 2));
        const FootPlace& was = gait_.feet()[foot];
        std::optional<Vec3>& gap = foot_gaps_[foot];
        const bool keyed = keys() != nullptr && keys()->moves(part);
        if (keyed) {
            springs_[part] = {wanted[part]};
            walker.stance[foot] = horizontal(from_posture(facing, wanted[part]));
            walker.keeps_time = false;
        }
        if (grounded && !tumbles && wanted[part].y <= lifts_from_m) {
            gap.reset();
            continue;
        }
        if (!gap) {
            if (!keyed) springs_[part] = {into_posture(facing, was.toe - walker.root)};
            if (foot < 2) springs_[toe].value.x = was.dip;
        }
        const Vec3& place = springs_[part].value;
        const Vec3 posed = trunk.tumbled(walker.root + from_posture(facing, place));
        gap = gap ? *gap * (1 - approach_share(elapsed_s, 0.03f)) : was.toe - posed;
        walker.led[foot] = {
            .toe = posed + *gap,
            .yaw = place_.yaw + tumble.y,
            .dip = springs_[toe].value.x + wrap_angle(tumble.x),
            .bearing = grounded && !tumbles && keyed ? ease_between(0.1f * style_->physique.size(), 0, place.y) : 0};
    }
}

void Performer::stand_on_feet(const Trunk& trunk, const Gait::Walker& walker, const GroundFinder& ground,
                              float elapsed_s) {
    const Physique& physique = style_->physique;
    // Some of the last sink is kept, or the hips would spring up as a foot lifts.
    const Vec2 least_m = sink_m_ * (1 - approach_share(elapsed_s, 0.06f));
    float drop_m = 0;
    for (int foot = 0; foot < physique.legs; ++foot) drop_m = std::max(drop_m, -gait_.ground_m(foot));
    const float most_m = most_sink * physique.leg_m() + drop_m + std::max(0.0f, place_.posture[Posture::hips].y);
    sink_m_ = pose_on_feet(skeleton_, trunk, gait_.feet(), least_m, most_m, physique);
    bool gave_way = false;
    for (int foot = 0; foot < physique.legs && walker.grounded; ++foot) {
        const Vec3 reached = toe_of(skeleton_, physique, foot);
        if (glm::distance(reached, gait_.feet()[foot].toe) < most_miss_m) continue;
        if (gait_.planted(foot)) gait_.lift(foot, walker);
        gait_.draw_in(foot, reached, walker, ground);
        gave_way = true;
    }
    if (gave_way) pose_on_feet(skeleton_, trunk, gait_.feet(), sink_m_, 0, physique);
}

Performer::RuledWeapon Performer::ruled_weapon(int weapon) const {
    if (weapon >= std::ssize(creature_->weapons)) return {};
    const Weapon& kind = creature_->weapons[weapon];
    const WeaponStyle& style = style_->weapons[weapon];
    const Move* move = cue_.move == no_move ? nullptr : &creature_->moves[cue_.move];
    const bool guards = move != nullptr ? move->guards : cue_.guarding || kind.use == WeaponUse::shield;
    const bool exact = (style.exact || guards || style.holder == BoneName::root) && !cue_.dormant;
    const bool keyed =
        move != nullptr && (!move->keys[weapon].empty() || (move->is_attack() && move->weapon == weapon));
    if (!exact && !keyed) return {};

    const WeaponPose pose =
        move == nullptr && guards ? kind.guard : weapon_pose(*creature_, weapon, cue_.move, cue_.move_ticks);
    const PlacedWeapon placed = place_weapon(kind, pose, place_.root + world_up * hover_m, cue_.body.yaw);
    const bool stays = exact || (!move->keys[weapon].empty() && move->keys[weapon].back().phase >= last_phase);
    return {.bone = {placed.grip, placed.turn},
            .share = stays ? 1 : ease_between(last_phase, loosens_from, phase()),
            .source = move != nullptr ? 3 + cue_.move_count : (guards ? 2 : 1)};
}

void Performer::reach_for_weapons(Trunk& trunk, std::span<const RuledWeapon> ruled, float elapsed_s) {
    const Physique& physique = style_->physique;
    Vec3 lean(0);
    float hips_share = 0.4f;
    for (int weapon = 0; weapon < most_weapons; ++weapon) {
        const WeaponStyle& style = style_->weapons[weapon];
        const RuledWeapon& wanted = ruled[weapon];
        if (style.holder == BoneName::head) {
            hips_share = physique.four_legged() ? 0.8f : hips_share;
            lean += (wanted.bone.place(style.head_at) - trunk.head.position) * Vec3(0.75f, 0.55f, 0.75f) * wanted.share;
        } else if (const auto side = hand_holding(style); side && wanted.share > 0) {
            const Vec3 way = wanted.bone.position - physique.shoulder(trunk.chest, *side) + world_up * sink_m_.y;
            const float short_m = glm::length(way) - physique.arm_m() * easy_reach;
            lean +=
                normalize_or(way, world_up) * (std::clamp(short_m, 0.0f, most_lean * physique.spine_m) * wanted.share);
        }
    }
    lean_ = glm::mix(lean_, lean, approach_share(elapsed_s, 0.012f));
    if (length_squared(lean_) > 1e-8f) trunk.shift(lean_ * Vec3(hips_share, 0.6f, hips_share), lean_);
}

std::array<Vec3, 2> Performer::free_hands(const Mat3& facing, float elapsed_s) {
    const Body& body = cue_.body;
    const Physique& physique = style_->physique;
    const bool on_ledge =
        body.stance == Stance::hanging || (body.stance == Stance::climbing && body.ledge.climbed < let_go_at);
    const bool holds = !cue_.dying && cue_.move == no_move && (on_ledge || (cue_.pushing && body.grounded()));
    grip_ = move_towards(grip_, holds ? 1 : 0, elapsed_s / (holds ? 0.06f : 0.15f));
    const Bone& chest = skeleton_[BoneName::chest];
    const float shoulders_ahead_m = glm::dot(chest.position - place_.root, direction_of(place_.yaw));

    std::array<Vec3, 2> hands;
    for (const Side side : left_and_right) {
        Vec3 place = place_.posture[Posture::hand(side)];
        place.z = std::min(place.z, wall_ahead_m_ - lantern_room_m - shoulders_ahead_m);
        if (holds) {
            const Vec3 ahead = on_ledge ? -body.ledge.normal : direction_of(place_.yaw);
            const Vec3 middle = on_ledge ? body.ledge.point - place_.root + world_up * 0.03f
                                         : ahead * (creature_->mover.capsule.radius_m - 0.03f) + world_up * 0.95f;
            grip_offsets_[side] = middle + lane_of(ahead) * (sign_of(side) * hand_spread_m);
        }
        const Vec3 shoulder = physique.shoulder(chest, side);
        hands[side] = glm::mix(shoulder + no_longer_than(from_posture(facing, place), physique.arm_m() * 0.99f),
                               place_.root + grip_offsets_[side], ease_between(0, 1, grip_));
    }
    return hands;
}

Bone Performer::eased_weapon(int weapon, const Bone& wanted, const RuledWeapon& ruled, float elapsed_s) {
    Wielding& wielding = wieldings_[weapon];
    const Mat3 facing = rotation(cue_.body.yaw);
    const Bone local{(wanted.position - place_.root) * facing, glm::transpose(facing) * wanted.turn};
    if (ruled.source != wielding.source && outfit_) {
        wielding.gap = {wielding.shown.position - local.position, wielding.shown.turn * glm::transpose(local.turn)};
        wielding.gap_left = 1;
    }
    wielding.source = ruled.source;
    wielding.gap_left = std::max(0.0f, wielding.gap_left - elapsed_s * style_->liveliness / weapon_ease_s);
    // Whatever is left of the gap has closed before a strike.
    if (ruled.share > 0 && cue_.move != no_move && creature_->moves[cue_.move].is_attack()) {
        wielding.gap_left = std::min(wielding.gap_left, ramp(1, 0.2f, phase()));
    }
    wielding.shown = local;
    if (wielding.gap_left == 0) return wanted;
    const Bone gap = blend_bones({}, wielding.gap, ease_between(0, 1, wielding.gap_left));
    wielding.shown = {local.position + gap.position, gap.turn * local.turn};
    return {place_.root + facing * wielding.shown.position, facing * wielding.shown.turn};
}

void Performer::hold_weapons(const Mat3& facing, std::span<const RuledWeapon> ruled, float elapsed_s) {
    const Physique& physique = style_->physique;
    const Posture& posture = place_.posture;
    const Bone& chest = skeleton_[BoneName::chest];
    const auto shoulder = [&](Side side) { return physique.shoulder(chest, side); };
    const std::array<Vec3, 2> free = physique.four_legged() ? std::array<Vec3, 2>{} : free_hands(facing, elapsed_s);
    std::array<Vec3, 2> hands = free;
    std::array<bool, 2> must_reach{};

    for (int weapon = 0; weapon < most_weapons; ++weapon) {
        const WeaponStyle& style = style_->weapons[weapon];
        const auto side = hand_holding(style);
        const float stowed =
            side ? saturate(std::max(posture[Posture::stowed][weapon], grip_)) * (1 - ruled[weapon].share) : 0;
        Bone carried = skeleton_[style.holder];
        if (side) {
            carried = blend_bones({free[*side], facing * pointing(posture[Posture::weapon(weapon)])},
                                  {chest.place(style.stow_at), chest.turn * pointing(style.stow_turn)},
                                  ease_between(0, 1, stowed));
            if (weapon < std::ssize(creature_->weapons) && cue_.body.grounded()) {
                const Weapon& kind = creature_->weapons[weapon];
                carried = off_the_floor(carried, std::max(kind.to_m, 0.01f), place_.root.y - sag_m_ + kind.radius_m);
            }
        } else if (style.holder == BoneName::head) {
            carried.position = carried.place(-style.head_at);
        }
        Bone& bone = skeleton_[weapon_bone(weapon)];
        bone = eased_weapon(weapon, blend_bones(carried, ruled[weapon].bone, ruled[weapon].share), ruled[weapon],
                            elapsed_s);
        if (style.holder == BoneName::head) skeleton_[BoneName::head] = {bone.place(style.head_at), bone.turn};
        if (!side) continue;

        const float reach_m = physique.arm_m() * 0.99f;
        hands[*side] = glm::mix(hold_on(bone, 0, reach_m * 0.35f, shoulder(*side), reach_m), free[*side],
                                ease_between(0, 0.7f, stowed));
        must_reach[*side] = stowed < 0.01f;
        const Side other = *side == left_side ? right_side : left_side;
        hands[other] =
            glm::mix(hands[other], hold_on(bone, style.other_hand_m, reach_m * 0.6f, shoulder(other), reach_m),
                     saturate(posture[Posture::both_hands][weapon]) * (1 - stowed));
    }
    if (physique.four_legged()) return;
    for (const Side side : left_and_right) pose_arm(skeleton_, side, hands[side], must_reach[side], physique);
}

}  // namespace tidefold
