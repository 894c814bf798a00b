// Each picture has two or three tones with hard edges, as the surfaces' patterns do.
#include "tidefold/view/decals/decal_pictures.hpp"

#include <array>

#include "tidefold/core/colour.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/geometry/generators/lettering.hpp"
#include "tidefold/view/decals/easel.hpp"

namespace tidefold {
namespace {

constexpr Vec4 clear{0};
constexpr Vec4 pale_paint{0.72f, 0.68f, 0.58f, 1};

struct Sketch {
    Easel easel;
    Random random;
    Vec3 colour;
    std::string_view text;
    Vec2 half = easel.half_m();
    float least_half = std::min(half.x, half.y);

    [[nodiscard]] Vec4 ink(float tone = 1, float opacity = 1) const { return {colour * tone, opacity}; }

    /// 1 in the middle, and below 0 outside a ragged rim that keeps within the picture.
    [[nodiscard]] float patch(Vec2 point, float raggedness) const {
        const float lobes =
            0.62f * easel.noise(point, Vec2(0.55f * least_half)) + 0.38f * easel.noise(point, Vec2(0.19f), 1);
        return 1 - glm::length(point / half) - raggedness * lobes + 0.2f * raggedness;
    }

    Vec2 somewhere(Vec2 reach) { return Vec2(random.in_ball()) * reach; }
};

Vec2 heading_of(float angle) {
    return {sine(angle), cosine(angle)};
}

void moss(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const float depth = sketch.patch(point, 1.1f);
        const float tuft = sketch.easel.noise(point, Vec2(0.16f), 2);
        if (depth < -0.14f || (depth < 0 && tuft < 0.72f)) return clear;
        if (depth < 0.07f || tuft > 0.8f) return Vec4(sketch.colour * Vec3(2, 1.6f, 1.1f), 1);
        return sketch.ink(depth > 0.3f && tuft < 0.42f ? 0.62f : 1);
    });
}

void crack(Sketch& sketch, Vec2 from, float angle, float width_m, int forks) {
    const float course = angle;
    for (int leg = 0; leg < 40 && glm::length(from / sketch.half) < 0.9f && width_m > 0.012f; ++leg) {
        angle = course + sketch.random.spread(0.85f);
        const Vec2 to = from + heading_of(angle) * sketch.half * sketch.random.between(0.1f, 0.22f);
        // The far lip catches the light.
        const Vec2 lip(0, width_m + sketch.easel.dot_m() / 2);
        if (width_m > 0.04f) sketch.easel.stroke(from + lip, to + lip, Vec2(0), {0.6f, 0.56f, 0.5f, 0.35f});
        sketch.easel.stroke(from, to, Vec2(width_m), sketch.ink(1, width_m > 0.03f ? 1 : 0.7f));
        if (forks > 0 && sketch.random.chance(0.4f)) {
            crack(sketch, to, course + (leg % 2 == 0 ? 1.1f : -1.1f), width_m * 0.5f, forks - 1);
        }
        from = to;
        width_m *= 0.84f;
    }
}

void cracks(Sketch& sketch) {
    const Vec2 centre = sketch.somewhere(sketch.half * 0.2f);
    const int count = 4 + sketch.random.below(3);
    for (int index = 0; index < count; ++index) {
        const float angle =
            2 * pi * (static_cast<float>(index) + sketch.random.spread(0.3f)) / static_cast<float>(count);
        crack(sketch, centre, angle, 0.045f + 0.022f * sketch.least_half, 2);
    }
}

void stain(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const float depth = sketch.patch(point, 0.6f);
        return depth < 0 ? clear : sketch.ink(1, depth < 0.2f ? 0.4f : 0.75f);
    });
}

void scorch(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const Vec2 outwards = point / (glm::length(point) + 1e-4f);
        const float depth = sketch.patch(point, 0.3f) - 0.4f * sketch.easel.noise(outwards, Vec2(0.16f), 2);
        if (depth > 0.4f && sketch.easel.noise(point, Vec2(0.14f), 3) > 0.78f) return Vec4(0.3f, 0.29f, 0.28f, 1);
        return sketch.ink(1, std::min(std::ceil(depth * 7) * 0.32f, 0.96f));
    });
}

