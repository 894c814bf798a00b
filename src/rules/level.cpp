#include "tidefold/rules/level.hpp"

#include <algorithm>

#include "tidefold/core/wording.hpp"
#include "tidefold/rules/dressing/dressing.hpp"

namespace tidefold {
namespace {

template <typename Named>
Result<const Named*> find_named(const std::vector<Named>& all, std::string_view what, std::string_view name,
                                const std::string& level) {
    std::vector<std::string_view> known;
    for (const Named& one : all) {
        if (name.empty() || one.name == name) return &one;
        known.push_back(one.name);
    }
    return fail(level, 0, unknown_name(what, name, known));
}

}  // namespace

Level::Level() : dressing(std::make_unique<Dressing>()) {}
Level::~Level() = default;
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(Level&& other) noexcept = default;

int Level::find_actor(std::string_view id) const {
    const auto found = std::ranges::find(actors, id, &Actor::id);
    return found == actors.end() ? -1 : static_cast<int>(found - actors.begin());
}

Result<const NamedView*> Level::find_view(std::string_view view) const {
    return find_named(views, "view", view, name);
}

Result<const Route*> Level::find_route(std::string_view route) const {
    return find_named(routes, "route", route, name);
}

Result<const Section*> Level::find_section(std::string_view section) const {
    return find_named(sections, "section", section, name);
}

bool Level::has_goal() const {
    return !actors_of(ActorKind::goal).empty();
}

bool Level::has_zones() const {
    return std::ranges::any_of(zones, &FoldZone::foldable);
}

}  // namespace tidefold
