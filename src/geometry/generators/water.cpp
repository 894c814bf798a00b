// Water is not made of triangles: these give the view a pool or a spout to draw.
#include <algorithm>

#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

struct Water {
    Vec3 size{10, 0.1f, 10};
    bool live = false;
    Pool pool;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.01f, 400);
        fields.flag("live", live, "Arcs of danger orange crawl over it.");
        const auto usual = std::ranges::find(materials, live ? "live_water" : "water", &Material::name);
        if (usual != materials.end()) pool.colour = usual->colour;
        fields.colour("colour", pool.colour, "Where it is too deep to see into. Unless given, its material's.");
        fields.number("clarity", pool.clarity_m, {0.01f, 50}, "How many metres down can be seen into it.");
        fields.vector("current", pool.current, {-10, 10}, "Along its own x and z, in metres a second.");
        fields.number("waves", pool.waves, {0, 3}, "How far it breaks up what it mirrors: 0 is glass, 2 a choppy sea.");
    }

    void build(Workshop& workshop) const {
        Pool built = pool;
        built.transform = make_transform({0, size.y, 0});
        built.size = {size.x, size.z};
        built.depth_m = size.y;
        if (live) built.arcs = arcs(workshop.random);
        workshop.add_pool(std::move(built));
    }

    /// The highest of them is how far up a hazard reaches, so replays depend on every draw here.
    [[nodiscard]] std::vector<Vec3> arcs(Random& random) const {
        for (int unused = 2 * glm::min(steps_in(size.x, 0.7f), 100); unused > 0; --unused) random.bits();
        const Vec3 reach = horizontal(size * 0.5f);
        const Vec3 lift{0, 0.03f, 0};
        std::vector<Vec3> ends;
        for (int arc = glm::min(steps_in(size.x * size.z, 7), 200); arc > 0; --arc) {
            Vec3 point = random.in_box(reach);
            const Vec3 heading = level_direction(random.spread(pi));
            const float leap_m = random.chance(0.4f) ? 0.5f : 0;
            constexpr int kinks = 6;
            for (int kink = 1; kink <= kinks; ++kink) {
                Vec3 next = glm::clamp(point + heading * 0.3f + random.in_box(Vec3(0.25f)), -reach, reach);
                next.y = leap_m * sine(pi * share_of(kink, kinks)) * random.between(0.4f, 1);
                ends.insert(ends.end(), {lift + point, lift + next});
                point = next;
            }
        }
        return ends;
    }
};

struct Pour {
    Spout spout{.fall_m = 2, .throw_m = 0.6f};

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("width", spout.width_m, {0.05f, 20}, "Of the lip, which runs along its x.");
        fields.number("fall", spout.fall_m, {0.1f, 30}, "How far the water drops.");
        fields.number("throw", spout.throw_m, {0, 10}, "How far towards +z it lands.");
    }

    void build(Workshop& workshop) const { workshop.add_spout(spout); }
};

}  // namespace

KindList water_kinds() {
    return {kind_of<Water>("water", "A body of water, which does not collide."),
            kind_of<Pour>("pour", "Water that falls from a lip at its origin.")};
}

}  // namespace tidefold
