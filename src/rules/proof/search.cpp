#include "tidefold/rules/proof/search.hpp"

#include <algorithm>

#include "tidefold/core/parallel.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/outset.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/proof/aimer.hpp"
#include "tidefold/rules/proof/graph.hpp"
#include "tidefold/rules/proof/strides.hpp"

namespace tidefold {
namespace {

using Node = SearchGraph::Node;

/// Fixed, since what one batch finds is not known to the rest of it.
constexpr std::size_t batch_size = 192;
constexpr float near_end_m = 1.2f;
constexpr float one_trap_m = 6;

bool stands_at(const Vec3& feet, const Vec3& place) {
    return glm::length(horizontal(feet - place)) < near_end_m && std::abs(feet.y - place.y) < place_height_m;
}

/// What one manoeuvre came to.
struct Landing {
    Flown flown;
    Situation situation;
    Vec3 feet{0};
    std::size_t section = 0;
    bool ends = false;
    int mooring = -1;
    std::optional<PackedWorld> world;  // only if it may be needed
};

class Search {
public:
    Search(const Survey& survey, const SearchTask& task)
        : survey_(survey),
          level_(survey.level),
          task_(task),
          section_(level_.sections[survey.section]),
          start_(start_of(level_, survey.section)),
          marks_(Aimer::marks_of(survey)),
          graph_(survey) {}

    Findings run() {
        may_fold_ = task_.may_fold && !task_.deep_first;
        for (World start : task_.starts) {
            Landing landing = land(fly({.kind = Manoeuvre::Kind::wait}, start, level_, survey_.workings), start);
            if (landing.flown.end == Flown::End::stood) arrive(-1, landing);
        }
        begin_aiming();
        explore();
        if (task_.may_fold && !may_fold_) {
            may_fold_ = true;
            for (int node = 0; node < std::ssize(graph_.nodes()); ++node) queue(node, folds_in(level_));
            begin_aiming();
            explore();
        }
        if (!task_.stops_at_end) find_strandings();
        if (end_ >= 0) found_.way = {graph_.commands_to(end_), world_of(end_)};
        found_.way_needs_fold = end_ >= 0 && graph_[end_].needed_fold;
        found_.nodes = graph_.nodes().size();
        return std::move(found_);
    }

private:
    [[nodiscard]] bool is_over() const { return !found_.complete || (task_.stops_at_end && end_ >= 0); }

    [[nodiscard]] World world_of(int node) const {
        World world;
        graph_.nodes()[node].world.unpack(survey_.base, world);
        return world;
    }

    [[nodiscard]] bool is_end(const World& world) const {
        const bool there =
            section_.end ? !world.hero.fold.flat && stands_at(world.hero.feet, *section_.end) : world.finished;
        return there && std::ranges::all_of(section_.leaves_on, [&world](int actor) { return world.actors[actor].on; });
    }

    /// Threads call this at once, while the graph stands still.
    [[nodiscard]] Landing land(Flown flown, World& world) const {
        Landing landing{.flown = std::move(flown), .feet = world.hero.feet};
        if (landing.flown.end != Flown::End::stood) return landing;
        landing.situation = survey_.workings.situation_of(world);
        landing.section = survey_.owner_of(landing.feet);
        landing.ends = is_end(world);
        // Whether it ends depends on more than its cell.
        if (landing.ends) landing.situation.fold = mixed(landing.situation.fold, 2);
        if (const Actor* mooring = mooring_in_reach(level_, world))
            landing.mooring = static_cast<int>(mooring - level_.actors.data());
        const bool is_new = landing.section == survey_.section ? graph_.find(landing.situation, landing.feet) < 0
                                                               : !found_.strays.contains(landing.situation.place);
        if (is_new) landing.world.emplace(world, survey_.base);
        return landing;
    }

    [[nodiscard]] std::vector<Landing> play(const Attempt& attempt, World& world) const {
        constexpr float close_m = 2;
        std::vector<Landing> landings;
        float missed_m = infinity;
        for (const auto* manoeuvres : {&attempt.tries, &attempt.honed}) {
            for (Manoeuvre manoeuvre : *manoeuvres) {
                if (manoeuvres == &attempt.honed && missed_m > close_m) break;
                if (level_.has_zones()) manoeuvre.view_yaw = start_.yaw;
                graph_.nodes()[attempt.node].world.unpack(survey_.base, world);
                Flown flown = fly(manoeuvre, world, level_, survey_.workings);
                missed_m = std::min(missed_m, flown.missed_m);
                if (landings.emplace_back(land(std::move(flown), world)).flown.arrived) return landings;
            }
        }
        return landings;
    }

