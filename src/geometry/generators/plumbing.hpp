// The small parts that pumps, turbines and switchgear share.
#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// A short, wider ring round a pipe that runs along `way`.
void add_flange(const Site& site, const Vec3& middle, const Vec3& way, float radius_m, const Paint& paint);

/// These three face +Z, the first two about the site's origin.
void add_hand_wheel(const Site& site, float radius_m, const Paint& paint);
void add_dial(const Site& site, float radius_m, const Paint& face);
void add_disc(const MeshBuilder& builder, const Vec3& centre, float radius_m, int sides, const Paint& paint);

/// A stack of glazed sheds.
void add_insulator(const Site& site, const Vec3& foot, const Vec3& tip, float radius_m);

}  // namespace tidefold
