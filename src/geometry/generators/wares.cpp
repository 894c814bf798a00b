#include "tidefold/geometry/generators/wares.hpp"

#include "tidefold/geometry/generators/debris.hpp"

namespace tidefold {

Vec3 faded_dye(Random& random) {
    return hex_colour(
        pick(random, std::array{0xe2dac6U, 0xa8574aU, 0x4f7f9cU, 0x5f9488U, 0xd8a8a0U, 0x7a6490U, 0xc8a878U}));
}

void add_garment(const Site& site) {
    const Paint cloth = site.palette.cloth.tinted(faded_dye(site.random));
    const MeshBuilder builder = site.trim();
    const auto hang = [&](float x, float top_half_m, float hem_half_m, float from_m, float to_m) {
        builder.quad({x - hem_half_m, -to_m, 0}, {x + hem_half_m, -to_m, 0}, {x + top_half_m, -from_m, 0},
                     {x - top_half_m, -from_m, 0}, cloth);
    };
    switch (site.random.below(4)) {
        case 0:
            hang(0, 0.28f, 0.42f, 0, 0.28f);
            hang(0, 0.22f, 0.24f, 0.28f, 0.72f);
            break;
        case 1:
            hang(0, 0.22f, 0.14f, 0, 0.38f);
            hang(0, 0.14f, 0.36f, 0.38f, 1);
            break;
        case 2:
            for (const float side : both_sides) hang(side * 0.12f, 0.12f, 0.08f, 0, 0.9f);
            break;
        default:
            hang(0, 0.34f, 0.32f, 0, 0.8f);
    }
}

void add_carton(const Site& site, const Vec3& size) {
    const Paint card = site.palette.plain.tinted(hex_colour(0xb08f64) * site.random.between(0.6f, 1.1f));
    const Bounds box = standing_box(size);
    site.body().box(box, card, face::standing);
    site.trim().box({{-0.05f, size.y * 0.55f, box.min.z - decal_m}, Vec3(0.05f, size.y, box.max.z) + decal_m / 2},
                    site.palette.plain.tinted(hex_colour(0xd8ccb0)), face::top | face::front);
}

}  // namespace tidefold
