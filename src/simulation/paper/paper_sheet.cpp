#include "tidefold/simulation/paper/paper_sheet.hpp"

#include <algorithm>

#include "tidefold/core/random.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float corner_hz = 3.5f;
constexpr float corner_damping = 0.22f;
constexpr float resting_curl = radians(20);
constexpr float plucked_curl = radians(55);
/// A wall further behind a poster than this is no longer the one that it slips along.
constexpr float wall_within_m = 0.7f;

}  // namespace

PaperSheet::PaperSheet(const SheetPose& home, bool pasted, std::uint64_t seed)
    : home_(home), pasted_(pasted), pose_(home) {
    Random random(seed);
    rhythm_ = random.unit();
    swing_yaw_ = random.spread(0.8f);
    swing_yaw_ += random.chance(0.5f) ? pi / 2 : -pi / 2;
    spin_ = random.spread(2.2f);
    put_back();
}

void PaperSheet::put_back() {
    pose_ = home_;
    velocity_ = Vec3(0);
    curls_.fill({resting_curl, 0});
    enter(Stage::lying);
}

void PaperSheet::enter(Stage stage) {
    stage_ = stage;
    stage_s_ = 0;
    freed_axes_ = pose_.axes;
}

void PaperSheet::tear(const Vec3& downwind) {
    // In a wind square to its wall, a poster hinges on its top.
    const Vec2 along((downwind + world_up * 0.1f) * home_.axes);
    const int axis = std::abs(along.x) > std::abs(along.y) ? 0 : 1;
    to_hinge_ = home_.axes[axis] * std::copysign(SheetPose::half_size[axis], along[axis]);
    swing_ = rotation(swing_yaw_) * normalize_or(horizontal(downwind), {1, 0, 0});
    enter(Stage::peeling);
}

/// The air catches a corner and lets it go, and the spring does the rest.
void PaperSheet::flutter(const Weather& weather) {
    const SpringStep spring(corner_hz, corner_damping, weather.elapsed_s);
    for (std::size_t corner = 0; corner < curls_.size(); ++corner) {
        const float own = glm::fract(rhythm_ * (corner == 0 ? 1.0f : 7.3f));
        const bool caught = glm::fract(weather.time_s * (0.9f + 0.8f * own) + 9 * own) < 0.55f;
        curls_[corner].follow(resting_curl + (caught ? plucked_curl * weather.stir : 0), spring);
    }
}

SheetPose PaperSheet::peeled() const {
    const Mat3 turn = turn_about(glm::normalize(glm::cross(home_.axes[2], to_hinge_)),
                                 peel_angle * square(saturate(stage_s_ / peel_s)));
    return {home_.centre + to_hinge_ - turn * to_hinge_, turn * home_.axes};
}

/// How far it goes meanwhile, in closed form.
Vec3 PaperSheet::chase(const Vec3& air, float elapsed_s) {
    const Vec3 closed = (air - velocity_) * (1 - exponential(-elapsed_s / chase_s));
    velocity_ += closed;
    return air * elapsed_s - closed * chase_s;
}

SheetPose PaperSheet::slipped(const Weather& weather) {
    // A wall turns the wind along itself, and does not slow it.
    const Vec3& outward = home_.axes[2];
    const Vec3 along = normalize_or(weather.air - outward * glm::dot(weather.air, outward), home_.axes[1]);
    const float wobble = 0.35f * sine(2 * pi * stage_s_ * (1.2f + rhythm_)) * ramp(0, 0.3f, stage_s_);
    return {pose_.centre + chase(along * glm::length(weather.air), weather.elapsed_s),
            turn_about(outward, wobble + 0.5f * spin_ * stage_s_) * freed_axes_};
}

SheetPose PaperSheet::flown(const Weather& weather) {
    const float swung = sine(2 * pi * stage_s_ / rock_s);
    const float swung_before = sine(2 * pi * (stage_s_ - weather.elapsed_s) / rock_s);
    // Like a pendulum's bob, it tips its outer edge up at each end of a swing.
    const Mat3 bank = turn_about(glm::cross(swing_, world_up), bank_angle * swung);
    return {pose_.centre + chase(weather.air, weather.elapsed_s) + swing_ * (rock_m * (swung - swung_before)),
            bank * rotation(spin_ * stage_s_) * freed_axes_};
}

void PaperSheet::step(const Weather& weather, const Surroundings& surroundings) {
    if (stage_ == Stage::gone) return;
    flutter(weather);
    if (stage_ == Stage::lying) return;

    stage_s_ += weather.elapsed_s;
    const SheetPose wanted =
        stage_ == Stage::peeling ? peeled() : (stage_ == Stage::slipping ? slipped(weather) : flown(weather));
    const std::optional<SheetPose> moved = move_sheet(pose_, wanted, surroundings);
    if (!moved) return vanish();
    const Vec3 pushed = normalize_or(moved->centre - wanted.centre, Vec3(0));
    velocity_ -= pushed * std::min(glm::dot(velocity_, pushed), 0.0f);
    pose_ = *moved;

    if (stage_ == Stage::peeling && stage_s_ >= peel_s) {
        enter(pasted_ ? Stage::slipping : Stage::flying);
    } else if (stage_ == Stage::slipping && !cast_ray(surroundings, pose_.centre, home_.axes[2] * -wall_within_m)) {
        enter(Stage::flying);
    }
}

}  // namespace tidefold
