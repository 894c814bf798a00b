// Each solid here is drawn within a hand's breadth of its box, and its top is exactly the box's top.
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// A box's plan with its corners chipped and its sides ragged, anticlockwise from above.
std::vector<Vec3> ragged_plan(Random& random, const Vec3& size) {
    const float chip_m = glm::min(0.22f, glm::min(size.x, size.z) / 5);
    const std::array<Vec3, 5> corners{{{-1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, {-1, 0, 1}}};
    std::vector<Vec3> plan;
    for (std::size_t side = 0; side < 4; ++side) {
        const Vec3 from = corners[side] * size * 0.5f;
        const Vec3 to = corners[side + 1] * size * 0.5f;
        const Vec3 along = glm::normalize(to - from);
        const int spans = glm::min(steps_in(glm::distance(from, to), 1.1f), 6);
        for (int index = 0; index <= spans; ++index) {
            const Vec3 point = glm::mix(from + along * chip_m, to - along * chip_m, share_of(index, spans));
            plan.push_back(point + glm::cross(along, world_up) * random.spread(chip_m * 0.35f));
        }
    }
    return plan;
}

/// A closed block that narrows a little towards its foot, with a crust of another paint.
void add_broken_block(const Site& site, const Vec3& size, const Paint& body, const Paint& crust) {
    const std::vector<Vec3> plan = ragged_plan(site.random, size);
    const float crust_m = glm::min(0.16f, size.y / 3);
    const Vec3 narrower = 1.0f - glm::min(Vec3(0.24f) / size, 0.3f);
    const Vec3 top{0, size.y, 0};
    const Vec3 seam{0, size.y - crust_m, 0};
    site.distant().box(standing_box(size), body, face::sides | face::bottom);
    site.distant().box(standing_box(size), crust, face::top);
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const Vec3& from = plan[index];
        const Vec3& to = plan[(index + 1) % plan.size()];
        site.close().triangle(top, from + top, to + top, crust);
        site.close().quad(from + seam, to + seam, to + top, from + top, crust);
        site.close().quad(from * narrower, to * narrower, to + seam, from + seam, body);
        site.close().triangle(Vec3(0), to * narrower, from * narrower, body);
    }
}

struct Slab {
    Vec3 size{3, 0.6f, 2.5f};
    MaterialChoice material{"concrete"};
    float stem_m = 0;
    bool paved = false;
    bool marked = false;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What it is made of.");
        fields.number("stem", stem_m, {0, 40}, "The height of a column under it, which collides as backdrop.");
        fields.flag("paved", paved, "Its top is a scrap of road.");
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        add_broken_block(site, size, material.paint.damped(0.3f),
                         (paved ? site.palette.asphalt : material.paint.shaded(1.2f)).damped(0.25f));
        site.collide(box, paved ? Surface::asphalt : material.surface);
        if (marked) mark_edges(site, box);

        const Site growth = workshop.part(Role::scenery);
        overgrow_top(growth, box, 0.45f);
        for (const float side : both_sides) {
            add_rebar(growth, {side * size.x / 2, size.y * 0.3f, site.random.spread(size.z * 0.35f)},
                      {side * 0.55f, -0.25f, 0}, 3);
        }
        if (stem_m > 0) build_stem(workshop.part(Role::backdrop));
    }

    void build_stem(const Site& site) const {
        const Vec3 shaft{glm::min(size.x * 0.45f, 1.4f), stem_m, glm::min(size.z * 0.45f, 1.4f)};
        const Bounds box = standing_box(shaft, {0, -stem_m, 0});
        const Paint paint = material.paint.shaded(0.95f).damped(0.4f);
        site.body().box(box, paint);
        site.collide(box, material.surface);
        Corners head = corners_of(standing_box({shaft.x, 0.6f, shaft.z}, {0, -0.55f, 0}));
        for (const unsigned corner : {2U, 3U, 6U, 7U}) head[corner] *= Vec3(1.7f, 1, 1.7f);
        site.trim().hull(head, paint);
        hang_vines(site, {-shaft.x / 2, -0.2f, shaft.z * 0.7f}, {shaft.x / 2, -0.2f, shaft.z * 0.7f},
                   glm::min(stem_m, 4.0f));
    }
};

struct Pier {
    Vec3 size{1.4f, 4, 1.4f};
    MaterialChoice material{"brick"};
    bool marked = false;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What its shaft is made of.");
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Bounds box = standing_box(size);
        const float cap_m = glm::min(0.3f, size.y / 3);
        const Vec3 shaft = glm::max(size - Vec3(0.16f, cap_m, 0.16f), size * 0.5f);
        site.body().box(standing_box(shaft), material.paint.damped(0.9f, size.y * 1.3f));
        const Paint stone = site.palette.trim.damped(0.5f);
        add_broken_block(site.at({0, size.y - cap_m, 0}), {size.x + 0.08f, cap_m, size.z + 0.08f}, stone, stone);
        for (int band = 1; band < steps_in(size.y, 2.5f); ++band) {
            site.trim().box(standing_box({size.x, 0.2f, size.z}, {0, size.y - 2.5f * static_cast<float>(band), 0}),
                            stone);
        }
        site.collide(box, material.surface);
        if (marked) mark_edges(site, box);

