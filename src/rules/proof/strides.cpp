#include "tidefold/rules/proof/strides.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

/// Flat, both ways along the lane.
std::vector<Vec3> ways_from(const Body& hero, bool diagonals) {
    if (hero.fold.flat) return {hero.fold.lane(), -hero.fold.lane()};
    std::vector<Vec3> ways{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    if (diagonals) ways.insert(ways.end(), {{1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1}});
    return ways;
}

}  // namespace

std::vector<Manoeuvre> strides_from(const World& world, const Situation& situation, const Survey& survey,
                                    const std::optional<Vec3>& end) {
    const Frame frame = situation.solid == on_fixed_ground ? Frame{} : world.solids[situation.solid].pose.frame();
    const Vec3 feet = frame.point_in(world.hero.feet);
    const Vec3 middle = horizontal((glm::floor(feet / place_width_m) + 0.5f) * place_width_m) + world_up * feet.y;
    std::vector<Manoeuvre> strides;
    // Against the clock, a corner must be cut.
    for (const Vec3& way : ways_from(world.hero, situation.settling)) {
        // While something far off is on the move, only hurrying to it can lead where waiting would not.
        const bool idle =
            situation.settling && situation.phase == 0 && glm::dot(way, situation.lure - world.hero.feet) < 1;
        if (idle) continue;
        Vec3 to = middle + frame.vector_in(way) * place_width_m;
        for (const float rise_m : {0.0f, place_height_m, -place_height_m}) {
            const Foothold* foothold = survey.footholds.at(place_key(to + world_up * rise_m, situation.solid));
            if (foothold == nullptr) continue;
            to = foothold->feet;
            break;
        }
        strides.push_back({.to = to, .solid = situation.solid});
    }
    if (end && glm::distance(*end, world.hero.feet) < 1.5f * place_width_m) strides.push_back({.to = *end});
    if (lever_in_reach(survey.level, world) != nullptr) strides.push_back({.kind = Manoeuvre::Kind::use});
    if (situation.is_timed()) strides.push_back({.kind = Manoeuvre::Kind::wait});
    return strides;
}

std::vector<Manoeuvre> folds_in(const Level& level) {
    std::vector<Manoeuvre> folds{{.kind = Manoeuvre::Kind::fold}};
    if (!level.has_zones()) folds.push_back({.kind = Manoeuvre::Kind::fold, .view_yaw = pi / 2});
    return folds;
}

std::vector<Manoeuvre> blind_leaps(const Body& hero, bool may_fold) {
    constexpr float far_m = 14;
    std::vector<Manoeuvre> leaps;
    for (const Vec3& way : ways_from(hero, true)) {
        // Aiming high spends the double jump, if there is one, on height.
        const Manoeuvre leap{.to = hero.feet + (glm::normalize(way) + world_up) * far_m,
                             .take_off = Manoeuvre::TakeOff::in_good_time};
        leaps.push_back(leap);
        if (may_fold) leaps.emplace_back(leap).fold_ticks = {16};
    }
    return leaps;
}

}  // namespace tidefold
