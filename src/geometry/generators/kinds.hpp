// The kinds that each file of this folder adds to `generator_kinds`.
#pragma once

#include <vector>

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

using KindList = std::vector<GeneratorKind>;

KindList block_kinds();
KindList ground_kinds();
KindList tenement_kinds();
KindList roof_fitting_kinds();
KindList giant_letter_kinds();
KindList roof_camp_kinds();
KindList seamark_kinds();
KindList water_kinds();
KindList building_kinds();
KindList tower_kinds();
KindList masonry_kinds();
KindList platform_kinds();
KindList obstacle_kinds();
KindList screen_kinds();
KindList wreck_kinds();
KindList cable_kinds();
KindList furniture_kinds();
KindList plant_kinds();
KindList marsh_kinds();
KindList monument_kinds();
KindList parkland_kinds();
KindList windblown_kinds();
KindList marker_kinds();
KindList landmark_kinds();
KindList prop_kinds();
KindList market_kinds();
KindList room_kinds();
KindList frontage_kinds();
KindList machine_kinds();
KindList shop_fitting_kinds();
KindList refuge_kinds();
KindList roadwork_kinds();
KindList tunnel_kinds();
KindList waterwork_kinds();
KindList belonging_kinds();
KindList station_kinds();
KindList turbine_kinds();
KindList engine_kinds();
KindList switchgear_kinds();

}  // namespace tidefold
