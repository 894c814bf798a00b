#include "tidefold/view/wind/breeze.hpp"

#include <glm/matrix.hpp>

#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/flat_layers.hpp"

namespace tidefold {

Breeze::Breeze(const Dressing& dressing) : frame_{.wind = dressing.wind} {
    for (const Placed<Draught>& placed : dressing.all<Draught>()) {
        frame_.draughts.push_back({glm::inverse(placed.transform), placed.what});
        showings_.push_back(placed.showing);
    }
}

void Breeze::update(std::span<const ActorState> actors, float fold_amount, const Vec3& hero_feet, float elapsed_s) {
    constexpr float change_s = 1.5f;
    frame_.wader = hero_feet;
    for (std::size_t index = 0; index < showings_.size(); ++index) {
        const Showing& showing = showings_[index];
        const float wanted = showing.is_switched_on(actors) ? presence_share(showing.presence, fold_amount) : 0;
        float& share = frame_.draughts[index].share;
        share = move_towards(share, wanted, elapsed_s / change_s);
    }
}

}  // namespace tidefold
