#include "tidefold/view/air/atmosphere.hpp"

#include <algorithm>

#include "tidefold/geometry/look_change.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/flat_layers.hpp"

namespace tidefold {
namespace {

float metres_outside(const Placed<LookVolume>& volume, const Vec3& point) {
    const Vec3 half = volume.what.size / 2.0f;
    const Vec3 centre(0, half.y, 0);
    const Vec3 local = transform_point(glm::inverse(volume.transform), point);
    return glm::length(Mat3(volume.transform) * (local - glm::clamp(local, centre - half, centre + half)));
}

}  // namespace

template <typename What>
void Atmosphere::Eased<What>::advance(std::span<const ActorState> actors, float elapsed_s) {
    on =
        move_towards(on, placed.showing.is_switched_on(actors) ? 1 : 0, std::min(elapsed_s / placed.what.ease_s, 1.0f));
}

template <typename What>
float Atmosphere::Eased<What>::share(float fold_amount) const {
    return glm::smoothstep(0.0f, 1.0f, on) * presence_share(placed.showing.presence, fold_amount);
}

Atmosphere::Atmosphere(const Dressing& dressing) {
    for (Placed<LookVolume>& volume : dressing.all<LookVolume>()) volumes_.push_back({std::move(volume)});
    std::ranges::stable_sort(volumes_, {}, [](const auto& volume) { return volume.placed.what.priority; });
}

void Atmosphere::advance(std::span<const ActorState> actors, float elapsed_s) {
    for (auto& volume : volumes_) volume.advance(actors, elapsed_s);
}

Looks Atmosphere::looks_at(const Looks& base, const Vec3& point, float fold_amount) const {
    Looks looks = base;
    for (const auto& volume : volumes_) {
        const LookVolume& what = volume.placed.what;
        const float within = 1 - glm::smoothstep(0.0f, what.fade_m, metres_outside(volume.placed, point));
        const float share = within * volume.share(fold_amount);
        if (share > 0) looks = what.change->applied_to(looks, share);
    }
    return looks;
}

}  // namespace tidefold
