#include "tidefold/rules/proof/situation.hpp"

#include <algorithm>
#include <utility>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

/// Further than this from the Ferrier, when a thing moves makes no difference to their next step.
constexpr float near_m = 1.6f;

/// For each actor, the timers that reach it along the wires.
std::vector<std::set<int>> timers_driving(const Level& level) {
    std::vector<std::set<int>> timers(level.actors.size());
    for (const int timer : level.actors_of(ActorKind::timer)) timers[timer].insert(timer);
    for (bool spread = true; spread;) {
        spread = false;
        for (const Wire& wire : level.wires) {
            std::set<int> upstream;
            for (const int source : wire.sources) upstream.insert(timers[source].begin(), timers[source].end());
            for (const int target : wire.targets) {
                for (const int timer : upstream) spread = timers[target].insert(timer).second || spread;
            }
        }
    }
    return timers;
}

bool is_travelling(const Actor& gate, const ActorState& state) {
    return state.clock != (state.on ? gate.travel.leg_ticks : 0);
}

}  // namespace

bool is_worth_reaching(const Level& level, int actor) {
    const Actor& thing = level.actors[actor];
    if (thing.moves() || thing.kind == ActorKind::hazard || thing.kind == ActorKind::timer) return false;
    const bool only_if_wired =
        thing.kind == ActorKind::trigger || thing.kind == ActorKind::breakable || thing.kind == ActorKind::enemy;
    return !only_if_wired || thing.coins > 0 || std::ranges::any_of(level.wires, [actor](const Wire& wire) {
        return std::ranges::count(wire.sources, actor) > 0;
    });
}

Workings::Workings(const Level& level, const Section& section)
    : level_(level), counts_(level.actors.size()), owners_(level.solids.size()) {
    const std::vector<std::set<int>> timers = timers_driving(level);
    std::vector<bool> matters(level.actors.size());
    for (const int actor : section.leaves_on) matters[actor] = true;
    for (int index = 0; index < std::ssize(level.actors); ++index) {
        const Actor& actor = level.actors[index];
        std::ranges::fill(std::span(owners_).subspan(actor.first_solid, actor.solid_count), index);
        const bool obstructs = actor.moves() || actor.kind == ActorKind::hazard;
        const Bounds swept = obstructs ? swept_by(actor) : actor.reach;
        if (swept.empty() || !section.meets(swept)) continue;
        if (obstructs) obstacles_.push_back({index, swept, {timers[index].begin(), timers[index].end()}});
        if (actor.kind == ActorKind::hazard) fleeting_.push_back(swept);
        if (obstructs || !actor.grants.empty() || actor.kind == ActorKind::goal) matters[index] = true;
        if (actor.rides >= 0) matters[actor.rides] = true;
    }
    count_what_leads_to(std::move(matters), timers);
    for (const Part& part : level.model.parts) {
        if (part.collider < 0 || part.presence == Presence::both) continue;
        fleeting_.push_back(bounds_of(level.model.colliders[part.collider]).transformed(part.transform));
    }
    for (const FoldZone& zone : level.zones) {
        const Vec3 half(std::max(zone.half_size.x, zone.half_size.z), zone.half_size.y,
                        std::max(zone.half_size.x, zone.half_size.z));
        if (!zone.foldable) fleeting_.push_back({zone.centre - half, zone.centre + half});
    }
}

void Workings::count_what_leads_to(std::vector<bool> matters, std::span<const std::set<int>> timers) {
    std::vector<bool> followed(level_.wires.size());
    for (bool spread = true; spread;) {
        spread = false;
        for (std::size_t index = 0; index < level_.wires.size(); ++index) {
            const Wire& wire = level_.wires[index];
            if (followed[index] || std::ranges::none_of(wire.targets, [&](int target) { return matters[target]; }))
                continue;
            spread = followed[index] = true;
            for (const int source : wire.sources) matters[source] = true;
            if (std::ranges::all_of(wire.sources, [&](int source) { return timers[source].empty(); }))
                wires_.push_back(index);
        }
    }
    for (int index = 0; index < std::ssize(level_.actors); ++index) {
        const Actor& actor = level_.actors[index];
        // Where the Ferrier and the crates are already says whether one of these is on.
        const bool passing = (actor.kind == ActorKind::plate || actor.kind == ActorKind::trigger) && !actor.once;
        counts_[index] = matters[index] && timers[index].empty() && !passing;
        if (counts_[index] && actor.kind != ActorKind::goal) counted_.push_back(index);
    }
}

bool Workings::is_near(int solid) const {
    return std::ranges::count(obstacles_, owners_[solid], &Obstacle::actor) > 0;
}

bool Workings::has_fleeting_in(const Bounds& box) const {
    return std::ranges::any_of(fleeting_, [&box](const Bounds& fleeting) { return fleeting.overlaps(box); });
}

Bounds Workings::swept_by(const Actor& actor) const {
    Bounds home = actor.kind == ActorKind::hazard ? actor.reach : solid_bounds(level_, actor, actor.home);
    if (home.empty()) return home;
    if (actor.travel.turn_ticks != 0) {
        const Vec3 arm(glm::length(horizontal(glm::max(home.max - actor.home, actor.home - home.min))));
        home.include({actor.home - horizontal(arm), actor.home + horizontal(arm)});
    }
    Bounds swept = home;
    for (const Vec3& stop : (actor.rides < 0 ? actor : level_.actors[actor.rides]).travel.stops) {
        swept.include({home.min + stop, home.max + stop});
    }
    return swept;
}

