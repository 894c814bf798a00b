#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "tidefold/core/math.hpp"
#include "tidefold/geometry/image.hpp"

namespace tidefold {

class Fields;

/// A picture cast on whatever lies in a box that is centred on its origin.
struct Decal {
    static constexpr std::string_view kind = "decal";
    static constexpr std::size_t most = 2048;

    enum class Picture : std::uint8_t {
        moss,
        cracks,
        stain,
        scorch,
        tide,
        skid,
        blood,  // from here to `hand`, blood unless given a colour
        splash,
        drips,
        smear,
        steps,
        paws,
        hand,
        paint,  // from here on, paint
        hatch,
        arrow,
        ring,
        cross,
        tally,
        letters,
        sign,
        no_entry,
    };
    /// On a floor it is cast down, with its top towards -Z. On a wall it is cast along -Z, with its top up.
    enum class Onto : std::uint8_t { floor, wall };

    Picture picture = Picture::moss;
    std::filesystem::path path;  // of a PNG, which then stands in for the picture
    int frames = 1;
    float frame_s = 0.1f;
    std::string text;
    Onto onto = Onto::floor;
    Vec2 size{1};
    float depth_m = 0.5f;
    float steepest = radians(50);
    std::optional<Vec3> colour;
    float opacity = 1;
    float wear = 0;

    void describe(Fields& fields);
};

/// Refuses one that is too large before decoding it.
[[nodiscard]] Result<Image> read_decal_png(const std::filesystem::path& path);

}  // namespace tidefold
