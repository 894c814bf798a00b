// The letters of a roof sign, large enough to stand on, and the tackle that hoists them.
#include <algorithm>
#include <string>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// A to Z, as strokes parted by spaces. A stroke is points of two digits, on a grid 6 wide and 8 high.
constexpr auto letter_strokes = std::to_array<std::string_view>({
    "000718586760 0363",
    "0008 085867655404 5463615000",
    "6758180701105061",
    "0008 084866624000",
    "68080060 0444",
    "680800 0444",
    "67581807011050616434",
    "0008 6068 0464",
    "3038 0868 0060",
    "686150100102",
    "0008 0468 2560",
    "080060",
    "0008 0833 3368 6860",
    "0008 0860 6068",
    "38586761501001071838",
    "0008 085867655404",
    "38586761501001071838 3360",
    "0008 085867655404 3460",
    "675818070514546361501001",
    "0868 3830",
    "080110506168",
    "0830 3068",
    "0800 0035 3560 6068",
    "0068 0860",
    "0834 6834 3430",
    "0868 6800 0060",
});

struct GiantLetter {
    static constexpr float plank_m = 0.1f;
    std::string text = "A";
    float height_m = 2.8f;
    Vec3 colour = hex_colour(0xb0483a);
    bool marked = true;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.text("text", text, "One capital, from A to Z.");
        fields.number("height", height_m, {0.5f, 20}, "Its height. It is 0.85 of that wide, and 0.36 of it thick.");
        fields.colour("colour", colour, "Its enamel.");
        fields.flag("marked", marked, "Lays a yellow plank along its top, so that any letter is level to land on.");
        if (text.size() != 1 || text[0] < 'A' || text[0] > 'Z')
            fields.reject("text", "this is not one capital; give one from A to Z, and place a thing for each letter");
    }

    [[nodiscard]] Vec3 size() const { return Vec3(0.85f, 1, 0.36f) * height_m - Vec3(0, marked ? plank_m : 0, 0); }
    [[nodiscard]] float half_stroke_m() const { return 0.1f * height_m; }

    void build(Workshop& workshop) const {
        const Site site = workshop.part(Role::solid);
        if (marked) {
            const Bounds plank = standing_box({size().x + 0.2f, plank_m, size().z + 0.1f}, {0, height_m - plank_m, 0});
            site.collide(plank, Surface::wood);
            site.body().box(plank, site.palette.guide);
        }
        std::string_view rest = letter_strokes.at(static_cast<std::size_t>(text[0] - 'A'));
        // Each stroke is a little thinner than the last, so that where two cross they share no face.
        for (float depth_m = size().z / 2; !rest.empty(); depth_m *= 0.98f) {
            const std::string_view stroke = rest.substr(0, rest.find(' '));
            build_stroke(site, points_of(stroke), depth_m);
            rest.remove_prefix(std::min(stroke.size() + 1, rest.size()));
        }
    }

    [[nodiscard]] std::vector<Vec2> points_of(std::string_view stroke) const {
        const Vec2 room = Vec2(size()) - 2 * half_stroke_m();
        std::vector<Vec2> points;
        for (std::size_t at = 0; at + 1 < stroke.size(); at += 2) {
            const Vec2 cell(stroke[at] - '0', stroke[at + 1] - '0');
            points.push_back(cell / Vec2(6, 8) * room + Vec2(-room.x / 2, half_stroke_m()));
        }
        return points;
    }

    /// The right and left edges of a stroke at one of its points: mitred at a bend, and squared off at an end.
    [[nodiscard]] std::array<Vec2, 2> edges_at(std::span<const Vec2> points, std::size_t index) const {
        const std::size_t last = points.size() - 1;
        const auto way = [&](std::size_t leg) { return glm::normalize(points[leg + 1] - points[leg]); };
        const Vec2 in = way(index == 0 ? 0 : index - 1);
        const Vec2 out = way(std::min(index, last - 1));
        const Vec2 across = Vec2(-in.y - out.y, in.x + out.x) / (1 + glm::dot(in, out)) * half_stroke_m();
        const bool square = in.x == 0 || in.y == 0;
        const float overrun_m = index == 0 ? -half_stroke_m() : (index == last ? half_stroke_m() : 0);
        const Vec2 middle = points[index] + in * overrun_m * (square ? 1 : 0.6f);
        const Vec2 least{-size().x / 2, 0};
        const Vec2 most{size().x / 2, size().y};
        return {glm::clamp(middle - across, least, most), glm::clamp(middle + across, least, most)};
    }

    void build_stroke(const Site& site, std::span<const Vec2> points, float depth_m) const {
        const Paint enamel = site.palette.paint.tinted(colour).damped(0.2f);
        const Paint returns = site.palette.paint.tinted(glm::mix(colour, Vec3(0.6f), 0.55f)).damped(0.45f);
        for (std::size_t leg = 0; leg + 1 < points.size(); ++leg) {
            const std::array ends{edges_at(points, leg), edges_at(points, leg + 1)};
            Corners corners;
            for (std::size_t index = 0; index < corners.size(); ++index) {
                corners[index] = Vec3(ends[index % 2][index / 2 % 2], index < 4 ? -depth_m : depth_m);
            }
            site.collide(corners, Surface::metal);
            site.body().hull(corners, enamel, face::front | face::back);
            const Faces caps = (leg == 0 ? face::left : 0) | (leg + 2 == points.size() ? face::right : 0);
            site.body().hull(corners, returns, face::top | face::bottom | caps);
            const int bulbs = steps_in(glm::distance(points[leg], points[leg + 1]), height_m * 0.2f);
            for (int bulb = 0; bulb < bulbs; ++bulb) {
                const Vec2 place = glm::mix(points[leg], points[leg + 1], share_of(2 * bulb + 1, 2 * bulbs));
                const Vec2 half(height_m * 0.028f);
                if (site.random.chance(0.85f))
                    site.trim().panel(place - half, place + half, depth_m + decal_m, site.palette.trim.shaded(1.5f));
            }
        }
    }
};

