#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <unordered_set>

#include "tidefold/rules/proof/packed_world.hpp"
#include "tidefold/rules/proof/survey.hpp"

namespace tidefold {

struct SearchTask {
    std::vector<World> starts;
    bool may_fold = true;
    bool deep_first = false;    // finds all that it can without folding before it folds
    bool stops_at_end = false;  // and so looks for no traps
    /// Places that have been searched already. If there are any, coming to one counts as a way out.
    const std::unordered_set<PlaceKey>* known = nullptr;
    std::int64_t most_ticks = 0;
    std::function<void(std::size_t nodes)> tell_progress;
};

struct Stranding {
    enum class Kind : std::uint8_t {
        trap,     // no way on, no way back and no way to die
        jam,      // switches or crates are left so that there is no way on, even after a death
        outside,  // beyond every section's boxes
    };

    Kind kind = Kind::trap;
    Vec3 feet{0};
    std::vector<int> changed;  // of a jam: the actors that are not as they were at the section's start
};

struct Findings {
    struct Way {
        std::vector<Command> commands;
        World world;  // at the end
    };
    /// A landing in another section.
    struct Stray {
        std::size_t section = 0;
        PackedWorld world;
    };

    std::optional<Way> way;
    bool way_needs_fold = false;
    bool complete = true;  // it ran out of things to try, and not of ticks
    std::size_t nodes = 0;
    std::int64_t ticks = 0;
    std::map<PlaceKey, bool> places;  // each with whether it was reached without folding
    std::set<int> touched;            // actors
    std::map<PlaceKey, Stray> strays;
    std::vector<Stranding> strandings;
};

/// The same findings on any machine, whatever the number of threads that it is shared among.
[[nodiscard]] Findings search_section(const Survey& survey, const SearchTask& task);

}  // namespace tidefold
