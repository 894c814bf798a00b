#include "tidefold/view/proof_map.hpp"

#include <algorithm>

#include "tidefold/view/hud/glyph_atlas.hpp"
#include "tidefold/view/hud/hud_canvas.hpp"

namespace tidefold {
namespace {

constexpr int margin = 24;
constexpr int least_width = 900;
constexpr float most_pixels = 2400;
constexpr Rgba paper{20, 22, 28, 255};
constexpr Rgba ink{232, 228, 216, 255};
constexpr Rgba route_colour{255, 255, 255, 255};
constexpr Rgba trap_colour{255, 60, 50, 255};
constexpr Rgba unreached_colour{255, 110, 220, 255};

class MapPainter {
public:
    MapPainter(const Level& level, const Proof& proof, GlyphAtlas atlas)
        : level_(level), proof_(proof), atlas_(std::move(atlas)) {
        for (const Proof::Floor& floor : proof.floors) extent_.include(floor.feet);
        for (const Proof::Thing& thing : proof.unreached) extent_.include(level.actors[thing.actor].home);
        extent_ = extent_.empty() ? Bounds{Vec3(-1), Vec3(1)} : extent_.padded(1.5f);
        const Vec3 size = extent_.size();
        pixels_per_m_ = std::min(most_pixels / std::max(size.x, size.y + size.z), 24.0f);
        plan_top_ = 3 * margin;
        side_top_ = plan_top_ + pixels(size.z) + 2 * margin;
        image_ =
            Image({std::max(pixels(size.x), least_width) + 2 * margin, side_top_ + pixels(size.y) + margin}, paper);
    }

    Image paint() {
        paint_grid();
        paint_floors();
        for (const Vec3& feet : proof_.trail) dot(feet + world_up * 0.3f, 1, route_colour);
        for (const Proof::Thing& thing : proof_.unreached) {
            const Actor& actor = level_.actors[thing.actor];
            cross(actor.home, unreached_colour);
            write(actor.id, on_plan(actor.home) + Int2(9, -8), unreached_colour);
        }
        for (const Proof::Trap& trap : proof_.traps) cross(trap.stranding.feet, trap_colour);
        int row = 0;
        for (const Proof::OfSection& one : proof_.sections) {
            const Section& section = level_.sections[one.section];
            const Int2 start = on_plan(start_of(level_, one.section).feet);
            fill(start - 2, Int2(5), ink);
            write(section.name, start + Int2(5, row++ % 2 == 0 ? -20 : 4), one.solved ? ink : trap_colour);
        }
        paint_key();
        return std::move(image_);
    }

private:
    [[nodiscard]] int pixels(float metres) const { return static_cast<int>(metres * pixels_per_m_); }

    [[nodiscard]] Int2 on_plan(const Vec3& point) const {
        return {margin + pixels(point.x - extent_.min.x), plan_top_ + pixels(point.z - extent_.min.z)};
    }

    [[nodiscard]] Int2 on_side(const Vec3& point) const {
        return {on_plan(point).x, side_top_ + pixels(extent_.max.y - point.y)};
    }

    void fill(Int2 corner, Int2 size, Rgba colour) {
        const Int2 end = glm::min(corner + size, image_.size);
        for (int y = std::max(corner.y, 0); y < end.y; ++y) {
            for (int x = std::max(corner.x, 0); x < end.x; ++x) image_.at(x, y) = colour;
        }
    }

    void dot(const Vec3& point, int size, Rgba colour) {
        fill(on_plan(point) - size / 2, Int2(size), colour);
        fill(on_side(point) - Int2(size / 2, 0), {size, std::min(size, 3)}, colour);
    }

    void cross(Int2 centre, Rgba colour) {
        for (int along = -5; along <= 5; ++along) {
            fill(centre + Int2(along, along), Int2(2), colour);
            fill(centre + Int2(along, -along), Int2(2), colour);
        }
    }

    void cross(const Vec3& point, Rgba colour) {
        cross(on_plan(point), colour);
        cross(on_side(point), colour);
    }

