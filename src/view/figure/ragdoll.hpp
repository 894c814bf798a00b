#pragma once

#include <vector>

#include "tidefold/view/figure/gait.hpp"

namespace tidefold {

/// A body that has gone limp: its joints fall as points that its bones hold apart. A toe that is on the ground stays
/// where it is, so the knees buckle and the body folds over them.
class Ragdoll {
public:
    /// Takes over from two poses that are `apart_s` apart, and so keeps their motion. `shove` is a velocity for the
    /// shoulders. Each weapon hangs from one of `holders`, and has its tip `lengths_m` from its grip.
    Ragdoll(const Skeleton& before, const Skeleton& now, float apart_s, const Vec3& shove, const Physique& physique,
            const std::array<BoneName, 2>& holders, Vec2 lengths_m);

    /// Keep steps to about 1/120 s. Once it has come to rest, they cost nothing.
    void step(const GroundFinder& ground, float elapsed_s);
    void carry(const Mat4& move);
    /// Sets the trunk, the limbs and the weapons.
    void pose(Skeleton& skeleton) const;

private:
    struct Point {
        Vec3 position{0};
        Vec3 velocity{0};
        Vec3 first{0};  // where it was as the body went limp
        float radius_m = 0;
        float lightness = 1;  // 0 once it is stuck
        float floor_m = -infinity;
        bool sticks = false;
    };
    struct Link {
        int from = 0;
        int to = 0;
        float least_m = 0;
        float most_m = 0;
    };

    void link(int from, int to, float least_share = 1, float most_share = 1);
    void relax();

    Skeleton first_;
    Physique physique_;
    std::array<BoneName, 2> holders_;
    std::vector<Point> points_;
    std::vector<Link> links_;
    float age_s_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace tidefold
