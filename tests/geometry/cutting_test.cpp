#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "support/generating.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/geometry/cutting/capping.hpp"
#include "tidefold/geometry/cutting/cell.hpp"
#include "tidefold/geometry/cutting/fracture.hpp"
#include "tidefold/geometry/mesh_builder.hpp"

namespace tidefold {
namespace {

using Triangle = std::array<glm::dvec3, 3>;

std::vector<Triangle> triangles_of(const Mesh& mesh) {
    std::vector<Triangle> triangles(mesh.indices.size() / 3);
    for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
        triangles[index / 3][index % 3] = mesh.vertices[mesh.indices[index]].position;
    }
    return triangles;
}

double volume_of(const Mesh& mesh) {
    double sum = 0;
    for (const auto& [a, b, c] : triangles_of(mesh)) sum += glm::dot(a, glm::cross(b, c));
    return sum / 6;
}

/// To the bit, each edge is run along as often one way as the other.
bool is_closed(const Mesh& mesh) {
    using Point = std::array<double, 3>;
    std::map<std::pair<Point, Point>, int> balance;
    for (const Triangle& triangle : triangles_of(mesh)) {
        for (std::size_t index = 0; index < 3; ++index) {
            const auto from = std::bit_cast<Point>(triangle[index]);
            const auto to = std::bit_cast<Point>(triangle[(index + 1) % 3]);
            ++balance[{from, to}];
            --balance[{to, from}];
        }
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

/// How many times a surface wraps round a point, from the solid angles of its triangles.
long wraps_of(const std::vector<Triangle>& triangles, const glm::dvec3& point) {
    double angle = 0;
    for (const Triangle& triangle : triangles) {
        const glm::dvec3 a = glm::normalize(triangle[0] - point);
        const glm::dvec3 b = glm::normalize(triangle[1] - point);
        const glm::dvec3 c = glm::normalize(triangle[2] - point);
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return std::lround(angle / (4 * pi));
}

/// What is wrong with some pieces as a partition of a whole, or nothing.
std::string fault_in(const std::vector<Mesh>& pieces, const Mesh& whole, Random& random) {
    double sum = 0;
    std::vector<std::vector<Triangle>> surfaces;
    for (const Mesh& piece : pieces) {
        if (!is_closed(piece)) return "a piece is open";
        if (volume_of(piece) < -1e-9) return "a piece is inside out";
        sum += volume_of(piece);
        surfaces.push_back(triangles_of(piece));
    }
    if (std::abs(sum / volume_of(whole) - 1) > 1e-4) return "the volumes do not sum to the whole";
    const std::vector<Triangle> outside = triangles_of(whole);
    const Bounds bounds = Shape{.body = whole}.bounds();
    for (int sample = 0; sample < 40; ++sample) {
        const Vec3 point = bounds.centre() + random.in_box(bounds.size() / 2.0f);
        long holders = 0;
        for (const std::vector<Triangle>& surface : surfaces) holders += std::abs(wraps_of(surface, point));
        if (holders != wraps_of(outside, point)) return "pieces overlap, or leave a gap";
    }
    return {};
}

/// A pipe with square walls, about Y. A level cut through it is a ring, and an upright one is two strips.
Mesh ring_of(int sides, float bore, float height_m) {
    std::vector<Vec3> rings;
    for (const Vec2 point : {Vec2(1, 0), Vec2(1, height_m), Vec2(bore, height_m), Vec2(bore, 0), Vec2(1, 0)}) {
        for (int side = 0; side < sides; ++side) {
            const float angle = -2 * pi * static_cast<float>(side) / static_cast<float>(sides);
            rings.emplace_back(point.x * cosine(angle), point.y, point.x * sine(angle));
        }
    }
    Mesh mesh;
    MeshBuilder(mesh).loft(rings, sides, {}, Shading::faceted, Ends::open);
    return mesh;
}

Mesh box_of(const Vec3& size) {
    Mesh mesh;
    MeshBuilder(mesh).box(standing_box(size), {});
    return mesh;
}

Mesh prop_of(std::string_view kind, std::string_view settings, std::uint64_t seed) {
    return generate(kind, settings, seed).value().shapes[0].body;
}

Mesh any_solid(Random& random) {
    const Vec3 size = Vec3(1.1f) + random.in_box(Vec3(0.85f));
    const std::string sized =
        "size = [" + std::to_string(size.x) + ", " + std::to_string(size.y) + ", " + std::to_string(size.z) + "]\n";
    const std::uint64_t seed = random.bits();
    const int sides = 3 + random.below(12);
    Mesh ball;
    MeshBuilder(ball).ellipsoid(Vec3(0), size, sides + 1, {});
    const std::array solids{box_of(size),
                            ball,
                            ring_of(sides, size.x / 2.2f, size.y),
                            prop_of("pot", sized, seed),
                            prop_of("boards", sized, seed),
                            prop_of("crate", sized + "slatted = true", seed)};
    return solids.at(random.below(static_cast<int>(solids.size())));
}

std::vector<Mesh> meshes_of(const std::vector<MeshCell>& cells) {
    std::vector<Mesh> meshes(cells.size());
    std::ranges::transform(cells, meshes.begin(), mesh_of);
    return meshes;
}

void check_for_seeds(int count, void (*property)(Random&)) {
    for (int seed = 0; seed < count; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        ASSERT_NO_FATAL_FAILURE(property(random));
    }
}

TEST(Cutting, AnySolidFracturesIntoClosedPiecesThatFillItOnce) {
    check_for_seeds(80, [](Random& random) {
        const Mesh whole = any_solid(random);
        std::vector<Mesh> pieces;
        for (const Fragment& fragment : fracture(whole, random.bits())) pieces.push_back(fragment.mesh);
        ASSERT_GT(pieces.size(), 10U);
        ASSERT_LE(pieces.size(), most_fragments);
        ASSERT_EQ(fault_in(pieces, whole, random), "");
    });
}

// A cap whose triangles folded over one another would still be closed and sum to the right volume.
TEST(Cutting, EveryTriangleOfACapFacesOutEvenWhereThePlaneMeetsCornersOrRunsAlongFaces) {
    check_for_seeds(150, [](Random& random) {
        const Mesh whole = any_solid(random);
        std::vector<MeshCell> cells = cells_of(whole);
        for (int cut = 0; cut < 3; ++cut) {
            const Vec3 corner = whole.vertices[random.below(static_cast<int>(whole.vertices.size()))].position;
            const Vec3 slanted = normalize_or(random.in_ball(), world_up);
            const CuttingPlane plane{corner, random.chance(0.5f) ? slanted : Mat3(1)[cut]};
            std::vector<MeshCell> next;
            for (const MeshCell& cell : cells) std::ranges::move(cut_cell(cell, plane), std::back_inserter(next));
            cells = next;
        }
        ASSERT_EQ(fault_in(meshes_of(cells), whole, random), "");
        for (const MeshCell& cell : cells) {
            for (const CellFace& face : cell) {
                for (const auto& [a, b, c] : face.inner ? triangles_of(mesh_of({face})) : std::vector<Triangle>{}) {
                    ASSERT_GT(glm::dot(glm::cross(b - a, c - a), glm::dvec3(face.corners[0].normal)), -1e-5);
                }
            }
        }
    });
}

TEST(Cutting, TheCheckOfAPartitionSeesEachKindOfFault) {
    Random random(1);
    const Mesh whole = box_of(Vec3(1));
    const std::vector<Mesh> halves = meshes_of(cut_cell(cells_of(whole)[0], {{0, 0.5f, 0}, world_up}));
    Mesh open = halves[1];
    open.indices.resize(open.indices.size() - 3);
    EXPECT_EQ(fault_in(halves, whole, random), "");
    EXPECT_EQ(fault_in({halves[0], open}, whole, random), "a piece is open");
    EXPECT_EQ(fault_in({halves[0]}, whole, random), "the volumes do not sum to the whole");
    EXPECT_EQ(fault_in({halves[0], halves[0]}, whole, random), "pieces overlap, or leave a gap");
}

TEST(Cutting, ABoxFallsIntoTwoBoxesAndAPlaneThatMissesLeavesItWhole) {
    const MeshCell box = cells_of(box_of({2, 1, 1})).at(0);
    const std::vector<MeshCell> parts = cut_cell(box, {{0.5f, 0, 0}, {1, 0, 0}});
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_NEAR(volume_of(mesh_of(parts[0])), 1.5, 1e-6);
    for (const MeshCell& part : parts) {
        EXPECT_EQ(part.size(), 6U);
        EXPECT_EQ(std::ranges::count(part, true, &CellFace::inner), 1);
    }
    EXPECT_EQ(cut_cell(box, {{5, 0, 0}, {1, 0, 0}}).size(), 1U);
}

TEST(Cutting, ACapLeavesItsHolesOpenAndCoversAnIslandInOne) {
    std::vector<Vec2> points;
    std::vector<PointLoop> loops;
    const auto add_square = [&](Vec2 centre, float half, float way) {
        PointLoop& loop = loops.emplace_back();
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
            loop.push_back(static_cast<int>(points.size()));
            points.push_back(centre + corner * Vec2(half, half * way));
        }
    };
    add_square({0, 0}, 5, 1);
    add_square({-2, 0}, 2, -1);
    add_square({3, 0}, 1, -1);
    add_square({-2, 0}, 1, 1);
    float area = 0;
    for (const PointLoop& polygon : cap_loops(points, loops)) {
        for (std::size_t index = 2; index < polygon.size(); ++index) {
            const Vec3 first(points[polygon[index - 1]] - points[polygon[0]], 0);
            area += glm::length(glm::cross(first, Vec3(points[polygon[index]] - points[polygon[0]], 0))) / 2;
        }
    }
    EXPECT_FLOAT_EQ(area, 100 - 16 - 4 + 4);
}

TEST(Cutting, APotIsHollowAndBreaksIntoSherdsAndPlanksIntoLengths) {
    const Mesh pot = prop_of("pot", "size = [1, 1, 1]", 3);
    EXPECT_EQ(wraps_of(triangles_of(pot), {0, 0.5, 0}), 0);
    for (const Fragment& sherd : fracture(pot, 1)) EXPECT_LT(sherd.box.half_size.x, 0.45f);

    const Mesh boards = prop_of("boards", "size = [3, 3, 0.24]", 3);
    const std::vector<Fragment> lengths = fracture(boards, 1);
    EXPECT_GE(lengths.size(), 2 * cells_of(boards).size());
    for (const Fragment& length : lengths) {
        EXPECT_NEAR(length.box.half_size.y, 0.035f, 0.002f);
        EXPECT_GT(length.box.half_size.x, 2 * length.box.half_size.z);
    }
}

TEST(Cutting, EachBoxHoldsItsFragmentWhoseCutFacesArePaler) {
    for (const Fragment& fragment : fracture(box_of({1, 2, 0.5f}), 5)) {
        float brightest = 0;
        for (const Vertex& vertex : fragment.mesh.vertices) {
            const Vec3 within = (vertex.position - fragment.box.centre) * fragment.box.axes;
            EXPECT_TRUE((Bounds{-fragment.box.half_size, fragment.box.half_size}.padded(1e-4f).contains(within)));
            brightest = std::max(brightest, vertex.colour.g);
        }
        EXPECT_GT(brightest, 1.5f);
    }
}

TEST(Cutting, NothingIsLostFromOpenFlatOrManyPartedMeshes) {
    EXPECT_TRUE(fracture({}, 1).empty());
    Mesh sheet;
    MeshBuilder(sheet).panel({0, 0}, {2, 1}, 0, {});
    double area = 0;
    for (const Fragment& scrap : fracture(sheet, 1)) {
        for (const auto& [a, b, c] : triangles_of(scrap.mesh)) area += glm::length(glm::cross(b - a, c - a)) / 2;
    }
    EXPECT_NEAR(area, 2, 1e-5);

    Mesh heap;
    for (int lump = 0; lump < 200; ++lump) MeshBuilder(heap).box(standing_box(Vec3(0.5f), {lump, 0, 0}), {});
    const std::vector<Fragment> fragments = fracture(heap, 1);
    EXPECT_EQ(fragments.size(), most_fragments);
    double volume = 0;
    for (const Fragment& fragment : fragments) volume += volume_of(fragment.mesh);
    EXPECT_NEAR(volume, 25, 1e-3);
}

}  // namespace
}  // namespace tidefold
