// What people who waited to be fetched have left behind.
#include <string>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/wares.hpp"

namespace tidefold {
namespace {

/// A quad of cloth. `loose` says how freely each corner moves in the wind.
void add_cloth(const Site& site, const std::array<Vec3, 4>& corners, const std::array<float, 4>& loose,
               const Vec3& colour) {
    std::vector<Vertex>& vertices = site.shape().body.vertices;
    const std::size_t first = vertices.size();
    site.body().polygon(corners, site.palette.cloth.tinted(colour).damped(0.15f));
    for (std::size_t index = first; index < vertices.size(); ++index) vertices[index].sway = {loose[index - first], 1};
}

struct Tent {
    Vec3 size{2.8f, 1.6f, 2.2f};
    Vec3 colour = hex_colour(0x4f7fa8);
    bool open = false;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.8f, 12);
        fields.colour("colour", colour, "Its canvas.");
        fields.flag("open", open, "Makes it a tarpaulin on poles, which can be walked under.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::backdrop);
        const float eaves_m = open ? size.y * 0.72f : 0;
        for (const float side : both_sides) pitch_side(site, side, eaves_m);
        for (const int quarters : {0, 2}) {
            const Site end = site.turned(quarters).at({size.x / 2, 0, 0});
            const Vec3 peak{0, size.y, 0};
            end.trim().beam(Vec3(0), peak + Vec3(0, 0.2f, 0), {0.07f, 0.07f}, site.palette.wood, Ends::open);
            end.line(peak, {size.y * 0.6f, 0, 0.2f}, site.palette.trim);
            for (const float side : both_sides) {
                const Vec3 corner{0, eaves_m, side * size.z / 2};
                if (open) {
                    end.trim().beam(horizontal(corner), corner, {0.06f, 0.06f}, site.palette.wood, Ends::open);
                    continue;
                }
                const Vec3 flap{0.2f, 0, side * size.z * site.random.between(0.1f, 0.28f)};
                add_cloth(end, {peak, corner, flap, glm::mix(peak, flap, 0.5f) + Vec3(0, 0, side * 0.08f)},
                          {0, 0, 0.5f, 0.25f}, colour * 0.8f);
                end.trim().box(standing_box({0.3f, 0.2f, 0.22f}, corner), site.palette.brick, face::standing);
            }
            if (open) continue;
            end.body().triangle({-0.1f, 0, size.z * 0.42f}, {-0.1f, 0, -size.z * 0.42f}, {-0.1f, size.y * 0.88f, 0},
                                site.palette.forbidden);
        }
        if (open) return;
        Corners solid = corners_of(standing_box(size));
        for (Vec3& corner : solid) corner.z = corner.y > 0 ? 0 : corner.z;
        site.collide(solid, Surface::wood);
    }

    /// Panels that sag between the poles, and belly in the wind.
    void pitch_side(const Site& site, float side, float eaves_m) const {
        constexpr int panels = 4;
        const auto slack = [](int seam) { return 4 * share_of(seam, panels) * (1 - share_of(seam, panels)); };
        const auto point = [&](int seam, int row) {
            const float down = share_of(row, 2);
            const float sag_m = size.y * 0.07f * (slack(seam) * (row < 2 || open ? 1.0f : 0) + (row == 1 ? 0.7f : 0));
            return Vec3(along_centred(size.x, seam, panels), glm::mix(size.y, eaves_m, down) - sag_m,
                        side * size.z / 2 * down);
        };
        const auto loose = [&](int seam, int row) { return slack(seam) * (open ? 0.5f : (row == 1 ? 0.25f : 0)); };
        for (int seam = 0; seam < panels; ++seam) {
            for (int row = 0; row < 2; ++row) {
                const Vec3 dye = site.random.chance(0.12f) ? faded_dye(site.random) : colour;
                add_cloth(site,
                          {point(seam, row + 1), point(seam + 1, row + 1), point(seam + 1, row), point(seam, row)},
                          {loose(seam, row + 1), loose(seam + 1, row + 1), loose(seam + 1, row), loose(seam, row)},
                          dye * (seam % 2 == 0 ? 1 : 0.86f));
            }
        }
    }
};

struct Clothesline {
    Vec3 to{6, 2.2f, 0};
    float height_m = 2.2f;
    bool signals = false;
    bool poles = true;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {0.2f, 20}, "The height of the pole that it starts from.");
        fields.vector("to", to, {-30, 30}, "The far end of its line. A second pole stands under that.");
        fields.flag("signals", signals, "Hangs signal flags in place of laundry.");
        fields.flag("poles", poles, "Off, it is only the line, to hang between walls.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::scenery);
        const Vec3 from{0, height_m, 0};
        for (const Vec3& head : {from, to}) {
            if (!poles) break;
            site.body().beam(horizontal(head), head + Vec3(0, 0.15f, 0), {0.08f, 0.08f}, site.palette.wood, Ends::open);
        }
        const float length_m = glm::distance(from, to);
        const auto peg = [&](float along) {
            return glm::mix(from, to, along) - Vec3(0, 0.22f * length_m * along * (1 - along), 0);
        };
        const int places = steps_in(length_m, signals ? 0.85f : 1.05f);
        for (int place = 0; place < places; ++place) {
            site.line(peg(share_of(place, places)), peg(share_of(place + 1, places)), site.palette.rubber);
            if (site.random.chance(0.12f)) continue;
            const Vec3 left = peg(share_of(place * 8 + 1, places * 8));
            const Vec3 right = peg(share_of(place * 8 + 7, places * 8));
            (signals ? hang_signal : hang_laundry)(site, left, right);
        }
    }

