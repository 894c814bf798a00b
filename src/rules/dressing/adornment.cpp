#include "tidefold/rules/dressing/adornment.hpp"

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {
namespace {

/// Calls `visit` with a new one of each kind.
template <typename... Kinds>
void each_kind(const std::variant<Kinds...>& /*list*/, const auto& visit) {
    (visit(Kinds{}), ...);
}

}  // namespace

void EffectName::describe(Fields& fields) {
    read_required(fields, "name", name, "The name of a file in content/effects.");
    float strength = 1;
    fields.colour("colour", tint, "Multiplies the colours of its particles and its lamp.");
    fields.number("strength", strength, {0, 100}, "Multiplies that colour, past white if need be.");
    tint *= strength;
}

std::vector<std::string_view> adornment_kinds() {
    std::vector<std::string_view> kinds;
    each_kind(Adornment{}, [&kinds](const auto& one) { kinds.push_back(one.kind); });
    return kinds;
}

std::optional<Adornment> read_adornment(std::string_view kind, Fields& fields) {
    std::optional<Adornment> adornment;
    each_kind(Adornment{}, [&](auto one) {
        if (one.kind != kind) return;
        one.describe(fields);
        adornment = std::move(one);
    });
    return adornment;
}

}  // namespace tidefold