    void arrive(int from, Landing& landing) {
        found_.ticks += std::ssize(landing.flown.commands);
        found_.touched.insert(landing.flown.switched_on.begin(), landing.flown.switched_on.end());
        if (landing.mooring >= 0) found_.touched.insert(landing.mooring);
        if (landing.flown.end == Flown::End::never_stood) return;
        const Situation& situation = landing.situation;
        const bool stood = landing.flown.end == Flown::End::stood;
        const bool strayed = stood && landing.section != survey_.section;
        if (landing.section == Survey::out_of_bounds) report(Stranding::Kind::outside, landing.feet);
        if (strayed && landing.world)
            found_.strays.try_emplace(situation.place, landing.section, std::move(*landing.world));
        if (!stood || strayed || (task_.known != nullptr && task_.known->contains(situation.place))) {
            if (from >= 0) graph_[from].gets_out = true;
            return;
        }
        int node = graph_.find(situation, landing.feet);
        if (node < 0 && !landing.world) return;
        if (node < 0) {
            node = graph_.add({std::move(*landing.world), situation, from, std::move(landing.flown.commands), may_fold_,
                               landing.ends});
            found_.places.try_emplace(situation.place, !may_fold_);
            reached_.insert(situation.place ^ situation.machine);
            if (landing.ends && end_ < 0) end_ = node;
            unexpanded_.push_back(node);
        }
        if (from >= 0) graph_.link(from, node);
    }

    void queue(int node, const std::vector<Manoeuvre>& manoeuvres) {
        for (const Manoeuvre& manoeuvre : manoeuvres) waiting_.push_back({node, {manoeuvre}});
    }

    /// Gives whether each arrived.
    std::vector<bool> run_all(std::span<const Attempt> attempts) {
        std::vector<bool> arrived;
        for (; !attempts.empty() && !is_over(); attempts = attempts.subspan(std::min(batch_size, attempts.size()))) {
            std::vector<std::vector<Landing>> landings(std::min(batch_size, attempts.size()));
            in_parallel<World>(landings.size(), [&](std::size_t index, World& world) {
                landings[index] = play(attempts[index], world);
            });
            for (std::size_t index = 0; index < landings.size(); ++index) {
                arrived.push_back(landings[index].back().flown.arrived);
                for (Landing& landing : landings[index]) arrive(attempts[index].node, landing);
            }
            found_.complete = found_.ticks < task_.most_ticks;
            if (task_.tell_progress) task_.tell_progress(graph_.nodes().size());
        }
        return arrived;
    }

    /// Breadth first, so that each node is reached about as early as it can be.
    void walk() {
        while (!is_over() && !(waiting_.empty() && unexpanded_.empty())) {
            for (const int node : std::exchange(unexpanded_, {})) {
                graph_[node].world.unpack(survey_.base, scratch_);
                queue(node, strides_from(scratch_, graph_[node].situation, survey_, section_.end));
                if (may_fold_) queue(node, folds_in(level_));
            }
            run_all(std::exchange(waiting_, {}));
        }
    }

    [[nodiscard]] bool is_wanted(const Aimer::Mark& mark, const Situation& from) const {
        const PlaceKey place = mark.where.place;
        if (mark.errand >= 0) {
            const bool changes_the_way = survey_.workings.counts(mark.errand) && !from.settling;
            return changes_the_way || (!task_.stops_at_end && !found_.touched.contains(mark.errand));
        }
        if (reached_.contains(place ^ from.machine) || found_.strays.contains(place)) return false;
        if (task_.known != nullptr && task_.known->contains(place)) return false;
        if (mark.outside && task_.stops_at_end) return false;
        const bool fixed = mark.where.solid == on_fixed_ground;
        // While the machine settles there is no time to walk everywhere, and no need to jump there instead.
        return !from.settling || !fixed || !found_.places.contains(place) || jumped_to_.contains(place);
    }

    void begin_aiming() {
        aimer_.emplace(survey_, marks_, failures_, may_fold_,
                       [this](const Aimer::Mark& mark, const Situation& from) { return is_wanted(mark, from); });
        considered_ = 0;
    }

    void consider(Aimer& aimer, int node) {
        graph_[node].world.unpack(survey_.base, scratch_);
        aimer.consider(node, scratch_, graph_[node].situation);
    }

    /// Gives whether there was anything to try.
    bool aim(Aimer& aimer) {
        const std::vector<Attempt> attempts = aimer.next_round();
        const std::vector<bool> arrived = run_all(attempts);
        for (std::size_t index = 0; index < arrived.size(); ++index) {
            aimer.learn(attempts[index], arrived[index]);
            if (arrived[index]) jumped_to_.insert(marks_[attempts[index].mark].where.place);
        }
        return !attempts.empty();
    }

    void explore() {
        do {
            walk();
            while (considered_ < std::ssize(graph_.nodes()) && !is_over()) consider(*aimer_, considered_++);
        } while (!is_over() && aim(*aimer_));
    }

