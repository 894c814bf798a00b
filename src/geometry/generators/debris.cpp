#include "tidefold/geometry/generators/debris.hpp"

namespace tidefold {

void add_chunk(const MeshBuilder& builder, Random& random, const Vec3& centre, const Vec3& size, const Paint& paint,
               float tilt) {
    Corners corners = corners_of(centred_box(Vec3(0), size));
    for (Vec3& corner : corners) {
        const float taper = corner.y > 0 ? 0.8f : 1;
        corner *= Vec3(taper, 1, taper) + random.in_box(Vec3(0.2f));
    }
    const Vec3 turn = random.in_box({tilt, tilt * 3, tilt});
    const float shade = random.between(0.8f, 1.1f);
    Paint placed = paint.shaded(shade);
    placed.uv_offset += Vec2(centre.x, centre.z) * 3.0f;
    builder.at(centre, rotation(turn.y, turn.x, turn.z)).hull(corners, placed, face::standing);
}

void add_rebar(const Site& site, const Vec3& from, const Vec3& outward, int rods) {
    const float length_m = glm::length(outward);
    for (int rod = 0; rod < rods; ++rod) {
        const Vec3 root = from + site.random.in_box(Vec3(0.16f));
        const Vec3 knee = root + outward * site.random.between(0.35f, 0.7f);
        const Vec3 tip = knee + outward * 0.3f + site.random.in_box(Vec3(length_m * 0.35f));
        site.line(root, knee, site.palette.rust.shaded(0.6f));
        site.line(knee, tip, site.palette.rust.shaded(0.6f));
    }
}

void add_railing(const Site& site, const Vec3& from, const Vec3& to, float height_m, const Paint& paint) {
    const Vec3 rise{0, height_m, 0};
    site.line(from + rise, to + rise, paint);
    const int gaps = steps_in(glm::distance(from, to), 0.36f);
    for (int bar = 0; bar <= gaps; ++bar) {
        if (bar > 0 && bar < gaps && site.random.chance(0.15f)) continue;
        const Vec3 foot = glm::mix(from, to, share_of(bar, gaps));
        site.line(foot, foot + rise, paint);
    }
}

void add_boards(const Site& site, const Bounds& box, float board_m, const Paint& paint) {
    const int count = steps_in(box.size().x, board_m);
    site.distant().box(box, paint);
    const float gap_m = box.size().x / static_cast<float>(count) * 0.06f;
    for (int index = 0; index < count; ++index) {
        Bounds board = box;
        board.min.x = glm::mix(box.min.x, box.max.x, share_of(index, count)) + (index == 0 ? 0 : gap_m);
        board.max.x = glm::mix(box.min.x, box.max.x, share_of(index + 1, count)) - (index + 1 == count ? 0 : gap_m);
        board.min.z -= site.random.between(0, 0.07f);
        board.max.z += site.random.between(0, 0.07f);
        // Turned, so that the grain runs along each board.
        const Vec3 size = board.size();
        const Paint shaded = paint.shaded(site.random.between(0.8f, 1.1f));
        site.turned(1).close().box(
            centred_box({-board.centre().z, board.centre().y, board.centre().x}, {size.z, size.y, size.x}), shaded);
    }
}

void mark_edges(const Site& site, const Bounds& box) {
    const Vec3 size = box.size();
    const Vec3 strip{glm::min(0.16f, size.x / 4), glm::min(0.14f, size.y), size.z * 0.8f};
    for (const float side : both_sides) {
        const Vec3 centre = box.centre() + Vec3(side * (size.x - strip.x), size.y - strip.y, 0) * 0.5f;
        site.body().box(centred_box(centre, strip).padded(decal_m), site.palette.guide);
        const Vec3 band{size.x * 0.86f, glm::min(0.08f, size.y / 2), 0.14f};
        const Vec3 middle = box.centre() + Vec3(0, size.y - band.y - 0.1f, side * size.z) * 0.5f;
        site.close().box(centred_box(middle, band).padded(decal_m), site.palette.guide);
    }
}

void describe_marked(Fields& fields, bool& marked) {
    fields.flag("marked", marked, "Paints the rim of its top guide yellow.");
}

}  // namespace tidefold
