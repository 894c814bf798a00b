#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tidefold/rules/proof/search.hpp"
#include "tidefold/rules/replay.hpp"

namespace tidefold {

struct ProofOptions {
    std::string section;  // only this one; empty for the whole level
    bool may_fold = true;
    std::int64_t most_ticks = 12'000'000;  // of one search
    /// Told what is being searched, often, and with 0 nodes once when that search is over.
    std::function<void(const std::string& what, std::size_t nodes)> tell_progress;
};

/// The least that it took to come to a place or a thing, from the start of its section.
enum class Reach : std::uint8_t { deep, by_folding, with_ability, never };

struct Proof {
    struct OfSection {
        std::size_t section = 0;
        bool solved = false;
        bool needs_fold = false;
        std::optional<bool> connects;  // solved as the sections before it leave things; not tried after one that is not
        std::size_t nodes = 0;
        std::int64_t ticks = 0;
    };
    struct Trap {
        Stranding stranding;
        std::size_t section = 0;
        Abilities abilities;  // that were come back with
    };
    struct Thing {
        int actor = 0;
        Abilities abilities;  // that it takes; none if nothing reaches it
    };
    struct Floor {
        Vec3 feet{0};
        Reach reach = Reach::never;
    };

    bool goal_reached = false;  // for one section, its end
    std::vector<OfSection> sections;
    std::vector<Trap> traps;
    std::vector<Thing> unreached;
    std::vector<Thing> later;
    std::vector<std::size_t> cut_short;  // sections with a search that ran out of ticks
    std::vector<Floor> floors;
    Replay route;  // as far as it got
    std::vector<Vec3> trail;
    std::int64_t ticks = 0;
};

/// Searches a level with the real rules and no enemies. docs/proving.md says what that shows, and what it does not.
[[nodiscard]] Result<Proof> prove(const Level& level, const ProofOptions& options = {});

}  // namespace tidefold