std::uint64_t Workings::phase_of(const Obstacle& obstacle, const World& world) const {
    const int carrier = level_.actors[obstacle.actor].rides < 0 ? obstacle.actor : level_.actors[obstacle.actor].rides;
    const Actor& actor = level_.actors[carrier];
    const ActorState& state = world.actors[carrier];
    std::uint64_t phase = 0;
    for (const int timer : obstacle.timers) {
        phase = mixed(phase, level_.actors[timer].beat.clock_at(world.tick) / phase_ticks);
    }
    const bool moving =
        actor.kind == ActorKind::mover ? state.on : actor.kind == ActorKind::gate && is_travelling(actor, state);
    return moving ? mixed(mixed(phase, state.clock / phase_ticks), state.turn_clock / phase_ticks) : phase;
}

void Workings::read_machine(const World& world, Situation& situation) const {
    std::uint64_t machine = world.abilities.bits;
    const auto note_settling = [&](int actor) {
        const Vec3& feet = world.hero.feet;
        const auto obstacle = std::ranges::find(obstacles_, actor, &Obstacle::actor);
        const Vec3 point = obstacle == obstacles_.end() ? level_.actors[actor].home
                                                        : glm::clamp(feet, obstacle->swept.min, obstacle->swept.max);
        const bool nearer = length_squared(point - feet) < length_squared(situation.lure - feet);
        if (!std::exchange(situation.settling, true) || nearer) situation.lure = point;
    };
    for (const int index : counted_) {
        const Actor& actor = level_.actors[index];
        const ActorState& state = world.actors[index];
        bool settling = false;
        if (actor.kind == ActorKind::gate) {
            settling = is_travelling(actor, state);
        } else if (actor.kind == ActorKind::mover && !state.on) {
            machine = mixed(mixed(machine, state.clock / phase_ticks), state.turn_clock / phase_ticks);
        } else if (actor.kind == ActorKind::crate) {
            machine = mixed(machine, state.pose.position - actor.home + crate_cell_m / 2, Vec3(crate_cell_m));
            settling = !state.on || state.crate.fall_speed > 0;
        }
        machine = mixed(machine, (state.on ? 1 : 0) + (settling ? 2 : 0));
        if (settling) note_settling(index);
    }
    for (const std::size_t wire : wires_) {
        const bool waiting = world.wires[wire].waited_ticks > 0;
        machine = mixed(machine, waiting ? 1 : 0);
        for (const int target : waiting ? std::span(level_.wires[wire].targets) : std::span<const int>())
            note_settling(target);
    }
    situation.machine = machine;
}

Situation Workings::situation_of(const World& world) const {
    const Body& hero = world.hero;
    Situation situation;
    Vec3 feet = hero.feet;
    const MovingSolid* ground = surroundings_of(level_, world).find_moving(hero.ground.solid);
    if (ground != nullptr && level_.actors[owners_[ground - world.solids.data()]].moves()) {
        situation.solid = static_cast<int>(ground - world.solids.data());
        feet = ground->pose.frame().point_in(feet);
    }
    situation.place = place_key(feet, situation.solid);
    if (hero.fold.flat) situation.fold = mixed(1, hero.fold.depth_axis + 0.05f, Vec3(0.1f));
    read_machine(world, situation);

    Bounds near = hero_bounds(level_, world).padded(near_m);
    if (hero.fold.flat) {
        for (const float depth_m : {hero.fold.zone_depths.least, hero.fold.zone_depths.most}) {
            const Vec3 shift = hero.fold.depth_axis * (depth_m - hero.fold.depth_of(hero.feet));
            near.include(hero_bounds(level_, world).padded(near_m).transformed(make_transform(shift)));
        }
    }
    for (const Obstacle& obstacle : obstacles_) {
        const std::uint64_t phase = obstacle.swept.overlaps(near) ? phase_of(obstacle, world) : 0;
        if (phase != 0) situation.phase = mixed(situation.phase, static_cast<std::int64_t>(phase));
    }
    return situation;
}

std::uint64_t Workings::standing_in(const World& world, const Bounds& box) const {
    std::uint64_t standing = world.abilities.bits;
    for (const Obstacle& obstacle : obstacles_) {
        const Actor& actor = level_.actors[obstacle.actor];
        const ActorState& state = world.actors[obstacle.actor];
        const bool is_crate = actor.kind == ActorKind::crate;
        if (!box.overlaps(is_crate ? solid_bounds(level_, actor, state.pose.position) : obstacle.swept)) continue;
        if (!counts_[obstacle.actor] || (actor.kind == ActorKind::mover && state.on)) continue;
        const Vec3 moved = world.actors[actor.rides < 0 ? obstacle.actor : actor.rides].pose.position - actor.home;
        standing = mixed(mixed(standing, 2 * obstacle.actor + (state.on ? 1 : 0)), moved + crate_cell_m / 2,
                         Vec3(crate_cell_m));
    }
    return standing;
}

}  // namespace tidefold
