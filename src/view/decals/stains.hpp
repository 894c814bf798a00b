#pragma once

#include <deque>
#include <vector>

#include "tidefold/core/random.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/view/decals/decal_sheet.hpp"
#include "tidefold/view/effects/spill.hpp"

namespace tidefold {

/// What spills leave on the floor under them and on a wall behind them, until it fades.
class Stains {
public:
    /// Past this many, the oldest fades quickly. There are never more than twice as many.
    static constexpr std::size_t most = 24;
    static constexpr float lasts_s = 45;

    explicit Stains(DecalSheet& sheet);

    void spill(const Spill& spill, const Surroundings& surroundings);
    void advance(float elapsed_s);

    void add_to(std::vector<DecalStamp>& stamps) const;

private:
    struct Stain {
        DecalStamp stamp;
        float age_s = 0;  // below 0 until it lands
        bool displaced = false;
    };

    void land(const std::vector<DecalStamp>& pictures, const Spill& spill, const Hit& hit, const Vec3& top,
              float size_m);

    // Each is white, to be tinted.
    std::vector<DecalStamp> pools_;
    std::vector<DecalStamp> splashes_;
    std::vector<DecalStamp> runs_;
    std::deque<Stain> stains_;
    Random random_{1};
};

}  // namespace tidefold
