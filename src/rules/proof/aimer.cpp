#include "tidefold/rules/proof/aimer.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

using TakeOff = Manoeuvre::TakeOff;

constexpr float deepest_drop_m = 14;
/// A node can be this far short of an edge, and a mark this far past the other.
constexpr float slack_m = 2.2f;
constexpr float close_m = 2.4f;
constexpr float zone_depth_m = 20;
constexpr int most_walled = 3;
constexpr int most_failures = 8;
constexpr int most_failures_outside = 3;  // of a mark that is another section's
constexpr int flight_ticks = 35;
constexpr float long_strain = 0.7f;  // from which a few centimetres can decide a jump

/// How far and how high the feet are at each tick of the longest jump, from its top down.
std::vector<Vec2> longest_arc(const MoverTuning& tuning, bool air_jumps) {
    Body body{.velocity = {tuning.sprint_speed, 0, 0}, .coyote_ticks = 2};
    std::vector<Vec2> arc;
    for (int tick = 0; body.feet.y > -deepest_drop_m - tuning.grab_height_m && tick < 10 * ticks_per_second; ++tick) {
        const bool again = air_jumps && tick > 0 && body.velocity.y < 0 && !body.air_jumped;
        step_body(body, {{1, 0, 0}, true, tick == 0 || again, true, air_jumps}, {}, tuning);
        if (!arc.empty() && body.feet.y > arc.back().y) arc.clear();
        // The second jump goes further if it is put off, and the first if it is made in coyote time.
        const float late_ticks = static_cast<float>(tuning.coyote_ticks + (air_jumps ? flight_ticks / 2 : 0));
        arc.emplace_back(body.feet.x + tuning.sprint_speed * late_ticks * tick_s, body.feet.y);
    }
    return arc;
}

/// Whether something fixed stands in the way, both straight there and over the top of a jump.
/// With an `axis`, it is done flat: at the mark's own depth, which must be in the free run there.
bool is_walled_off(Vec3 from, const Vec3& to, const Vec3& axis, const Level& level) {
    const Surroundings fixed{.fixed = level.fixed};
    const bool flat = axis != Vec3(0);
    const auto is_blocked = [&](const Vec3& start, const Vec3& end) {
        return cast_ray(fixed, start, end - start, {.backdrop = !flat}) &&
               cast_ray(fixed, start, end - start, {.flat = true, .backdrop = !flat});
    };
    const Vec3 deeper = axis * glm::dot(to - from, axis);
    if (flat && is_blocked(to + world_up, to + world_up - deeper)) return true;
    from += deeper;
    const Vec3 over(from.x, std::max(from.y + level.tuning.mover.jump_height_m, to.y) + 1, from.z);
    return is_blocked(from + world_up, to + world_up) && is_blocked(over, to + world_up);
}

}  // namespace

std::vector<Aimer::Mark> Aimer::marks_of(const Survey& survey) {
    const Level& level = survey.level;
    const Section& own = level.sections[survey.section];
    std::vector<Mark> marks;
    for (const Foothold& foothold : survey.footholds.all()) {
        const bool near = foothold.solid == on_fixed_ground ? own.holds(foothold.feet, section_surround_m)
                                                            : survey.workings.is_near(foothold.solid);
        if (near)
            marks.push_back(
                {foothold, -1, foothold.solid == on_fixed_ground && survey.owner_of(foothold.feet) != survey.section});
    }
    for (int index = 0; index < std::ssize(level.actors); ++index) {
        const Actor& actor = level.actors[index];
        const Vec3 foot(actor.reach.centre().x, actor.reach.min.y, actor.reach.centre().z);
        // Flat, a switch that matters here may be reached from far off.
        if (is_worth_reaching(level, index) && (survey.workings.counts(index) || own.meets(actor.reach.padded(2)))) {
            marks.push_back({{.feet = foot}, index});
        }
    }
    return marks;
}

Aimer::Aimer(const Survey& survey, std::span<const Mark> marks, std::unordered_set<std::uint64_t>& failures,
             bool may_fold, Wanted wanted)
    : survey_(survey), marks_(marks), failures_(failures), may_fold_(may_fold), wanted_(std::move(wanted)) {}

