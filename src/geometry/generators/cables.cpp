#include <string>
#include <vector>

#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/growth.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

constexpr std::size_t most_points = 200;
constexpr int links_per_span = 12;

void describe_points(Fields& fields, std::vector<Vec3>& points, std::size_t fewest, Fields::Text help) {
    fields.points("points", points, {-2000, 2000}, help);
    if (points.size() < fewest || points.size() > most_points) {
        fields.reject("points", "there are " + std::to_string(points.size()) + " points; give from " +
                                    std::to_string(fewest) + " to " + std::to_string(most_points));
    }
}

Vec3 sagging(const Vec3& from, const Vec3& to, float sag_m, float along) {
    return glm::mix(from, to, along) - Vec3(0, 4 * sag_m * along * (1 - along), 0);
}

/// A span swings most in its middle, and the slacker the further.
void hang_span(const Site& site, const Vec3& from, const Vec3& to, float sag_m, const std::function<void()>& build) {
    // By its level run, so that what hangs from a point of it has that point's weight.
    const Vec3 run = horizontal(to - from);
    const auto weight = [&](const Vec3& point) {
        const float along = saturate(glm::dot(point - from, run) / glm::max(length_squared(run), 1e-6f));
        return stiff_weight(4 * along * (1 - along) * glm::min(0.15f + 0.3f * sag_m, 0.45f));
    };
    site.swaying(weight, build);
    site.sway_as({.horizontal = 1.5f, .vertical = 2.5f});
}

void string_wire(const Site& site, const Vec3& from, const Vec3& to, float sag_m) {
    for (int link = 0; link < links_per_span; ++link) {
        site.line(sagging(from, to, sag_m, share_of(link, links_per_span)),
                  sagging(from, to, sag_m, share_of(link + 1, links_per_span)), site.palette.rubber);
    }
}

void drape_vines(const Site& site, const Vec3& from, const Vec3& to, float sag_m) {
    const float along = site.random.between(0.15f, 0.75f);
    const Vec3 start = sagging(from, to, sag_m, along);
    const float share = glm::min(1.4f / glm::max(glm::distance(from, to), 1.0f), 0.2f);
    hang_vines(site, start, sagging(from, to, sag_m, along + share), 1.8f);
}

void perch_birds(const Site& site, const Vec3& from, const Vec3& to, float sag_m) {
    float along = site.random.between(0.1f, 0.5f);
    for (int bird = 0; bird < 4; ++bird) {
        along += site.random.between(0.02f, 0.08f);
        const Vec3 feet = sagging(from, to, sag_m, along);
        const Site perch = site.askew(feet, 0.2f, site.random.spread(pi));
        perch.trim().tube(
            std::to_array<TubePoint>(
                {{{-0.2f, -0.08f, 0}, 0}, {{0, 0.13f, 0}, 0.11f}, {{0.07f, 0.3f, 0}, 0.06f}, {{0.2f, 0.3f, 0}, 0}}),
            3, site.palette.rubber, Shading::smooth, Ends::open);
    }
}