struct Gantry {
    Vec2 size{3, 10};
    bool ropes = false;

    void describe(Fields& fields, Materials /*materials*/) {
        fields.vector("size", size, {0.6f, 40}, "The width between its two masts, and their height.");
        fields.flag("ropes", ropes, "Hangs a pulley and its ropes from the beam, as for a hoist.");
    }

    void build(Workshop& workshop) const {
        constexpr float mast_m = 0.5f;
        const Site site = workshop.part(Role::scenery);
        const Paint& iron = site.palette.iron;
        const int rungs = steps_in(size.y, 0.9f);
        for (const float side : both_sides) {
            const Vec3 foot{side * size.x / 2, 0, 0};
            site.body().beam(foot, foot + Vec3(0, size.y, 0), {0.13f, 0.13f}, site.palette.rust, Ends::open);
            site.line(foot - Vec3(0, 0, mast_m), foot + Vec3(0, size.y, -mast_m), iron);
            for (int rung = 0; rung < rungs; ++rung) {
                const auto knot = [&](int at) {
                    return foot + Vec3(0, size.y * share_of(at, rungs), at % 2 == 0 ? 0 : -mast_m);
                };
                site.line(knot(rung), knot(rung + 1), iron);
            }
            const int bays = steps_in(size.y, 3.2f);
            for (int bay = 0; bay < (ropes ? bays / 2 : bays); ++bay) {
                site.line(foot + Vec3(0, size.y * share_of(bay, bays), 0),
                          -foot + Vec3(0, size.y * share_of(bay + 1, bays), 0), iron);
            }
        }
        const Vec3 end{size.x / 2 + 0.25f, size.y - 0.1f, 0};
        site.body().beam(end * Vec3(-1, 1, 1), end, {0.24f, 0.2f}, site.palette.rust);
        const float vines_m = size.y * site.random.between(0.3f, 0.6f);
        hang_vines(site, {-size.x / 2, vines_m, 0.1f}, {0.6f - size.x / 2, vines_m + 0.6f, 0.1f}, vines_m * 0.5f);
        if (!ropes) return;
        const Vec3 axle{0, size.y - 0.55f, 0};
        site.trim().tube({axle - Vec3(0, 0, 0.08f), 0.36f}, {axle + Vec3(0, 0, 0.08f), 0.36f}, 8, iron);
        for (const float side : both_sides)
            site.line(axle + Vec3(side * 0.34f, 0, 0), {side * 0.34f, size.y * 0.45f, 0}, site.palette.trim);
    }
};

struct Cleat {
    void describe(Fields& /*fields*/, Materials /*materials*/) {}

    /// A target on a horned post, which reads from the side as well as from in front.
    static void build(Workshop& workshop) {
        const Site site = workshop.part(Role::backdrop);
        const Paint& yellow = site.palette.guide;
        constexpr Vec3 middle{0, 1.2f, 0};
        site.collide(standing_box({0.24f, 0.3f, 0.24f}), Surface::wood);
        site.body().box(standing_box({0.2f, middle.y, 0.2f}), site.palette.wood);
        const auto disc = [&](float radius_m, float half_m, const Paint& paint) {
            const Vec3 axis{0, 0, half_m};
            site.body().tube({middle - axis, radius_m}, {middle + axis, radius_m}, 8, paint, Shading::faceted);
        };
        disc(0.55f, 0.16f, yellow);
        disc(0.36f, 0.2f, site.palette.rubber);
        disc(0.17f, 0.34f, yellow);
        site.body().beam({-0.4f, 0.42f, 0}, {0.4f, 0.42f, 0}, {0.26f, 0.12f}, yellow);
    }
};

}  // namespace

KindList giant_letter_kinds() {
    return {kind_of<GiantLetter>("letter", "One solid letter of a roof sign. It collides as it is drawn."),
            kind_of<Gantry>("gantry", "Two lattice masts and a beam, to hold a letter up. It does not collide."),
            kind_of<Cleat>("cleat", "A yellow target that holds a rope. As a `breakable`, it is a switch to strike.")};
}

}  // namespace tidefold
