// Walking finds only what can be walked to. The rest is found by aiming jumps at whatever has not been reached.
#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "tidefold/rules/proof/manoeuvre.hpp"
#include "tidefold/rules/proof/survey.hpp"

namespace tidefold {

/// Ways to reach one mark from one node, to be tried in order until one does.
struct Attempt {
    int node = 0;
    std::vector<Manoeuvre> tries;
    std::vector<Manoeuvre> honed;  // only if one of those came close
    std::size_t mark = 0;
    std::uint64_t machine = 0;
    std::uint64_t circumstances = 0;  // equal for two attempts that are bound to end alike
};

/// Keeps, for each mark and each state of the machine, the best placed node on every side of it.
class Aimer {
public:
    /// A foothold to land on, or an actor to touch.
    struct Mark {
        Foothold where;
        int errand = -1;
        bool outside = false;  // it is another section's
    };
    /// Whether a mark is still to be reached while the machine is so.
    using Wanted = std::function<bool(const Mark& mark, const Situation& from)>;

    /// Those in and near the section. The survey must outlive every aimer.
    [[nodiscard]] static std::vector<Mark> marks_of(const Survey& survey);

    /// `marks` and `failures` must outlive it. Aimers may share them.
    Aimer(const Survey& survey, std::span<const Mark> marks, std::unordered_set<std::uint64_t>& failures, bool may_fold,
          Wanted wanted);

    void consider(int node, const World& world, const Situation& situation);
    /// The best attempt that is left for each mark that is still wanted.
    [[nodiscard]] std::vector<Attempt> next_round();
    void learn(const Attempt& attempt, bool arrived);

private:
    enum class Approach : std::uint8_t { deep, flat, folding };

    struct Candidate {
        std::uint64_t side = 0;
        int node = -1;
        Approach approach = Approach::deep;
        Vec3 gap{0};  // as the Ferrier meets it
        Vec3 axis{0};
        float strain = infinity;  // the share of a jump's reach that it needs
        int wait_ticks = 0;
        std::uint64_t circumstances = 0;
        bool fleeting = false;  // see `Workings::has_fleeting_in`
        bool tried = false;
        int walled = 0;  // nodes on this side from which a wall was in the way
        float least_walled = infinity;
    };

    struct Siege {
        std::size_t mark = 0;
        Situation from;
        std::vector<Candidate> candidates;
        int failures = 0;
        float least_strain = infinity;  // of those
        bool walked = false;
        bool over = false;
    };

    [[nodiscard]] std::uint64_t key_of(std::size_t mark, std::uint64_t machine) const;
    [[nodiscard]] float strain_of(const Vec3& gap, const World& world);
    [[nodiscard]] std::optional<Candidate> size_up(const Mark& mark, const Vec3& at, Approach approach,
                                                   const World& world);
    void offer(std::size_t mark, const Vec3& at, Candidate candidate, const World& world, const Situation& situation);
    [[nodiscard]] Attempt attempt_for(Siege& siege, const Candidate& candidate) const;

    const Survey& survey_;
    std::span<const Mark> marks_;
    std::unordered_set<std::uint64_t>& failures_;
    bool may_fold_;
    Wanted wanted_;
    std::array<std::vector<Vec2>, 2> arcs_;  // of the longest jump, without and with the double jump
    std::unordered_map<std::uint64_t, std::vector<bool>> over_;  // for each machine, the marks that are not wanted
    std::vector<Siege> sieges_;
    std::unordered_map<std::uint64_t, std::size_t> siege_index_;
};

}  // namespace tidefold
