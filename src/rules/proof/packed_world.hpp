#pragma once

#include <utility>
#include <vector>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// A world kept as how it differs from another of the same level, in a twentieth of the room.
class PackedWorld {
public:
    PackedWorld() = default;
    /// `world` is left as it was.
    PackedWorld(World& world, const World& base) {
        std::vector<ActorState> actors = std::exchange(world.actors, {});
        std::vector<MovingSolid> solids = std::exchange(world.solids, {});
        rest_ = world;
        actors_ = differences(actors, base.actors);
        solids_ = differences(solids, base.solids);
        world.actors = std::move(actors);
        world.solids = std::move(solids);
    }

    /// It reuses the room that `world` has.
    void unpack(const World& base, World& world) const {
        world = rest_;
        world.actors = base.actors;
        world.solids = base.solids;
        for (const auto& [index, actor] : actors_) world.actors[index] = actor;
        for (const auto& [index, solid] : solids_) world.solids[index] = solid;
    }

    [[nodiscard]] const Body& hero() const { return rest_.hero; }

private:
    template <typename Item>
    using Differences = std::vector<std::pair<std::size_t, Item>>;

    template <typename Item>
    static Differences<Item> differences(const std::vector<Item>& items, const std::vector<Item>& base) {
        Differences<Item> found;
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (items[index] != base[index]) found.emplace_back(index, items[index]);
        }
        return found;
    }

    World rest_;
    Differences<ActorState> actors_;
    Differences<MovingSolid> solids_;
};

}  // namespace tidefold
