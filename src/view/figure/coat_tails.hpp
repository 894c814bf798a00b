#pragma once

#include "tidefold/view/figure/physique.hpp"

namespace tidefold {

/// The skirt of a coat: two panels, open at the front and sewn at the back down to a short vent. Each is a row of ribs
/// that swing out from the waist on springs, so the wind can lift it but a knee can never get through.
class CoatTails {
public:
    static constexpr int ribs_per_panel = 5;

    /// A rib, in the world.
    struct Rib {
        Vec3 waist{0};
        Vec3 middle{0};
        Vec3 hem{0};
    };
    /// From the front to the back.
    using Panel = std::array<Rib, ribs_per_panel>;

    /// `air` is the wind that the body feels. `length_m` is that of the longest rib, at the back.
    void advance(const Joints& skeleton, float yaw, const Vec3& air, float length_m, float time_s, float elapsed_s);

    [[nodiscard]] const Panel& panel(Side side) const { return panels_[side]; }

private:
    /// How far each half of a rib has swung from hanging straight, and which way: radians right and back.
    struct Swing {
        Spring<Vec2> upper;
        Spring<Vec2> lower;
    };

    std::array<std::array<Swing, ribs_per_panel>, 2> swings_{};
    std::array<Panel, 2> panels_{};
};

/// Where a coat's belt is, in the frame of the hips: its half width, its height and its half depth.
inline constexpr Vec3 coat_waist{0.165f, 0.1f, 0.13f};

}  // namespace tidefold
