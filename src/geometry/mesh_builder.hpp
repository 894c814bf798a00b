// Adds simple solids to a mesh. Faces come out anticlockwise from outside, with uv in metres.
#pragma once

#include <array>
#include <span>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/mesh.hpp"

namespace tidefold {

/// What a builder writes into each vertex besides its place.
struct Paint {
    MaterialId material = 0;
    Vec3 colour{1};
    float damp = 0;
    float damp_reach_m = infinity;  // the damp fades to nothing at this height in the mesh
    Vec2 uv_offset{0};

    [[nodiscard]] Paint tinted(const Vec3& tint) const;
    [[nodiscard]] Paint shaded(float brightness) const { return tinted(Vec3(brightness)); }
    [[nodiscard]] Paint damped(float amount, float reach_m = infinity) const;
    [[nodiscard]] Vertex vertex(const Vec3& position, const Vec3& normal, Vec2 uv = {0, 0}) const;
};

/// A set of a box's faces. The front is +Z.
using Faces = unsigned;
namespace face {
inline constexpr Faces left = 1, right = 2, bottom = 4, top = 8, back = 16, front = 32;
inline constexpr Faces sides = left | right | back | front;
inline constexpr Faces all = sides | bottom | top;
inline constexpr Faces standing = all & ~bottom;  // for what stands on something
inline constexpr Faces mounted = all & ~back;     // for what hangs on a wall
}  // namespace face

/// A box whose corners may be moved. Bits 0, 1 and 2 of an index are set on the +X, +Y and +Z sides.
using Corners = std::array<Vec3, 8>;

[[nodiscard]] Corners corners_of(const Bounds& box);
[[nodiscard]] Bounds centred_box(const Vec3& centre, const Vec3& size);
/// The box whose bottom is centred on `foot`.
[[nodiscard]] Bounds standing_box(const Vec3& size, const Vec3& foot = Vec3(0));

struct TubePoint {
    Vec3 position{0};
    float radius_m = 0.1f;
};

enum class Shading : std::uint8_t { faceted, smooth };
enum class Ends : std::uint8_t { open, capped };

/// A mesh and a frame to build in. It is cheap to copy, and must not outlive the mesh.
class MeshBuilder {
public:
    /// The frame may turn, move and scale, but not mirror.
    explicit MeshBuilder(Mesh& mesh, const Mat4& frame = Mat4(1)) : mesh_(&mesh), frame_(frame) {}

    [[nodiscard]] MeshBuilder at(const Vec3& position, const Mat3& turn = Mat3(1), const Vec3& scale = Vec3(1)) const {
        return MeshBuilder(*mesh_, frame_ * make_transform(position, turn, scale));
    }

    /// A fan about the first corner, from which every other must be in sight. One with no area is left out.
    void polygon(std::span<const Vec3> corners, const Paint& paint) const;
    void triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Paint& paint) const;
    void quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const Paint& paint) const;
    /// An upright rectangle at depth `z`, facing +Z.
    void panel(Vec2 least, Vec2 most, float z, const Paint& paint) const;

    void box(const Bounds& box, const Paint& paint, Faces faces = face::all) const;
    void hull(const Corners& corners, const Paint& paint, Faces faces = face::all) const;
    /// A bar of rectangular section: `section` is its width (level) and its height.
    void beam(const Vec3& from, const Vec3& to, Vec2 section, const Paint& paint, Ends ends = Ends::capped) const;
    /// An outline in x and y, anticlockwise and as `polygon` needs it, drawn out from `back_z` to `front_z`.
    void prism(std::span<const Vec2> outline, float back_z, float front_z, const Paint& paint,
               Faces faces = face::all) const;
    /// A skin over rings of `ring_size` points each, which run anticlockwise as seen from beyond the last ring.
    void loft(std::span<const Vec3> rings, int ring_size, const Paint& paint, Shading shading = Shading::faceted,
              Ends ends = Ends::capped) const;
    /// A round or tapering tube along a path. Its pattern's v runs along it.
    void tube(std::span<const TubePoint> path, int sides, const Paint& paint, Shading shading = Shading::smooth,
              Ends ends = Ends::capped) const;
    void tube(const TubePoint& from, const TubePoint& to, int sides, const Paint& paint,
              Shading shading = Shading::smooth, Ends ends = Ends::capped) const;
    void ellipsoid(const Vec3& centre, const Vec3& radii, int sides, const Paint& paint,
                   Shading shading = Shading::smooth) const;

private:
    void smooth_skin(std::span<const Vec3> rings, std::size_t ring_size, const Paint& paint) const;

    Mesh* mesh_;
    Mat4 frame_;
};

}  // namespace tidefold
