// The wind is a function of place and time alone, so everything that it moves agrees without sharing any state.
// shaders/wind.glsl computes the same eddies and gusts.
#pragma once

#include <cstdint>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// Straight fronts that cross the scene along the wind, one after another.
struct Gusts {
    float strength = 1;  // 0 for none
    float speed = 8;     // of a front, and of the air in it, in metres a second
    float every_s = 8;
    float lasts_s = 3;

    void describe(Fields& fields);
};

/// A level's `[wind]`. The defaults are a light breeze. Its functions take a place in the world and the scene's time.
struct Wind {
    Vec2 towards{-0.96f, 0.28f};  // along the world's x and z, of length 1
    float strength = 1;           // multiplies all that it does; 0 is a dead calm
    float speed = 1.6f;           // between gusts, in metres a second: eddies drift at this
    float horizontal_m = 0.4f;    // how far a tip is carried by noise of 1
    float vertical_m = 0.1f;
    float eddy_m = 2.2f;
    float bias = 0.2f;  // taken from the noise, so that things swing back past their rest
    Gusts gusts;

    void describe(Fields& fields);

    [[nodiscard]] Vec3 heading() const { return {towards.x, 0, towards.y}; }
    /// The scrolled gradient noise, less the bias.
    [[nodiscard]] float eddy(const Vec3& place, float time_s) const;
    /// Counts up by one with each gust that crosses the place. Each gust lies between two whole numbers.
    [[nodiscard]] float gust_phase(const Vec3& place, float time_s) const;
    /// When the front of the gust that follows a whole phase of `number` reaches the place.
    [[nodiscard]] float gust_arrival_s(int number, const Vec3& place) const;
    /// 0 between gusts, and up to 1 at the height of one, whatever their strength.
    [[nodiscard]] float gust(const Vec3& place, float time_s) const;
    /// Of the air, in metres a second. It is level.
    [[nodiscard]] Vec3 velocity(const Vec3& place, float time_s) const;
};

/// A box in which the wind is weaker, stronger or turned: a room, a rooftop, a door that has been opened.
struct Draught {
    static constexpr std::string_view kind = "draught";
    static constexpr std::size_t most = 64;

    Vec3 size{4};  // it stands on its place
    float strength = 0;
    float turn = 0;  // to the left
    float fade_m = 2;

    void describe(Fields& fields);
};

}  // namespace tidefold