    /// Jumps are aimed only at what is new, so the way back from a node may never have been tried. This tries it for
    /// each suspect that does not lead to a safe node, and gives those that still do not.
    std::vector<int> stranded(const std::function<bool(const Node&)>& is_safe, bool only_on) {
        bool leapt = false;
        for (;;) {
            const std::vector<bool> safe = graph_.leading_to(is_safe);
            std::vector<int> suspects;
            std::unordered_set<std::uint64_t> havens;
            std::unordered_set<std::uint64_t> jammed;
            for (int node = 0; node < std::ssize(safe); ++node) {
                const Situation& situation = graph_[node].situation;
                if (safe[node]) havens.insert(situation.place ^ situation.machine);
                if (!safe[node] && is_return_place(graph_[node])) jammed.insert(situation.machine);
            }
            for (int node = 0; node < std::ssize(safe); ++node) {
                if (!safe[node] && (!only_on || jammed.contains(graph_[node].situation.machine)))
                    suspects.push_back(node);
            }
            if (suspects.empty() || is_over()) return {};

            Aimer rescuer(survey_, marks_, failures_, may_fold_, [&](const Aimer::Mark& mark, const Situation& from) {
                const PlaceKey place = mark.where.place;
                if (mark.errand >= 0) return survey_.workings.counts(mark.errand);
                const bool outside =
                    found_.strays.contains(place) || (task_.known != nullptr && task_.known->contains(place));
                return havens.contains(place ^ from.machine) || (outside && !only_on);
            });
            for (const int node : suspects) consider(rescuer, node);
            const auto has_helped = [&] {
                const std::vector<bool> now = graph_.leading_to(is_safe);
                return std::ranges::any_of(suspects, [&now](int node) { return now[node]; });
            };
            bool helped = false;
            while (!helped && !is_over() && aim(rescuer)) helped = has_helped();
            if (!helped && (only_on || std::exchange(leapt, true))) return suspects;
            for (const int node : helped ? std::vector<int>() : suspects) {
                queue(node, blind_leaps(graph_[node].world.hero(), may_fold_));
            }
            explore();
        }
    }

    /// Where the Ferrier stands on coming to the section, or after a death in it.
    [[nodiscard]] bool is_return_place(const Node& node) const {
        const auto is_here = [&](int actor) { return stands_at(node.feet(), level_.actors[actor].returns_to.feet); };
        return !node.situation.settling && !node.world.hero().fold.flat &&
               (stands_at(node.feet(), start_.feet) ||
                std::ranges::any_of(level_.actors_of(ActorKind::checkpoint), is_here) ||
                std::ranges::any_of(level_.actors_of(ActorKind::mooring), is_here));
    }

    [[nodiscard]] std::vector<int> changed_at(int node) const {
        const World world = world_of(node);
        std::vector<int> changed;
        for (int actor = 0; actor < std::ssize(world.actors); ++actor) {
            const ActorState& was = task_.starts.front().actors[actor];
            const ActorState& is = world.actors[actor];
            const bool pushed = level_.actors[actor].kind == ActorKind::crate &&
                                glm::distance(is.pose.position, was.pose.position) > crate_cell_m / 2;
            if (survey_.workings.counts(actor) && (is.on != was.on || pushed)) changed.push_back(actor);
        }
        return changed;
    }

    void report(Stranding::Kind kind, const Vec3& feet, std::vector<int> changed = {}) {
        const bool told = std::ranges::any_of(found_.strandings, [&](const Stranding& earlier) {
            return earlier.kind == kind && glm::distance(earlier.feet, feet) < one_trap_m;
        });
        if (!told) found_.strandings.push_back({kind, feet, std::move(changed)});
    }

    void find_strandings() {
        const bool from_the_start = task_.known == nullptr;
        const auto is_free = [&](const Node& node) {
            return node.gets_out || node.ends || (from_the_start && stands_at(node.feet(), start_.feet));
        };
        for (const int node : stranded(is_free, false)) report(Stranding::Kind::trap, graph_[node].feet());
        if (!from_the_start || end_ < 0) return;
        for (const int node : stranded([](const Node& one) { return one.ends; }, true)) {
            if (is_return_place(graph_[node])) report(Stranding::Kind::jam, graph_[node].feet(), changed_at(node));
        }
    }

    const Survey& survey_;
    const Level& level_;
    const SearchTask& task_;
    const Section& section_;
    Spawn start_;
    std::vector<Aimer::Mark> marks_;
    SearchGraph graph_;
    Findings found_;
    bool may_fold_ = false;
    int end_ = -1;

    std::vector<int> unexpanded_;
    std::vector<Attempt> waiting_;
    std::optional<Aimer> aimer_;
    int considered_ = 0;
    std::unordered_set<std::uint64_t> reached_;  // each a place, with the machine as it was
    std::unordered_set<PlaceKey> jumped_to_;
    std::unordered_set<std::uint64_t> failures_;
    World scratch_;
};

}  // namespace

Findings search_section(const Survey& survey, const SearchTask& task) {
    return Search(survey, task).run();
}

}  // namespace tidefold
