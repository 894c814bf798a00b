// What stands out of the sea far off, to give a horizon its scale. None of it collides.
#include "tidefold/geometry/generators/debris.hpp"
#include "tidefold/geometry/generators/kinds.hpp"

namespace tidefold {
namespace {

/// Each is built this high, and scaled.
constexpr float drawn_height_m = 30;

void build_lighthouse(const MeshBuilder& builder, const Palette& palette, const Paint& paint) {
    constexpr int bands = 5;
    constexpr float gallery_m = 23;
    const Paint white = palette.plain.tinted(hex_colour(0xe2dac6));
    const auto drum = [&](Vec2 foot, Vec2 head, const Paint& finish) {
        builder.tube({{0, foot.y, 0}, foot.x}, {{0, head.y, 0}, head.x}, 7, finish, Shading::faceted, Ends::open);
    };
    const auto joint = [](int band) { return glm::mix(Vec2(3.4f, 0), Vec2(2, gallery_m), share_of(band, bands)); };
    for (int band = 0; band < bands; ++band) drum(joint(band), joint(band + 1), band % 2 == 0 ? white : paint);
    drum(joint(bands), {3.2f, gallery_m + 1}, palette.iron);
    drum({1.6f, gallery_m}, {1.6f, 27}, palette.interior);
    drum({2.4f, 27}, {0, drawn_height_m}, paint);
}

void build_crane(const MeshBuilder& builder, const Palette& /*palette*/, const Paint& paint) {
    constexpr Vec3 pivot{0, 12, 0};
    constexpr Vec3 mast{-1.5f, 21, 0};
    constexpr Vec3 tip{17, drawn_height_m, 0};
    const auto strut = [&](const Vec3& from, const Vec3& to, float thick_m) {
        builder.beam(from, to, Vec2(thick_m), paint, Ends::open);
    };
    for (const float side : both_sides) {
        strut({side * 4.4f, 0, 0}, pivot + Vec3(side * 1.4f, 0, 0), 0.9f);
        strut({side * 3.9f, 2, 0}, {side * -2.3f, 8.5f, 0}, 0.45f);
    }
    builder.box(standing_box({7, 3.4f, 3.4f}, pivot - Vec3(1.2f, 0, 0)), paint, face::standing);
    strut(pivot + Vec3(2, 1, 0), tip, 0.9f);
    strut(pivot, mast, 0.6f);
    strut(mast, tip, 0.3f);
    strut(mast, pivot + Vec3(-4.5f, 3, 0), 0.3f);
    strut(tip, tip - Vec3(0, 11, 0), 0.25f);
    builder.box(centred_box(tip - Vec3(0, 12, 0), {4.4f, 2, 2}), paint.shaded(0.7f), face::sides);
}

struct Seamark {
    enum class Style : std::uint8_t { lighthouse, crane } style = Style::lighthouse;
    float height_m = drawn_height_m;
    Vec3 colour = hex_colour(0x9a4a3a);

    void describe(Fields& fields, Materials /*materials*/) {
        fields.choice("style", style, {"lighthouse", "crane"}, "What it is. A crane's jib is towards +X.");
        fields.number("height", height_m, {5, 100}, "To its tip.");
        fields.colour("colour", colour, "Its bands or its steel.");
    }

    void build(Workshop& workshop) const {
        constexpr std::array builders{build_lighthouse, build_crane};
        const MeshBuilder scaled = workshop.far_part().body().at(Vec3(0), Mat3(1), Vec3(height_m / drawn_height_m));
        builders[static_cast<std::size_t>(style)](scaled, workshop.palette, workshop.palette.plain.tinted(colour));
    }
};

}  // namespace

KindList seamark_kinds() {
    return {kind_of<Seamark>("seamark", "A far lighthouse or dock crane.")};
}

}  // namespace tidefold
