// Things in the way. Each collides as exactly the box of its `size`.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"
#include "tidefold/geometry/generators/props.hpp"

namespace tidefold {
namespace {

/// A solid part turned so that its longer level side, `span.x`, runs along x.
struct Lengthwise {
    int quarters;
    Vec3 span;
    Site site;

    Lengthwise(Workshop& workshop, const Vec3& size, Surface surface)
        : quarters(size.z > size.x ? 1 : 0),
          span(quarters == 1 ? Vec3(size.z, size.y, size.x) : size),
          site(workshop.part(Role::solid).turned(quarters)) {
        site.collide(standing_box(span), surface);
    }
};

/// Bars along the twelve edges of a box that stands on the origin.
void add_frame(const Site& site, const Vec3& size, float bar_m, const Paint& paint) {
    const Vec3 bar = glm::min(Vec3(bar_m), size * 0.3f);
    const Vec3 centre{0, size.y / 2, 0};
    const Vec3 reach = (size - bar) * 0.5f;
    for (const float first : both_sides) {
        for (const float second : both_sides) {
            site.close().box(centred_box(centre + reach * Vec3(first, 0, second), {bar.x, size.y, bar.z}), paint);
            site.close().box(centred_box(centre + reach * Vec3(0, first, second), {size.x - 2 * bar.x, bar.y, bar.z}),
                             paint);
            site.close().box(centred_box(centre + reach * Vec3(first, second, 0), {bar.x, bar.y, size.z - 2 * bar.z}),
                             paint);
        }
    }
}

struct Container {
    Vec3 size{6, 2.6f, 2.4f};
    Vec3 colour = hex_colour(0x4f7f86);
    std::string text;
    bool marked = false;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.5f);
        fields.colour("colour", colour, "Its paint.");
        describe_lettering(fields, "text", text, "What is written on its long sides.");
        describe_marked(fields, marked);
    }

    void build(Workshop& workshop) const {
        const auto [quarters, span, site] = Lengthwise(workshop, size, Surface::metal);
        const Bounds shell = standing_box(span).padded(-0.04f);
        site.body().box(shell, site.palette.sheet_metal.tinted(colour).damped(0.5f));
        add_frame(site, span, 0.16f, site.palette.paint.tinted(glm::mix(colour, Vec3(0.7f), 0.45f)));
        if (span.y > 2) site.occlude(shell);
        for (const int facing : {0, 2}) {
            write_across(site.turned(facing).trim().at({0, span.y * 0.58f, span.z / 2}), text,
                         Vec2(span) * Vec2(0.7f, 0.34f), site.palette.cloth.tinted(hex_colour(0xe2dac6)));
            dress_side(site.turned(facing).at({0, 0, span.z / 2 - 0.04f}), span);
            dress_side(site.turned(facing + 1).at({0, 0, span.x / 2 - 0.04f}), {span.z, span.y});
            const Site doors = site.turned(facing + 1).at({0, 0, span.x / 2});
            doors.trim().panel({-0.36f * span.z, span.y * 0.6f}, {-0.14f * span.z, span.y * 0.78f}, -decal_m,
                               site.palette.hazard);
            for (const float across : {-0.3f, -0.1f, 0.1f, 0.3f}) {
                doors.trim().panel({across * span.z - 0.03f, 0.16f}, {across * span.z + 0.03f, span.y - 0.16f}, 0,
                                   site.palette.steel.shaded(2));
            }
        }
        if (marked) mark_edges(site.turned(4 - quarters), standing_box(size));
        overgrow_top(workshop.part(Role::scenery), standing_box(size), 0.4f);
    }

