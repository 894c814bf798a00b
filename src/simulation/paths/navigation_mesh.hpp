#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "tidefold/core/result.hpp"
#include "tidefold/simulation/collision/surroundings.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

/// A mesh is made of square cells this wide, so bodies whose radii round up to the same number of them can share one.
inline constexpr float navigation_cell_m = 0.2f;
/// Every corner of a path is a whole number of these from the origin.
inline constexpr float path_quantum_m = 0.05f;

struct WalkingPath {
    std::vector<Vec3> corners;  // to walk to in turn; empty if there is no ground near the start
    bool arrives = false;       // otherwise it ends as near to the goal as it can
};

/// The ground that bodies of one size can walk in the deep world. Copies share it.
class NavigationMesh {
public:
    static constexpr std::size_t most_tiles = 4096;  // each is 12.8 m square

    /// Says whether the barrier of this index is in the way just now.
    using IsShut = std::function<bool(int)>;

    /// Covers the boxes of `haunts` and little else, so its cost does not depend on the size of the level.
    /// `barriers` are the boxes of what is in the way only at times, such as gates: leave those out of `surroundings`.
    [[nodiscard]] static Result<NavigationMesh> build(const Surroundings& surroundings, const MoverTuning& walker,
                                                      std::span<const Bounds> haunts,
                                                      std::span<const Bounds> barriers = {});

    /// The answer depends on the arguments alone, and any thread may ask.
    [[nodiscard]] WalkingPath find_path(const Vec3& from, const Vec3& to, const IsShut& is_shut = {}) const;

    [[nodiscard]] int tile_count() const;

private:
    class Searcher;
    std::shared_ptr<Searcher> searcher_;
};

}  // namespace tidefold
