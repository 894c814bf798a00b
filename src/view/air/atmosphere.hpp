#pragma once

#include <vector>

#include "tidefold/render/fog_frame.hpp"
#include "tidefold/rules/dressing/airs.hpp"
#include "tidefold/rules/dressing/placed.hpp"

namespace tidefold {

struct Level;
struct World;

/// A level's look volumes and fog banks, as events switch them.
class Atmosphere {
public:
    explicit Atmosphere(const Level& level);

    /// Eases what is switched. After a cut, give it an infinite time.
    void advance(const World& world, float elapsed_s);

    /// `base`, with each volume over it as far as it holds at `point`.
    [[nodiscard]] Looks looks_at(const Looks& base, const Vec3& point, float fold_amount) const;
    [[nodiscard]] FogFrame fog(float time_s, float fold_amount) const;

private:
    template <typename What>
    struct Eased {
        Placed<What> placed;
        int enemy = -1;  // whose phase it waits for
        float on = 0;

        Eased(Placed<What> thing, const Level& level);
        void advance(const World& world, float elapsed_s);
        [[nodiscard]] float share(float fold_amount) const;
    };

    std::vector<Eased<LookVolume>> volumes_;  // the lowest priority first
    std::vector<Eased<FogBank>> banks_;
    Vec3 drift_{0};  // metres a second
};

}  // namespace tidefold
