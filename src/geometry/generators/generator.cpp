#include "tidefold/geometry/generators/generator.hpp"

#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {

std::span<const GeneratorKind> generator_kinds() {
    static const KindList table = [] {
        KindList all;
        for (const auto family :
             {block_kinds,        ground_kinds,    water_kinds,    building_kinds,     tower_kinds,
              masonry_kinds,      platform_kinds,  obstacle_kinds, screen_kinds,       wreck_kinds,
              cable_kinds,        furniture_kinds, plant_kinds,    windblown_kinds,    marsh_kinds,
              monument_kinds,     parkland_kinds,  marker_kinds,   landmark_kinds,     prop_kinds,
              market_kinds,       roadwork_kinds,  tenement_kinds, roof_fitting_kinds, giant_letter_kinds,
              roof_camp_kinds,    seamark_kinds,   room_kinds,     frontage_kinds,     machine_kinds,
              shop_fitting_kinds, refuge_kinds,    tunnel_kinds,   waterwork_kinds,    belonging_kinds,
              station_kinds,      turbine_kinds,   engine_kinds,   switchgear_kinds}) {
            for (const GeneratorKind& kind : family()) all.push_back(kind);
        }
        return all;
    }();
    return table;
}

}  // namespace tidefold
