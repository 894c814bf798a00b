#include "tidefold/view/title/dust.hpp"

namespace tidefold {
namespace {

constexpr float birth_plane_m = 0.9f;
/// In half heights: the motes fill an ultrawide picture, and come round again past its edges.
constexpr Vec2 spread{2.4f, 1.1f};
constexpr Vec2 speeds{0.35f, 1.3f};
constexpr Vec2 lives_s{6, 11};
constexpr float wander_speed = 0.07f;

constexpr float air_speed_per_half_width = 3;
constexpr float fastest_air = 6;
constexpr float air_calms_s = 0.7f;
constexpr float chase_s = 0.25f;
/// Air this far off is blown twice as fast, or nothing but the nearest motes would be seen to answer.
constexpr float doubling_m = 4;

constexpr float clear_air_share = 0.25f;
constexpr float half_thick_per_m = 0.025f;

float eye_ahead_m(const Viewpoint& camera) {
    return -1 / camera.convergence;
}

}  // namespace

Dust::Dust(int count, const Viewpoint& camera, std::uint64_t seed) : random_(seed) {
    for (int index = 0; index < count; ++index) {
        Mote& mote = motes_.emplace_back(born(camera));
        mote.age_s = mote.life_s * random_.unit();
        mote.position += mote.drift * mote.age_s;
    }
}

Dust::Mote Dust::born(const Viewpoint& camera) {
    const Vec2 on_screen(random_.in_box({spread, 0}));
    Mote mote{.position = camera.in_world(on_screen, eye_ahead_m(camera) + birth_plane_m)};
    // Along its own line of sight, or they would all gather towards the middle of the picture.
    const Vec3 outwards = glm::normalize(mote.position - camera.in_world(Vec2(0), eye_ahead_m(camera)));
    mote.drift = outwards * random_.between(speeds.x, speeds.y);
    mote.drift += random_.in_ball() * wander_speed;
    mote.life_s = random_.between(lives_s.x, lives_s.y);
    mote.lightness = random_.between(0.5f, 1.3f);
    mote.rank = random_.unit();
    return mote;
}

void Dust::advance(const Viewpoint& camera, Vec2 stirred, float elapsed_s) {
    air_ = Vec2(no_longer_than({air_ + stirred * air_speed_per_half_width, 0}, fastest_air));
    const Mat3 axes = camera.axes();
    const Vec3 air = axes * Vec3(air_, 0);
    air_ *= exponential(-elapsed_s / air_calms_s);
    const float chased = 1 - exponential(-elapsed_s / chase_s);

    for (Mote& mote : motes_) {
        mote.age_s += elapsed_s;
        const float from_eye_m = glm::dot(mote.position - camera.focus, axes[2]) - eye_ahead_m(camera);
        if (mote.age_s >= mote.life_s || from_eye_m < birth_plane_m / 2) {
            mote = born(camera);
            continue;
        }
        mote.blown = glm::mix(mote.blown, air * (mote.lightness * (1 + from_eye_m / doubling_m) / 2), chased);
        mote.position += (mote.drift + mote.blown) * elapsed_s;
        const Vec2 on_screen = camera.on_screen(mote.position);
        const Vec2 wrapped = glm::mod(on_screen + spread, 2.0f * spread) - spread;
        if (glm::distance(wrapped, on_screen) < 1) continue;
        mote.position = camera.in_world(wrapped, glm::dot(mote.position - camera.focus, axes[2]));
        mote.drift -= 2.0f * axes * Vec3(Vec2(mote.drift * axes) * glm::step(1.0f, glm::abs(wrapped - on_screen)), 0);
    }
}

float Dust::Mote::showing(float fog_per_m) const {
    const float share = glm::mix(clear_air_share, 1.0f, fog_per_m / (fog_per_m + half_thick_per_m));
    return ramp(0, 0.1f, share - rank);
}

}  // namespace tidefold
