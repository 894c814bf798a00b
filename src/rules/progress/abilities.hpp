#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tidefold {

class Fields;

/// What the Ferrier can learn. Once learnt, it is theirs in every level.
enum class Ability : std::uint8_t { double_jump };

/// As files name them, in the order of `Ability`.
inline constexpr auto ability_names = std::to_array<std::string_view>({"double_jump"});

/// A set of abilities.
struct Abilities {
    std::uint8_t bits = 0;

    /// The set that holds only the one named, if there is such an ability.
    [[nodiscard]] static std::optional<Abilities> named(std::string_view name);

    [[nodiscard]] bool has(Ability ability) const { return (bits >> static_cast<unsigned>(ability) & 1U) != 0; }
    [[nodiscard]] bool empty() const { return bits == 0; }
    [[nodiscard]] std::vector<std::string> names() const;
    void add(Abilities more) { bits |= more.bits; }

    /// As a list of names, which are added to the set.
    void describe(Fields& fields, std::string_view key, std::string_view help);
    bool operator==(const Abilities&) const = default;
};

}  // namespace tidefold