    /// A patch of a hanging cloth, whose corners are given as shares of its width and of `drop`.
    static void hang(const Site& site, const Vec3& left, const Vec3& right, const Vec3& drop, Vec2 least, Vec2 most,
                     const Vec3& colour) {
        const auto at = [&](float across, float down) { return glm::mix(left, right, across) + drop * down; };
        add_cloth(site, {at(least.x, most.y), at(most.x, most.y), at(most.x, least.y), at(least.x, least.y)},
                  {most.y, most.y, least.y, least.y}, colour);
    }

    static void hang_signal(const Site& site, const Vec3& left, const Vec3& right) {
        const Vec3 drop = Vec3(0, -0.62f, 0) + site.random.in_box({0.08f, 0, 0.14f});
        const Vec3 dye = hex_colour(pick(site.random, std::array{0x35508fU, 0xa8483aU, 0x3f7f72U}));
        const unsigned dyed = pick(site.random, std::array{0b1001U, 0b0011U, 0b0101U, 0b0110U});
        for (unsigned quarter = 0; quarter < 4; ++quarter) {
            const Vec2 least = Vec2(quarter % 2, quarter >> 1U) * 0.5f;
            hang(site, left, right, drop, least, least + 0.5f, (dyed >> quarter) % 2 == 1 ? dye : hex_colour(0xe8e2d0));
        }
    }

    static void hang_laundry(const Site& site, const Vec3& left, const Vec3& right) {
        const Vec3 drop = Vec3(0, -0.95f, 0) + site.random.in_box({0.06f, 0.25f, 0.2f});
        const Vec3 dye = faded_dye(site.random);
        const int garment = site.random.below(3);
        hang(site, left, right, drop, {0, 0}, {1, 0.3f}, dye);
        if (garment == 0) hang(site, left, right, drop, {0, 0.3f}, {1, 1}, dye);
        if (garment == 1) hang(site, left, right, drop, {0.22f, 0.3f}, {0.78f, 0.8f}, dye);
        if (garment < 2) return;
        for (const float leg : {0.0f, 0.58f}) hang(site, left, right, drop, {leg, 0.3f}, {leg + 0.42f, 1}, dye);
    }
};

void build_chair(const Site& site, const Vec3& colour) {
    const Paint wood = site.palette.wood.shaded(1.5f);
    for (const float side : both_sides) {
        const float x = side * 0.32f;
        site.body().beam({x, 0, 0.5f}, {x, 1.05f, -0.55f}, {0.05f, 0.06f}, wood, Ends::open);
        site.body().beam({x, 0, -0.55f}, {x, 0.42f, 0.5f}, {0.05f, 0.06f}, wood, Ends::open);
    }
    for (int stripe = 0; stripe < 5; ++stripe) {
        const float left = along_centred(0.6f, stripe, 5);
        const float right = left + 0.12f;
        const Vec3 dye = stripe % 2 == 0 ? colour : hex_colour(0xe2dac6);
        for (const Vec2 end : {Vec2(0.42f, 0.5f), Vec2(1.05f, -0.55f)}) {
            add_cloth(site, {Vec3(left, end), Vec3(right, end), Vec3(right, 0.28f, -0.05f), Vec3(left, 0.28f, -0.05f)},
                      {0, 0, 0.2f, 0.2f}, dye);
        }
    }
}

