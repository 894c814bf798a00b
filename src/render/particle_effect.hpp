// A particle keeps no state. Where it is follows from its emitter, its serial number and the time, in closed form
// (shaders/flight.glsl), so an effect is the same at any frame rate and can be shown at any age.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

class Fields;

enum class EmitterShape : std::uint8_t { ball, sphere, disc, ring, box };
enum class AtGround : std::uint8_t { pass, bounce, die };
enum class SpriteShape : std::uint8_t { dot, diamond, square, star, puff, scrap };

/// How a particle looks at one point of its life.
struct LifeKey {
    float at = 0;
    float size_m = 0.05f;
    Vec3 colour{1};
    float glow = 0;
    float opacity = 1;
    float hollow = 0;
};

/// A field of 3D value noise that shakes whatever passes through it, all along a trail and all the time.
struct Jitter {
    /// A particle is shaken as far as `strength` would carry it in this long.
    static constexpr float reach_s = 0.06f;

    float strength = 0;
    float frequency = 3;
    float scroll = 5;
    Vec3 on_position{1};
};

/// `describe` says what each setting means. Places and headings are [right, up, ahead].
struct Emitter {
    static constexpr std::size_t most_keys = 4;
    static constexpr int no_parent = -1;

    std::string name;
    int parent = no_parent;  // an earlier emitter of the same effect
    bool along = false;      // born along the parent's way, rather than where it dies
    int count = 1;
    float rate = 0;
    int most = 0;  // alive at once; 0 for no limit
    float delay_s = 0;
    float duration_s = infinity;
    Vec2 life_s{1, 1};

    EmitterShape shape = EmitterShape::ball;
    Vec3 extent_m{0};
    Vec3 offset_m{0};
    float arc = 2 * pi;
    bool even = false;
    bool faces_camera = false;
    bool endless = false;
    bool in_view = false;
    bool yields = false;

    Vec3 heading{0, 1, 0};
    float spread = 0;
    Vec2 speed{0};
    Vec2 outward{0};
    float inherit = 0;

    float gravity = 0;
    float drag = 0;
    Vec3 wind{0};
    float attraction = 0;
    float swirl = 0;
    float noise_m = 0;
    float noise_rate = 2;
    Jitter jitter;
    AtGround ground = AtGround::pass;
    float bounce = 0.35f;

    SpriteShape sprite = SpriteShape::dot;
    float aspect = 1;
    float vary = 0;
    float turn = 0;
    float spin = 0;
    bool lies = false;
    float least_texels = 1;
    float nearer_m = 0;
    float trail_s = 0;
    int trail_pieces = 1;
    bool lit = true;
    bool additive = false;
    bool reserved = false;
    bool outline = false;
    float core = 0;
    std::vector<LifeKey> keys;  // never empty, and in order

    void describe(Fields& fields, const std::vector<Emitter>& earlier);
};

/// A lamp that an effect lights. It dies away over `fade_s`, or burns steadily while the effect runs if that is 0.
struct EffectLamp {
    Vec3 colour{0};
    Vec3 offset_m{0};
    float range_m = 0;  // 0 for no lamp
    float fade_s = 0;
};

/// Which of the flat look's layers it is drawn with.
enum class EffectLayer : std::uint8_t { figures, play, backdrop };

/// The bursts of an emitter, or of its parent, that may have particles alive.
struct LiveBursts {
    std::int64_t first = 0;
    int count = 0;
    float age_s = 0;  // of the first
};

struct ParticleEffect {
    static constexpr std::size_t most_emitters = 24;
    /// Alive at once from one emitter. A particle is one piece, or as many as its trail has.
    static constexpr int most_pieces = 16'384;

    std::vector<Emitter> emitters;
    EffectLamp lamp;
    EffectLayer layer = EffectLayer::figures;
    float seen_from_m = 60;
    bool abrupt = false;

    void describe(Fields& fields);

    /// Its parent, or else itself.
    [[nodiscard]] const Emitter& root_of(const Emitter& emitter) const;
    [[nodiscard]] int pieces_per_burst(const Emitter& emitter) const;
    /// At `age_s`, for an effect that emits nothing after `stopped_s`.
    [[nodiscard]] LiveBursts live_bursts(const Emitter& emitter, double age_s, double stopped_s) const;
    /// The age at which nothing of it is left. Infinite if it loops and is never stopped.
    [[nodiscard]] double end_s(double stopped_s) const;
    /// No particle gets further than this from the line between the effect and its target.
    [[nodiscard]] float reach_m() const;
};

[[nodiscard]] Result<ParticleEffect> load_particle_effect(const std::filesystem::path& file);

}  // namespace tidefold
