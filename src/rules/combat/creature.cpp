#include "tidefold/rules/combat/creature.hpp"

#include <algorithm>

#include "tidefold/core/toml_document.hpp"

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

int Creature::find_move(std::string_view move) const {
    const auto found = std::ranges::find(moves, move, &Move::name);
    return found == moves.end() ? no_move : static_cast<int>(found - moves.begin());
}

Result<Creature> load_creature(const std::string& name, const std::filesystem::path& content) {
    Creature creature{.name = name, .title = name};
    const auto read = [](Fields& fields) { fields.version(1); };
    return read_toml_file(content / "creatures" / (name + ".toml"), read).map([&] { return creature; });
}

}  // namespace tidefold
