// Far shapes that tell one city from another. Haze leaves only their outlines, and none of them collides.
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

struct SuspensionBridge {
    float span_m = 90;
    float height_m = 40;
    float fallen = 0.3f;
    Vec3 colour = hex_colour(0x8a6460);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("span", span_m, {20, 400}, "Between its two towers, along x. It is twice as long in all.");
        fields.number("height", height_m, {10, 150}, "Of its towers. The deck is a third of the way up.");
        fields.number("fallen", fallen, {0, 0.8f}, "The share of the middle span whose deck has given way.");
        fields.colour("colour", colour, "Its paint.");
    }

    [[nodiscard]] float deck_m() const { return height_m / 3; }
    [[nodiscard]] float half_width_m() const { return height_m * 0.11f; }

    /// The main cable hangs between the towers, and runs down to the deck's ends.
    [[nodiscard]] Vec3 cable_at(float x) const {
        const float out = std::abs(x) / (span_m / 2);
        const float rise = out <= 1 ? 0.1f + 0.9f * square(out) : (2 - out) * (1.3f - 0.3f * out);
        return {x, glm::mix(deck_m(), height_m, rise), half_width_m()};
    }

    void build(Workshop& workshop) const {
        constexpr int bays = 28;
        const Site site = workshop.far_part();
        const Paint steel = site.palette.tower.tinted(colour);
        const Vec2 girder{2 * half_width_m(), height_m * 0.05f};
        const float shift_m = site.random.spread(0.08f) * span_m;
        const Vec2 gap = Vec2(-0.5f, 0.5f) * fallen * span_m + shift_m;
        for (const float side : both_sides) {
            raise_tower(site.at({side * span_m / 2, 0, 0}), steel);
            const Vec3 brink{side < 0 ? gap.x : gap.y, deck_m(), 0};
            site.body().beam({side * span_m, deck_m(), 0}, brink, girder, steel);
            if (fallen == 0) continue;
            const Vec3 hanging = Vec3(-side, 0, 0) * (fallen * span_m * site.random.between(0.2f, 0.45f));
            site.body().beam(brink, brink + hanging - world_up * (deck_m() * (side < 0 ? 1.05f : 0.4f)), girder, steel);
        }
        // Not lines, which are dropped long before this is near enough to need more than a texel.
        const auto rope = [&](const Vec3& from, const Vec3& to) {
            site.body().tube({from, height_m * 0.019f}, {to, height_m * 0.019f}, 4, steel, Shading::smooth, Ends::open);
        };
        for (int bay = 0; bay < bays; ++bay) {
            const Vec3 from = cable_at(along_centred(2 * span_m, bay, bays));
            const Vec3 to = cable_at(along_centred(2 * span_m, bay + 1, bays));
            const auto over_gap = [&gap](const Vec3& point) { return point.x > gap.x && point.x < gap.y; };
            if (over_gap(from) && over_gap(to)) continue;
            if (over_gap(from) || over_gap(to)) {
                // The cable has parted here, and its end hangs.
                const Vec3& held = over_gap(from) ? to : from;
                rope(held, {(from.x + to.x) / 2, held.y * site.random.between(0.5f, 0.7f), held.z});
            } else {
                rope(from, to);
            }
            if (bay % 2 == 1 && !over_gap(from)) rope(from, {from.x, deck_m(), from.z});
        }
    }

    void raise_tower(const Site& foot, const Paint& steel) const {
        const float leg_m = height_m * 0.06f;
        foot.body().box(standing_box({2.4f * leg_m, height_m * 0.14f, 3.2f * half_width_m()}, world_up * -2.0f), steel,
                        face::standing);
        for (const float side : both_sides) {
            foot.body().box(standing_box({leg_m, height_m * 1.06f, leg_m}, {0, 0, side * half_width_m()}), steel,
                            face::standing);
        }
        for (const float level : {0.56f, 0.78f, 0.98f}) {
            foot.body().box(centred_box(world_up * (level * height_m), {leg_m * 0.8f, leg_m, 2 * half_width_m()}),
                            steel);
        }
    }
};

struct Steeple {
    float height_m = 36;
    Vec3 colour = hex_colour(0x9a8f84);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.number("height", height_m, {8, 120}, "To the tip of its spire. The rest is in proportion.");
        fields.colour("colour", colour, "The colour of its stone.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.far_part();
        const Paint stone = site.palette.tower.tinted(colour);
        const Paint slate = stone.tinted({0.4f, 0.55f, 0.55f});
        const float half_m = height_m * 0.085f;
        const float belfry_m = height_m * 0.46f;
        const float eaves_m = height_m * 0.62f;
        site.body().box({{-half_m, -half_m, -half_m}, {half_m, belfry_m, half_m}}, stone, face::sides);
        for (const float level : {belfry_m, eaves_m}) {
            site.body().box(centred_box(world_up * level, Vec3(2.3f, 0.22f, 2.3f) * half_m), stone);
        }
        site.body().tube({world_up * eaves_m, half_m * 0.92f}, {world_up * height_m, 0}, 8, slate, Shading::faceted,
                         Ends::open);
        site.line(world_up * (height_m * 0.95f), world_up * (height_m * 1.06f), slate);
        site.body().tube({world_up * (belfry_m + half_m * 0.6f), half_m * 0.36f},
                         {world_up * (eaves_m - half_m * 0.4f), half_m * 0.14f}, 5, slate);

        const Vec2 hands{site.random.spread(pi), site.random.spread(pi)};
        for (int side = 0; side < 4; ++side) {
            const Site wall = site.turned(side).at({0, 0, half_m});
            // The belfry is open, so that the sky shows round its bell.
            const Vec3 corner = Vec3(0.8f, 0, -0.2f) * half_m;
            wall.body().box(
                standing_box({half_m * 0.4f, eaves_m - belfry_m, half_m * 0.4f}, corner + world_up * belfry_m), stone,
                face::sides);
            wall.body().tube({corner + world_up * eaves_m, half_m * 0.28f},
                             {corner + world_up * (eaves_m + 1.3f * half_m), 0}, 4, stone, Shading::faceted,
                             Ends::open);
            add_clock(wall.at({0, belfry_m - 1.1f * half_m, 0.03f * half_m}), half_m * 0.64f, hands);
        }
        const Vec3 ledge = level_direction(site.random.spread(pi)) * half_m + world_up * belfry_m;
        grow_clump(site, ledge, Vec3(0.6f, 0.4f, 0.6f) * half_m, half_m * 0.4f);
    }

    static void add_clock(const Site& dial, float radius_m, Vec2 hands) {
        constexpr int hours = 12;
        const auto towards = [radius_m](float angle) { return Vec3(cosine(angle), sine(angle), 0) * radius_m; };
        std::array<Vec3, hours> rim;
        for (int hour = 0; hour < hours; ++hour) rim[hour] = towards(2 * pi * share_of(hour, hours));
        dial.body().polygon(rim, dial.palette.tower.tinted(hex_colour(0xf2eee2)));
        const Vec3 hub{0, 0, radius_m * 0.15f};
        dial.line(hub, hub + towards(hands.x) * 0.85f, dial.palette.interior);
        dial.line(hub, hub + towards(hands.y) * 0.55f, dial.palette.interior);
    }
};

}  // namespace

KindList monument_kinds() {
    return {kind_of<SuspensionBridge>("suspension_bridge", "A far bridge along x, whose middle has fallen."),
            kind_of<Steeple>("steeple", "A far clock tower with an open belfry and a spire.")};
}

}  // namespace tidefold
