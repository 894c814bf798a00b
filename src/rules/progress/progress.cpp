#include "tidefold/rules/progress/progress.hpp"

#include "tidefold/core/hash.hpp"

namespace tidefold {

void Progress::hash(Hasher& hasher) const {
    hasher.add(vigour, stamina, strength, lost_coins, lost_at, resting_at);
}

}  // namespace tidefold
