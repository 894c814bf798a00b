#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/view/figure/skeleton.hpp"
#include "tidefold/view/skin/pinned_mesh.hpp"
#include "tidefold/view/skin/skin_cue.hpp"

namespace tidefold {

/// How a body looks: paints, and shapes fixed to its bones. They become one mesh as they are read, so a frame only
/// moves and colours its vertices.
class Skin {
public:
    static constexpr std::size_t most_paints = 64;
    static constexpr std::size_t most_triangles = 20000;

    /// Reads `paints` and `shapes`.
    void describe(Fields& fields);
    /// Refuses a skin that waits for a move which its creature does not have.
    [[nodiscard]] Result<> check_moves(std::span<const std::string> move_names) const;

    /// Replaces the mesh. Its vertices are measured from `origin`, the body's feet, and their ids index `materials`.
    void build(const Skeleton& skeleton, const SkinCue& cue, const Vec3& origin, Mesh& mesh) const;
    [[nodiscard]] std::span<const Material> materials() const { return materials_; }
    /// For cloth that is added to a built mesh.
    [[nodiscard]] std::optional<Paint> paint(std::string_view name) const;
    /// Gives a paint another usual colour, if there is one of that name.
    void recolour(std::string_view name, const Vec3& colour);
    [[nodiscard]] const PinnedMesh& unposed() const { return unposed_; }

private:
    struct Tint {
        SkinCondition condition;
        Vec3 colour{1};
    };

    struct Colouring {
        Vec3 colour{1};
        int glow = 0;  // which of the skeleton's levels lights it, from 1
        Vec3 unlit{0};
        std::vector<Tint> tints;

        [[nodiscard]] Vec3 during(const SkinCue& cue, const Vec3& levels) const;
    };

    /// The vertices of one copy of a shape, and its place on its bone.
    struct Copy {
        std::size_t first = 0;
        std::size_t end = 0;
        BoneName bone = BoneName::root;
        Vec3 place{0};
    };

    struct Swelling {
        SkinCondition condition;
        float scale = 1;
        std::vector<Copy> copies;  // each grows or shrinks about its own place
    };

    void read_paint(Fields& fields);
    void read_shape(Fields& fields);

    std::vector<Material> materials_;  // one for each paint, and white: the vertices carry the colour
    std::vector<Colouring> colourings_;
    std::vector<Swelling> swellings_;
    PinnedMesh unposed_;
    std::vector<std::uint32_t> hanging_;  // the vertices that have a drop
};

}  // namespace tidefold