struct Poles {
    std::vector<Vec3> points{{-7, 0, 0}, {7, 0, 0}};
    float height_m = 8;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_points(fields, points, 1, "The foot of each pole, in the order that the wires run.");
        fields.number("height", height_m, {3, 20}, "The height of each pole.");
    }

    void build(Workshop& workshop) const {
        Random& random = workshop.random;
        std::array<Vec3, 3> last_pins{};
        for (std::size_t index = 0; index < points.size(); ++index) {
            const Vec3 run = points[glm::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1];
            const Vec3 lean = random.in_box({0.07f, 0.25f, 0.07f});
            const Mat3 turn = rotation(yaw_of(run) + lean.y, lean.x, lean.z);
            build_pole(workshop.part(Role::backdrop).at(points[index], turn));
            const Site wires = workshop.fixed_part(Role::scenery);
            for (std::size_t wire = 0; wire < last_pins.size(); ++wire) {
                const Vec3 pin = points[index] + turn * pin_of(wire);
                const float sag_m = glm::distance(pin, last_pins[wire]) * random.between(0.04f, 0.1f);
                const auto span = [&] {
                    string_wire(wires, last_pins[wire], pin, sag_m);
                    if (random.chance(0.25f)) drape_vines(wires, last_pins[wire], pin, sag_m);
                };
                if (index > 0) hang_span(wires, last_pins[wire], pin, sag_m, span);
                last_pins[wire] = pin;
            }
        }
    }

    [[nodiscard]] Vec3 pin_of(std::size_t wire) const {
        return wire == 2 ? Vec3(0.5f, height_m - 1.1f, 0.14f) : Vec3(wire == 0 ? -0.9f : 0.9f, height_m - 0.3f, 0.14f);
    }

    void build_pole(const Site& site) const {
        const Paint timber = site.palette.bark.shaded(1.25f).damped(0.8f, 3);
        site.close().tube({{0, -0.4f, 0}, 0.17f}, {{0, height_m, 0}, 0.12f}, 6, timber);
        site.distant().tube({{0, -0.4f, 0}, 0.2f}, {{0, height_m, 0}, 0.15f}, 3, timber, Shading::smooth, Ends::open);
        site.collide(standing_box({0.3f, height_m, 0.3f}), Surface::wood);
        for (const std::size_t wire : {1U, 2U}) {
            const Vec3 pin = pin_of(wire);
            const Bounds arm = centred_box({0, pin.y - 0.22f, pin.z}, {pin.x * 2 + 0.3f, 0.13f, 0.11f});
            site.close().box(arm, timber);
            site.distant().box(arm.padded(0.04f), timber, face::front | face::back);
            for (const float side : both_sides) {
                site.trim().box(standing_box({0.1f, 0.17f, 0.1f}, {side * pin.x, pin.y - 0.16f, pin.z}),
                                site.palette.trim, face::standing);
            }
        }
        if (site.random.chance(0.45f)) {
            site.trim().tube({{-0.4f, height_m - 2.5f, 0}, 0.3f}, {{-0.4f, height_m - 1.65f, 0}, 0.3f}, 6,
                             site.palette.steel);
        }
        string_wire(site, pin_of(2) * Vec3(-1, 1, 1), {0, height_m * 0.62f, 0.15f}, 0.8f);
        if (site.random.chance(0.6f)) grow_ivy(site.at({0, 0, -0.15f}), {0, 0}, {0.4f, height_m * 0.6f});
    }
};

struct Wire {
    std::vector<Vec3> points{{-5, 6, 0}, {5, 6, 0}};
    float sag_m = 1;
    enum class Load : std::uint8_t { none, vines, flags, birds } load = Load::none;

    void describe(Fields& fields, Materials /*materials*/) {
        describe_points(fields, points, 2, "What it hangs between.");
        fields.number("sag", sag_m, {0, 20}, "About how far the middle of each span droops.");
        fields.choice("load", load, {"none", "vines", "flags", "birds"}, "What it carries.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Vec3& from = points[index - 1];
            const Vec3& to = points[index];
            const float droop_m = sag_m * workshop.random.between(0.9f, 1.1f);
            hang_span(site, from, to, droop_m, [&] {
                string_wire(site, from, to, droop_m);
                for (int patch = 0; load == Load::vines && patch < 3; ++patch) drape_vines(site, from, to, droop_m);
                if (load == Load::flags) hang_flags(site, from, to, droop_m);
                if (load == Load::birds) perch_birds(site, from, to, droop_m);
            });
        }
    }

    static void hang_flags(const Site& site, const Vec3& from, const Vec3& to, float sag_m) {
        const int count = glm::min(steps_in(glm::distance(from, to), 0.6f), 60);
        for (int flag = 0; flag < count; ++flag) {
            if (site.random.chance(0.25f)) continue;
            const Vec3 left = sagging(from, to, sag_m, share_of(flag * 3, count * 3));
            const Vec3 right = sagging(from, to, sag_m, share_of(flag * 3 + 2, count * 3));
            const Vec3 colour = hex_colour(pick(site.random, std::array{0xe2dac6U, 0x5f9aa0U, 0xc07868U, 0x7f8fc0U}));
            const Vec3 tip = (left + right) * 0.5f - Vec3(0, 0.5f, 0) + site.random.in_box(Vec3(0.1f));
            const auto weight = [&tip](const Vec3& point) {
                return glm::distance(point, tip) < 0.1f ? Vec2(0.4f, 1) : Vec2(0);
            };
            site.swaying(weight, [&] { site.trim().triangle(left, tip, right, site.palette.cloth.tinted(colour)); });
        }
    }
};

