// Each kind and setting is described once, by a `describe(Fields&)` beside its struct. Loading and its error
// messages are one visitor of that description; a reference page or an inspector is another.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

/// What a value, or each of its components, may be. Both ends are allowed.
struct Range {
    float least = -1e5f;
    float most = 1e5f;
};

/// A value that a file leaves out keeps what it held, so a struct's own defaults are the documented ones.
class Fields {
public:
    using Text = std::string_view;
    using Describe = std::function<void(Fields&)>;

    virtual ~Fields() = default;

    virtual void flag(Text name, bool& value, Text help) = 0;
    virtual void integer(Text name, int& value, Range range, Text help) = 0;
    virtual void number(Text name, float& value, Range range, Text help) = 0;
    /// Degrees in files and in `range`, radians in `value`.
    virtual void angle(Text name, float& value, Range range, Text help) = 0;
    virtual void vector(Text name, Vec2& value, Range range, Text help) = 0;
    virtual void vector(Text name, Vec3& value, Range range, Text help) = 0;
    virtual void points(Text name, std::vector<Vec3>& value, Range range, Text help) = 0;
    /// "#rrggbb" in sRGB or [r, g, b] in linear light in files; linear in `value`.
    virtual void colour(Text name, Vec3& value, Text help) = 0;
    virtual void text(Text name, std::string& value, Text help) = 0;
    virtual void texts(Text name, std::vector<std::string>& value, Text help) = 0;
    /// One of `options`, held as its index.
    virtual void option(Text name, int& index, std::span<const Text> options, Text help) = 0;
    /// A table of further fields.
    virtual void group(Text name, const Describe& describe, Text help) = 0;
    /// A list of tables. A reader calls `describe_next` once for each, in order.
    virtual void list(Text name, const Describe& describe_next, Text help) = 0;

    /// Says that the field has no default.
    virtual void require(Text name) = 0;
    /// Reports a value that is wrong in a way that its type and range cannot say. Give the cause and the remedy.
    virtual void reject(Text name, std::string message) = 0;

    /// Whether the file gives the field a value.
    [[nodiscard]] virtual bool given(Text /*name*/) const { return false; }
    /// The field's file and line, or its table's, for a mistake that can only be found after reading.
    [[nodiscard]] virtual Error place_of(Text /*name*/) const { return {}; }

    /// A hash of what the file gives for the fields visited so far, however it is spaced, ordered or commented.
    [[nodiscard]] virtual std::uint64_t digest() const { return 0; }

    /// The `version` that opens every file. Versions count up from 1.
    void version(int newest) {
        int found = newest;
        integer("version", found, {1, 1e5f}, "the format's version: write version = " + std::to_string(newest));
        require("version");
        if (found <= newest) return;
        reject("version", "this build reads versions up to " + std::to_string(newest) + "; use a newer build");
    }

    /// An enumeration whose values count up from 0 in the order of `options`.
    template <typename Enum>
    void choice(Text name, Enum& value, std::initializer_list<Text> options, Text help) {
        int index = static_cast<int>(value);
        option(name, index, {options.begin(), options.size()}, help);
        value = static_cast<Enum>(index);
    }
};

}  // namespace tidefold
