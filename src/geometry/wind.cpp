#include "tidefold/geometry/wind.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/gradient_noise.hpp"
#include "tidefold/core/noise.hpp"
#include "tidefold/core/spring.hpp"

namespace tidefold {
namespace {

constexpr std::uint32_t eddy_seed = 1;
constexpr std::uint32_t gust_seed = 2;

/// Each gust starts late by a time of its own, so that they keep no beat.
float lateness_s(const Gusts& gusts, int number) {
    return 0.5f * (gusts.every_s - gusts.lasts_s) * cell_noise({number, 0}, gust_seed);
}

}  // namespace

void Gusts::describe(Fields& fields) {
    fields.number("strength", strength, {0, 3}, "Multiplies what a gust adds to the breeze; 0 for no gusts.");
    fields.number("speed", speed, {2, 30}, "How fast a gust crosses the scene, in m/s.");
    fields.number("every_s", every_s, {2, 600}, "The usual time from one gust to the next.");
    fields.number("lasts_s", lasts_s, {1, 60}, "How long a gust takes to pass.");
    if (lasts_s > every_s) fields.reject("lasts_s", "a gust ends before the next begins; lower it, or raise every_s");
}

void Wind::describe(Fields& fields) {
    fields.vector("towards", towards, {-100, 100}, "The way that it blows, as [x, z].");
    if (const float length = glm::length(towards); length > 1e-3f) {
        towards /= length;
    } else {
        fields.reject("towards", "it points nowhere; give a direction, and strength = 0 for a calm");
    }
    fields.number("strength", strength, {0, 4}, "Multiplies all that the wind does; 0 is a dead calm.");
    fields.number("speed", speed, {0, 20}, "Of the air between gusts, in m/s.");
    fields.number("horizontal_m", horizontal_m, {0, 2}, "How far it carries a tip along itself.");
    fields.number("vertical_m", vertical_m, {0, 2}, "How far it lifts a tip.");
    fields.number("eddy_m", eddy_m, {0.25f, 100}, "The size of the patches that move together.");
    fields.number("bias", bias, {0, 1}, "Taken from the noise; at 0.5, things swing evenly about their rest.");
    fields.group("gusts", [this](Fields& inner) { gusts.describe(inner); }, "Fronts that cross the scene.");
}

float Wind::eddy(const Vec3& place, float time_s) const {
    return gradient_noise((Vec2(place.x, place.z) - towards * (speed * time_s)) / eddy_m, eddy_seed) - bias;
}

float Wind::gust_phase(const Vec3& place, float time_s) const {
    return (time_s - glm::dot(place, heading()) / gusts.speed) / gusts.every_s;
}

float Wind::gust_arrival_s(int number, const Vec3& place) const {
    return (static_cast<float>(number) - gust_phase(place, 0)) * gusts.every_s + lateness_s(gusts, number);
}

float Wind::gust(const Vec3& place, float time_s) const {
    const float phase = gust_phase(place, time_s);
    const auto number = static_cast<int>(std::floor(phase));
    const float through = (glm::fract(phase) * gusts.every_s - lateness_s(gusts, number)) / gusts.lasts_s;
    const float height = 0.7f + 0.3f * cell_noise({number, 1}, gust_seed);
    return height * ease_between(0, 0.2f, through) * ease_between(1, 0.35f, through);
}

Vec3 Wind::velocity(const Vec3& place, float time_s) const {
    const float breeze = speed * (0.5f + bias + eddy(place, time_s));
    const float added = std::max(gusts.speed - speed, 0.0f) * gusts.strength * gust(place, time_s);
    return heading() * (strength * (breeze + added));
}

void Draught::describe(Fields& fields) {
    fields.vector("size", size, {0.1f, 2000}, "Of the box, which stands on its place.");
    fields.require("size");
    fields.number("strength", strength, {0, 4}, "Multiplies the wind inside; 0 shelters it wholly.");
    fields.angle("turn", turn, {-180, 180}, "Turns the wind inside to the left.");
    fields.number("fade_m", fade_m, {0.01f, 100}, "How far outside the box it dies away.");
}

}  // namespace tidefold