void build_telescope(const Site& site, const Vec3& colour) {
    constexpr Vec3 head{0, 1.25f, 0};
    for (int leg = 0; leg < 3; ++leg) {
        site.body().beam(level_direction(2 * pi * share_of(leg, 3)) * 0.5f, head, {0.06f, 0.06f}, site.palette.wood,
                         Ends::open);
    }
    constexpr Vec3 along{0, 0.06f, 0.5f};
    const Paint brass = site.palette.plain.tinted(hex_colour(0xc09858));
    site.body().tube({head - along * 1.2f, 0.05f}, {head, 0.09f}, 5, brass);
    site.body().tube({head - along * 0.2f, 0.11f}, {head + along * 1.4f, 0.14f}, 6, site.palette.plain.tinted(colour));
    site.trim().tube({head + along * 1.3f, 0.17f}, {head + along * 1.6f, 0.17f}, 6, brass);
}

void build_bedroll(const Site& site, const Vec3& colour) {
    site.body().box(standing_box({1.9f, 0.14f, 0.85f}), site.palette.cloth.tinted(hex_colour(0xcfc6ae)).damped(0.5f),
                    face::standing);
    add_chunk(site.body(), site.random, {0.3f, 0.16f, 0}, {1.2f, 0.14f, 0.95f}, site.palette.cloth.tinted(colour),
              0.04f);
    add_chunk(site.trim(), site.random, {-0.7f, 0.2f, 0}, {0.36f, 0.14f, 0.55f}, site.palette.trim, 0.1f);
}

void build_luggage(const Site& site, const Vec3& colour) {
    for (int bag = 0; bag < 3; ++bag) {
        const Vec3 size = Vec3(0.7f, 0.5f, 0.24f) * (1.1f - 0.22f * static_cast<float>(bag));
        const Site place = site.askew({0.66f * static_cast<float>(bag - 1), 0, 0}, 0.06f, site.random.spread(0.5f));
        const Paint hide = site.palette.cloth.tinted(bag == 1 ? colour : faded_dye(site.random) * 0.5f);
        place.body().box(standing_box(size), hide, face::standing);
        place.trim().box(standing_box({0.2f, 0.07f, 0.05f}, {0, size.y, 0}), site.palette.rubber, face::standing);
        place.trim().box(standing_box({0.06f, size.y, size.z}).padded(0.012f), site.palette.trim, face::standing);
    }
}

void build_pyre(const Site& site, const Vec3& /*colour*/) {
    site.collide(standing_box({1.5f, 0.6f, 1.5f}), Surface::wood);
    site.body().tube({Vec3(0), 1.2f}, {{0, 0.25f, 0}, 0.5f}, 8, site.palette.rubber.shaded(1.6f), Shading::faceted);
    for (int index = 0; index < 9; ++index) {
        const Vec3 out = level_direction(2 * pi * share_of(index, 9));
        const Vec3 tip = Vec3(0, 1.25f, 0) + site.random.in_box({0.25f, 0.35f, 0.25f});
        site.body().beam(out * 0.85f, tip, {0.16f, 0.08f}, site.palette.wood.shaded(index % 3 == 0 ? 0.6f : 0.18f));
        add_chunk(site.trim(), site.random, out * 1.2f + Vec3(0, 0.1f, 0), {0.4f, 0.22f, 0.26f}, site.palette.brick);
    }
}

void build_pails(const Site& site, const Vec3& colour) {
    for (int pail = 0; pail < 3; ++pail) {
        const Vec3 foot = level_direction(2.2f * static_cast<float>(pail)) * 0.45f;
        const float height_m = site.random.between(0.25f, 0.55f);
        const Vec3 rim = foot + Vec3(0, height_m, 0);
        site.body().tube({foot, 0.18f}, {rim, 0.25f}, 6,
                         pail == 0 ? site.palette.steel : site.palette.paint.tinted(colour), Shading::smooth,
                         Ends::open);
        site.body().tube({rim - Vec3(0, 0.04f, 0), 0.24f}, {rim, 0}, 6, site.palette.glass, Shading::faceted,
                         Ends::open);
    }
}