    /// Ribs, a band of livery and runs of rust, all within the 4 cm by which the frame stands out.
    void dress_side(const Site& side, Vec2 wall) const {
        const Paint paint = side.palette.paint.tinted(colour).damped(0.7f, wall.y * 0.5f);
        const Paint band = side.palette.paint.tinted(glm::mix(colour, hex_colour(0xe2dac6), 0.6f));
        side.trim().panel({-wall.x / 2, wall.y * 0.2f}, {wall.x / 2, wall.y * 0.3f}, 0.012f, band);
        const int bays = glm::min(steps_in(wall.x, 0.6f), 24);
        for (int rib = 1; rib < bays; ++rib) {
            const float x = along_centred(wall.x, rib, bays);
            side.trim().panel({x - 0.07f, 0}, {x + 0.07f, wall.y - 0.1f}, 0.006f, paint.shaded(0.45f));
            if (side.random.chance(0.6f)) continue;
            const Vec3 top{x, wall.y - 0.1f, 0.02f};
            const Vec3 half{side.random.between(0.1f, 0.28f), 0, 0};
            const Vec3 tip = top - world_up * (top.y * side.random.between(0.25f, 0.8f));
            side.trim().triangle(top + half, top - half, tip, side.palette.rust);
        }
    }
};

struct Crate {
    Vec3 size{1.2f};
    bool marked = true;
    bool slatted = false;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.2f, 10);
        fields.flag("marked", marked, "Straps it in guide yellow, as a thing that can be pushed.");
        fields.flag("slatted", slatted, "Builds it hollow, of slats and with no strap, as a thing that can be broken.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        const Paint batten = site.palette.wood.shaded(1.45f);
        site.collide(standing_box(size), Surface::wood);
        if (slatted) return add_slatted_box(site, size);
        site.body().box(standing_box(size).padded(-0.04f), site.palette.wood.shaded(0.9f));
        add_frame(site, size, 0.14f, batten);
        for (int side = 0; side < 4; ++side) {
            const Vec2 half = side % 2 == 0 ? Vec2(size.x, size.z) * 0.5f : Vec2(size.z, size.x) * 0.5f;
            site.turned(side).trim().beam({0.08f - half.x, 0.08f, half.y - 0.03f},
                                          {half.x - 0.08f, size.y - 0.08f, half.y - 0.03f}, {0.04f, 0.13f}, batten,
                                          Ends::open);
        }
        if (marked) {
            site.body().box(centred_box({0, size.y * 0.62f, 0}, {size.x, 0.07f, size.z}).padded(decal_m),
                            site.palette.guide);
        }
    }
};

