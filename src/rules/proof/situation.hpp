#pragma once

#include <set>
#include <vector>

#include "tidefold/rules/proof/place.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

/// All that the prover tells apart of two worlds in which the Ferrier stands still.
struct Situation {
    PlaceKey place = 0;
    int solid = on_fixed_ground;
    std::uint64_t fold = 0;     // 0 when deep; otherwise it tells the axes apart
    std::uint64_t machine = 0;  // the switches, gates and crates that matter to the section
    std::uint64_t phase = 0;    // how far on whatever is near and moves by itself is; 0 if nothing is
    bool settling = false;      // the machine will change if the Ferrier only waits
    Vec3 lure{0};               // the nearest point of what is about to change, if it is settling

    [[nodiscard]] bool is_timed() const { return settling || phase != 0; }
    [[nodiscard]] std::uint64_t key() const { return mixed(place ^ fold, static_cast<std::int64_t>(machine + phase)); }
};

/// Whether a level would be the worse if no one could touch an actor: a pickup, a switch, a mooring and the like.
[[nodiscard]] bool is_worth_reaching(const Level& level, int actor);

/// What can change the way through a section, found from the level's wiring.
class Workings {
public:
    /// The level must outlive it.
    Workings(const Level& level, const Section& section);

    [[nodiscard]] Situation situation_of(const World& world) const;
    /// A hash of how the solids and hazards that can enter a box stand now.
    [[nodiscard]] std::uint64_t standing_in(const World& world, const Bounds& box) const;

    /// Whether a box holds a hazard, or a solid of one state only, which a fold in the air may avoid or land on.
    [[nodiscard]] bool has_fleeting_in(const Bounds& box) const;

    /// Whether its being on is part of the machine.
    [[nodiscard]] bool counts(int actor) const { return counts_[actor]; }
    /// These two are of a moving solid.
    [[nodiscard]] int owner_of(int solid) const { return owners_[solid]; }
    [[nodiscard]] bool is_near(int solid) const;

private:
    /// A mover, a gate, a crate or a hazard.
    struct Obstacle {
        int actor = 0;
        Bounds swept;
        std::vector<int> timers;  // that drive it
    };

    [[nodiscard]] Bounds swept_by(const Actor& actor) const;
    [[nodiscard]] std::uint64_t phase_of(const Obstacle& obstacle, const World& world) const;
    void count_what_leads_to(std::vector<bool> matters, std::span<const std::set<int>> timers);
    void read_machine(const World& world, Situation& situation) const;

    const Level& level_;
    std::vector<bool> counts_;
    std::vector<int> counted_;
    std::vector<std::size_t> wires_;  // those that no timer drives
    std::vector<Obstacle> obstacles_;
    std::vector<Bounds> fleeting_;
    std::vector<int> owners_;
};

}  // namespace tidefold