void tide(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const float under_m = sketch.half.y - point.y - 0.22f * sketch.easel.noise(point, {0.9f, 1e3f});
        const float run = sketch.easel.noise(point, {0.2f, 2.5f}, 1);
        if (under_m < 0 || sketch.half.x - std::abs(point.x) < 0.5f * run) return clear;
        if (under_m < 0.09f) return pale_paint * Vec4(1, 1, 1, 0.7f);
        return sketch.ink(1, under_m < 0.15f + square(run) * sketch.half.y ? 0.8f : 0.45f);
    });
}

void skid(Sketch& sketch) {
    const float bend = sketch.random.chance(0.5f) ? 0.45f : -0.45f;
    sketch.easel.fill([&](Vec2 point) {
        const float along = 0.5f + 0.5f * point.y / sketch.half.y;
        const float across = point.x / sketch.half.x - bend * (square(along) - 0.5f);
        const float grip = 0.25f + along - sketch.easel.noise(point, {0.07f, 1.1f});
        const bool on_track = std::abs(std::abs(across) - 0.58f) * sketch.half.x < 0.13f;
        return on_track && grip > 0 ? sketch.ink(1, grip > 0.35f ? 0.85f : 0.5f) : clear;
    });
}

void spatter(Sketch& sketch, int drops) {
    for (int drop = 0; drop < drops; ++drop) {
        const Vec2 centre = sketch.somewhere(sketch.half * 0.92f);
        sketch.easel.blot(centre, square(sketch.random.unit()) * 0.075f, sketch.ink());
    }
}

void blood(Sketch& sketch) {
    spatter(sketch, 5 + static_cast<int>(9 * sketch.least_half));
    sketch.easel.fill([&](Vec2 point) {
        const float depth = sketch.patch(point * 1.1f, 0.75f);
        return depth < 0 ? clear : sketch.ink(depth < 0.22f ? 1 : 0.55f);
    });
}

/// Thrown towards the top.
void splash(Sketch& sketch) {
    const Vec2 root(0, -0.5f * sketch.half.y);
    for (int ray = 0; ray < 8; ++ray) {
        const float angle = sketch.random.spread(ray < 6 ? 0.55f : 2.2f);
        const Vec2 way = heading_of(angle) * sketch.half * (ray < 6 ? sketch.random.between(0.6f, 1.38f) : 0.5f);
        sketch.easel.stroke(root, root + way * 0.62f, {0.2f * sketch.least_half, 0}, sketch.ink());
        sketch.easel.blot(root + way, sketch.random.between(0.04f, 0.15f) * sketch.least_half, sketch.ink());
    }
    sketch.easel.blot(root, 0.36f * sketch.least_half, sketch.ink());
    sketch.easel.blot(root, 0.22f * sketch.least_half, sketch.ink(0.55f));
    spatter(sketch, 5);
}

void drips(Sketch& sketch) {
    for (int run = 0; run < 3 + static_cast<int>(8 * sketch.half.x); ++run) {
        const Vec2 top = Vec2(0, 0.55f * sketch.half.y) + sketch.somewhere(sketch.half * Vec2(0.75f, 0.22f));
        const float bulk = 1 - std::abs(top.x) / sketch.half.x;
        const Vec2 foot(top.x, top.y - sketch.random.between(0.3f, 1.3f) * bulk * sketch.half.y);
        sketch.easel.stroke(top, foot, {0.05f, 0}, sketch.ink());
        sketch.easel.blot(top, 0.32f * bulk * std::min(sketch.half.x, 0.6f * sketch.half.y),
                          sketch.ink(run % 3 == 0 ? 0.6f : 1));
    }
}

/// Dragged towards the top, and running dry.
void smear(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const float along = 0.5f + 0.5f * point.y / sketch.half.y;
        const float across = point.x / sketch.half.x + 0.7f * (sketch.easel.noise(point, {1e3f, 1.6f}) - 0.5f);
        const float bristle = sketch.easel.noise({across, point.y}, {0.2f, 1.2f}, 1);
        const float left = std::min(1.15f - 0.85f * along, 14 * along) - 1.5f * square(across) - 0.75f * bristle;
        return left > 0 ? sketch.ink(left > 0.45f ? 0.6f : 1, left > 0.12f ? 1 : 0.6f) : clear;
    });
}

