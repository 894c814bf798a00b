#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Hashes values field by field (XXH3), so that neither padding nor byte order reaches the result.
/// It takes numbers, enumerations, text, GLM types, vectors, and anything with a `void hash(Hasher&) const`.
class Hasher {
public:
    template <typename... Values>
    Hasher& add(const Values&... values) {
        (add_one(values), ...);
        return *this;
    }

    [[nodiscard]] std::uint64_t finish() const;

private:
    template <typename Value>
    void add_one(const Value& value) {
        if constexpr (std::is_same_v<Value, float>) {
            add_word(std::bit_cast<std::uint32_t>(value + 0.0f));  // adding zero turns -0 into 0
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            add_word(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
            add_text(value);
        } else if constexpr (requires { value.hash(*this); }) {
            value.hash(*this);
        } else if constexpr (requires { Value::length(); }) {
            for (int index = 0; index < Value::length(); ++index) add_one(value[index]);
        } else if constexpr (std::is_same_v<Value, Bounds>) {
            add(value.min, value.max);
        } else {
            add_word(value.size());
            for (const auto& element : value) add_one(element);
        }
    }

    void add_word(std::uint64_t word);
    void add_text(std::string_view text);

    std::string pending_;
    std::uint64_t earlier_ = 0;  // the hash of what has been flushed from `pending_`
};

template <typename... Values>
std::uint64_t hash_of(const Values&... values) {
    return Hasher().add(values...).finish();
}

/// Sixteen hexadecimal digits, as hashes are shown and stored.
std::string hash_text(std::uint64_t hash);

}  // namespace tidefold
