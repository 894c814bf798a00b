#include "tidefold/render/particle_effect.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

constexpr Range place_range{-200, 200};
constexpr Range speed_range{-200, 200};
constexpr Range share_range{0, 1};

void describe_interval(Fields& fields, Fields::Text name, Vec2& value, Range range, Fields::Text help) {
    fields.vector(name, value, range, help);
    if (value.x > value.y) fields.reject(name, "the least is above the most; swap them");
}

void describe_parent(Fields& fields, Emitter& emitter, const std::vector<Emitter>& earlier) {
    std::string parent;
    fields.text("parent", parent, "An earlier emitter, each of whose particles bears `count` of these.");
    fields.flag("along", emitter.along, "They are born along the parent's way, rather than where it dies.");
    if (!fields.given("parent")) {
        if (emitter.along) fields.reject("along", "it needs a parent; name one, or remove it");
        return;
    }
    for (const Fields::Text key : {"rate", "most", "delay_s", "duration_s", "endless"}) {
        if (fields.given(key)) fields.reject(key, "the parent decides this; set it there");
    }
    std::vector<std::string_view> names;
    for (const Emitter& other : earlier) {
        if (other.name.empty()) continue;
        names.push_back(other.name);
        if (other.name != parent) continue;
        if (other.parent != Emitter::no_parent) fields.reject("parent", "it has a parent itself; name one with none");
        emitter.parent = static_cast<int>(&other - earlier.data());
    }
    if (emitter.parent == Emitter::no_parent) fields.reject("parent", unknown_name("earlier emitter", parent, names));
}