struct Barricade {
    Vec3 size{6, 3.5f, 0.8f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.3f); }

    void build(Workshop& workshop) const {
        const auto [quarters, span, site] = Lengthwise(workshop, size, Surface::metal);
        const Bounds core = standing_box({span.x - 0.06f, span.y, span.z - 0.2f});
        site.body().box(core, site.palette.wood.shaded(0.6f).damped(0.5f));
        if (span.y > 2 && span.x > 3) site.occlude(core);
        const Site growth = workshop.part(Role::scenery).turned(quarters);
        for (int side = 0; side < 4; ++side) {
            const Vec2 extent = side % 2 == 0 ? Vec2(span.x, span.z - 0.2f) : Vec2(span.z, span.x - 0.06f);
            (side % 2 == 0 ? clad : brace)(site.turned(side).at({0, 0, extent.y / 2}), {extent.x, span.y});
        }
        for (const int side : {0, 2}) {
            const float x = site.random.spread(span.x * 0.35f);
            grow_ivy(growth.turned(side).at({0, 0, span.z / 2 - 0.05f}), {x, 0},
                     glm::min(Vec2(span) * Vec2(0.25f, 0.9f), {3, 8}));
        }
        overgrow_top(growth, standing_box(span), 0.55f);
    }

    /// Pale timbers on an end, which is all that the flat view sees of a barricade across the street.
    static void brace(const Site& end, Vec2 extent) {
        const Paint timber = end.palette.trim.shaded(1.4f);
        const int lifts = glm::min(steps_in(extent.y, 1.4f), 12);
        for (int lift = 0; lift < lifts; ++lift) {
            const float x = extent.x / 2 * (lift % 2 == 0 ? 1.0f : -1.0f);
            const Vec3 foot{-x, extent.y * share_of(lift, lifts), 0};
            const Vec3 head{x, extent.y * share_of(lift + 1, lifts) - 0.2f, 0};
            const Vec3 overhang{x * 0.15f, end.random.spread(0.06f), 0};
            end.trim().beam(foot, head, {0.06f, 0.12f}, timber, Ends::open);
            end.trim().beam(Vec3(-x, head.y, 0) - overhang, head + overhang, {0.1f, 0.2f}, end.palette.hazard);
        }
    }

    /// Scavenged sheets of uneven size, lapped like slates, with posts and a striped plank or two over them.
    static void clad(const Site& wall, Vec2 extent) {
        Random& random = wall.random;
        const int rows = glm::min(steps_in(extent.y, 1.7f), 8);
        const float row_m = extent.y / static_cast<float>(rows);
        for (int row = 0; row < rows; ++row) {
            float left = -extent.x / 2;
            for (int column = 0; left < extent.x / 2 - 0.1f; ++column) {
                const float right =
                    glm::min(left + random.between(0.9f, 2) * glm::max(1.0f, extent.x / 24), extent.x / 2);
                const float overlap_m = row == 0 ? 0.1f : random.between(0.05f, 0.5f);
                const Vec2 half = Vec2(right - left, row_m + overlap_m) * 0.5f;
                const Vec2 centre = Vec2(right, row_m * static_cast<float>(row + 1) - 0.05f) - half;
                const Vec3 tint = hex_colour(
                    pick(random, std::array{0xdcdcd0U, 0x8fc0c0U, 0xd89070U, 0xecdcb4U, 0xb0c088U, 0xb4bcd0U}));
                const Paint sheet =
                    random.chance(0.12f) ? wall.palette.wood.shaded(2) : wall.palette.sheet_metal.tinted(tint);
                Paint placed = sheet.damped(0.9f, 3);
                placed.uv_offset = centre * 1.5f;
                const auto layer = static_cast<float>(1 + column % 2 + row % 2 * 2);
                const Mat3 turn = rotation(0, 0, random.spread(0.05f));
                wall.body().at({centre, layer * decal_m}, turn).panel(-half, half, 0, placed);
                left = right;
            }
        }
        const int bays = steps_in(extent.x, 3.2f);
        for (int post = 0; post <= bays && extent.x > 2; ++post) {
            const Vec3 foot{along_centred(extent.x - 0.3f, post, bays), 0, 0.1f};
            const Vec3 head = foot + Vec3(0, extent.y + 0.1f, 0) + random.in_box({0.12f, 0.1f, 0});
            wall.trim().beam(foot, head, {0.22f, 0.2f}, wall.palette.bark.shaded(1.5f));
        }
        for (int plank = static_cast<int>(extent.x / 5); plank > 0; --plank) {
            const float length_m = glm::min(3.0f, extent.x * 0.9f);
            const Vec3 centre =
                Vec3(0, extent.y / 2, 0.22f) + random.in_box({(extent.x - length_m) / 2, extent.y * 0.25f, 0.02f});
            const Vec3 reach{length_m / 2, random.spread(extent.y * 0.08f), 0};
            wall.trim().beam(centre - reach, centre + reach, {0.06f, 0.3f}, wall.palette.hazard);
        }
    }
};

