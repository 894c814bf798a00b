#include "tidefold/rules/loading/muster.hpp"

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

/// Its index among the level's creatures, which it joins if it is new to them.
Result<int> enlist(const Assembly::Posting& posting, const std::filesystem::path& content, Level& level) {
    const auto found =
        std::ranges::find(level.creatures.begin() + 1, level.creatures.end(), posting.creature, &Creature::name);
    const auto index = static_cast<int>(found - level.creatures.begin());
    if (found != level.creatures.end()) return index;

    std::vector<std::string> known = toml_names_in(content / "creatures");
    std::erase(known, ferrier_creature);
    if (!std::ranges::binary_search(known, posting.creature)) {
        return fail_at(posting.place, unknown_name("creature", posting.creature, known));
    }
    Result<Creature> creature = load_creature(posting.creature, content);
    if (!creature) return fail(creature.error());
    level.creatures.push_back(std::move(*creature));
    return index;
}

}  // namespace

Result<> arm_ferrier(const std::filesystem::path& content, Level& level) {
    const Result<CombatTuning> combat = load_combat_tuning(content);
    if (!combat) return fail(combat.error());
    level.combat = *combat;
    Result<Creature> ferrier = Creature{.name = std::string(ferrier_creature)};
    if (std::ranges::binary_search(toml_names_in(content / "creatures"), ferrier->name)) {
        ferrier = load_creature(std::string(ferrier_creature), content);
    }
    if (!ferrier) return fail(ferrier.error());
    ferrier->mover = level.tuning.mover;
    level.creatures.push_back(std::move(*ferrier));
    return {};
}

Result<> post_enemies(const Assembly& assembly, const std::filesystem::path& content, Level& level) {
    for (const Assembly::Posting& posting : assembly.postings) {
        const Result<int> creature = enlist(posting, content, level);
        if (!creature) return fail(creature.error());
        Actor& actor = level.actors[posting.actor];
        actor.once = actor.once || level.creatures[*creature].boss;
        level.enemies.push_back({posting.actor, *creature, {actor.home, actor.yaw}});
    }
    return {};
}

}  // namespace tidefold
