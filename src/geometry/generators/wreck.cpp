#include "tidefold/geometry/generators/coachwork.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

enum class Style : std::uint8_t { saloon, police, van, bus, tram };

Coachwork coachwork_of(Style style) {
    if (style == Style::van) return {{5, 2.2f, 2}, 1.15f, {-2.48f, 1.75f}, {-2.42f, 1.2f}, 0.1f, 0.38f, 1.55f, 3, 2};
    if (style == Style::tram)
        return {{10.5f, 3, 2.5f}, 1.35f, {-5.2f, 5.2f}, {-4.95f, 4.95f}, 0.12f, 0.34f, 2.2f, 9, 0};
    if (style == Style::bus)
        return {{10.5f, 3, 2.5f}, 1.45f, {-5.23f, 5.23f}, {-5.12f, 5.02f}, 0.1f, 0.52f, 3.2f, 8, 0};
    return {{4.4f, 1.45f, 1.8f}, 0.9f, {-1.5f, 0.95f}, {-1.05f, 0.42f}, 0.17f, 0.34f, 1.35f, 2, 0};
}

void add_pane(const Site& site, const CoachFace& pane) {
    const bool broken = site.random.chance(0.4f);
    site.body().polygon(pane, broken ? site.palette.interior : site.palette.glass);
    if (!broken) return;
    const float kept = site.random.between(0.3f, 0.7f);
    const CoachFace shard = patch_of(pane, {0, 0}, {kept, 1.2f - kept}, decal_m / 2);
    site.trim().triangle(shard[0], shard[1], shard[3], site.palette.glass.shaded(2.4f));
}

struct Wreck {
    Style style = Style::saloon;
    Vec3 colour = hex_colour(0x4f6fa8);
    float overgrowth = 0.5f;
    std::string text;
    bool gutted = false;
    Vec2 doors{0};  // degrees
    float bonnet = 0;
    float wheels_lost = 0;
    MaterialChoice beacon{"plain"};

    void describe(Fields& fields, Materials materials) {
        fields.choice("style", style, {"saloon", "police", "van", "bus", "tram"},
                      "A saloon or police car is 4.4 x 1.45 x 1.8 m, a van 5 x 2.2 x 2, a bus or tram 10.5 x 3 x 2.5.");
        fields.colour("colour", colour, "Its paint. A police car is white, with doors of this colour.");
        fields.number("overgrowth", overgrowth, {0, 1}, "How much moss and how many leaves it bears.");
        describe_lettering(fields, "text", text, "What is written along its sides, unless it is a saloon.");
        fields.flag("gutted", gutted, "Its windows are smashed out, and its seats are seen through them.");
        fields.vector("doors", doors, {0, 90},
                      "Degrees that its left and its right door hang open. They do not collide.");
        fields.angle("bonnet", bonnet, {0, 90}, "How far its bonnet has sprung up. A bus or a tram has none.");
        fields.number("wheels_lost", wheels_lost, {0, 1}, "The chance that each wheel is gone, leaving its hub.");
        beacon.describe(fields, materials, "beacon", "What the lenses on a police car's roof are made of.");
    }

    [[nodiscard]] bool is_coach() const { return style == Style::bus || style == Style::tram; }

    void build(Workshop& workshop) const {
        const Coachwork car = coachwork_of(style);
        const Site site = workshop.part(Role::solid);
        const Paint chosen = site.palette.paint.tinted(colour).damped(overgrowth * 0.3f);
        const Paint white = site.palette.paint.tinted(hex_colour(0xe4e0d4)).damped(chosen.damp);
        const Paint& paint = style == Style::police ? white : chosen;
        const Paint& upper = style == Style::police || is_coach() ? white : chosen;
        build_body(site, car, paint);
        build_cabin(site, car, upper);
        if (bonnet > 0 && !is_coach()) add_sprung_bonnet(site, car, bonnet, paint);
        for (const int quarters : {0, 2})
            dress_flank(site.turned(quarters), car, style == Style::police ? chosen : upper, quarters == 0 ? 1 : -1);
        for (const int quarters : {1, 3})
            dress_end(site.turned(quarters).at({0, 0, car.size.x / 2}), car, quarters == 1);
        dress_roof(site.at({(car.cabin_roof.x + car.cabin_roof.y) / 2, car.size.y, 0}), car);

        site.collide(standing_box({car.size.x, car.belt_m, car.size.z}), Surface::metal);
        const Vec2 cabin = glm::mix(car.cabin_roof, car.cabin_foot, 0.3f);
        site.collide(Bounds{{cabin.x, car.belt_m - 0.1f, -car.size.z / 2}, {cabin.y, car.size.y, car.size.z / 2}},
                     Surface::metal);
        if (is_coach() && !gutted) site.occlude(Bounds{{-5, 0.8f, -1.05f}, {4.9f, 2.8f, 1.05f}});
        overgrow(workshop.part(Role::scenery), car);
    }

