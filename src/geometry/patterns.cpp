// Surfaces are shapes in two or three close tones. Nothing here varies from one texel to the next by chance alone,
// since that reads as static and sparkles in motion.
#include "tidefold/geometry/patterns.hpp"

#include <array>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/pattern_layer.hpp"

namespace tidefold {
namespace {

/// The patches of `wear`, `moss` and `puddles` begin where those layers are lowest.
struct Canvas {
    Random random;
    PatternLayer tone{128};
    PatternLayer wear{random, {{12, 12, 1}, {32, 32, 0.55f}, {96, 96, 0.25f}}};
    PatternLayer moss{random, {{8, 6, 0.7f}, {24, 18, 0.75f}, {56, 48, 0.5f}, {128, 128, 0.28f}}};
    PatternLayer puddles{random, {{5, 6, 1}, {14, 16, 0.4f}, {48, 48, 0.1f}}};

    void mottle(std::initializer_list<Octave> octaves, float share, float darker, float lighter) {
        tone.add_patches(PatternLayer(random, octaves), share, darker, lighter);
    }

    Int2 anywhere() {
        const int x = random.below(pattern_size);
        const int y = random.below(pattern_size);
        return {x, y};
    }

    /// A joint or a crack: dark, and the first place that moss takes.
    void groove(Int2 corner, Int2 size, float depth) {
        tone.add_rectangle(corner, size, -depth);
        moss.add_rectangle(corner, size, -0.16f);
    }
};

void crack(Canvas& canvas, Vec2 point, float heading, int length, float depth) {
    float stray = 0;
    Int2 last{-1};
    for (int step = 0; step < length; ++step) {
        if (step % 4 == 0) stray = canvas.random.spread(0.85f);
        point += Vec2(cosine(heading + stray), sine(heading + stray));
        const Int2 texel(glm::floor(point));
        if (texel == last) continue;
        last = texel;
        canvas.groove(texel, {1, 1}, depth);
        canvas.moss.add_rectangle(texel - 1, {3, 3}, -0.05f);
        canvas.wear.add_rectangle(texel - 1, {3, 3}, -0.04f);
        if (length - step > 12 && canvas.random.chance(0.05f)) {
            const float fork = canvas.random.chance(0.5f) ? 1.2f : -1.2f;
            crack(canvas, point, heading + fork, (length - step) / 2, depth);
        }
    }
}

void cracks(Canvas& canvas, int count, int length, float depth, float stray_from_upright = pi) {
    for (int index = 0; index < count; ++index) {
        const Vec2 start(canvas.anywhere());
        const float heading = pi / 2 + canvas.random.spread(stray_from_upright);
        const int extra = canvas.random.below(length);
        crack(canvas, start, heading, length / 2 + extra, depth);
    }
}

/// Stains that run down a wall from one place, in fingers of uneven length.
void streaks(Canvas& canvas, int count, float amount) {
    for (int index = 0; index < count; ++index) {
        const Int2 top = canvas.anywhere();
        const int fingers = 2 + canvas.random.below(4);
        for (int finger = 0; finger < fingers; ++finger) {
            const int length = 4 + canvas.random.below(22);
            canvas.tone.add_rectangle(top + Int2(finger * 2, -length), {2, length}, amount);
        }
    }
}

/// Stones with a lit top and a shadow beneath.
void pebbles(Canvas& canvas, int count, int largest, float lighter) {
    for (int index = 0; index < count; ++index) {
        const Int2 corner = canvas.anywhere();
        const int width = 2 + canvas.random.below(largest - 1);
        const int height = width * 2 / 3;
        canvas.tone.add_rectangle(corner, {width, height}, lighter);
        if (width > 3) canvas.tone.add_rectangle(corner + Int2(1, height), {width - 2, 1}, lighter * 1.4f);
        canvas.tone.add_rectangle(corner + Int2(1, -1), {width - 1, 1}, -lighter * 0.7f);
    }
}

/// Rows of units, each of one tone and worn as a whole. Every other row is shifted by `stagger`.
void courses(Canvas& canvas, Int2 unit, int stagger, float joint_depth, float contrast) {
    for (int row = 0; row < pattern_size / unit.y; ++row) {
        for (int column = 0; column < pattern_size / unit.x; ++column) {
            const Int2 corner{column * unit.x + (row % 2) * stagger, row * unit.y};
            const float pick = canvas.random.unit();
            const float shade = pick < 0.2f ? -contrast : (pick > 0.8f ? contrast : 0);
            canvas.tone.add_rectangle(corner + 1, unit - 1, shade);
            const float level = canvas.wear.at(corner.x, corner.y) + canvas.random.spread(0.2f);
            for (int y = 0; y < unit.y; ++y) {
                for (int x = 0; x < unit.x; ++x) {
                    float& wear = canvas.wear.at(corner.x + x, corner.y + y);
                    wear = glm::mix(wear, level, 0.9f);
                }
            }
            canvas.puddles.add_rectangle(corner, unit, pick * 0.15f);
            canvas.groove(corner, {unit.x, 1}, joint_depth);
            canvas.groove(corner + Int2(0, 1), {1, unit.y - 1}, joint_depth);
        }
    }
}

void plain(Canvas& /*canvas*/) {}

void brick(Canvas& canvas) {
    courses(canvas, {8, 4}, 4, 19, 10);
    canvas.mottle({{8, 4, 1}, {32, 12, 0.5f}}, 0.22f, -9, 6);
    cracks(canvas, 6, 30, 26, 0.4f);
}

void ashlar(Canvas& canvas) {
    courses(canvas, {16, 8}, 8, 24, 7);
    streaks(canvas, 50, -8);
    cracks(canvas, 10, 18, 22, 0.6f);
}

void plaster(Canvas& canvas) {
    canvas.mottle({{10, 5, 1}, {48, 10, 0.5f}, {96, 48, 0.15f}}, 0.25f, -8, 7);
    streaks(canvas, 60, -9);
    cracks(canvas, 16, 26, 28, 0.7f);
    // The plaster falls away a brick at a time, and only there do the joints show.
    Canvas under{canvas.random.split()};
    under.wear = PatternLayer(canvas.random, {{8, 8, 1.4f}, {24, 24, 0.5f}});
    courses(under, {8, 4}, 4, 0, 0);
    canvas.wear.add(under.wear, 3);
    canvas.wear.rank();
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) {
            const bool joint = y % 4 == 0 || (x + y / 4 % 2 * 4) % 8 == 0;
            if (joint && canvas.wear.at(x, y) < 0.12f) canvas.tone.at(x, y) -= 18;
        }
    }
}

