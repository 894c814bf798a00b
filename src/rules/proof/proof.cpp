#include "tidefold/rules/proof/proof.hpp"

#include <algorithm>

#include "tidefold/core/wording.hpp"
#include "tidefold/rules/progress/saved_game.hpp"

namespace tidefold {
namespace {

/// Floors are looked for this far round the sections' boxes.
constexpr float surround_m = 10;

Bounds extent_of(std::span<const Section> sections) {
    Bounds extent;
    for (const Section& section : sections) {
        for (const Bounds& box : section.boxes) extent.include(box.padded(surround_m));
    }
    return extent.empty() ? Bounds{Vec3(-infinity), Vec3(infinity)} : extent;
}

class Prover {
public:
    Prover(const Level& level, const Footholds& footholds, const ProofOptions& options, std::size_t first,
           std::size_t count)
        : level_(level), footholds_(footholds), options_(options), first_(first), count_(count), base_(alone_at(0)) {}

    Proof run() {
        for (std::size_t section = first_; section < first_ + count_; ++section) proof_.sections.push_back({section});
        search_each({}, [this](std::size_t section) { return alone_at(section); });
        const std::optional<World> finished = connect();
        for (const std::string& name : level_.comes_back_with.names()) {
            const Abilities abilities = Abilities::named(name).value();
            search_each(abilities, [&](std::size_t section) { return come_back_to(section, finished, abilities); });
        }
        list_things();
        list_floors();
        return std::move(proof_);
    }

private:
    [[nodiscard]] bool is_whole_level() const { return options_.section.empty(); }

    [[nodiscard]] World alone_at(std::size_t section) const {
        return world_at(level_, {.peaceful = true, .section = level_.sections[section].name}).value();
    }

    /// The level as a save made at the end of the route has it, if there is such a route.
    [[nodiscard]] World come_back_to(std::size_t section, const std::optional<World>& finished, Abilities with) const {
        World world = alone_at(section);
        if (finished) {
            const Spawn start = world.checkpoint;
            world = resumed_world(level_, saved_from({}, level_, *finished));
            pacify(world);
            world.checkpoint = start;
            world.hero = standing_body(level_, world, start);
            world.finished = false;
            for (const int goal : level_.actors_of(ActorKind::goal)) world.actors[goal].on = false;
        }
        world.abilities.add(with);
        return world;
    }

    Findings search(std::size_t section, SearchTask task, const std::string& how) {
        const std::string what = level_.sections[section].name + how;
        task.may_fold = options_.may_fold;
        task.most_ticks = options_.most_ticks;
        if (options_.tell_progress)
            task.tell_progress = [&](std::size_t nodes) { options_.tell_progress(what, nodes); };
        Findings found = search_section({level_, footholds_, base_, section}, task);
        if (options_.tell_progress) options_.tell_progress(what, 0);
        proof_.ticks += found.ticks;
        if (!found.complete && std::ranges::count(proof_.cut_short, section) == 0) {
            proof_.cut_short.push_back(section);
        }
        return found;
    }

    void note(const Findings& found, std::size_t section, Abilities abilities) {
        for (const auto& [place, deep] : found.places) {
            const Reach reach = !abilities.empty() ? Reach::with_ability : (deep ? Reach::deep : Reach::by_folding);
            Reach& least = reaches_.try_emplace(place, reach).first->second;
            least = std::min(least, reach);
        }
        for (const int actor : found.touched) touched_.try_emplace(actor, abilities);
        for (const Stranding& stranding : found.strandings) {
            const bool told = std::ranges::any_of(proof_.traps, [&stranding](const Proof::Trap& trap) {
                return trap.stranding.kind == stranding.kind &&
                       glm::distance(trap.stranding.feet, stranding.feet) < 2 * place_width_m;
            });
            if (!told) proof_.traps.push_back({stranding, section, abilities});
        }
    }

