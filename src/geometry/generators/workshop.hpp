// What every generator builds with: parts to fill, a frame to build in, the palette and a random stream.
#pragma once

#include <deque>
#include <functional>

#include "tidefold/core/colour.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/geometry/generators/generator.hpp"
#include "tidefold/geometry/generators/palette.hpp"

namespace tidefold {

/// A part while it is being built.
struct Piece {
    Shape shape;
    Mesh close;  // joins the body once the stand-in has been made from it
    Collider collider;
    Role role = Role::solid;
    bool snaps = true;
    bool always_far = false;
    Vec3 pivot{0};
    Sway sway;
};

/// The weights of what takes `share` of the wind's push, up to a half, and does not ripple as cloth does.
[[nodiscard]] inline Vec2 stiff_weight(float share) {
    return {saturate(2 * share), 0.5f};
}

/// The weight of the tip of a blade of grass.
[[nodiscard]] inline float blade_weight(float height_m) {
    return saturate(height_m / 0.7f);
}

/// A piece and a frame to build in. It is cheap to copy, and must not outlive its workshop.
class Site {
public:
    Site(Piece& piece, const Mat4& frame, Random& stream, const Palette& paints)
        : random(stream), palette(paints), piece_(&piece), frame_(frame) {}

    [[nodiscard]] Site at(const Vec3& position, const Mat3& turn = Mat3(1)) const {
        return {*piece_, frame_ * make_transform(position, turn), random, palette};
    }
    /// Turned at random, by up to `tilt` about each axis.
    [[nodiscard]] Site askew(const Vec3& position, float tilt, float yaw = 0) const;
    /// Turned exactly: one quarter brings the front to face +X.
    [[nodiscard]] Site turned(int quarters) const;

    [[nodiscard]] Shape& shape() const { return piece_->shape; }
    /// Drawn at every distance.
    [[nodiscard]] MeshBuilder body() const { return MeshBuilder(piece_->shape.body, frame_); }
    /// Drawn from near by, until each triangle is too small to see.
    [[nodiscard]] MeshBuilder trim() const { return MeshBuilder(piece_->shape.trim, frame_); }
    /// A pair: the first is drawn whole from near by, and the second stands in for it from afar.
    [[nodiscard]] MeshBuilder close() const { return MeshBuilder(piece_->close, frame_); }
    [[nodiscard]] MeshBuilder distant() const { return MeshBuilder(piece_->shape.distant, frame_); }

    void line(const Vec3& from, const Vec3& to, const Paint& paint) const;
    /// `sway` is its weight in the wind.
    void leaf(const Vec3& position, const Vec3& normal, const Vec3& colour, float length_m, float tilt,
              float sway = 0) const;
    /// A blade of grass, lit as if it faced up. Its root is `half_width` either side of `root`, and its tip sways.
    void blade(const Vec3& root, const Vec3& half_width, const Vec3& tip, const Vec3& root_colour,
               const Vec3& tip_colour) const;

    /// Gives all that `build` adds to this piece a weight in the wind (see Vertex::sway), by its place in this frame.
    /// It adds to any that it has, so that what hangs from a wire goes with it.
    void swaying(const std::function<Vec2(const Vec3&)>& weight, const std::function<void()>& build) const;
    /// For the whole piece. A current is along the thing's own x and z.
    void sway_as(const Sway& sway) const { piece_->sway = sway; }

    void collide(const Corners& corners, Surface surface) const;
    void collide(const Bounds& box, Surface surface) const { collide(corners_of(box), surface); }
    /// Hides what is behind it as seen from +Z. It must lie on or behind opaque faces.
    void occlude(Vec2 least, Vec2 most, float z) const;
    /// The box must lie within opaque faces.
    void occlude(const Bounds& box) const;

    Random& random;
    const Palette& palette;

private:
    Piece* piece_;
    Mat4 frame_;
};

class Workshop {
public:
    Workshop(std::uint64_t seed, const Palette& paints);

    /// Starts a part, with its own origin at `pivot`. Those left empty are dropped.
    [[nodiscard]] Site part(Role role, const Vec3& pivot = Vec3(0));
    /// Starts a part that is not snapped to texels, for what is long or must meet its neighbours.
    [[nodiscard]] Site fixed_part(Role role);
    /// Starts scenery that is only ever seen from afar. It has no stand-in, so its trim thins by size alone.
    [[nodiscard]] Site far_part();
    void add_lamp(const Lamp& lamp) { lamps_.push_back(lamp); }
    /// Water takes its presence and motion from the first part, which has no shape if nothing else was built.
    void add_pool(Pool pool) { pools_.push_back(std::move(pool)); }
    void add_spout(const Spout& spout) { spouts_.push_back(spout); }
    [[nodiscard]] Model finish();

    Random random;
    const Palette& palette;

private:
    Vec2 uv_offset_;  // so that two things made from one recipe wear differently
    std::deque<Piece> pieces_;
    std::vector<Lamp> lamps_;
    std::vector<Pool> pools_;
    std::vector<Spout> spouts_;
};

using Materials = std::span<const Material>;

/// Reads a kind whose settings have `describe(Fields&, Materials)` and `build(Workshop&) const`.
template <typename Settings>
Recipe read_recipe(Fields& fields, Materials materials) {
    Settings settings;
    settings.describe(fields, materials);
    return [settings, palette = Palette::find(fields, materials)](std::uint64_t seed) {
        Workshop workshop(seed, palette);
        settings.build(workshop);
        return workshop.finish();
    };
}

template <typename Settings>
constexpr GeneratorKind kind_of(std::string_view name, std::string_view help) {
    return {name, help, read_recipe<Settings>};
}

/// The setting that most kinds share. `most_m` keeps the number of small parts within bounds.
inline void describe_size(Fields& fields, Vec3& size, float least_m = 0.1f, float most_m = 60) {
    fields.vector("size", size, {least_m, most_m}, "Its width, height and depth.");
}

/// How many whole `step_m` fit in `length_m`, to the nearest, and at least one.
[[nodiscard]] inline int steps_in(float length_m, float step_m) {
    return glm::max(1, static_cast<int>(glm::round(length_m / step_m)));
}

/// `index` out of `count`, from 0 to 1.
[[nodiscard]] inline float share_of(int index, int count) {
    return static_cast<float>(index) / static_cast<float>(count);
}

/// The place `index` out of `count` along a length that is centred on 0.
[[nodiscard]] inline float along_centred(float length_m, int index, int count) {
    return length_m * (share_of(index, count) - 0.5f);
}

/// A level unit vector, `angle` from +X towards +Z.
[[nodiscard]] inline Vec3 level_direction(float angle) {
    return {cosine(angle), 0, sine(angle)};
}

inline constexpr std::array both_sides{-1.0f, 1.0f};

template <typename Options>
[[nodiscard]] auto pick(Random& random, const Options& options) {
    return options[random.below(static_cast<int>(options.size()))];
}

}  // namespace tidefold
