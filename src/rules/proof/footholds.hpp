#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "tidefold/rules/level.hpp"
#include "tidefold/rules/proof/place.hpp"

namespace tidefold {

struct Foothold {
    Vec3 feet{0};  // in its solid's frame, or in the world's
    int solid = on_fixed_ground;
    PlaceKey place = 0;
    bool backdrop = false;
};

/// Wherever the Ferrier could stand in a level, whether or not they can get there.
class Footholds {
public:
    static constexpr float spacing_m = 0.5f;
    static constexpr std::size_t most_samples = 2'000'000;

    /// Of fixed ground, only what is `within`. It fails if there is more than `most_samples` of that.
    [[nodiscard]] static Result<Footholds> find(const Level& level, const Bounds& within);

    /// One for each place, as near its middle as there is room.
    [[nodiscard]] std::span<const Foothold> all() const { return all_; }
    [[nodiscard]] const Foothold* at(PlaceKey place) const;
    /// `spacing_m` apart.
    [[nodiscard]] std::span<const Foothold> samples() const { return samples_; }

private:
    void sample(const Face& face, int solid, const Bounds& within, const Level& level);
    void choose();

    std::vector<Foothold> samples_;
    std::vector<Foothold> all_;
    std::unordered_map<PlaceKey, std::size_t> by_place_;
};

}  // namespace tidefold