void concrete(Canvas& canvas) {
    canvas.mottle({{12, 10, 1}, {40, 24, 0.5f}, {96, 96, 0.2f}}, 0.24f, -9, 7);
    for (int y = 0; y < pattern_size; y += 32) canvas.groove({0, y + 13}, {pattern_size, 1}, 11);
    streaks(canvas, 40, -8);
    cracks(canvas, 22, 22, 28);
    pebbles(canvas, 90, 2, -14);
}

void asphalt(Canvas& canvas) {
    canvas.puddles = PatternLayer(canvas.random, {{4, 7, 1}, {10, 16, 0.5f}, {40, 48, 0.12f}});
    canvas.moss.add(PatternLayer(canvas.random, {{12, 20, 0.7f}}), 1);
    canvas.mottle({{7, 12, 1}, {24, 32, 0.5f}, {80, 80, 0.25f}}, 0.27f, -8, 9);
    for (int mend = 0; mend < 7; ++mend) {
        const Int2 corner = canvas.anywhere();
        const Int2 size = canvas.anywhere() / Int2(9, 16) + 9;
        canvas.tone.add_rectangle(corner, size, -17);
        canvas.tone.add_rectangle(corner + 1, size - 2, 8);
    }
    cracks(canvas, 30, 50, 36);
    pebbles(canvas, 150, 3, 16);
    // Water lies where moss does not, so that each keeps a clean shape.
    canvas.moss.add(canvas.puddles, -0.6f);
}

void paving(Canvas& canvas) {
    courses(canvas, {16, 16}, 8, 30, 9);
    canvas.mottle({{16, 16, 1}, {64, 64, 0.4f}}, 0.2f, -7, 0);
    cracks(canvas, 36, 14, 26);
}

void tiles(Canvas& canvas) {
    courses(canvas, {4, 4}, 0, 14, 7);
    streaks(canvas, 30, -8);
}

void planks(Canvas& canvas) {
    canvas.wear = PatternLayer(canvas.random, {{10, 32, 1}, {32, 128, 0.6f}});
    courses(canvas, {32, 4}, 13, 26, 11);
    canvas.mottle({{16, 128, 1}}, 0.18f, -8, 6);
}

void rusting(Canvas& canvas) {
    canvas.wear = PatternLayer(canvas.random, {{18, 16, 1}, {48, 28, 0.55f}, {128, 48, 0.3f}});
    canvas.moss = PatternLayer(canvas.random, {{20, 16, 1}, {56, 40, 0.6f}, {128, 128, 0.25f}});
    // A dark rim round each patch makes the paint look as if it lifts.
    canvas.tone.add_patches(canvas.wear, 0.3f, -12, 5);
    canvas.tone.add_patches(canvas.wear, 0.07f, -14, 0);
}

