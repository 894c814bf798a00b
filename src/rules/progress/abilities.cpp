#include "tidefold/rules/progress/abilities.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {

std::optional<Abilities> Abilities::named(std::string_view name) {
    const auto* found = std::ranges::find(ability_names, name);
    if (found == ability_names.end()) return std::nullopt;
    return Abilities{static_cast<std::uint8_t>(1U << static_cast<unsigned>(found - ability_names.begin()))};
}

std::vector<std::string> Abilities::names() const {
    std::vector<std::string> held;
    for (std::size_t index = 0; index < ability_names.size(); ++index) {
        if (has(static_cast<Ability>(index))) held.emplace_back(ability_names[index]);
    }
    return held;
}

void Abilities::describe(Fields& fields, std::string_view key, std::string_view help) {
    std::vector<std::string> listed_names;
    fields.texts(key, listed_names, help);
    for (const std::string& name : listed_names) {
        const std::optional<Abilities> one = named(name);
        if (!one) return fields.reject(key, unknown_name("ability", name, ability_names));
        add(*one);
    }
}

}  // namespace tidefold
