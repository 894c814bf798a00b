// What answers each thing that happens, as content/feedback.toml gives it.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "tidefold/render/particle_effect.hpp"
#include "tidefold/view/effects/cue.hpp"

namespace tidefold {

/// Where an answer's effects play.
enum class Anchor : std::uint8_t { point, feet, chest, hand, blade, tip, under_tip };

/// Every answer that matches a cue is given. An empty list matches anything.
struct Answer {
    Occasion occasion = Occasion::wounded;
    std::vector<std::string> who;
    std::vector<std::string> not_who;
    std::vector<std::string> by;
    std::vector<std::string> moves;
    float least = 0;
    std::optional<bool> parryable;
    std::optional<bool> wet;

    std::vector<const ParticleEffect*> effects;
    Anchor anchor = Anchor::point;
    bool follows = false;
    bool to_ferrier = false;
    float scale = 1;
    float ripple = 0;
    float shake = 0;
    Vec2 rumble{0};
    float rumble_s = 0.15f;
    float flash_s = 0;
    Vec3 flash_colour{1};
    float stain_m = 0;
    Vec3 stain_colour{0.05f, 0.009f, 0.012f};
    float stain_after_s = 0;

    [[nodiscard]] bool matches(const Cue& cue, const Level& level) const;
};

struct TrailStyle {
    Vec3 colour{1};
    float ticks = 6;     // how far back it reaches
    float inner = 0.3f;  // the share of the blade, from the grip's end, that leaves none
    float width_m = 0.1f;
};

struct ShakeStyle {
    float reach = 0.07f;  // in half heights of the picture, at full trauma
    float rate = 24;      // changes of direction a second
    float fade_s = 0.6f;  // from full trauma to none
};

/// What a player may turn down.
struct Comfort {
    float shake = 1;
    float rumble = 1;
    bool flashes = true;
    bool particles = true;
    bool stains = true;
};

/// It can be moved but not copied: its answers point at its effects.
struct Feedback {
    std::map<std::string, ParticleEffect> effects;
    std::vector<Answer> answers;
    TrailStyle ferrier_trail;
    TrailStyle enemy_trail;
    ShakeStyle shake;
    Comfort comfort;

    Feedback() = default;
    Feedback(Feedback&&) = default;
    Feedback& operator=(Feedback&&) = default;
};

/// Reads feedback.toml and every effect from the `content` folder, and checks those that the level places.
[[nodiscard]] Result<Feedback> load_feedback(const Level& level, const std::filesystem::path& content);

}  // namespace tidefold
