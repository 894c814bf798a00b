#include "tidefold/view/skin/skin_forms.hpp"

#include <algorithm>
#include <numeric>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/geometry/mesh_builder.hpp"

namespace tidefold {
namespace {

constexpr Range any_place{-longest_skin_m, longest_skin_m};
constexpr Range any_size{0, longest_skin_m};
constexpr std::size_t most_points = 64;

struct SkinRing {
    std::vector<Vec3> points;
    std::vector<Pin> pins;
    std::uint32_t paint = 0;  // of the band from here to the next ring
};

struct Lofting {
    int sides = 6;
    bool faceted = false;
    bool open = false;

    void describe(Fields& fields) {
        fields.integer("sides", sides, {3, 24}, "The corners of each ring. With an even count, a flat faces ahead.");
        fields.flag("faceted", faceted, "Lights each face by itself. What stretches or hangs is always smooth.");
        fields.flag("open", open, "Leaves out the two ends.");
    }
};

std::uint32_t index_named(Fields& fields, Fields::Text key, std::string_view what, const std::string& name,
                          std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<std::uint32_t>(found - names.begin());
    fields.reject(key, unknown_name(what, name, names));
    return 0;
}

/// A list of names, `count` long, or `usual` that many times where the file gives none.
std::vector<std::uint32_t> read_each(Fields& fields, Fields::Text key, std::string_view what, std::size_t count,
                                     std::span<const std::string_view> names, std::uint32_t usual, Fields::Text help) {
    std::vector<std::string> given;
    fields.texts(key, given, help);
    std::vector<std::uint32_t> indices(count, usual);
    if (fields.given(key) && given.size() != count) {
        fields.reject(key, "it has " + std::to_string(given.size()) + " names; give " + std::to_string(count));
        return indices;
    }
    for (std::size_t at = 0; at < given.size(); ++at) indices[at] = index_named(fields, key, what, given[at], names);
    return indices;
}

bool check_count(Fields& fields, Fields::Text key, std::size_t count, std::size_t least) {
    if (count >= least && count <= most_points) return true;
    fields.reject(key, std::string(count < least ? "too few" : "too many") + "; give from " + std::to_string(least) +
                           " to " + std::to_string(most_points));
    return false;
}

Paint paint_of(std::uint32_t paint) {
    return {static_cast<MaterialId>(paint)};
}

/// An ellipse about the turn's up axis, from just left of ahead, anticlockwise as seen from above.
SkinRing ring_at(const Vec3& centre, const Mat3& turn, Vec2 radii, int sides, BoneName bone, std::uint32_t paint) {
    SkinRing ring{.paint = paint};
    for (int side = 0; side < sides; ++side) {
        const float angle = 2 * pi * (static_cast<float>(side) + 0.5f) / static_cast<float>(sides);
        ring.points.push_back(centre + turn * Vec3(-sine(angle) * radii.x, 0, -cosine(angle) * radii.y));
        ring.pins.push_back({bone});
    }
    return ring;
}

void add_end(PinnedMesh& form, SkinRing ring, std::uint32_t paint, bool reversed) {
    if (reversed) {
        std::ranges::reverse(ring.points);
        std::ranges::reverse(ring.pins);
    }
    MeshBuilder(form.mesh).polygon(ring.points, paint_of(paint));
    if (form.pins.size() < form.mesh.vertices.size())
        form.pins.insert(form.pins.end(), ring.pins.begin(), ring.pins.end());
}

/// The smooth bands from ring `from` to ring `to`. `firsts` gathers the first vertex made for each point.
void add_bands(PinnedMesh& form, std::span<const SkinRing> rings, std::size_t from, std::size_t to,
               std::vector<std::uint32_t>& firsts) {
    const std::size_t sides = rings[0].points.size();
    std::vector<Vec3> points;
    for (std::size_t ring = from; ring <= to; ++ring) {
        for (std::size_t side = 0; side < sides; ++side) {
            points.push_back(rings[ring].points[side] + rings[ring].pins[side].drop);
        }
    }
    MeshBuilder(form.mesh).loft(points, static_cast<int>(sides), paint_of(rings[from].paint), Shading::smooth,
                                Ends::open);
    // The builder lays its vertices ring by ring, with the first of each again at its end.
    for (std::size_t ring = from; ring <= to; ++ring) {
        for (std::size_t side = 0; side <= sides; ++side) {
            const auto vertex = static_cast<std::uint32_t>(form.pins.size());
            const std::size_t point = ring * sides + side % sides;
            if (point == firsts.size()) firsts.push_back(vertex);
            form.welds.push_back({vertex, firsts[point]});
            form.pins.push_back(rings[ring].pins[side % sides]);
            form.mesh.vertices[vertex].position = rings[ring].points[side % sides];
        }
    }
}

PinnedMesh skin_over(std::span<const SkinRing> rings, const Lofting& lofting) {
    const BoneName bone = rings[0].pins[0].bone;
    const bool rigid = std::ranges::all_of(rings, [bone](const SkinRing& ring) {
        return std::ranges::all_of(ring.pins,
                                   [bone](const Pin& pin) { return pin.bone == bone && pin.drop == Vec3(0); });
    });
    PinnedMesh form;
    std::vector<std::uint32_t> firsts;
    for (std::size_t from = 0, to = 1; to < rings.size(); from = to++) {
        if (rigid && lofting.faceted) {
            std::vector<Vec3> points = rings[from].points;
            points.insert(points.end(), rings[to].points.begin(), rings[to].points.end());
            MeshBuilder(form.mesh).loft(points, lofting.sides, paint_of(rings[from].paint), Shading::faceted,
                                        Ends::open);
            form.pin_the_rest(bone);
            continue;
        }
        while (to + 1 < rings.size() && rings[to].paint == rings[from].paint) ++to;
        add_bands(form, rings, from, to, firsts);
    }
    if (!form.welds.empty()) {
        for (const std::uint32_t index : form.mesh.indices) form.welded_indices.push_back(form.welds[index].first);
    }
    if (rigid) {
        form.smooth(form.mesh.vertices);
        form.welds.clear();
        form.welded_indices.clear();
    }
    if (!lofting.open) {
        add_end(form, rings.front(), rings.front().paint, true);
        add_end(form, rings.back(), rings[rings.size() - 2].paint, false);
    }
    return form;
}

SkinRing read_ring(Fields& fields, SkinScope& scope, int sides) {
    scope = scope.narrowed(fields);
    Vec3 at(0);
    Vec2 radii(0);
    float hang_m = 0;
    float ragged_m = 0;
    std::vector<Vec3> dents;
    fields.vector("at", at, any_place, "The ring's middle, on its bone.");
    fields.vector("radii", radii, any_size, "Half its width and half its depth. Without them it is a point.");
    const Mat3 turn = read_skin_turn(fields, "turn", "It is level until it is turned.");
    fields.number("hang_m", hang_m, any_size, "It hangs this far below its place, and sways.");
    fields.number("ragged_m", ragged_m, any_size, "Every other corner hangs up to this much lower.");
    fields.points("dents", dents, any_place, "Moves its first corners, from just left of ahead and round to the left.");
    SkinRing ring = ring_at(along_bone_axes(at), turn, radii, sides, scope.bone, scope.paint);
    if (dents.size() > ring.points.size()) fields.reject("dents", "it has more than the ring has sides; remove some");
    for (std::size_t side = 0; side < ring.points.size(); ++side) {
        constexpr std::array<float, 6> rags{0.7f, 0, 1, 0.15f, 0.55f, 0};
        ring.pins[side].drop.y = -hang_m - ragged_m * rags[side % rags.size()];
        if (side < dents.size()) ring.points[side] += along_bone_axes(dents[side]);
    }
    return ring;
}

PinnedMesh read_loft(Fields& fields, const SkinScope& scope) {
    Lofting lofting;
    lofting.describe(fields);
    std::vector<SkinRing> rings;
    SkinScope carried = scope;
    fields.list(
        "rings",
        [&](Fields& inner) {
            rings.push_back(read_ring(inner, carried, lofting.sides));
            if (rings.size() > most_points) check_count(fields, "rings", rings.size(), 2);
        },
        "From the bottom up. A ring's bone and paint carry on to those after it.");
    fields.require("rings");
    return check_count(fields, "rings", rings.size(), 2) ? skin_over(rings, lofting) : PinnedMesh{};
}

std::vector<std::uint32_t> read_band_paints(Fields& fields, const SkinScope& scope, std::size_t rings) {
    auto paints = read_each(fields, "paints", "paint", std::max<std::size_t>(rings, 1) - 1, scope.paints, scope.paint,
                            "One for each band between two rings.");
    paints.push_back(scope.paint);
    return paints;
}

PinnedMesh read_lathe(Fields& fields, const SkinScope& scope) {
    Lofting lofting;
    lofting.describe(fields);
    std::vector<Vec3> profile;
    fields.points("profile", profile, any_place, "Rings as [height, half width, half depth], from the bottom up.");
    fields.require("profile");
    const auto paints = read_band_paints(fields, scope, profile.size());
    const auto bones = read_each(fields, "bones", "bone", profile.size(), bone_names,
                                 static_cast<std::uint32_t>(scope.bone), "One for each ring.");
    if (!check_count(fields, "profile", profile.size(), 2)) return {};
    std::vector<SkinRing> rings;
    for (std::size_t at = 0; at < profile.size(); ++at) {
        const Vec2 radii(profile[at].y, profile[at].z);
        if (radii.x < 0 || radii.y < 0) fields.reject("profile", "a ring has a size under 0; make it 0 or more");
        rings.push_back(ring_at({0, profile[at].x, 0}, Mat3(1), radii, lofting.sides, static_cast<BoneName>(bones[at]),
                                paints[at]));
    }
    return skin_over(rings, lofting);
}

PinnedMesh read_tube(Fields& fields, const SkinScope& scope) {
    Lofting lofting{.sides = 4};
    lofting.describe(fields);
    std::vector<Vec3> path;
    Vec2 radii(0);
    fields.points("path", path, any_place, "The points that it runs through.");
    fields.require("path");
    fields.vector("radii", radii, any_size, "At its start and at its end.");
    fields.require("radii");
    const auto paints = read_band_paints(fields, scope, path.size());
    if (!check_count(fields, "path", path.size(), 2)) return {};
    std::vector<SkinRing> rings;
    Vec3 across(1, 0, 0);
    for (std::size_t at = 0; at < path.size(); ++at) {
        const Vec3 run = path[std::min(at + 1, path.size() - 1)] - path[std::max<std::size_t>(at, 1) - 1];
        const Vec3 along = normalize_or(along_bone_axes(run), world_up);
        across = normalize_or(across - along * glm::dot(across, along), glm::cross(along, Vec3(0, 0, 1)));
        const float radius_m = glm::mix(radii.x, radii.y, static_cast<float>(at) / static_cast<float>(path.size() - 1));
        rings.push_back(ring_at(along_bone_axes(path[at]), {across, along, glm::cross(across, along)}, Vec2(radius_m),
                                lofting.sides, scope.bone, paints[at]));
    }
    return skin_over(rings, lofting);
}

PinnedMesh read_tatter(Fields& fields, const SkinScope& scope) {
    Vec2 size(0);
    int joints = 0;
    fields.vector("size", size, {0.001f, longest_skin_m}, "Its width and its length.");
    fields.require("size");
    fields.integer("joints", joints, {0, 6}, "The places at which it bends.");
    std::vector<SkinRing> rings;
    for (int ring = joints + 1; ring >= 0; --ring) {
        const float share = static_cast<float>(ring) / static_cast<float>(joints + 1);
        // Level whichever way the bone is turned, and three-sided, so that it never vanishes edge on.
        rings.push_back(ring_at({0, -size.y * share, 0}, Mat3(1), Vec2(size.x * 0.6f * (1 - square(square(share)))), 3,
                                scope.bone, scope.paint));
        for (std::size_t side = 0; side < 3; ++side) std::swap(rings.back().points[side], rings.back().pins[side].drop);
    }
    return skin_over(rings, {.sides = 3, .open = true});
}

Vec3 read_size(Fields& fields) {
    Vec3 size(1);
    fields.vector("size", size, {0.001f, longest_skin_m}, "Its width, height and depth.");
    fields.require("size");
    return size;
}

PinnedMesh read_box(Fields& fields, const SkinScope& scope) {
    Corners corners = corners_of(centred_box(Vec3(0), read_size(fields)));
    Vec2 taper(1);
    Vec2 lean(0);
    std::vector<std::string> without;
    fields.vector("taper", taper, {0, 10}, "Multiplies the width and the depth of its top.");
    fields.vector("lean", lean, any_place, "Moves its top to the right and ahead.");
    fields.texts("without", without, "Faces that are never seen, and so are left out.");
    constexpr std::array<std::string_view, 6> names{"left", "right", "bottom", "top", "front", "back"};
    Faces faces = face::all;
    for (const std::string& name : without) faces &= ~(1U << index_named(fields, "without", "face", name, names));
    for (Vec3& corner : corners) {
        if (corner.y > 0) corner = {corner.x * taper.x + lean.x, corner.y, corner.z * taper.y - lean.y};
    }
    PinnedMesh form;
    MeshBuilder(form.mesh).hull(corners, paint_of(scope.paint), faces);
    return form;
}

PinnedMesh read_ball(Fields& fields, const SkinScope& scope) {
    const Vec3 size = read_size(fields);
    int sides = 6;
    fields.integer("sides", sides, {3, 24}, "The corners round its middle.");
    PinnedMesh form;
    MeshBuilder(form.mesh).ellipsoid(Vec3(0), size / 2.0f, sides, paint_of(scope.paint));
    return form;
}

/// Cuts ears off an outline that runs anticlockwise round `facing`. Gives nothing if it runs out of them.
std::vector<std::uint32_t> triangles_within(std::span<const Vec3> outline, const Vec3& facing) {
    const auto turn_of = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(glm::cross(outline[b] - outline[a], outline[c] - outline[a]), facing);
    };
    std::vector<std::uint32_t> left(outline.size());
    std::iota(left.begin(), left.end(), 0U);
    std::vector<std::uint32_t> triangles;
    for (std::size_t at = 0, tried = 0; left.size() >= 3; ++at) {
        if (++tried > left.size()) return {};
        const std::size_t tip = (at + 1) % left.size();
        const std::uint32_t a = left[at % left.size()];
        const std::uint32_t b = left[tip];
        const std::uint32_t c = left[(at + 2) % left.size()];
        const auto inside = [&](std::uint32_t other) {
            return other != a && other != b && other != c &&
                   std::min({turn_of(a, b, other), turn_of(b, c, other), turn_of(c, a, other)}) > -1e-7f;
        };
        const bool straight = std::abs(turn_of(a, b, c)) < 1e-7f;
        if (!straight && (turn_of(a, b, c) < 0 || std::ranges::any_of(left, inside))) continue;
        if (!straight) triangles.insert(triangles.end(), {a, b, c});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
        tried = 0;
    }
    return triangles;
}

PinnedMesh read_plate(Fields& fields, const SkinScope& scope) {
    std::vector<Vec3> outline;
    float thickness_m = 0;
    bool one_sided = false;
    fields.points("outline", outline, any_place, "Its corners, in order and roughly in one plane.");
    fields.require("outline");
    fields.number("thickness_m", thickness_m, any_size, "Half of it lies on each side of the outline.");
    fields.flag("one_sided", one_sided, "It is seen only from where the outline runs anticlockwise.");
    if (!check_count(fields, "outline", outline.size(), 3)) return {};
    std::ranges::transform(outline, outline.begin(), along_bone_axes);
    Vec3 area(0);
    for (std::size_t at = 2; at < outline.size(); ++at) {
        area += glm::cross(outline[at - 1] - outline[0], outline[at] - outline[0]);
    }
    const Vec3 facing = normalize_or(area, Vec3(0));
    const std::vector<std::uint32_t> triangles = triangles_within(outline, facing);
    if (triangles.empty()) fields.reject("outline", "it crosses itself or has no area; list its corners in order");

    PinnedMesh form;
    const Paint paint = paint_of(scope.paint);
    const Vec3 half = facing * (thickness_m / 2);
    const Vec3 across = normalize_or(glm::cross(world_up, facing), {1, 0, 0});
    for (const float side : {1.0f, -1.0f}) {
        if (side < 0 && one_sided) break;
        const auto base = static_cast<std::uint32_t>(form.mesh.vertices.size());
        for (const Vec3& corner : outline) {
            const Vec2 uv(glm::dot(corner, across), glm::dot(corner, glm::cross(facing, across)));
            form.mesh.vertices.push_back(paint.vertex(corner + half * side, facing * side, uv));
        }
        for (std::size_t at = 0; at < triangles.size(); ++at) {
            form.mesh.indices.push_back(base + triangles[side > 0 ? at : triangles.size() - 1 - at]);
        }
    }
    for (std::size_t at = 0; at < outline.size(); ++at) {
        const Vec3& next = outline[(at + 1) % outline.size()];
        MeshBuilder(form.mesh).quad(outline[at] - half, next - half, next + half, outline[at] + half, paint);
    }
    return form;
}

}  // namespace