    static void build_body(const Site& site, const Coachwork& car, const Paint& paint) {
        const float half_m = car.size.x / 2;
        std::vector<Vec3> rings;
        for (const float x : {-half_m, 0.3f - half_m, half_m - 0.55f, half_m}) {
            const bool end = std::abs(x) == half_m;
            const bool under_cabin = x > car.cabin_foot.x - 0.1f && x < car.cabin_foot.y + 0.1f;
            const float side = car.size.z / 2 - (end ? 0.06f : 0);
            const float top = car.belt_m - (end && !under_cabin ? 0.1f : 0);
            const float sill = car.wheel_m * (end ? 0.95f : 0.6f);
            rings.insert(rings.end(), {{x, sill, side},
                                       {x, sill, -side},
                                       {x, top - 0.1f, -side},
                                       {x, top, 0.07f - side},
                                       {x, top, side - 0.07f},
                                       {x, top - 0.1f, side}});
        }
        site.close().loft(rings, 6, paint);
        site.distant().box({{-half_m, 0.15f, -car.size.z / 2}, {half_m, car.belt_m, car.size.z / 2}}, paint,
                           face::standing);
    }

    void build_cabin(const Site& site, const Coachwork& car, const Paint& paint) const {
        const Corners cabin = car.cabin();
        Corners roof = cabin;
        for (const unsigned low : {0U, 1U, 4U, 5U}) {
            roof[low] = cabin[low + 2];
            roof[low + 2] += Vec3((low & 1U) != 0 ? -0.1f : 0.1f, 0.07f, (low & 4U) != 0 ? -0.1f : 0.1f);
        }
        site.close().hull(roof, paint, face::standing);
        site.distant().hull(cabin, paint, face::top);

        if (gutted) {
            build_gutted_cabin(site, car, paint);
            return;
        }
        site.body().hull(cabin, paint, face::sides | face::bottom);
        const float head = car.window_head();
        add_pane(site, patch_of({cabin[5], cabin[1], cabin[3], cabin[7]}, {0.06f, 0.1f}, {0.94f, head}));
        add_pane(site, patch_of({cabin[0], cabin[4], cabin[6], cabin[2]}, {0.09f, 0.16f}, {0.91f, head}));
        for (int window = car.blind_windows; window < car.windows; ++window) {
            const Vec2 span = car.window_span(window);
            add_pane(site, patch_of({cabin[4], cabin[5], cabin[7], cabin[6]}, {span.x, 0.1f}, {span.y, head}));
            add_pane(site, patch_of({cabin[1], cabin[0], cabin[2], cabin[3]}, {1 - span.y, 0.1f}, {1 - span.x, head}));
        }
    }

    /// `nose` is the sign of x at the front, as this flank is seen.
    void dress_flank(const Site& site, const Coachwork& car, const Paint& livery, float nose) const {
        const Site flank = site.at({0, 0, car.size.z / 2});
        for (const float axle : both_sides)
            add_wheel(flank.at({axle * car.axle_m, car.wheel_m * 0.82f, 0}), car.wheel_m);
        const float ajar = radians(nose > 0 ? doors.y : doors.x);
        if (ajar > 0) add_open_door(flank, car, nose, ajar, livery);
        const float door_m = car.axle_m - car.wheel_m * 1.35f;
        const float waist = car.belt_m - 0.14f;
        if (style == Style::police) flank.trim().panel({-door_m, 0.26f}, {door_m, waist}, decal_m / 2, livery);
        flank.trim().panel({0.35f - car.size.x / 2, waist - 0.07f}, {car.size.x / 2 - 0.55f, waist}, decal_m,
                           is_coach() ? livery : site.palette.steel);
        for (const float seam : {-door_m, -0.2f * nose, door_m}) {
            if (!is_coach())
                flank.trim().panel({seam - 0.02f, 0.28f}, {seam + 0.02f, waist}, decal_m, site.palette.rubber);
        }
        flank.trim().box(
            centred_box({nose * (car.cabin_foot.y - 0.2f), car.belt_m + 0.14f, 0.06f}, {0.08f, 0.14f, 0.2f}),
            site.palette.rubber);
        const Paint letters = site.palette.plain.tinted(hex_colour(0xe2dac6));
        if (is_coach()) write_across(flank.trim().at({0, 0.82f, decal_m}), text, {4.6f, 0.6f}, letters);
        if (style == Style::police)
            write_across(flank.trim().at({0, 0.49f, 1.4f * decal_m}), text, {1.6f, 0.3f}, letters);
        if (style == Style::van) write_across(flank.trim().at({-nose, 1.6f, -0.08f}), text, {2.4f, 0.55f}, letters);
    }