/// Calls `print(place, ink)` for each footfall on the way to the top, each fainter than the last.
void walk(Sketch& sketch, float stride_m, const auto& print) {
    const int count = static_cast<int>(2 * sketch.half.y / stride_m);
    for (int step = 0; step < count; ++step) {
        const Vec2 along(0, (static_cast<float>(step) + 0.5f) * stride_m - sketch.half.y);
        const float wander_m = (2 * sketch.easel.noise(along, Vec2(2.5f)) - 1) * std::max(sketch.half.x - 0.3f, 0.0f);
        print(along + Vec2(wander_m + (step % 2 == 0 ? 0.15f : -0.15f), 0),
              sketch.ink(1, 1 - 0.6f * static_cast<float>(step) / static_cast<float>(count)));
    }
}

void steps(Sketch& sketch) {
    walk(sketch, 0.6f, [&](Vec2 place, const Vec4& ink) {
        sketch.easel.stroke(place, place + Vec2(0, 0.12f), {0.07f, 0.09f}, ink);
        sketch.easel.blot(place - Vec2(0, 0.19f), 0.07f, ink);
    });
}

void paws(Sketch& sketch) {
    walk(sketch, 0.5f, [&](Vec2 place, const Vec4& ink) {
        sketch.easel.blot(place, 0.085f, ink);
        for (const float angle : {-0.85f, 0.0f, 0.85f}) sketch.easel.blot(place + heading_of(angle) * 0.17f, 0, ink);
    });
}

void hand(Sketch& sketch) {
    const Vec2 palm(0, -0.35f * sketch.half.y);
    const float lean = sketch.random.spread(0.2f);
    sketch.easel.blot(palm, 0.42f * sketch.least_half, sketch.ink());
    for (const float angle : {-1.4f, -0.55f, -0.1f, 0.35f, 0.8f}) {
        const Vec2 tip = palm + heading_of(angle + lean) * sketch.half * (1.25f - 0.3f * std::abs(angle));
        sketch.easel.stroke(palm, tip, Vec2(0.08f * sketch.least_half), sketch.ink());
    }
}

/// Paints wherever `covers` holds, of a point from -1 to 1.
void stencil(Sketch& sketch, const auto& covers) {
    sketch.easel.fill([&](Vec2 point) { return covers(point / sketch.half) ? sketch.ink() : clear; });
}

void paint(Sketch& sketch) {
    stencil(sketch, [](Vec2 /*place*/) { return true; });
}

void hatch(Sketch& sketch) {
    stencil(sketch, [&](Vec2 place) {
        const Vec2 inside_m = (1.0f - glm::abs(place)) * sketch.half;
        return std::min(inside_m.x, inside_m.y) < 0.16f || glm::fract(glm::dot(place, sketch.half) / 1.3f) < 0.3f;
    });
}

void arrow(Sketch& sketch) {
    stencil(sketch, [](Vec2 place) { return std::abs(place.x) < (place.y > 0.1f ? (1 - place.y) / 0.9f : 0.3f); });
}

void ring(Sketch& sketch) {
    stencil(sketch, [&](Vec2 place) {
        const float inside_m = (1 - glm::length(place)) * sketch.least_half;
        return inside_m > 0 && inside_m < 0.1f + 0.05f * sketch.least_half;
    });
}

void cross(Sketch& sketch) {
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 from = Vec2(side, 1) * sketch.half * 0.72f + sketch.somewhere(sketch.half * 0.12f);
        const Vec2 to = Vec2(side, 1) * sketch.half * -0.72f + sketch.somewhere(sketch.half * 0.12f);
        sketch.easel.stroke(from, to, Vec2(0.17f, 0.1f) * sketch.least_half, sketch.ink());
    }
}

