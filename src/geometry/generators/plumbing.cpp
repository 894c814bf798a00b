#include "tidefold/geometry/generators/plumbing.hpp"

#include <vector>

namespace tidefold {

void add_flange(const Site& site, const Vec3& middle, const Vec3& way, float radius_m, const Paint& paint) {
    site.trim().tube({middle - way * 0.08f, radius_m}, {middle + way * 0.08f, radius_m}, 8, paint);
}

void add_hand_wheel(const Site& site, float radius_m, const Paint& paint) {
    constexpr int sides = 8;
    std::vector<TubePoint> rim;
    for (int corner = 0; corner <= sides; ++corner) {
        const float angle = 2 * pi * share_of(corner, sides);
        rim.push_back({Vec3(cosine(angle), sine(angle), 0) * radius_m, radius_m * 0.13f});
        if (corner % 2 == 1) site.line(Vec3(0), rim.back().position, paint);
    }
    site.trim().tube(rim, 3, paint, Shading::smooth, Ends::open);
}

void add_disc(const MeshBuilder& builder, const Vec3& centre, float radius_m, int sides, const Paint& paint) {
    std::vector<Vec3> rim;
    for (int corner = 0; corner < sides; ++corner) {
        const float angle = 2 * pi * share_of(corner, sides);
        rim.push_back(centre + Vec3(cosine(angle), sine(angle), 0) * radius_m);
    }
    builder.polygon(rim, paint);
}

void add_dial(const Site& site, float radius_m, const Paint& face) {
    add_disc(site.trim(), {0, 0, 0.02f}, radius_m * 1.25f, 6, site.palette.rubber);
    add_disc(site.trim(), {0, 0, 0.04f}, radius_m, 6, face);
    const float angle = site.random.spread(2);
    site.line({0, 0, 0.06f}, {sine(angle) * radius_m, cosine(angle) * radius_m, 0.06f}, site.palette.rubber);
}

void add_insulator(const Site& site, const Vec3& foot, const Vec3& tip, float radius_m) {
    const int sheds = glm::clamp(steps_in(glm::distance(foot, tip), 2.2f * radius_m), 2, 4);
    std::vector<TubePoint> profile;
    for (int shed = 0; shed < sheds; ++shed) {
        profile.push_back({glm::mix(foot, tip, share_of(shed, sheds)), radius_m});
        profile.push_back({glm::mix(foot, tip, share_of(10 * shed + 8, 10 * sheds)), radius_m * 0.35f});
    }
    site.trim().tube(profile, 4, site.palette.tiles.tinted(hex_colour(0x9a5a3c)), Shading::faceted, Ends::open);
    site.line(foot, tip, site.palette.iron);
}

}  // namespace tidefold