struct Cable {
    std::vector<Vec3> points{{-3, 0, 0}, {3, 0, 0}};
    float thickness_m = 0.07f;
    MaterialChoice material{"guide"};

    void describe(Fields& fields, Materials materials) {
        describe_points(fields, points, 2, "What it lies on, in order. It curves smoothly between them.");
        fields.number("thickness", thickness_m, {0.01f, 1}, "Its diameter. From afar it is never under one texel.");
        material.describe(fields, materials, "material", "What it is made of.");
    }

    void build(Workshop& workshop) const {
        const Site site = workshop.fixed_part(Role::scenery);
        const Vec3 rest{0, thickness_m / 2 + 0.01f, 0};
        std::vector<TubePoint> path{{points.front() + rest, thickness_m / 2}};
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Vec3& from = points[index - 1];
            const Vec3& to = points[index];
            const float length_m = glm::distance(from, to);
            const Vec3 leaving = from + heading_at(index - 1) * length_m / 3.0f;
            const Vec3 arriving = to - heading_at(index) * length_m / 3.0f;
            const int links = glm::min(steps_in(length_m, 0.8f), links_per_span);
            for (int link = 1; link <= links; ++link) {
                const float along = share_of(link, links);
                const Vec3 middle = glm::mix(leaving, arriving, along);
                Vec3 point = glm::mix(glm::mix(glm::mix(from, leaving, along), middle, along),
                                      glm::mix(middle, glm::mix(arriving, to, along), along), along);
                point.y = glm::mix(from.y, to.y, along);  // a curve in height would dip under the floor
                site.line(path.back().position + rest, point + rest * 2.0f, material.paint);
                path.push_back({point + rest, thickness_m / 2});
            }
        }
        site.trim().tube(path, 3, material.paint, Shading::smooth, Ends::open);
    }

    [[nodiscard]] Vec3 heading_at(std::size_t index) const {
        const Vec3 run = points[glm::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1];
        return normalize_or(run, Vec3(0));
    }
};

struct Rails {
    std::vector<Vec3> points{{-8, 0, 0}, {8, 0, 0}};

    void describe(Fields& fields, Materials /*materials*/) {
        describe_points(fields, points, 2, "The middle of the track, in order.");
    }

    void build(Workshop& workshop) const {
        constexpr float half_gauge_m = 0.72f;
        const Site site = workshop.fixed_part(Role::scenery);
        const auto beside = [this](std::size_t index, float out_m, float up_m) {
            const Vec3 along = points[glm::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1];
            return points[index] + normalize_or(glm::cross(along, world_up), {0, 0, 1}) * out_m + world_up * up_m;
        };
        const auto lay = [&](float middle_m, float half_m, float up_m, const Paint& paint) {
            for (std::size_t index = 0; index + 1 < points.size(); ++index) {
                site.body().quad(beside(index, middle_m + half_m, up_m), beside(index + 1, middle_m + half_m, up_m),
                                 beside(index + 1, middle_m - half_m, up_m), beside(index, middle_m - half_m, up_m),
                                 paint);
            }
        };
        lay(0, half_gauge_m + 0.4f, decal_m * 0.75f, site.palette.paving.tinted({0.55f, 0.5f, 0.5f}).damped(0.2f));
        for (const float side : both_sides) {
            lay(side * half_gauge_m, 0.12f, decal_m * 1.5f, site.palette.iron);
            lay(side * half_gauge_m, 0.05f, decal_m * 2.25f, site.palette.steel.shaded(0.9f));
        }
    }
};

}  // namespace

KindList cable_kinds() {
    return {kind_of<Poles>("poles", "Leaning timber poles with wires that sag between them."),
            kind_of<Wire>("wire", "One sagging wire, bare or with vines, flags or birds."),
            kind_of<Rails>("rails", "A tram track, set in cobbles."),
            kind_of<Cable>("cable", "A thick cable laid along a path: the yellow guide.")};
}

}  // namespace tidefold
