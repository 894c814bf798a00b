// Judges a body's ticks against the fold's rules from the outside. It shares no geometry with the mover and excuses
// nothing but a crush, so a fault in the mover cannot hide itself here.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tidefold/simulation/mover/mover.hpp"

namespace tidefold {

enum class Breach : std::uint8_t {
    refused_fold,       // rule 1
    wrong_state,        // rule 1: flat where it cannot be, or folded or unfolded for no reason
    not_finite,         // rule 2
    penetration,        // rule 2; and rule 6, for a solid of one state that did not appear round the body
    inside_solid,       // rule 2
    tunnelled,          // rule 2
    unexplained_depth,  // rule 3
};

struct Violation {
    Breach breach = Breach::penetration;
    std::string message;  // the rule, the place and the amount
};

/// Follows one body. It notices for itself when the body was put somewhere else between two ticks.
class RuleChecker {
public:
    /// `before` and `after` are the body on either side of one `step_body`, and the rest is what that call was given
    /// and gave. Empty when all is well.
    std::vector<Violation> check(const Body& before, const Body& after, const Intent& intent, const StepReport& report,
                                 const Surroundings& surroundings, const MoverTuning& tuning);

private:
    std::vector<SolidId> intangible_;  // the solids that appeared round the body, and that it has not yet left
    Vec3 last_feet_{infinity};
};

}  // namespace tidefold