float Aimer::strain_of(const Vec3& gap, const World& world) {
    const MoverTuning& tuning = survey_.level.tuning.mover;
    const bool air_jumps = world.abilities.has(Ability::double_jump);
    std::vector<Vec2>& arc = arcs_[air_jumps ? 1 : 0];
    if (arc.empty()) arc = longest_arc(tuning, air_jumps);
    // A mark need not be the lowest point of its ledge.
    const float feet_m =
        gap.y - (tuning.grabs_ledges ? tuning.grab_height_m : tuning.foot_nudge_m) - place_height_m / 2;
    const auto below = std::ranges::lower_bound(arc, feet_m, std::greater(), &Vec2::y);
    if (below == arc.begin() || below == arc.end()) return infinity;
    return (glm::length(horizontal(gap)) + 0.3f * std::abs(gap.y)) / (below->x + slack_m + 0.3f * std::abs(gap.y));
}

std::optional<Aimer::Candidate> Aimer::size_up(const Mark& mark, const Vec3& at, Approach approach,
                                               const World& world) {
    const Level& level = survey_.level;
    const Body& hero = world.hero;
    Candidate candidate{.approach = approach, .gap = at - hero.feet};
    float depth_m = 0;
    if (approach == Approach::flat) {
        const DepthRange& zone = hero.fold.zone_depths;
        if (!DepthRange{zone.least - 1, zone.most + 1}.contains(hero.fold.depth_of(at))) return std::nullopt;
        candidate.axis = hero.fold.depth_axis;
    } else if (approach == Approach::folding) {
        const int zone = zone_at(level.zones, at + world_up);
        if (zone == no_zone) return std::nullopt;
        const FoldZone& there = level.zones[zone];
        candidate.axis = there.depth_axis;
        // It does not steer in depth, so it must already be in line with the zone.
        if (std::abs(glm::dot(hero.feet - there.centre, candidate.axis)) > there.half_size.z) return std::nullopt;
    }
    depth_m = glm::dot(candidate.gap, candidate.axis);
    if (mark.where.backdrop && std::abs(depth_m) > place_width_m) return std::nullopt;
    candidate.gap -= candidate.axis * depth_m;
    candidate.strain = strain_of(candidate.gap, world);
    if (candidate.strain > 1) return std::nullopt;

    const bool close = glm::length(horizontal(candidate.gap)) < close_m;
    const auto sector =
        static_cast<int>(std::floor(yaw_of(candidate.gap) * (approach == Approach::deep ? 4 : 1) / pi + 0.5f));
    int band = std::abs(depth_m) < place_width_m ? 0 : (depth_m > 0 ? 1 : 2);
    // Nothing else says whether a wall is between, since an errand is not looked for along a line.
    if (mark.errand >= 0 && approach == Approach::flat && hero.fold.run.contains(hero.fold.depth_of(at))) band += 3;
    candidate.side = mixed(mixed(static_cast<std::uint64_t>(approach), sector & 7), 2 * band + (close ? 1 : 0));
    return candidate;
}

std::uint64_t Aimer::key_of(std::size_t mark, std::uint64_t machine) const {
    return mixed(marks_[mark].outside ? 0 : machine, static_cast<std::int64_t>(mark));
}

