// A level as its files give it, before anything is built and before any name is looked up.
#pragma once

#include <map>

#include "tidefold/rules/level.hpp"
#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {

struct WireSource {
    Wire wire;
    std::vector<std::string> sources;
    std::vector<std::string> targets;
    Error sources_place;
    Error targets_place;
};

struct RouteSource {
    Route route;
    std::vector<std::vector<std::string>> named;  // for each step, the ids that it waits for or fights
};

struct SectionSource {
    Section section;
    std::vector<std::string> leaves_on;
};

/// Its things point into its materials, so it can be moved but not copied.
struct LevelSource {
    std::string file;
    std::vector<Material> materials;
    std::vector<Thing> things;
    std::map<std::string, std::vector<Thing>> prefabs;
    std::vector<WireSource> wires;
    std::vector<RouteSource> routes;
    std::vector<SectionSource> sections;
    std::optional<float> kill_height_m;

    LevelSource() = default;
    LevelSource(LevelSource&&) = default;
    LevelSource& operator=(LevelSource&&) = default;
};

/// Reads a level file with all that it includes and uses. What needs no building goes straight into `level`: its
/// title, looks and views, and the hash of the files.
[[nodiscard]] Result<LevelSource> read_level_source(const std::filesystem::path& path,
                                                    const std::filesystem::path& content, Level& level);

/// Places every thing: fills the level's model, actors, hints, zones and moving solids. Gives the spawn, if any.
struct Assembly {
    struct Standing {
        Spawn spawn;
        Error place;
        int checkpoint = -1;  // the actor that returns the Ferrier here; -1 for the level's own spawn
    };
    struct HintEnd {
        std::size_t hint = 0;
        std::string until;
        Error place;
    };
    struct Switching {
        std::size_t dressing = 0;
        std::string when;  // any may be empty
        std::string until;
        std::string rides;
    };
    struct Rider {
        int actor = 0;
        std::string rides;
        Error place;
    };
    struct ZoneBox {
        Bounds bounds;
        Error place;
    };
    struct Posting {
        int actor = 0;
        std::string creature;
        Error place;
    };
    std::vector<Posting> postings;
    std::vector<Standing> standings;
    std::vector<HintEnd> hint_ends;
    std::vector<Switching> switchings;
    std::vector<Rider> riders;
    std::vector<ZoneBox> zones;
};
[[nodiscard]] Result<Assembly> assemble(const LevelSource& source, Level& level);

}  // namespace tidefold