struct CampGear {
    enum class Style : std::uint8_t { chair, telescope, bedroll, luggage, pyre, pails } style = Style::chair;
    Vec3 colour = hex_colour(0x4f7fa8);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.choice("style", style, {"chair", "telescope", "bedroll", "luggage", "pyre", "pails"}, "What it is.");
        fields.colour("colour", colour, "Its cloth or paint.");
    }

    void build(Workshop& workshop) const {
        constexpr std::array builders{build_chair,   build_telescope, build_bedroll,
                                      build_luggage, build_pyre,      build_pails};
        builders[static_cast<std::size_t>(style)](workshop.part(Role::backdrop), colour);
    }
};

struct Planter {
    Vec3 size{3.4f, 0.34f, 1.3f};
    bool canes = false;
    Greens greens;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_size(fields, size, 0.2f, 12);
        fields.flag("canes", canes, "Grows beans up a row of canes, in place of sunflowers and cabbages.");
        greens.describe(fields);
    }

    void build(Workshop& workshop) const {
        const Site bed = workshop.part(Role::backdrop);
        bed.collide(standing_box(size), Surface::wood);
        bed.body().box(standing_box(size), bed.palette.wood.damped(0.7f), face::sides);
        bed.body().box(standing_box(size), bed.palette.soil.shaded(0.5f).damped(0.8f), face::top);
        const Site site = workshop.part(Role::scenery).at({0, size.y, 0});
        const int plants = steps_in(size.x, 0.8f);
        for (int plant = 0; plant < plants; ++plant) {
            const Site spot = site.at({along_centred(size.x, 2 * plant + 1, 2 * plants), 0, 0});
            (canes ? grow_beans : grow_sunflower)(spot, size.z * 0.4f, greens);
            grow_tuft(spot, spot.random.in_box({0.3f, 0, size.z * 0.45f}), 0.55f, 7, greens);
        }
    }

    static void grow_beans(const Site& site, float half_m, const Greens& greens) {
        for (const float side : both_sides) {
            site.line({0, 0, side * half_m}, {0, 2.3f, side * -0.12f}, site.palette.wood.shaded(2));
            const float reach = site.random.between(0.4f, 0.8f);
            grow_clump(site, {0, reach * 1.3f, side * half_m * (1 - reach * 0.6f)}, {0.3f, reach * 1.3f, 0.25f}, 0.3f,
                       greens);
        }
    }

    static void grow_sunflower(const Site& site, float half_m, const Greens& greens) {
        grow_clump(site, {0, 0.22f, half_m * 0.6f}, {0.4f, 0.3f, 0.4f}, 0.3f, greens);
        const Vec3 root{0, 0, -half_m * 0.5f};
        const Vec3 head = root + Vec3(0, 1.5f, 0) + site.random.in_box({0.25f, 0.4f, 0.2f});
        site.line(root, head, site.palette.foliage.tinted(greens.middle));
        for (const float along : {0.3f, 0.5f, 0.7f})
            site.leaf(glm::mix(root, head, along), world_up, greens.at(along), 0.42f, 6 * along - 3);
        for (int petal = 0; petal < 3; ++petal)
            site.leaf(head, world_up, hex_colour(0xe8b060), 0.5f, pi * share_of(petal, 3));
        site.trim().ellipsoid(head, Vec3(0.11f), 4, site.palette.rust.shaded(0.5f));
    }
};

}  // namespace

KindList roof_camp_kinds() {
    return {kind_of<Tent>("tent", "A ridge tent along x, which collides as backdrop, or a tarpaulin, which does not."),
            kind_of<Clothesline>("clothesline", "A line of laundry or of signal flags between two poles."),
            kind_of<CampGear>("camp_gear", "Something left at a camp. Only a pyre collides, as backdrop."),
            kind_of<Planter>("planter", "A raised bed that has run wild. The bed collides as backdrop.")};
}

}  // namespace tidefold