void Aimer::consider(int node, const World& world, const Situation& situation) {
    const Level& level = survey_.level;
    const Body& hero = world.hero;
    constexpr float furthest_m = 24;
    std::vector<bool>& over = over_[situation.machine];
    over.resize(marks_.size());
    for (std::size_t index = 0; index < marks_.size(); ++index) {
        if (over[index]) continue;
        const Mark& mark = marks_[index];
        const int solid = mark.where.solid;
        const int owner = solid == on_fixed_ground ? -1 : survey_.workings.owner_of(solid);
        const bool runs = owner >= 0 && level.actors[owner].kind == ActorKind::mover && world.actors[owner].on;
        Vec3 at = owner < 0 ? mark.where.feet : world.solids[solid].pose.frame().point_out(mark.where.feet);
        const Vec3 gap = glm::abs(at - hero.feet);
        if (!runs && (std::min(gap.x, gap.z) > furthest_m || at.y > hero.feet.y + 6 || gap.y > deepest_drop_m))
            continue;
        if (!wanted_(mark, situation)) {
            over[index] = true;
            continue;
        }
        if (mark.errand >= 0) {
            const Actor& actor = level.actors[mark.errand];
            if (world.actors[mark.errand].on && (actor.once || actor.kind != ActorKind::lever)) continue;
            // The feet need only come near enough for the body to touch it.
            at.y = std::clamp(hero.feet.y, actor.reach.min.y - 0.3f, actor.reach.max.y);
        }

        // Where nothing near is timed, the Ferrier can wait for a lift as long as they like.
        const int round_ticks =
            runs ? std::max(cycle_ticks(level.actors[owner].travel), std::abs(level.actors[owner].travel.turn_ticks))
                 : 1;
        for (int wait_ticks = 0; wait_ticks < (situation.is_timed() ? 1 : round_ticks); wait_ticks += phase_ticks) {
            if (runs) {
                ActorState later = world.actors[owner];
                later.clock += wait_ticks + flight_ticks;
                later.turn_clock += wait_ticks + flight_ticks;
                at = pose_by_clock(level.actors[owner], later).frame().point_out(mark.where.feet);
            }
            std::optional<Candidate> candidate =
                size_up(mark, at, hero.fold.flat ? Approach::flat : Approach::deep, world);
            if (!candidate && may_fold_ && !hero.fold.flat) candidate = size_up(mark, at, Approach::folding, world);
            if (!candidate) continue;
            candidate->node = node;
            candidate->wait_ticks = wait_ticks;
            offer(index, at, *candidate, world, situation);
        }
    }
}

void Aimer::offer(std::size_t mark, const Vec3& at, Candidate candidate, const World& world,
                  const Situation& situation) {
    constexpr float better = 0.02f;
    constexpr std::uint64_t phases_tried = 4;
    const auto [found, is_new] = siege_index_.try_emplace(key_of(mark, situation.machine), sieges_.size());
    if (is_new) sieges_.push_back({mark, situation});
    Siege& siege = sieges_[found->second];
    if (siege.over) return;
    candidate.side += situation.phase % phases_tried;
    auto held = std::ranges::find(siege.candidates, candidate.side, &Candidate::side);
    if (held == siege.candidates.end()) held = siege.candidates.insert(held, {.side = candidate.side, .tried = true});
    if (candidate.strain > held->strain - better) return;
    const Vec3 from = world.hero.feet;
    if (marks_[mark].errand < 0) {
        // Most marks that are never reached are behind walls, and looking from every node would be most of the work.
        if (held->walled >= most_walled && candidate.strain > held->least_walled - better) return;
        const std::uint64_t line =
            mixed(situation.place + static_cast<std::uint64_t>(candidate.approach), static_cast<std::int64_t>(mark));
        if (failures_.contains(line) || is_walled_off(from, at, candidate.axis, survey_.level)) {
            if (marks_[mark].where.solid == on_fixed_ground && situation.solid == on_fixed_ground)
                failures_.insert(line);
            held->least_walled = std::min(held->least_walled, candidate.strain);
            ++held->walled;
            return;
        }
    }

    Bounds crossed{from, from};
    crossed.include(at);
    const Vec3 margin = Vec3(3) + glm::abs(candidate.axis) * zone_depth_m;
    const std::uint64_t standing = survey_.workings.standing_in(world, {crossed.min - margin, crossed.max + margin});
    candidate.fleeting = survey_.workings.has_fleeting_in({crossed.min - margin / 2.0f, crossed.max + margin / 2.0f});
    candidate.circumstances =
        mixed(mixed(standing ^ situation.place, static_cast<std::int64_t>(situation.phase + situation.fold)),
              static_cast<std::int64_t>(2 * mark + (may_fold_ ? 1 : 0)));
    candidate.walled = held->walled;
    candidate.least_walled = held->least_walled;
    *held = candidate;
}

