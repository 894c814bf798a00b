#include "tidefold/rules/combat/creature.hpp"

#include <algorithm>

#include "tidefold/rules/combat/move_file.hpp"

namespace tidefold {

float Move::phase_at(float ticks) const {
    float phase = 0;
    for (const int part : {windup_ticks, strike_ticks, recovery_ticks}) {
        const auto length = static_cast<float>(part);
        if (ticks < length) return phase + ticks / length;
        ticks -= length;
        ++phase;
    }
    return phase;
}

float Move::ticks_at(float phase) const {
    return glm::dot(Vec3(windup_ticks, strike_ticks, recovery_ticks), glm::clamp(phase - Vec3(0, 1, 2), 0.0f, 1.0f));
}

int Creature::find_move(std::string_view move) const {
    const auto found = std::ranges::find(moves, move, &Move::name);
    return found == moves.end() ? no_move : static_cast<int>(found - moves.begin());
}

int Creature::find_move(MoveRole role) const {
    return find_move(role_names[static_cast<std::size_t>(role)]);
}

bool Creature::has_shield() const {
    return std::ranges::find(weapons, WeaponUse::shield, &Weapon::use) != weapons.end();
}

}  // namespace tidefold