    /// Sunk a little, on a flat tyre.
    void add_wheel(const Site& hub, float radius_m) const {
        std::array<Vec3, 6> arch;
        for (int corner = 0; corner < 6; ++corner) {
            const float angle = pi * share_of(corner, 5);
            arch[corner] = Vec3(cosine(angle), sine(angle), 0) * radius_m * 1.25f + Vec3(0, -0.05f, decal_m * 1.2f);
        }
        hub.trim().polygon(arch, hub.palette.interior.shaded(0.5f));
        if (wheels_lost > 0 && hub.random.chance(wheels_lost)) {
            hub.trim().tube({Vec3(0), radius_m * 0.42f}, {{0, 0, 0.08f}, radius_m * 0.36f}, 6, hub.palette.rust);
            return;
        }
        const Site wheel = hub.askew(Vec3(0), 0.07f);
        wheel.trim().tube({{0, 0, -0.22f}, radius_m}, {{0, 0, 0.06f}, radius_m}, 8, hub.palette.rubber.shaded(1.6f));
        const Paint& cap = hub.random.chance(0.5f) ? hub.palette.steel : hub.palette.rust;
        wheel.trim().tube({{0, 0, 0.06f}, radius_m * 0.55f}, {{0, 0, 0.1f}, 0}, 6, cap, Shading::smooth, Ends::open);
    }

    static void dress_end(const Site& end, const Coachwork& car, bool nose) {
        const float half_m = car.size.z / 2;
        const float lamps_m = car.wheel_m + 0.26f;
        const Site bumper = end.at({0, car.wheel_m + 0.03f, 0}, rotation(0, 0, end.random.spread(0.09f)));
        bumper.trim().box(centred_box(Vec3(0), {car.size.z, 0.15f, 0.2f}), end.palette.steel);
        for (const float side : both_sides) {
            const Paint lens = end.palette.plain.tinted(hex_colour(nose ? 0xeee6c8 : 0xa23a30));
            const Vec2 centre{side * (half_m - 0.3f), lamps_m};
            end.trim().panel(centre - Vec2(0.17f, 0.08f), centre + Vec2(0.17f, 0.08f), decal_m,
                             end.random.chance(0.2f) ? end.palette.interior : lens);
        }
        const Vec2 plate = nose ? Vec2(half_m - 0.55f, 0.09f) : Vec2(0.2f, 0.07f);
        end.trim().panel(Vec2(0, lamps_m) - plate, Vec2(0, lamps_m) + plate, decal_m,
                         nose ? end.palette.rubber : end.palette.trim);
    }

    void dress_roof(const Site& roof, const Coachwork& car) const {
        if (style == Style::police) {
            for (const float side : both_sides) {
                roof.trim().box(standing_box({0.24f, 0.12f, 0.5f}, {0.1f, 0, side * 0.27f}),
                                beacon.paint.tinted(hex_colour(side > 0 ? 0xb8402f : 0x3f62c8)));
            }
        } else if (style == Style::tram) {
            add_pantograph(roof);
        } else if (style == Style::bus) {
            for (const float x : {-2.8f, 0.2f, 3.0f})
                roof.trim().box(standing_box({1.1f, 0.07f, 0.9f}, {x, 0, 0}), roof.palette.steel);
        } else {
            roof.line({car.cabin_roof.y * 0.5f, 0, 0.5f}, {-0.2f, 0.6f, 0.6f}, roof.palette.iron);
        }
    }

    static void add_pantograph(const Site& roof) {
        roof.body().box(standing_box({7.4f, 0.16f, 1.1f}), roof.palette.paint.tinted(hex_colour(0x7d7462)),
                        face::standing);
        for (const float side : both_sides) {
            const Vec3 knee{side * 0.9f, 0.85f, 0};
            roof.trim().beam({0, 0.1f, 0}, knee, {0.07f, 0.07f}, roof.palette.iron, Ends::open);
            roof.trim().beam(knee, {0, 1.6f, 0}, {0.07f, 0.07f}, roof.palette.iron, Ends::open);
        }
        roof.trim().beam({0, 1.6f, -0.8f}, {0, 1.6f, 0.8f}, {0.1f, 0.07f}, roof.palette.iron, Ends::open);
    }

    void overgrow(const Site& site, const Coachwork& car) const {
        Random& random = site.random;
        for (const float side : both_sides) {
            for (int spot = steps_in(car.size.x, 0.55f); spot > 0; --spot) {
                if (!random.chance(overgrowth)) continue;
                const Vec3 foot{random.spread(car.size.x / 2), 0, side * (car.size.z / 2 + 0.12f)};
                grow_tuft(site, foot, 0.5f, 6);
            }
            if (!random.chance(overgrowth)) continue;
            const float x = random.between(car.cabin_roof.x, car.cabin_roof.y);
            const Vec3 edge{x, car.size.y, side * (car.size.z / 2 - 0.1f)};
            grow_clump(site, edge - Vec3(0, 0, side * 0.2f), {0.5f, 0.14f, 0.35f}, 0.22f);
            hang_vines(site, edge + Vec3(-0.5f, 0, side * 0.15f), edge + Vec3(0.5f, 0, side * 0.15f),
                       car.size.y * 0.8f);
        }
    }
};

}  // namespace

KindList wreck_kinds() {
    return {kind_of<Wreck>("wreck", "A rusting vehicle with its nose to +X, and a roof that can be stood on.")};
}

}  // namespace tidefold
