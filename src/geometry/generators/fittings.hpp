// What hangs on a wall or stands on a roof. Each is built about its site's origin, with the wall at z = 0.
#pragma once

#include <string_view>

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// Striped, sagging and torn. It slopes down from the origin.
void add_awning(const Site& site, float width_m, const Vec3& colour);
/// Landings from the origin upwards, a storey apart.
void add_fire_escape(const Site& site, int landings);
/// Stands out from the wall above the origin, and reads from both ways along the street.
void add_blade_sign(const Site& site, std::string_view text, const Vec3& colour);
/// Faded paint on the wall itself, centred on the origin.
void add_advert(const Site& site, std::string_view text, Vec2 size, const Vec3& colour);
void add_air_conditioner(const Site& site);
void add_drainpipe(const Site& site, float height_m);
void add_water_tank(const Site& site);
void add_chimney(const Site& site, float height_m, const Paint& paint);
void add_aerial(const Site& site, float height_m);

}  // namespace tidefold