Attempt Aimer::attempt_for(Siege& siege, const Candidate& candidate) const {
    const Mark& mark = marks_[siege.mark];
    const MoverTuning& tuning = survey_.level.tuning.mover;
    Attempt attempt{candidate.node, {}, {}, siege.mark, siege.from.machine, candidate.circumstances};
    const Manoeuvre plain{.to = mark.where.feet,
                          .solid = mark.where.solid,
                          .errand = mark.errand,
                          .wait_ticks = candidate.wait_ticks,
                          .lane_only = candidate.approach == Approach::folding ? candidate.axis : Vec3(0)};
    const auto jump = [&plain](TakeOff take_off, std::array<int, 2> fold_ticks = {}) {
        Manoeuvre made = plain;
        made.take_off = take_off;
        made.fold_ticks = fold_ticks;
        return made;
    };
    const bool far = glm::length(horizontal(candidate.gap)) > 1.5f * close_m;
    const TakeOff usual = far ? TakeOff::at_the_last_moment : TakeOff::in_good_time;
    if (candidate.approach == Approach::folding) {
        attempt.tries = {jump(usual, {14}), jump(usual, {28})};
        return attempt;
    }
    const float walkable_m = mark.errand >= 0 ? tuning.capsule.height_m : 2 * place_height_m;
    if (candidate.gap.y < walkable_m && (!std::exchange(siege.walked, true) || mark.errand >= 0)) {
        attempt.tries.push_back(plain);
    }
    attempt.tries.push_back(jump(TakeOff::in_good_time));
    attempt.tries.push_back(jump(far ? TakeOff::at_the_last_moment : TakeOff::at_once));
    if (candidate.gap.y > tuning.jump_height_m + tuning.grab_height_m) {
        attempt.tries.emplace_back(jump(usual)).stands_off_m = place_width_m;
    }
    if (may_fold_ && candidate.fleeting) {
        for (const int ticks : {1, 14, 28}) attempt.tries.push_back(jump(usual, {ticks}));
    }
    // Out of this state and back again, past what is only in the way in it.
    if (may_fold_ && (candidate.fleeting || candidate.approach == Approach::flat))
        attempt.tries.push_back(jump(usual, {1, 22}));
    // Each run-up leaves the edge at another point of a tick.
    for (const int back_ticks : {4, 7, 8, 9, 10, 11}) {
        if (!far || (back_ticks > 4 && candidate.strain < long_strain)) break;
        Manoeuvre& honed = attempt.honed.emplace_back(jump(TakeOff::at_the_last_moment));
        honed.back_ticks = back_ticks;
        honed.headlong = back_ticks > 4;
        honed.air_jump_drop_m = 0.7f * static_cast<float>(1 + back_ticks % 4);
    }
    return attempt;
}

std::vector<Attempt> Aimer::next_round() {
    std::vector<Attempt> attempts;
    for (Siege& siege : sieges_) {
        Candidate* best = nullptr;
        for (Candidate& candidate : siege.candidates) {
            if (!candidate.tried && failures_.contains(candidate.circumstances)) {
                candidate.tried = true;
                siege.least_strain = std::min(siege.least_strain, candidate.strain);
                ++siege.failures;
            }
            if (!candidate.tried && (best == nullptr || candidate.strain < best->strain)) best = &candidate;
        }
        if (best == nullptr) continue;
        if (!wanted_(marks_[siege.mark], siege.from)) {
            siege.over = true;
            siege.candidates = {};
            continue;
        }
        // Once its patience is spent, only a node that is better placed than any that was tried gets a turn.
        const bool patient = siege.failures < (marks_[siege.mark].outside ? most_failures_outside : most_failures);
        if (!patient && best->strain >= siege.least_strain) continue;
        siege.least_strain = std::min(siege.least_strain, best->strain);
        best->tried = true;
        attempts.push_back(attempt_for(siege, *best));
    }
    return attempts;
}

void Aimer::learn(const Attempt& attempt, bool arrived) {
    Siege& siege = sieges_[siege_index_.at(key_of(attempt.mark, attempt.machine))];
    if (!arrived) {
        failures_.insert(attempt.circumstances);
        ++siege.failures;
        return;
    }
    siege.over = true;
    siege.candidates = {};
}

}  // namespace tidefold
