// A thing as a file gives it: what it is, where it stands, how often, and what it does.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tidefold/geometry/generators/generator.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/rules/actor.hpp"
#include "tidefold/rules/dressing/adornment.hpp"

namespace tidefold {

inline constexpr Range coordinate_range{-1e4f, 1e4f};
inline constexpr Range size_range{0.01f, 1e4f};
inline constexpr Range turn_range{-360, 360};

namespace content {

struct Generated {
    Recipe recipe;
    std::uint64_t settings = 0;  // equal for two recipes that build the same model from one seed
};
struct Imported {
    std::filesystem::path path;
    std::optional<Rooted> rooted;
};
struct Prefab {
    std::string name;
};
struct Spawn {};
struct Zone {
    Vec3 size{1};
    bool foldable = true;
};
struct Hint {
    Vec3 size{1};
    std::string text;
    std::string until;
};
struct Volume {
    Vec3 size{1};
};
struct Dressed {
    Adornment what;
    std::string when;
    std::string until;
    std::string rides;
};
struct Enemy {
    std::string creature;
    bool once = false;
};

}  // namespace content

using Content = std::variant<content::Volume, content::Generated, content::Imported, content::Prefab, Lamp,
                             content::Spawn, content::Zone, content::Hint, content::Enemy, content::Dressed>;

/// Many of one thing, along a line or over an area.
struct Copies {
    int count = 1;
    Vec3 step{0};
    Vec3 jitter{0};  // either way
    float turn = 0;
    float lean = 0;
    Vec2 grow{1, 1};
    int variants = 3;  // how many seeds they share
};

/// What a thing imposes on all of its parts. An outer prefab's wins over an inner thing's.
struct Overrides {
    std::optional<Role> role;
    std::optional<Presence> presence;
    std::optional<bool> snaps;
    std::optional<Sway> sway;
};

struct Behaviour {
    Actor actor;                // with its stops in the frame of the thing's parent
    std::optional<Vec3> reach;  // a box standing on the thing's origin; otherwise the look's own bounds
    std::optional<Presence> active;
    Vec3 stand{0};  // checkpoints: where the Ferrier returns, in the parent's frame, from the origin
    float facing = 0;
    std::string rides;  // hazards: the id of what they move with
};

struct Thing {
    Error place;
    std::string id;
    Content content;
    Vec3 at{0};
    float yaw = 0;
    float pitch = 0;
    float roll = 0;
    Vec3 scale{1};
    std::uint64_t seed = 0;
    Overrides overrides;
    std::optional<Copies> copies;
    std::optional<Behaviour> behaviour;
};

/// Paths are taken from `folder`. The thing must not outlive `materials`.
[[nodiscard]] Thing read_thing(Fields& fields, std::span<const Material> materials,
                               const std::filesystem::path& folder);

/// The behaviour that a thing's table names, if it names one.
[[nodiscard]] std::optional<Behaviour> read_behaviour(Fields& fields);

/// Leaves `value` empty unless the file gives it.
void read_presence(Fields& fields, Fields::Text name, std::optional<Presence>& value, Fields::Text help);

/// Seconds in files, whole ticks in `ticks`.
void read_seconds(Fields& fields, Fields::Text name, int& ticks, Range range, Fields::Text help);

/// Text that must be there, and not be empty.
void read_required(Fields& fields, Fields::Text name, std::string& value, Fields::Text help);

/// An id that may be left out, but not left empty.
void read_id(Fields& fields, Fields::Text name, std::string& id, Fields::Text help);

void read_hint_text(Fields& fields, Fields::Text name, std::string& value);

/// A mistake found after reading, at a place that was noted then.
[[nodiscard]] inline std::unexpected<Error> fail_at(const Error& place, std::string message) {
    return fail(place.file, place.line, std::move(message));
}

}  // namespace tidefold
