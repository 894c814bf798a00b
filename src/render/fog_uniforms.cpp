#include "tidefold/render/fog_uniforms.hpp"

#include <algorithm>

#include "tidefold/render/fog_frame.hpp"

namespace tidefold {
namespace {

/// Banks and rooms fade away between these distances.
constexpr float whole_within_m = 55;
constexpr float gone_past_m = 80;
constexpr float handover_m = 3;
/// More is seen ahead than behind.
constexpr float lead_m = 8;
/// The flat look sees the fog that lies within this of its focus, before and behind.
constexpr float mist_reach_m = 10;
constexpr float widest_halo_m = 3.5f;
constexpr float faintest_halo = 0.02f;

const FogFrame& fog_of(const RenderFrame& frame) {
    static const FogFrame none;
    return frame.ambience.fog != nullptr ? *frame.ambience.fog : none;
}

template <typename Thing>
struct Chosen {
    const Thing* thing;
    float away_m;
    float share = 1;
};

/// The nearest few that are in view. A share reaches 0 before its thing gives up its place, so nothing pops.
template <typename Thing>
std::vector<Chosen<Thing>> choose_drawn(const std::vector<Thing>& things, const Projection& camera) {
    const Vec3 point = camera.focus + camera.axes[2] * std::min(camera.near_m + lead_m, 0.0f);
    std::vector<Chosen<Thing>> chosen;
    for (const Thing& thing : things) {
        // The way to its centre tells apart those that all hold the point.
        const float away_m =
            metres_outside(thing.to_world, point) + 0.2f * glm::distance(Vec3(thing.to_world[3]), point);
        chosen.push_back({&thing, away_m, ramp(gone_past_m, whole_within_m, metres_outside(thing.to_world, point))});
    }
    std::ranges::stable_sort(chosen, {}, &Chosen<Thing>::away_m);
    if (chosen.size() > FogFrame::most_drawn) {
        const float next_m = chosen[FogFrame::most_drawn].away_m;
        chosen.resize(FogFrame::most_drawn);
        for (Chosen<Thing>& one : chosen) one.share *= saturate((next_m - one.away_m) / handover_m);
    }
    std::erase_if(chosen, [](const Chosen<Thing>& one) { return one.share == 0; });
    return chosen;
}

/// From a point in view space to the thing's own, times `scale`.
glsl::RowUniforms rows_into(const Mat4& to_world, const Projection& camera, const Vec3& scale = Vec3(1)) {
    const Mat4 rows = glm::transpose(glm::inverse(to_world) * make_transform(camera.focus, camera.axes));
    return {rows[0] * scale.x, rows[1] * scale.y, rows[2] * scale.z};
}

glsl::BankUniforms bank_uniforms(const FogFrame& fog, const Projection& camera) {
    glsl::BankUniforms uniforms{};
    int slot = 0;
    for (const auto& [bank, away_m, share] : choose_drawn(fog.banks, camera)) {
        const Mat4 to_view = glm::inverse(make_transform(camera.focus, camera.axes)) * bank->to_world;
        if (!camera.orthographic() && !camera.may_see(Bounds{Vec3(-1), Vec3(1)}.transformed(to_view))) continue;
        uniforms.rows[slot] = rows_into(bank->to_world, camera);
        uniforms.densities[slot++] = bank->per_m * share;
    }
    return uniforms;
}

glsl::RoomUniforms room_uniforms(const FogFrame& fog, const Projection& camera) {
    glsl::RoomUniforms uniforms{};
    int slot = 0;
    for (const auto& [room, away_m, share] : choose_drawn(fog.rooms, camera)) {
        const Mat3 axes(room->to_world);
        const Vec3 fades = Vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) / room->fade_m;
        uniforms.rows[slot] = rows_into(room->to_world, camera, fades);
        uniforms.reaches[slot] = {fades, 0};
        uniforms.dimmings[slot++] = (1 - room->daylight) * share;
    }
    return uniforms;
}

glsl::MistUniforms mist_uniforms(const FogFrame& fog, const Looks& looks, const Projection& camera) {
    const GroundFog& ground = looks.deep.fog;
    const Mat3 waves = drift_waves();
    glsl::MistUniforms uniforms{.ground = {Vec2(1, camera.focus.y - ground.level_m) / ground.thickness_m,
                                           2 * mist_reach_m * ground.per_m, looks.flat.mist},
                                .ellipses = {},
                                .thicknesses = {},
                                .phase = {glm::fract((camera.focus - fog.drift_m) * waves), ground.patchiness},
                                .across = {camera.axes[0] * waves, 0},
                                .up = {camera.axes[1] * waves, 0}};
    int slot = 0;
    for (const auto& [bank, away_m, share] : choose_drawn(fog.banks, camera)) {
        const Vec3 centre = camera.to_view(Vec3(bank->to_world[3]));
        const Mat3 rows = glm::transpose(Mat3(bank->to_world)) * camera.axes;
        const Vec3 radii(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2]));
        const float crossed_m =
            std::min(centre.z + radii.z, mist_reach_m) - std::max(centre.z - radii.z, -mist_reach_m);
        uniforms.ellipses[slot] = {Vec2(centre), 1.0f / Vec2(radii)};
        uniforms.thicknesses[slot++] = bank->per_m * share * std::max(crossed_m, 0.0f) * 2 / 3;
    }
    return uniforms;
}

}  // namespace

void set_fog_uniforms(glsl::FrameUniforms& uniforms, const RenderFrame& frame, const Projection& camera) {
    const FogFrame& fog = fog_of(frame);
    const DeepLook& look = frame.looks->deep;
    const GroundFog& ground = look.fog;
    const Mat3 waves = drift_waves();
    const Vec3 phase = glm::fract((camera.focus - fog.drift_m) * waves);
    const auto wave = [&](int index) { return Vec4(waves[index] * camera.axes, phase[index]); };
    uniforms.vapour = {.height = Vec4(world_up * camera.axes, camera.focus.y - ground.level_m) / ground.thickness_m,
                       .amounts = {ground.per_m, ground.patchiness, ground.sunlit, look.shafts},
                       .to_sun = {-sun_axes(look)[2] * camera.axes, 0},
                       .waves = {wave(0), wave(1), wave(2)}};
    uniforms.banks = bank_uniforms(fog, camera);
    uniforms.rooms = room_uniforms(fog, camera);
    uniforms.mist = mist_uniforms(fog, *frame.looks, camera);
}

std::vector<Lamp> lamp_halos(const RenderFrame& frame, const Projection& camera) {
    const GroundFog& ground = frame.looks->deep.fog;
    std::vector<Lamp> halos;
    if (frame.drain >= 1) return halos;
    for (Lamp lamp : frame.lamps) {
        const float share = ramp(gone_past_m, whole_within_m, glm::distance(lamp.position, camera.focus));
        if (share == 0) continue;
        lamp.colour *= fog_of(frame).density_at(ground, lamp.position) * ground.lamplit * share * (1 - frame.drain);
        const float brightest = std::max({lamp.colour.r, lamp.colour.g, lamp.colour.b});
        if (brightest <= faintest_halo) continue;
        lamp.colour *= 1 - faintest_halo / brightest;
        lamp.range_m = std::min(lamp.range_m, lamp.outer_angle < pi ? 2 * widest_halo_m : widest_halo_m);
        halos.push_back(lamp);
    }
    return halos;
}

}  // namespace tidefold