        const Site growth = workshop.part(Role::scenery);
        overgrow_top(growth, box, 0.5f);
        grow_ivy(growth.turned(3).at({0, 0, size.x / 2 - 0.1f}), {0, 0},
                 {glm::min(size.z * 0.6f, 3.0f), glm::min(size.y * 0.8f, 12.0f)});
    }
};

/// Built along whichever of x and z is longer.
struct Wall {
    Vec3 size{6, 3, 0.6f};
    MaterialChoice material{"brick"};
    float overgrowth = 0.5f;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size);
        material.describe(fields, materials, "material", "What it is made of.");
        fields.number("overgrowth", overgrowth, {0, 1}, "How much ivy and grass it bears.");
    }

    void build(Workshop& workshop) const {
        const int quarters = size.z > size.x ? 1 : 0;
        const Vec3 span = quarters == 1 ? Vec3(size.z, size.y, size.x) : size;
        const Site site = workshop.part(Role::solid).turned(quarters);
        const Site growth = workshop.part(Role::scenery).turned(quarters);
        const Paint paint = material.paint.damped(0.9f, glm::max(span.y * 1.2f, 3.0f));
        const float coping_m = glm::min(0.2f, span.y / 3);
        const Bounds core =
            standing_box({span.x - 0.04f, span.y - coping_m / 2, glm::max(span.z - 0.2f, span.z * 0.6f)});
        site.body().box(core, paint);
        site.collide(standing_box(span), material.surface);
        if (span.y > 2 && span.x > 3) site.occlude(core);

        const int panels = steps_in(span.x, 2.8f);
        const float panel_m = span.x / static_cast<float>(panels);
        const float buttress_m = glm::min(0.5f, span.x / 3);
        for (int panel = 0; panel <= panels; ++panel) {
            const float x = along_centred(span.x - buttress_m, panel, panels);
            site.close().box(standing_box({buttress_m, span.y - coping_m * 0.8f, span.z}, {x, 0, 0}), paint);
            if (panel == panels) break;
            const Vec3 middle{along_centred(span.x, 2 * panel + 1, 2 * panels), span.y - coping_m, 0};
            const float kept = site.random.between(0.6f, 1);
            site.close().box(standing_box({panel_m * kept, coping_m, span.z + 0.1f}, middle),
                             site.palette.trim.damped(0.6f));
            for (const int facing : {0, 2}) {
                if (!site.random.chance(overgrowth)) continue;
                grow_ivy(growth.at(horizontal(middle)).turned(facing).at({0, 0, span.z / 2 - 0.12f}), {0, 0},
                         {panel_m * 0.7f, glm::min(span.y, 8.0f)});
            }
        }
        overgrow_top(growth, standing_box(span), overgrowth * 0.7f);
    }
};

struct Rubble {
    Vec3 size{3, 0.8f, 2.5f};
    MaterialChoice material{"brick"};
    int pieces = 14;
    bool heaped = true;

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.05f, 30);
        material.describe(fields, materials, "material", "What fell. Concrete is mixed in.");
        fields.integer("pieces", pieces, {1, 120}, "How many loose lumps there are.");
        fields.flag("heaped", heaped,
                    "They lie on a mound that collides as backdrop. Off, they are only strewn about.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(heaped ? Role::backdrop : Role::scenery);
        Random& random = workshop.random;
        if (heaped) {
            Corners mound =
                corners_of(standing_box({size.x * 0.9f, size.y * 0.85f + 0.1f, size.z * 0.9f}, {0, -0.1f, 0}));
            for (const unsigned corner : {2U, 3U, 6U, 7U}) mound[corner] *= Vec3(0.3f, 1, 0.3f);
            site.body().hull(mound, site.palette.soil.damped(1));
            site.collide(mound, Surface::earth);
            add_rebar(site, {0, size.y * 0.7f, 0}, {0.3f, 0.9f, 0}, 3);
        }
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec3 within = random.in_box({1, 0, 1});
            const float rise = heaped ? saturate((0.9f - glm::max(std::abs(within.x), std::abs(within.z))) / 0.63f) : 0;
            const float largest_m = heaped ? glm::min(0.5f + size.y * 0.5f, 1.8f) : size.y * 2;
            const float length_m = largest_m * (0.3f + 0.7f * square(random.unit()));
            const Vec3 centre = within * size * 0.5f + Vec3(0, rise * size.y * 0.85f + length_m * 0.08f, 0);
            const Paint paint = (random.chance(0.5f) ? material.paint : site.palette.concrete).damped(0.4f);
            add_chunk(site.trim(), random, centre, Vec3(1, 0.42f, 0.7f) * length_m, paint, heaped ? 0.55f : 0.3f);
            if (piece % 3 == 0) grow_tuft(site, centre + Vec3(length_m / 2, 0, 0), 0.42f, 5);
        }
    }
};

}  // namespace

KindList masonry_kinds() {
    return {kind_of<Slab>("slab", "A broken ledge, which may stand on a column."),
            kind_of<Pier>("pier", "A masonry column with a stone cap."),
            kind_of<Wall>("wall", "A buttressed, overgrown wall."),
            kind_of<Rubble>("rubble", "Fallen masonry, in a heap or strewn about.")};
}

}  // namespace tidefold
