#pragma once

#include <vector>

#include "tidefold/rules/proof/place.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

/// All that the prover tells apart of two worlds in which the Ferrier stands still.
struct Situation {
    PlaceKey place = 0;
    int solid = on_fixed_ground;
    std::uint64_t fold = 0;     // 0 when deep; otherwise it tells the axes apart
    std::uint64_t machine = 0;  // switches, gates and crates, all over the level
    std::uint64_t phase = 0;    // how far on whatever is near and moves by itself is; 0 if nothing is
    bool settling = false;      // the machine will change if the Ferrier only waits

    [[nodiscard]] bool is_timed() const { return settling || phase != 0; }
    [[nodiscard]] std::uint64_t key() const { return mixed(place ^ fold, static_cast<std::int64_t>(machine + phase)); }
};

/// What in a level can change the way through it, found from its wiring.
class Workings {
public:
    /// The level must outlive it.
    explicit Workings(const Level& level);

    [[nodiscard]] Situation situation_of(const World& world) const;
    /// A hash of how the solids and hazards that can enter a box stand now.
    [[nodiscard]] std::uint64_t standing_in(const World& world, const Bounds& box) const;

    /// Whether its being on is part of the machine.
    [[nodiscard]] bool counts(int actor) const { return counts_[actor]; }
    [[nodiscard]] int owner_of(int solid) const { return owners_[solid]; }

private:
    /// A mover, a gate, a crate or a hazard.
    struct Obstacle {
        int actor = 0;
        Bounds swept;
        std::vector<int> timers;  // that drive it
    };

    [[nodiscard]] Bounds swept_by(const Actor& actor) const;
    [[nodiscard]] std::uint64_t phase_of(const Obstacle& obstacle, const World& world) const;
    void read_machine(const World& world, Situation& situation) const;

    const Level& level_;
    std::vector<bool> counts_;
    std::vector<int> counted_;
    std::vector<std::size_t> wires_;  // those that no timer drives
    std::vector<Obstacle> obstacles_;
    std::vector<int> owners_;
};

}  // namespace tidefold
