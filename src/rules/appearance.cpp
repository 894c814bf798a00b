#include "tidefold/rules/appearance.hpp"

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr float lever_swing = radians(38);  // either side of upright
constexpr float plate_sink_m = 0.05f;
constexpr float switch_s = 0.2f;
constexpr float taken_s = 0.3f;

}  // namespace

Mat4 moved_about(const Vec3& home, const SolidPose& pose) {
    return make_transform(pose.position, rotation(pose.yaw)) * make_transform(-home);
}

SolidPose blended(const SolidPose& from, const SolidPose& to, float blend) {
    return {glm::mix(from.position, to.position, blend), from.yaw + wrap_angle(to.yaw - from.yaw) * blend};
}

std::vector<PosedPart> pose_parts(const Level& level, const World& previous, const World& current, float blend) {
    const float ticks = glm::mix(static_cast<float>(previous.tick), static_cast<float>(current.tick), blend);
    const float time_s = ticks * tick_s;
    std::vector<PosedPart> posed;
    for (std::size_t index = 0; index < level.actors.size(); ++index) {
        const Actor& actor = level.actors[index];
        const ActorState& state = current.actors[index];
        const float since_s = (ticks - static_cast<float>(state.changed_tick)) * tick_s;
        const float change = glm::smoothstep(0.0f, switch_s, since_s);
        const float on = state.on ? change : 1 - change;
        const int end = actor.first_part + actor.part_count;
        const auto pose_all = [&](const SolidPose& pose, float visibility = 1) {
            const Mat4 motion = moved_about(actor.home, pose);
            for (int part = actor.first_part; part < end; ++part) {
                posed.push_back({part, motion * level.model.parts[part].transform, visibility});
            }
        };

        if (actor.kind == ActorKind::crate) {
            const bool sent_home = since_s <= 0;
            pose_all(blended(previous.actors[index].pose, state.pose, sent_home ? 1 : blend), state.on ? change : 0);
        } else if (actor.moves()) {
            pose_all(blended(previous.actors[index].pose, state.pose, blend));
        } else if (actor.kind == ActorKind::pickup) {
            const float taken = state.on ? saturate(since_s / taken_s) : 0;
            const float phase = time_s * 2.4f + (actor.home.x + actor.home.z) * 0.7f;
            pose_all({actor.home + world_up * (0.07f * sine(phase) + taken * 0.9f), phase + taken * 9}, 1 - taken);
        } else if (actor.kind == ActorKind::breakable) {
            pose_all({actor.home}, state.on ? 0 : change);
        } else if (actor.kind == ActorKind::plate) {
            pose_all({actor.home - world_up * (plate_sink_m * on)});
        } else if (actor.kind == ActorKind::lever && actor.part_count > 0) {
            const Mat4 swing = make_transform(Vec3(0), rotation(0, 0, lever_swing * (1 - 2 * on)));
            posed.push_back({end - 1, level.model.parts[end - 1].transform * swing});
        }
    }
    return posed;
}

std::string_view current_hint(const Level& level, const World& world) {
    if (world.dying_ticks > 0) return {};
    const Vec3 middle = hero_bounds(level, world).centre();
    for (const Hint& hint : level.hints) {
        if (hint.until >= 0 && world.actors[hint.until].on) continue;
        if (exists_in(hint.presence, world.hero.fold) && hint.area.contains(middle)) return hint.text;
    }
    return {};
}

int total_coins(const Level& level) {
    int coins = 0;
    for (const Actor& actor : level.actors) coins += actor.coins;
    return coins;
}

}  // namespace tidefold