void corrugated(Canvas& canvas) {
    canvas.wear = PatternLayer(canvas.random, {{12, 10, 1}, {64, 14, 0.7f}, {128, 64, 0.2f}});
    for (int x = 0; x < pattern_size; x += 4) {
        canvas.tone.add_rectangle({x, 0}, {1, pattern_size}, -22);
        canvas.tone.add_rectangle({x + 2, 0}, {1, pattern_size}, 9);
    }
    canvas.mottle({{20, 6, 1}, {64, 16, 0.4f}}, 0.2f, -8, 0);
}

void bark(Canvas& canvas) {
    canvas.mottle({{128, 14, 1}, {64, 40, 0.5f}}, 0.28f, -22, 13);
    canvas.wear = PatternLayer(canvas.random, {{48, 20, 1}, {128, 64, 0.4f}});
}

void glass(Canvas& canvas) {
    const PatternLayer bands(canvas.random, {{32, 1, 1}, {96, 1, 0.5f}});
    PatternLayer slanted;
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) slanted.at(x, y) = bands.at(x - y, 0);
    }
    canvas.tone.add_patches(slanted, 0.25f, -10, 34);
    cracks(canvas, 24, 12, -40);
}

void soil(Canvas& canvas) {
    const PatternLayer waves(canvas.random, {{5, 8, 16}, {20, 16, 5}, {64, 32, 1.5f}});
    const PatternLayer beds(canvas.random, {{1, 40, 1}});
    PatternLayer strata;
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) strata.at(x, y) = beds.at(0, y + static_cast<int>(waves.at(x, y)));
    }
    canvas.tone.add_patches(strata, 0.3f, -18, 16);
    canvas.wear.add(strata, 4);
    pebbles(canvas, 260, 3, 22);
    pebbles(canvas, 70, 8, 26);
}

void turf(Canvas& canvas) {
    canvas.mottle({{12, 12, 1}, {40, 40, 0.7f}, {128, 128, 0.4f}}, 0.3f, -13, 12);
    pebbles(canvas, 120, 3, 16);
}

void water(Canvas& canvas) {
    PatternLayer swell(canvas.random, {{14, 22, 1}, {36, 48, 0.35f}});
    swell.rank();
    // The crests are the swell's middle contour: a net of thin wandering lines.
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) {
            canvas.wear.at(x, y) = canvas.wear.at(x, y) * 0.2f + std::abs(swell.at(x, y) - 0.5f);
        }
    }
    canvas.tone.add_patches(swell, 0.3f, -10, 10);
}

/// With `wear` at a half, the accent makes even stripes.
void hazard(Canvas& canvas) {
    canvas.tone.add_patches(canvas.wear, 0.2f, -18, 0);
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) canvas.wear.at(x, y) += (x + y) % 8 < 4 ? 0.0f : 4.0f;
    }
}

void cloth(Canvas& canvas) {
    canvas.mottle({{40, 10, 1}, {96, 40, 0.3f}}, 0.25f, -11, 5);
}

/// With a `wear` of a half, every other flag takes the accent.
void chequer(Canvas& canvas) {
    constexpr int flag = pattern_texels_per_m;
    courses(canvas, {flag, flag}, 0, 12, 7);
    cracks(canvas, 22, 18, 26);
    for (int row = 0; row < pattern_size / flag; ++row) {
        for (int column = row % 2; column < pattern_size / flag; column += 2) {
            canvas.wear.add_rectangle(Int2(column, row) * flag, {flag, flag}, 10);
        }
    }
}

struct Painter {
    std::string_view name;
    void (*paint)(Canvas&);
};

constexpr auto painters = std::to_array<Painter>({
    {"plain", plain},           {"brick", brick},   {"ashlar", ashlar}, {"plaster", plaster}, {"concrete", concrete},
    {"asphalt", asphalt},       {"paving", paving}, {"tiles", tiles},   {"planks", planks},   {"rusting", rusting},
    {"corrugated", corrugated}, {"bark", bark},     {"glass", glass},   {"soil", soil},       {"turf", turf},
    {"water", water},           {"hazard", hazard}, {"cloth", cloth},   {"chequer", chequer},
});

constexpr auto names = [] {
    std::array<std::string_view, painters.size()> list;
    for (std::size_t index = 0; index < list.size(); ++index) list[index] = painters[index].name;
    return list;
}();

}  // namespace

std::span<const std::string_view> pattern_names() {
    return names;
}

Image make_pattern(int pattern) {
    Canvas canvas{Random(static_cast<std::uint64_t>(pattern))};
    painters.at(pattern).paint(canvas);
    for (PatternLayer* layer : {&canvas.wear, &canvas.moss, &canvas.puddles}) layer->rank();
    Image image({pattern_size, pattern_size});
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) {
            const Vec3 ranks{canvas.wear.at(x, y), canvas.moss.at(x, y), canvas.puddles.at(x, y)};
            image.at(x, y) = Rgba(Vec4(glm::clamp(canvas.tone.at(x, y), 48.0f, 208.0f), ranks * 256.0f));
        }
    }
    return image;
}

}  // namespace tidefold
