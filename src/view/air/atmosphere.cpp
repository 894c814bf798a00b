#include "tidefold/view/air/atmosphere.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/look_change.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/world.hpp"
#include "tidefold/view/flat_layers.hpp"

namespace tidefold {
namespace {

/// Fog lies low, where the wind is slower.
constexpr float drift_share = 0.6f;

/// From a cube that reaches 1 each way.
Mat4 box_of(const Placed<LookVolume>& volume) {
    const Vec3 half = volume.what.size / 2.0f;
    return volume.transform * make_transform({0, half.y, 0}, Mat3(1), half);
}

bool fights_from(const Enemy& enemy, int phase) {
    const bool roused = enemy.mind.mood == Mood::fighting || enemy.mind.mood == Mood::searching;
    return roused && enemy.fighter.alive() && enemy.mind.phase >= phase;
}

}  // namespace

template <typename What>
Atmosphere::Eased<What>::Eased(Placed<What> thing, const Level& level) : placed(std::move(thing)) {
    if (placed.what.onset.phase == 0) return;
    const int actor = std::exchange(placed.showing.when, -1);
    enemy = static_cast<int>(std::ranges::find(level.enemies, actor, &EnemyPost::actor) - level.enemies.begin());
}

template <typename What>
void Atmosphere::Eased<What>::advance(const World& world, float elapsed_s) {
    const Onset& onset = placed.what.onset;
    const bool wanted = placed.showing.is_switched_on(world.actors) &&
                        (enemy < 0 || (!world.peaceful && fights_from(world.enemies[enemy], onset.phase)));
    on = move_towards(on, wanted ? 1 : 0, std::min(elapsed_s / onset.ease_s, 1.0f));
}

template <typename What>
float Atmosphere::Eased<What>::share(float fold_amount) const {
    return glm::smoothstep(0.0f, 1.0f, on) * presence_share(placed.showing.presence, fold_amount);
}

Atmosphere::Atmosphere(const Level& level) {
    const Dressing& dressing = *level.dressing;
    drift_ = dressing.wind.heading() * (dressing.wind.speed * dressing.wind.strength * drift_share);
    for (Placed<FogBank>& bank : dressing.all<FogBank>()) banks_.emplace_back(std::move(bank), level);
    for (Placed<LookVolume>& volume : dressing.all<LookVolume>()) volumes_.emplace_back(std::move(volume), level);
    std::ranges::stable_sort(volumes_, {}, [](const auto& volume) { return volume.placed.what.priority; });
}

void Atmosphere::advance(const World& world, float elapsed_s) {
    for (auto& volume : volumes_) volume.advance(world, elapsed_s);
    for (auto& bank : banks_) bank.advance(world, elapsed_s);
}

Looks Atmosphere::looks_at(const Looks& base, const Vec3& point, float fold_amount) const {
    Looks looks = base;
    for (const auto& volume : volumes_) {
        const LookVolume& what = volume.placed.what;
        const float within = 1 - glm::smoothstep(0.0f, what.fade_m, metres_outside(box_of(volume.placed), point));
        const float share = within * volume.share(fold_amount);
        if (share > 0) looks = what.change->applied_to(looks, share);
    }
    return looks;
}

FogFrame Atmosphere::fog(float time_s, float fold_amount) const {
    FogFrame frame{.drift_m = drift_ * time_s};
    for (const auto& bank : banks_) {
        const float per_m = bank.placed.what.per_m * bank.share(fold_amount);
        const Mat4 egg = make_transform(Vec3(0), Mat3(1), bank.placed.what.size / 2.0f);
        if (per_m > 0) frame.banks.push_back({bank.placed.transform * egg, per_m});
    }
    for (const auto& volume : volumes_) {
        const LookVolume& what = volume.placed.what;
        const float daylight = glm::mix(1.0f, what.daylight, volume.share(fold_amount));
        if (what.daylight < 1 && daylight < 1) {
            frame.rooms.push_back({box_of(volume.placed), what.daylight_fade_m, daylight});
        }
    }
    return frame;
}

}  // namespace tidefold