/// Serves as both the fence and the gate.
template <bool IsGate>
struct Bars {
    Vec3 size{4, 3, 0.2f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.05f); }

    void build(Workshop& workshop) const {
        const auto [quarters, span, site] = Lengthwise(workshop, size, Surface::metal);
        const Paint frame = IsGate ? site.palette.paint.tinted(hex_colour(0x4f6f74)) : site.palette.iron;
        const int panels = steps_in(span.x, 2.5f);
        const float post_m = glm::min(IsGate ? 0.22f : 0.12f, span.x / 3);
        for (int post = 0; post <= panels; ++post) {
            site.close().box(
                standing_box({post_m, span.y, span.z}, {along_centred(span.x - post_m, post, panels), 0, 0}), frame);
        }
        for (const float level : {0.1f, 0.55f, 0.94f}) {
            const Paint& rail = IsGate && level == 0.55f ? site.palette.guide : frame;
            site.body().box(centred_box({0, span.y * level, 0}, {span.x - 0.02f, post_m, span.z * 0.7f}), rail);
        }
        add_railing(site, {-span.x / 2, 0, 0}, {span.x / 2, 0, 0}, span.y, site.palette.iron);
        if (IsGate) {
            site.body().box(standing_box({span.x - 0.04f, span.y * 0.26f, span.z * 0.5f}, {0, span.y * 0.1f, 0}),
                            site.palette.hazard);
            return;
        }
        const Site growth = workshop.part(Role::scenery).turned(quarters);
        for (int patch = steps_in(span.x, 3.5f); patch > 0; --patch) {
            const float x = site.random.spread(span.x * 0.4f);
            grow_ivy(growth.at({0, 0, -0.2f}), {x, 0}, glm::min(Vec2(span), {1.8f, 6}));
        }
    }
};

struct Roadblock {
    Vec3 size{2.4f, 0.9f, 0.6f};

    void describe(Fields& fields, Materials /*materials*/) { describe_size(fields, size, 0.2f, 20); }

    void build(Workshop& workshop) const {
        const auto [quarters, span, site] = Lengthwise(workshop, size, Surface::stone);
        std::array<Vec2, 7> profile{
            {{0, 0}, {0.5f, 0}, {0.5f, 0.22f}, {0.3f, 1}, {-0.3f, 1}, {-0.5f, 0.22f}, {-0.5f, 0}}};
        for (Vec2& point : profile) point *= Vec2(span.z, span.y);
        site.turned(1).body().prism(profile, -span.x / 2, span.x / 2,
                                    site.palette.concrete.shaded(1.15f).damped(0.55f, span.y * 1.4f));
        site.body().box(centred_box({0, span.y * 0.76f, 0}, span * Vec3(0.86f, 0.28f, 0.78f)), site.palette.hazard);
    }
};

struct Pipe {
    Vec3 size{4, 0.6f, 0.6f};
    MaterialChoice material{"rust"};

    void describe(Fields& fields, Materials materials) {
        describe_size(fields, size, 0.05f);
        material.describe(fields, materials, "material", "What it is made of.");
    }

    void build(Workshop& workshop) const {
        const auto [quarters, span, site] = Lengthwise(workshop, size, material.surface);
        site.distant().box(standing_box(span), material.paint);
        const MeshBuilder unit = site.close().at({0, span.y / 2, 0}, Mat3(1), {1, 1, span.z / span.y});
        const float radius_m = span.y * 0.54f;  // an octagon this large has its flats on the box
        const auto ring = [&](float from, float to, float share, const Paint& paint) {
            unit.tube({{from, 0, 0}, radius_m * share}, {{to, 0, 0}, radius_m * share}, 8, paint);
        };
        ring(-span.x / 2, span.x / 2, 1, material.paint.damped(0.6f));
        ring(-span.x / 2 - decal_m, span.x / 2 + decal_m, 0.75f, site.palette.interior);
        const int lengths = steps_in(span.x, 2.5f);
        for (int joint = 0; joint <= lengths; ++joint) {
            const float x = along_centred(span.x * 0.9f, joint, lengths);
            ring(x - 0.06f, x + 0.06f, 1.12f, material.paint.shaded(0.8f));
        }
    }
};

}  // namespace

KindList obstacle_kinds() {
    return {kind_of<Container>("container", "A shipping container."),
            kind_of<Crate>("crate", "A wooden box."),
            kind_of<Barricade>("barricade", "A wall of scavenged sheets and planks."),
            kind_of<Bars<false>>("fence", "Iron railings with ivy in them."),
            kind_of<Bars<true>>("gate", "A barred steel gate with a rail of guide yellow."),
            kind_of<Roadblock>("roadblock", "A striped concrete traffic barrier."),
            kind_of<Pipe>("pipe", "A flanged main, lying along its longer side.")};
}

}  // namespace tidefold
