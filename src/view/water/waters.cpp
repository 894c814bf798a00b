#include "tidefold/view/water/waters.hpp"

#include <algorithm>
#include <utility>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/stage.hpp"

namespace tidefold {
namespace {

/// Nothing further than this from the Ferrier is followed.
constexpr float followed_m = 30;
constexpr float step_length_m = 1.1f;
constexpr float wake_length_m = 0.4f;
/// Water deeper than this is waded through, and not only trodden in.
constexpr float wading_m = 0.15f;
constexpr float standing_ring_s = 1.1f;
/// Whoever is in water has left it once this far over it, so that bobbing at its top is one splash.
constexpr float left_m = 0.1f;
/// A hazard stops a body short of the water: one that dies this near it has fallen in.
constexpr float fallen_in_m = 0.9f;
constexpr float fallen_in_speed = 12;
constexpr float spout_ring_s = 0.4f;
constexpr float drying_s = 40;

template <typename What>
void follow_part(Shown<What>& shown, const Model& model, std::span<const PartPose> poses, float fold_amount) {
    const What& what = *shown.what;
    if (what.part < 0) return;
    const Part& part = model.parts[what.part];
    shown.visibility = presence_share(part.presence, fold_amount);
    const auto pose = std::ranges::find(poses, what.part, &PartPose::part);
    if (pose == poses.end()) return;
    shown.transform = pose->transform * glm::inverse(part.transform) * what.transform;
    shown.visibility *= pose->visibility;
}

/// The hazard that a pool is, or that rides what it is; or -1.
int hazard_of(const Pool& pool, const Level& level) {
    for (const int hazard : level.actors_of(ActorKind::hazard)) {
        const Actor& owner = level.actors[level.actors[hazard].rides < 0 ? hazard : level.actors[hazard].rides];
        if (pool.part >= owner.first_part && pool.part < owner.first_part + owner.part_count) return hazard;
    }
    return -1;
}

}  // namespace

Waters::Waters(const Level& level) : level_(level) {
    for (const Pool& pool : level.model.pools) {
        frame_.pools.push_back({&pool, pool.transform});
        hazards_.push_back(hazard_of(pool, level));
    }
    for (const Spout& spout : level.model.spouts) frame_.spouts.push_back({&spout, spout.transform});
    for (Placed<Rain>& rain : level.dressing->all<Rain>()) clouds_.push_back({std::move(rain)});
}

void Waters::update(const Snapshot& shown, const World& world, std::span<const Shard> shards, bool cut) {
    const double before_s = std::exchange(now_s_, (shown.tick - 1 + double{shown.blend}) * tick_s);
    const float elapsed_s = cut ? infinity : std::max(static_cast<float>(now_s_ - before_s), 0.0f);
    cues_.clear();
    for (Ripple& ripple : frame_.ripples) ripple.age_s += elapsed_s;
    std::erase_if(frame_.ripples, [](const Ripple& ripple) { return ripple.age_s >= ripple.life_s(); });
    follow_rain(world, elapsed_s);
    for (std::size_t pool = 0; pool < hazards_.size(); ++pool) {
        frame_.pools[pool].live = hazards_[pool] < 0 || world.actors[hazards_[pool]].on;
    }

    const Wind& wind = level_.dressing->wind;
    const Vec3 air = wind.velocity(shown.hero.feet, static_cast<float>(now_s_));
    frame_.wind = {air.x, air.z};
    frame_.blown_m = cut ? Vec2(0) : frame_.blown_m + frame_.wind * elapsed_s;

    waders_.resize(shown.fighters.size());
    for (FighterId id = 0; id < std::ssize(shown.fighters); ++id) {
        const Body& body = shown.fighters[id].body;
        const bool dying = id == the_ferrier && world.dying_ticks > 0;
        const bool near = length_squared(body.feet - shown.hero.feet) < square(followed_m);
        if (cut || !near || (id != the_ferrier && !fighter_of(world, id).alive())) {
            waders_[id] = {.feet = body.feet, .wet = !near || frame_.top_at(body.feet).has_value(), .dying = dying};
        } else if (elapsed_s > 0) {
            follow(id, body, dying, elapsed_s);
        }
    }
    if (cut) return;
    follow_shards(shards, elapsed_s);
    follow_spouts(shown.hero.feet, before_s);
}

void Waters::follow(FighterId id, const Body& body, bool dying, float elapsed_s) {
    Wader& wader = waders_[id];
    const Vec3 moved = body.feet - std::exchange(wader.feet, body.feet);
    const bool has_died = dying && !wader.dying;
    wader.dying = dying;
    const bool falls_in = dying && !body.grounded();
    std::optional<float> top_m = frame_.top_at(body.feet, falls_in ? fallen_in_m : (wader.wet ? left_m : 0));
    // A fast fall can pass through thin water between two frames.
    if (!top_m && !wader.wet && moved.y < 0) top_m = frame_.top_at(body.feet - world_up * moved.y, -moved.y);
    const bool entered = top_m && !wader.wet;
    wader.wet = top_m.has_value();

    const Vec3 place{body.feet.x, top_m.value_or(body.feet.y), body.feet.z};
    if (entered) {
        const float speed = has_died ? fallen_in_speed : std::max(-moved.y / elapsed_s, 0.0f);
        cues_.push_back({.occasion = Occasion::splashed, .who = id, .amount = speed, .point = place});
        ring(place, std::min(0.6f + 0.1f * speed, 2.0f));
    }
    if (!body.grounded()) return;

    const float walked_m = glm::length(horizontal(moved));
    const float sunk_m = place.y - body.feet.y;
    wader.step_m += walked_m;
    wader.wake_m += sunk_m > wading_m ? walked_m : 0;
    wader.ring_s += top_m ? elapsed_s : 0;
    if (wader.step_m > step_length_m) {
        // On dry ground too: only the renderer knows where the puddles are.
        const Vec3 ahead = horizontal(moved) / walked_m;
        wader.side = -wader.side;
        const Vec3 foot = place + ahead * 0.3f + glm::cross(ahead, world_up) * (0.12f * wader.side);
        ring(foot, top_m ? 0.8f : 0.45f);
        if (top_m) {
            cues_.push_back({.occasion = Occasion::waded,
                             .who = id,
                             .amount = walked_m / elapsed_s,
                             .point = foot,
                             .direction = ahead});
        }
        wader.step_m = wader.wake_m = wader.ring_s = 0;
    } else if (wader.wake_m > wake_length_m || wader.ring_s > standing_ring_s) {
        ring(place, 0.55f);
        wader.wake_m = wader.ring_s = 0;
    }
}

void Waters::follow_shards(std::span<const Shard> shards, float elapsed_s) {
    for (const Shard& shard : shards) {
        if (shard.settled || shard.rise >= 0) continue;
        Vec3 centre = shard.centre();
        const std::optional<float> top_m = frame_.top_at(centre);
        if (!top_m || centre.y - shard.rise * elapsed_s <= *top_m) continue;
        centre.y = *top_m;
        ring(centre, 0.4f);
        cues_.push_back({.occasion = Occasion::plopped, .amount = -shard.rise, .point = centre});
    }
}

void Waters::follow_spouts(const Vec3& hero_feet, double before_s) {
    const double beat = std::floor(now_s_ / spout_ring_s);
    if (beat == std::floor(before_s / spout_ring_s)) return;
    for (const Shown<Spout>& shown : frame_.spouts) {
        const Spout& spout = *shown.what;
        const auto along = static_cast<float>(glm::fract(beat * 0.618) - 0.5);
        const Vec3 foot =
            transform_point(shown.transform, {0.7f * along * spout.width_m, -spout.fall_m, spout.throw_m});
        if (shown.visibility > 0.5f && length_squared(foot - hero_feet) < square(followed_m)) ring(foot, 0.9f);
    }
}

void Waters::follow_rain(const World& world, float elapsed_s) {
    for (Cloud& cloud : clouds_) {
        const float wanted = cloud.placed.showing.is_switched_on(world.actors) ? 1 : 0;
        const float ease_s = cloud.placed.what.ease_s;
        cloud.on = move_towards(cloud.on, wanted, std::min(elapsed_s / ease_s, 1.0f));
        cloud.soaked =
            move_towards(cloud.soaked, wanted, std::min(elapsed_s / (wanted > 0 ? 2 * ease_s : drying_s), 1.0f));
    }
}

void Waters::pose(std::span<const PartPose> poses, float fold_amount) {
    for (Shown<Pool>& pool : frame_.pools) follow_part(pool, level_.model, poses, fold_amount);
    for (Shown<Spout>& spout : frame_.spouts) follow_part(spout, level_.model, poses, fold_amount);
    frame_.showers.clear();
    for (const auto& [placed, on, soaked] : clouds_) {
        const Rain& rain = placed.what;
        const float present = presence_share(placed.showing.presence, fold_amount);
        if (present * (on + soaked) == 0) continue;
        frame_.showers.push_back(
            {placed.transform, rain.size, rain.intensity * on * present, rain.fade_m, rain.soaks * soaked * present});
    }
}

void Waters::ring(const Vec3& centre, float strength) {
    constexpr float weaker = 0.55f;
    constexpr float later_s = 0.28f;
    add({centre, strength});
    for (int echo = 1; strength - weaker * static_cast<float>(echo) > 0.4f; ++echo) {
        add({centre, strength - weaker * static_cast<float>(echo), -later_s * static_cast<float>(echo)});
    }
}

void Waters::add(const Ripple& ripple) {
    if (frame_.ripples.size() == most_ripples) frame_.ripples.erase(frame_.ripples.begin());
    frame_.ripples.push_back(ripple);
}

}  // namespace tidefold
