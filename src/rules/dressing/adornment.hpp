#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tidefold/geometry/caustic.hpp"
#include "tidefold/geometry/wind.hpp"
#include "tidefold/rules/dressing/airs.hpp"
#include "tidefold/rules/dressing/animal.hpp"
#include "tidefold/rules/dressing/decal.hpp"
#include "tidefold/rules/dressing/glow.hpp"
#include "tidefold/rules/dressing/inscription.hpp"
#include "tidefold/rules/dressing/rain.hpp"
#include "tidefold/rules/dressing/title_menu.hpp"
#include "tidefold/simulation/paper/paper_drift.hpp"

namespace tidefold {

class Fields;

/// Particles that play without end.
struct EffectName {
    static constexpr std::string_view kind = "effect";
    static constexpr std::size_t most = 1024;
    static constexpr bool can_ride = true;

    std::string name;  // content/effects/NAME.toml
    Vec3 tint{1};

    void describe(Fields& fields);
};

/// A thing that is only seen. To add a kind, list a struct here that has a `kind`, a `most` and a `describe`;
/// and a `can_ride` if its view moves it by `Showing::rides`.
using Adornment = std::variant<  //
    Animal, FogBank, LookVolume, Draught, PaperDrift, Inscription, Decal, Rain, TitleMenu, EffectName, Glow, Caustic>;

[[nodiscard]] std::vector<std::string_view> adornment_kinds();

/// Nothing if `kind` is not one of those.
[[nodiscard]] std::optional<Adornment> read_adornment(std::string_view kind, Fields& fields);

}  // namespace tidefold