    /// Each section from its start; then from wherever another one drops into it that its own search never came to.
    void search_each(Abilities abilities, const std::function<World(std::size_t)>& start_of_section) {
        const std::string how = abilities.empty() ? "" : ", with " + listed(abilities.names());
        std::unordered_set<PlaceKey> known;
        std::map<PlaceKey, Findings::Stray> strays;
        const auto keep = [&](Findings found, std::size_t section) {
            note(found, section, abilities);
            for (const auto& [place, deep] : found.places) known.insert(place);
            for (const auto& [place, stray] : found.strays) {
                if (abilities.empty()) entered_.insert(stray.section);
            }
            strays.merge(found.strays);
        };
        for (Proof::OfSection& one : proof_.sections) {
            Findings found =
                search(one.section, {.starts = {start_of_section(one.section)}, .deep_first = abilities.empty()}, how);
            if (abilities.empty()) {
                one = {one.section, found.way.has_value(), found.way_needs_fold, {}, found.nodes, found.ticks};
                if (!is_whole_level() && found.way) commands_ = found.way->commands;
            }
            keep(std::move(found), one.section);
        }
        while (is_whole_level() && !strays.empty()) {
            const std::size_t section = strays.begin()->second.section;
            SearchTask task{.known = &known};
            std::vector<PlaceKey> places;
            for (const auto& [place, stray] : strays) {
                if (stray.section != section) continue;
                places.push_back(place);
                if (section == Survey::out_of_bounds || known.contains(place)) continue;
                stray.world.unpack(base_, task.starts.emplace_back());
            }
            if (!task.starts.empty()) keep(search(section, task, how + ", entered from elsewhere"), section);
            for (const PlaceKey place : places) {
                known.insert(place);
                strays.erase(place);
            }
        }
    }

    /// Plays the sections one after another, and records that. Gives the world at the goal, if it got there.
    std::optional<World> connect() {
        World world = alone_at(first_);
        for (Proof::OfSection& one : proof_.sections) {
            if (is_whole_level() && level_.sections[one.section].aside) {
                one.connects = entered_.contains(one.section);
                continue;
            }
            if (!is_whole_level() || !one.solved) break;
            Findings found = search(one.section, {.starts = {world}, .stops_at_end = true}, ", in turn");
            one.connects = found.way.has_value();
            if (!found.way) break;
            commands_.insert(commands_.end(), found.way->commands.begin(), found.way->commands.end());
            world = std::move(found.way->world);
        }

        proof_.route = Replay::of(level_);
        proof_.route.outset = {.peaceful = true, .section = options_.section};
        world = proof_.route.start(level_);
        GameEvents events;
        for (const Command& command : commands_) {
            step(world, level_, command, events);
            events.deliver();
            proof_.route.record(command, world);
            proof_.trail.push_back(world.hero.feet);
        }
        proof_.goal_reached = is_whole_level() ? world.finished : proof_.sections.front().solved;
        return is_whole_level() && world.finished ? std::optional(world) : std::nullopt;
    }

    [[nodiscard]] bool is_in_scope(const Vec3& point) const {
        return is_whole_level() || level_.sections[first_].holds(point);
    }

    void list_things() {
        const World start = alone_at(first_);
        for (int index = 0; index < std::ssize(level_.actors); ++index) {
            const Actor& actor = level_.actors[index];
            if (!is_worth_reaching(level_, index) || !is_in_scope(actor.home)) continue;
            const auto touched = touched_.find(index);
            if (touched == touched_.end() && !start.actors[index].on) proof_.unreached.push_back({index, {}});
            if (touched != touched_.end() && !touched->second.empty()) proof_.later.push_back({index, touched->second});
        }
    }

    void list_floors() {
        for (const Foothold& sample : footholds_.samples()) {
            const bool fixed = sample.solid == on_fixed_ground;
            const Vec3 feet = fixed ? sample.feet : base_.solids[sample.solid].pose.frame().point_out(sample.feet);
            const auto found = reaches_.find(sample.place);
            const auto holds_it = [&feet](const Section& section) { return section.holds(feet); };
            if (found != reaches_.end()) {
                proof_.floors.push_back({feet, found->second});
            } else if (std::ranges::any_of(std::span(level_.sections).subspan(first_, count_), holds_it)) {
                proof_.floors.push_back({feet, Reach::never});
            }
        }
    }

    const Level& level_;
    const Footholds& footholds_;
    const ProofOptions& options_;
    std::size_t first_;
    std::size_t count_;
    World base_;
    Proof proof_;
    std::set<std::size_t> entered_;  // sections that another leads into
    std::vector<Command> commands_;
    std::unordered_map<PlaceKey, Reach> reaches_;
    std::map<int, Abilities> touched_;  // each actor with what it first took
};

}  // namespace

Result<Proof> prove(const Level& level, const ProofOptions& options) {
    const Result<const Section*> section = level.find_section(options.section);
    if (!section) return fail(section.error());
    const std::size_t first = *section - level.sections.data();
    const std::size_t count = options.section.empty() ? level.sections.size() : 1;
    Result<Footholds> footholds = Footholds::find(level, extent_of(std::span(level.sections).subspan(first, count)));
    if (!footholds) return fail(footholds.error());
    return Prover(level, *footholds, options, first, count).run();
}

}  // namespace tidefold