SkinScope SkinScope::narrowed(Fields& fields) const {
    SkinScope scope = *this;
    std::string name;
    fields.text("bone", name, "The bone that it is fixed to.");
    if (fields.given("bone")) scope.bone = static_cast<BoneName>(index_named(fields, "bone", "bone", name, bone_names));
    fields.text("paint", name, "One of the skin's paints.");
    if (fields.given("paint")) scope.paint = index_named(fields, "paint", "paint", name, paints);
    return scope;
}

Mat3 read_skin_turn(Fields& fields, std::string_view name, std::string_view help) {
    Vec3 turn(0);
    fields.vector(name, turn, {-360, 360}, help);
    return rotation(radians(turn.y), -radians(turn.x), radians(turn.z));
}

PinnedMesh read_skin_form(Fields& fields, const SkinScope& scope) {
    constexpr std::array<Fields::Text, 7> kinds{"loft", "lathe", "tube", "box", "ball", "plate", "tatter"};
    constexpr std::array readers{read_loft, read_lathe, read_tube, read_box, read_ball, read_plate, read_tatter};
    int kind = 0;
    fields.option("kind", kind, kinds, "What sort of shape it is.");
    fields.require("kind");
    PinnedMesh form = readers[kind](fields, scope);
    form.pin_the_rest(scope.bone);
    return form;
}

}  // namespace tidefold
