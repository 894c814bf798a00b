// Blending looks. Both kinds of blend walk the looks' own description, so a new setting blends with no more said.
#pragma once

#include "tidefold/geometry/look.hpp"

namespace tidefold {

/// The sun's direction and its bands stay those of `from`, since the shadows are cached.
[[nodiscard]] Looks mix(const Looks& from, const Looks& to, float share);

/// Some of the settings of the two looks.
class LookChange {
public:
    LookChange();

    void describe(Fields& fields);
    /// Moves the settings that it has a `share` of the way to its own values, and leaves the rest.
    [[nodiscard]] Looks applied_to(const Looks& looks, float share) const;

private:
    Looks values_;  // NaN where it says nothing
};

}  // namespace tidefold