    /// Gives where the pen ends.
    int write(std::string_view text, Int2 pen, Rgba colour) {
        for (const char32_t code : decode_utf8(text)) {
            const Glyph glyph = atlas_.bold_letter(code);
            for (int y = 0; y < glyph.size.y; ++y) {
                for (int x = 0; x < glyph.size.x; ++x) {
                    const Rgba dot = atlas_.image().at(glyph.atlas_position.x + x, glyph.atlas_position.y + y);
                    if (dot.a > 0) fill(pen + glyph.offset + Int2(x, y), Int2(1), dot.r > 128 ? colour : paper);
                }
            }
            pen.x += glyph.advance;
        }
        return pen.x;
    }

    /// A line and its coordinate every so many metres, along each axis.
    void paint_grid() {
        constexpr Rgba faint{38, 42, 52, 255};
        const Rgba dim = map_colour(Reach::never);
        int step_m = 5;
        while (pixels(static_cast<float>(step_m)) < 60) step_m *= 2;
        const Int2 plan_end = on_plan(extent_.max);
        for (int axis = 0; axis < 3; ++axis) {
            int metres = step_m * static_cast<int>(std::ceil(extent_.min[axis] / static_cast<float>(step_m)));
            for (; static_cast<float>(metres) < extent_.max[axis]; metres += step_m) {
                Vec3 point = extent_.min;
                point[axis] = static_cast<float>(metres);
                const Int2 from = axis == 1 ? on_side(point) : on_plan(point);
                fill(from, axis == 0 ? Int2(1, image_.size.y - margin - from.y) : Int2(plan_end.x - from.x, 1), faint);
                write(std::to_string(metres), axis == 0 ? Int2(from.x + 3, plan_end.y) : from + Int2(-margin + 2, -16),
                      dim);
            }
        }
    }

    /// What is reached goes over what is not, and otherwise the higher over the lower, which is darker.
    void paint_floors() {
        std::vector<Proof::Floor> floors = proof_.floors;
        std::ranges::stable_sort(
            floors, {}, [](const Proof::Floor& floor) { return std::pair(floor.reach != Reach::never, floor.feet.y); });
        for (const auto& [feet, reach] : floors) {
            const float shade = glm::mix(0.6f, 1.0f, ramp(extent_.min.y, extent_.max.y - 2, feet.y));
            dot(feet, pixels(Footholds::spacing_m) + 1, {Vec3(map_colour(reach)) * shade, 255});
        }
    }

    void paint_key() {
        int left = margin;
        for (const auto& [colour, words] : {std::pair{map_colour(Reach::deep), "deep"},
                                            {map_colour(Reach::by_folding), "by folding"},
                                            {map_colour(Reach::with_ability), "with an ability"},
                                            {map_colour(Reach::never), "not at all"},
                                            {route_colour, "route"},
                                            {trap_colour, "trap"},
                                            {unreached_colour, "unreached"}}) {
            fill({left, margin / 2 + 2}, Int2(12), colour);
            left = write(words, {left + 16, margin / 2}, ink) + 12;
        }
        write("From above; +X is to the right, +Z down", {margin, plan_top_ - margin}, map_colour(Reach::never));
        write("From +Z", {margin, side_top_ - margin}, map_colour(Reach::never));
    }

    const Level& level_;
    const Proof& proof_;
    GlyphAtlas atlas_;
    Bounds extent_;
    float pixels_per_m_ = 1;
    int plan_top_ = 0;
    int side_top_ = 0;
    Image image_;
};

}  // namespace

Rgba map_colour(Reach reach) {
    constexpr std::array<Rgba, 4> colours{
        {{80, 150, 235, 255}, {255, 199, 46, 255}, {159, 240, 224, 255}, {104, 104, 112, 255}}};
    return colours[static_cast<std::size_t>(reach)];
}

Result<Image> draw_proof_map(const Level& level, const Proof& proof) {
    return GlyphAtlas::create().transform(
        [&](GlyphAtlas atlas) { return MapPainter(level, proof, std::move(atlas)).paint(); });
}

}  // namespace tidefold
