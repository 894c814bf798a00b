#include "tidefold/render/light_list.hpp"

#include <glm/matrix.hpp>
#include <optional>

#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/render/screen_box.hpp"

namespace tidefold {
namespace {

// shaders/caustic.frag has the first of these too.
constexpr int tile_cells = 8;
constexpr int tile_texels = 128;
constexpr Int2 frame_grid{4, 4};
constexpr int frame_count = frame_grid.x * frame_grid.y;
constexpr float loop_s = 3.2f;

/// A box fades out between these many metres past the focus.
constexpr float whole_m = 45;
constexpr float gone_m = 65;

struct SeenBox {
    CastLightRecord record;
    float share = 1;
};

std::optional<SeenBox> see(const Projection& camera, const Mat4& box) {
    const Mat4 to_view = box_in_view(camera, box);
    const Bounds seen = Bounds{Vec3(-1), Vec3(1)}.transformed(to_view);
    const float share = ramp(gone_m, whole_m, seen.min.z);
    if (share == 0 || !camera.may_see(seen)) return std::nullopt;
    const Mat4 rows = glm::transpose(glm::inverse(to_view));
    return SeenBox{
        {corners_covered(camera, to_view), Vec4(depth_at(camera, seen.max.z)), {rows[0], rows[1], rows[2]}, {}}, share};
}

/// One frame, a row at a time.
std::vector<float> voronoi_at(float turn) {
    constexpr int side = tile_cells + 4;
    std::array<std::array<Vec2, side>, side> points{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Random random(static_cast<std::uint64_t>(x % tile_cells + tile_cells * (y % tile_cells)));
            const Vec3 lots = random.in_box({pi, pi, 1});
            const float angle = lots.z < 0 ? turn : -turn;
            points[y][x] = Vec2(x, y) + 0.5f + 0.38f * Vec2(sine(angle + lots.x), cosine(angle + lots.y));
        }
    }
    // Bending the plane makes the borders curve, as the folds of a wave's light do.
    std::array<float, tile_texels> bends{};
    for (int index = 0; index < tile_texels; ++index) {
        const float along = 2 * pi * static_cast<float>(index) / tile_texels;
        bends[index] = 0.09f * sine(9 * along + turn) + 0.12f * sine(4 * along - turn);
    }
    std::vector<float> values;
    values.reserve(std::size_t{tile_texels} * tile_texels);
    for (int y = 0; y < tile_texels; ++y) {
        for (int x = 0; x < tile_texels; ++x) {
            const Vec2 point = Vec2(x, y) * (float{tile_cells} / tile_texels) + 2.0f + Vec2(bends[y], bends[x]);
            Vec2 nearest(infinity);  // squared, and the second nearest
            for (int around = 0; around < 9; ++around) {
                const Int2 cell = Int2(point) + Int2(around % 3, around / 3) - 1;
                const Vec2 gap = points[cell.y][cell.x] - point;
                const float squared = glm::dot(gap, gap);
                nearest = {std::min(nearest.x, squared), std::min(nearest.y, std::max(nearest.x, squared))};
            }
            values.push_back(saturate(std::sqrt(nearest.x / nearest.y) * (0.9f + 0.22f * nearest.x)));
        }
    }
    return values;
}

}  // namespace

std::vector<CastLightRecord> bounce_records(const LightFrame& frame, const Projection& camera) {
    std::vector<CastLightRecord> records;
    for (const LightField& field : frame.fields) {
        const Vec3 half = Vec3(field.size) / 2.0f;
        const std::optional<SeenBox> seen = see(camera, make_transform(Vec3(field.corner) + half, Mat3(1), half));
        if (!seen) continue;
        records.emplace_back(seen->record).settings = {Vec4(half, field.columns),
                                                       Vec4(field.sheet_position, 1.0f / Vec2(frame.sheet->size)),
                                                       Vec4(field.colour * seen->share, 0), Vec4(0), Vec4(0)};
    }
    return records;
}

std::vector<CastLightRecord> caustic_records(const LightFrame& frame, const Projection& camera, float time_s) {
    std::vector<CastLightRecord> records;
    for (const auto& [caustic, box, share] : frame.beams) {
        const std::optional<SeenBox> seen = see(camera, box);
        if (!seen) continue;
        const Vec3 half{glm::length(Vec3(box[0])), glm::length(Vec3(box[1])), glm::length(Vec3(box[2]))};
        const float frames = glm::fract(time_s * caustic->speed / loop_s) * frame_count;
        const int shown = std::min(static_cast<int>(frames), frame_count - 1);
        const Vec2 shift = glm::mod(caustic->offset + caustic->drift * time_s, Vec2(tile_cells));
        CastLightRecord& record = records.emplace_back(seen->record);
        record.depth = {record.depth.x, caustic->smoothness, caustic->metallic, caustic->occlusion};
        record.settings = {
            Vec4(half, 1 / caustic->fade_m), Vec4(caustic->tiling, shift),
            Vec4(caustic->tint * (caustic->emission * caustic->alpha * share * seen->share), caustic->power),
            Vec4(glm::normalize(Vec3(box[1])), glm::fract(frames)),
            Vec4(Vec2(shown % frame_grid.x, shown / frame_grid.x), 1.0f / Vec2(frame_grid))};
    }
    return records;
}

Image make_caustic_frames() {
    Image sheet(frame_grid * tile_texels);
    const auto corner_of = [](int frame) { return Int2(frame % frame_grid.x, frame / frame_grid.x) * tile_texels; };
    for (int frame = 0; frame < frame_count; ++frame) {
        const std::vector<float> values = voronoi_at(2 * pi * static_cast<float>(frame) / frame_count);
        const Int2 own = corner_of(frame);
        const Int2 before = corner_of((frame + frame_count - 1) % frame_count);
        for (int texel = 0; texel < std::ssize(values); ++texel) {
            const Int2 at(texel % tile_texels, texel / tile_texels);
            const auto stored = static_cast<std::uint8_t>(glm::round(values[texel] * 255));
            sheet.at(own.x + at.x, own.y + at.y).r = sheet.at(before.x + at.x, before.y + at.y).g = stored;
        }
    }
    return sheet;
}

}  // namespace tidefold