void describe_birth(Fields& fields, Emitter& emitter) {
    fields.integer("count", emitter.count, {1, 4096}, "Particles in each burst.");
    fields.number("rate", emitter.rate, {0, 20'000}, "Bursts a second; 0 is a single burst.");
    if (emitter.rate > 0 && emitter.rate < 0.001f) fields.reject("rate", "it is under 0.001; raise it, or make it 0");
    fields.integer("most", emitter.most, {static_cast<float>(emitter.count), 16'384}, "Alive at once; the oldest go.");
    fields.number("delay_s", emitter.delay_s, {0, 60}, "Until the first burst.");
    fields.number("duration_s", emitter.duration_s, {0, 600}, "For how long bursts repeat; left out, until stopped.");
    if (fields.given("duration_s") && emitter.rate == 0) fields.reject("duration_s", "it needs a rate; give one");
    describe_interval(fields, "life_s", emitter.life_s, {0.01f, 60}, "The shortest and the longest life.");

    fields.choice("shape", emitter.shape, {"ball", "sphere", "disc", "ring", "box"}, "Where they are born.");
    fields.vector("extent_m", emitter.extent_m, {0, 200}, "The shape's radii.");
    fields.vector("offset_m", emitter.offset_m, place_range, "The shape's centre.");
    fields.angle("arc", emitter.arc, {0, 360}, "How far round the shape's upright axis they are born.");
    fields.flag("even", emitter.even, "A burst is spaced evenly round the shape.");
    fields.flag("faces_camera", emitter.faces_camera, "Up points at the camera, so a ring is seen whole.");
    fields.flag("endless", emitter.endless, "The shape repeats over the ground round the camera, as for rain.");
    if (emitter.endless && std::min(emitter.extent_m.x, emitter.extent_m.z) < 1) {
        fields.reject("endless", "it needs an extent_m of at least 1 to the right and ahead; widen that");
    }

    fields.vector("heading", emitter.heading, place_range, "The way that they set off.");
    if (length_squared(emitter.heading) < 1e-8f) fields.reject("heading", "it points nowhere; try [0, 1, 0]");
    fields.angle("spread", emitter.spread, {0, 180}, "The most that they stray from the heading.");
    describe_interval(fields, "speed", emitter.speed, speed_range, "The least and the most, in m/s, on the heading.");
    describe_interval(fields, "outward", emitter.outward, speed_range, "The same, away from the shape's centre.");
    fields.number("inherit", emitter.inherit, {-2, 2}, "The share of the parent's or the effect's velocity.");
}

void describe_forces(Fields& fields, Emitter& emitter) {
    fields.number("gravity", emitter.gravity, {-200, 200}, "Downwards, in m/s each second.");
    fields.number("drag", emitter.drag, {0, 100}, "How quickly they take up the wind's velocity, per second.");
    fields.vector("wind", emitter.wind, speed_range, "In m/s along the world's axes.");
    if (emitter.wind != Vec3(0) && emitter.drag == 0) fields.reject("wind", "it acts through drag; give some");
    fields.number("attraction", emitter.attraction, share_range, "The share of the way to the target, by death.");
    fields.angle("swirl", emitter.swirl, {-3600, 3600}, "A second, round the shape's upright axis.");
    fields.number("noise_m", emitter.noise_m, {0, 50}, "How far they wander.");
    fields.number("noise_rate", emitter.noise_rate, {0, 100}, "How many times a second they change their way.");
    const auto describe_jitter = [&jitter = emitter.jitter](Fields& inner) {
        inner.number("strength", jitter.strength, {0, 200}, "In m/s.");
        inner.require("strength");
        inner.number("frequency", jitter.frequency, {0, 100}, "Cells of noise to a metre.");
        inner.number("scroll", jitter.scroll, {0, 100}, "Cells a second that the noise moves.");
        inner.vector("on_position", jitter.on_position, share_range,
                     "The share that moves them, along each world axis.");
    };
    fields.group("jitter", describe_jitter, "Noise that shakes them, and the whole of their trails.");
    fields.choice("ground", emitter.ground, {"pass", "bounce", "die"}, "What they do at the ground.");
    fields.number("bounce", emitter.bounce, share_range, "The share of their speed that a bounce leaves.");
}

void describe_key(Fields& fields, std::vector<LifeKey>& keys) {
    LifeKey key = keys.empty() ? LifeKey{} : keys.back();
    fields.number("at", key.at, share_range, "The share of the life at which it applies.");
    if (!keys.empty() && key.at <= keys.back().at) fields.reject("at", "it must come after the last key's; raise it");
    if (keys.size() == Emitter::most_keys) fields.reject("at", "an emitter has at most 4 keys; remove this one");
    fields.number("size_m", key.size_m, {0, 100}, "From side to side.");
    fields.colour("colour", key.colour, "Before any light.");
    fields.number("glow", key.glow, {0, 16}, "The share of its colour that it gives off.");
    fields.number("opacity", key.opacity, share_range, "It dithers away below 1.");
    fields.number("hollow", key.hollow, share_range, "The share of its radius that is cut out of the middle.");
    keys.push_back(key);
}

void describe_look(Fields& fields, Emitter& emitter) {
    fields.choice("sprite", emitter.sprite, {"dot", "diamond", "square", "star", "puff", "scrap"}, "Its outline.");
    fields.number("aspect", emitter.aspect, {0.01f, 1}, "Its height over its width.");
    fields.number("vary", emitter.vary, share_range, "The most by which one is smaller than its keys say.");
    fields.angle("turn", emitter.turn, {-360, 360}, "How far it is turned at birth.");
    fields.angle("spin", emitter.spin, {0, 7200}, "The most that it turns in a second, from any start.");
    fields.flag("lies", emitter.lies, "It lies level, rather than facing the camera.");
    fields.number("least_texels", emitter.least_texels, {1, 64}, "Its largest key is never drawn smaller.");
    fields.number("nearer_m", emitter.nearer_m, {0, 100}, "It is hidden only by what is this much nearer.");
    fields.flag("in_view", emitter.in_view, "A sprite that would be off the picture is held at its edge.");
    fields.flag("yields", emitter.yields, "It hollows away where it would hide the Ferrier.");
    fields.number("trail_s", emitter.trail_s, {0, 10}, "Draws a line along this much of its way, not a sprite.");
    fields.integer("trail_pieces", emitter.trail_pieces, {1, 32}, "The straight pieces in that line.");
    if (emitter.trail_pieces > 1 && emitter.trail_s == 0) fields.reject("trail_pieces", "it needs trail_s; give it");
    fields.flag("lit", emitter.lit, "The sun and the sky light it. Otherwise only its glow shows.");
    fields.flag("additive", emitter.additive, "It adds its light to what is behind, and fades instead of dithering.");
    fields.flag("reserved", emitter.reserved, "It keeps its colour when the world is flat.");
    fields.flag("outline", emitter.outline, "A dark line runs round it. Flat, what is not lit always has one.");
    fields.number("core", emitter.core, share_range, "The share of its radius that is white hot.");
    fields.list("keys", [&emitter](Fields& key) { describe_key(key, emitter.keys); }, "Its look over its life.");
    if (emitter.keys.empty()) emitter.keys.emplace_back();
}

void describe_lamp(Fields& fields, EffectLamp& lamp) {
    float strength = 1;
    lamp = {.colour = Vec3(1), .range_m = 4};
    fields.colour("colour", lamp.colour, "Of its light.");
    fields.number("strength", strength, {0, 100}, "Multiplies the colour.");
    fields.vector("offset_m", lamp.offset_m, place_range, "Where it is.");
    fields.number("range_m", lamp.range_m, {0.1f, 50}, "It lights nothing further off.");
    fields.number("fade_s", lamp.fade_s, {0, 60}, "A flash dies away in this time; 0 burns until it is stopped.");
    lamp.colour *= strength;
}

/// From a burst until the last of what it bore has died.
float span_s(const Emitter& emitter, const Emitter& root) {
    return emitter.life_s.y + (&emitter != &root ? root.life_s.y : 0);
}

double last_burst_s(const Emitter& root, double stopped_s) {
    return std::min(root.rate > 0 ? double{root.duration_s} : 0.0, stopped_s - root.delay_s);
}

float greatest_speed(const Emitter& emitter) {
    return std::max(-emitter.speed.x, emitter.speed.y) + std::max(-emitter.outward.x, emitter.outward.y);
}

float reach_of(const Emitter& emitter, float inherited_speed) {
    const float life_s = emitter.life_s.y;
    // A bounce ends the drag.
    const bool slows = emitter.drag > 0 && emitter.ground != AtGround::bounce;
    const float coasting_s = slows ? std::min(life_s, 1 / emitter.drag) : life_s;
    return glm::length(emitter.extent_m) + glm::length(emitter.offset_m) + 2 * emitter.noise_m +
           2 * emitter.jitter.strength * Jitter::reach_s + std::ranges::max(emitter.keys, {}, &LifeKey::size_m).size_m +
           (greatest_speed(emitter) + inherited_speed + std::abs(emitter.gravity) * life_s) * coasting_s +
           glm::length(emitter.wind) * life_s;
}

}  // namespace

void Emitter::describe(Fields& fields, const std::vector<Emitter>& earlier) {
    fields.text("name", name, "What another emitter calls it as its parent.");
    if (!name.empty() && std::ranges::count(earlier, name, &Emitter::name) > 0) {
        fields.reject("name", "an earlier emitter has it; choose another");
    }
    describe_birth(fields, *this);
    describe_parent(fields, *this, earlier);
    describe_forces(fields, *this);
    describe_look(fields, *this);
}

void ParticleEffect::describe(Fields& fields) {
    fields.version(1);
    fields.choice("layer", layer, {"figures", "play", "backdrop"}, "The flat look's layer that it is drawn with.");
    fields.number("seen_from_m", seen_from_m, {1, 1000}, "It is not drawn from further off.");
    fields.flag("abrupt", abrupt,
                "Placed in a level, it is all there as it is switched on, and all gone as it is off.");
    fields.group("lamp", [this](Fields& inner) { describe_lamp(inner, lamp); }, "A light that it gives.");
    const auto describe_next = [this](Fields& inner) {
        Emitter read;
        read.describe(inner, emitters);
        if (emitters.size() == most_emitters) inner.reject("count", "an effect has at most 24 emitters; split it");
        const Emitter& emitter = emitters.emplace_back(std::move(read));
        const Emitter& root = root_of(emitter);
        const double bursts = std::floor(double{std::min(span_s(emitter, root), root.duration_s)} * root.rate) + 1;
        if (bursts * pieces_per_burst(emitter) <= most_pieces) return;
        inner.reject("count", "over 16384 pieces would be alive at once; lower the count, rate, life or trail_pieces");
    };
    fields.list("emitter", describe_next, "A source of particles.");
}

const Emitter& ParticleEffect::root_of(const Emitter& emitter) const {
    return emitters[emitter.parent == Emitter::no_parent ? &emitter - emitters.data() : emitter.parent];
}

int ParticleEffect::pieces_per_burst(const Emitter& emitter) const {
    return emitter.count * emitter.trail_pieces * (emitter.parent == Emitter::no_parent ? 1 : root_of(emitter).count);
}

LiveBursts ParticleEffect::live_bursts(const Emitter& emitter, double age_s, double stopped_s) const {
    const Emitter& root = root_of(emitter);
    const double since_s = age_s - root.delay_s;
    const double oldest_s = since_s - span_s(emitter, root);
    const double newest_s = std::min(since_s, last_burst_s(root, stopped_s));
    if (newest_s < 0 || newest_s <= oldest_s) return {};
    if (root.rate == 0) return {0, 1, static_cast<float>(since_s)};
    const double last = std::floor(newest_s * root.rate);
    const int most_bursts = root.most / root.count;
    const double first =
        std::max({std::floor(oldest_s * root.rate) + 1, 0.0, root.most > 0 ? last + 1 - most_bursts : 0});
    return {static_cast<std::int64_t>(first), static_cast<int>(last - first + 1),
            static_cast<float>(since_s - first / root.rate)};
}

double ParticleEffect::end_s(double stopped_s) const {
    double end = lamp.range_m > 0 && lamp.fade_s == 0 ? stopped_s : lamp.fade_s;
    for (const Emitter& emitter : emitters) {
        const Emitter& root = root_of(emitter);
        end = std::max(end, root.delay_s + last_burst_s(root, stopped_s) + span_s(emitter, root));
    }
    return end;
}

float ParticleEffect::reach_m() const {
    float reach = 0;
    for (const Emitter& emitter : emitters) {
        const Emitter& root = root_of(emitter);
        if (root.endless || emitter.in_view) return infinity;
        const float root_speed = greatest_speed(root) + std::abs(root.gravity) * root.life_s.y + glm::length(root.wind);
        const float borne_m = &root != &emitter ? reach_of(root, 0) : 0;
        reach = std::max(reach, borne_m + reach_of(emitter, root_speed * std::abs(emitter.inherit)));
    }
    return reach;
}

Result<ParticleEffect> load_particle_effect(const std::filesystem::path& file) {
    ParticleEffect effect;
    return read_toml_file(file, [&effect](Fields& fields) { effect.describe(fields); }).transform([&] {
        return effect;
    });
}

}  // namespace tidefold