/// In fives, of which the last is unfinished.
void tally(Sketch& sketch) {
    constexpr float gap_m = 0.19f;
    const Vec2 rise(0, 0.8f * sketch.half.y);
    const int count = static_cast<int>(2 * sketch.half.x / gap_m) - 1;
    for (int index = 0; index < count; ++index) {
        const Vec2 middle(gap_m * static_cast<float>(index + 1) - sketch.half.x, 0);
        const Vec2 slip = sketch.somewhere(Vec2(0.04f, 0.2f * sketch.half.y));
        if (index % 6 < 4) sketch.easel.stroke(middle + rise + slip, middle - rise, Vec2(0), sketch.ink());
        if (index % 6 != 4) continue;
        sketch.easel.stroke(middle + rise * 0.6f, middle - rise * 0.6f - Vec2(4.7f * gap_m, 0), Vec2(0), sketch.ink());
    }
}

/// Each stroke is a whole number of dots, and the line as large as fits in `room_m`.
void write(Sketch& sketch, Vec2 room_m, const Vec4& ink) {
    const Vec2 strokes(4 * sketch.text.size() - 1, 5);
    const Vec2 dot_m = 2.0f * sketch.half / Vec2(sketch.easel.picture().size);
    const Vec2 stroke_m = glm::max(glm::floor(room_m / strokes / dot_m + 0.01f), 1.0f) * dot_m;
    sketch.easel.fill([&](Vec2 point) {
        const Int2 cell(glm::floor((point * Vec2(1, -1) + 0.25f * dot_m) / stroke_m + strokes / 2.0f));
        const bool on_line = cell.x >= 0 && cell.x < 4 * std::ssize(sketch.text);
        return on_line && is_inked(sketch.text[cell.x / 4], {cell.x % 4, cell.y}) ? ink : clear;
    });
}

void letters(Sketch& sketch) {
    write(sketch, 2.0f * sketch.half, sketch.ink());
}

void sign(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const Vec2 inside_m = sketch.half - glm::abs(point);
        return std::min(inside_m.x, inside_m.y) < sketch.easel.dot_m() ? pale_paint : sketch.ink();
    });
    write(sketch, 2.0f * sketch.half - 0.3f, pale_paint);
}

void no_entry(Sketch& sketch) {
    sketch.easel.fill([&](Vec2 point) {
        const Vec2 place = glm::abs(point) / sketch.half;
        if (glm::length(place) > 1) return clear;
        return glm::length(place) > 0.87f || (place.x < 0.62f && place.y < 0.19f) ? pale_paint : sketch.ink();
    });
}

struct Artist {
    void (*draw)(Sketch& sketch);
    std::uint32_t colour;
};

constexpr std::uint32_t old_blood = 0x47211f;
constexpr std::uint32_t road_paint = 0xd6cfba;

/// In the order of Decal::Picture.
constexpr auto artists = std::to_array<Artist>(
    {{moss, 0x4d7236},    {cracks, 0x25232a},  {stain, 0x2c2a30},   {scorch, 0x1c1a1e},  {tide, 0x35402f},
     {skid, 0x232228},    {blood, old_blood},  {splash, old_blood}, {drips, old_blood},  {smear, old_blood},
     {steps, old_blood},  {paws, old_blood},   {hand, old_blood},   {paint, road_paint}, {hatch, road_paint},
     {arrow, road_paint}, {ring, road_paint},  {cross, road_paint}, {tally, road_paint}, {letters, road_paint},
     {sign, 0x35607f},    {no_entry, 0x8a4f48}});
static_assert(artists.size() == static_cast<std::size_t>(Decal::Picture::no_entry) + 1);

}  // namespace

Image draw_decal(const Decal& decal, std::uint32_t seed) {
    const Artist& artist = artists[static_cast<std::size_t>(decal.picture)];
    Sketch sketch{Easel(decal.size, 8 * seed), Random(seed), decal.colour.value_or(hex_colour(artist.colour)),
                  decal.text};
    artist.draw(sketch);
    return std::move(sketch.easel.picture());
}

void flake_off(Image& picture, float wear, std::uint32_t seed) {
    if (wear == 0) return;
    // The noise keeps near its middle.
    const float worn_below = 0.24f + 0.52f * wear;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const Vec2 dot(x, y);
            const float left =
                0.5f * value_noise(dot / 9.0f, seed) + 0.5f * value_noise(dot / 2.5f, seed + 1) - worn_below;
            Rgba& texel = picture.at(x, y);
            if (left < 0.06f) texel.a = left < 0 ? 0 : static_cast<std::uint8_t>(texel.a * 3 / 5);
        }
    }
}

}  // namespace tidefold
