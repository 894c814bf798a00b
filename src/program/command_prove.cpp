#include <fmt/core.h>

#include <chrono>
#include <ostream>

#include "tidefold/core/files.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/program/subcommand.hpp"
#include "tidefold/view/proof_map.hpp"

namespace tidefold {
namespace {

using Clock = std::chrono::steady_clock;

/// A line for each search as it ends, and one every few seconds while it goes on.
class ProgressLog {
public:
    explicit ProgressLog(std::ostream& log) : log_(log) {}

    void tell(const std::string& what, std::size_t nodes) {
        const Clock::time_point now = Clock::now();
        const bool over = nodes == 0;
        if (!over) nodes_ = nodes;
        if (!over && now - told_ < std::chrono::seconds(3)) return;
        log_ << fmt::format("{}: {} states{}, {:.1f} s\n", what, nodes_, over ? "" : " so far",
                            std::chrono::duration<double>(now - began_).count())
             << std::flush;
        told_ = now;
        if (over) began_ = now;
    }

private:
    std::ostream& log_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point told_ = began_;
    std::size_t nodes_ = 0;
};

Vec3 rounded(const Vec3& point) {
    return glm::round(point * 10.0f) / 10.0f + 0.0f;
}

Value value_of(const Vec3& point) {
    return std::vector{rounded(point).x, rounded(point).y, rounded(point).z};
}

/// Why a section was not solved, as far as can be told.
std::string why_unsolved(const Level& level, const Section& section, bool may_fold) {
    const Vec3 end = section.end ? *section.end : level.actors[level.actors_of(ActorKind::goal).front()].home;
    if (!section.holds(end, section_surround_m)) return " has boxes that stop short of its end; widen them";
    if (!may_fold) return " has no way from its start to its end without the fold, which is right for a fold puzzle";
    return " has no way from its start to its end; --map shows how far there is one";
}

std::string message_for(const Proof::Trap& trap, const Level& level) {
    const Section& section = level.sections[trap.section];
    const Vec3 at = rounded(trap.stranding.feet);
    const std::string where = fmt::format("at [{}, {}, {}] in {}{}", at.x, at.y, at.z, in_quotes(section.name),
                                          trap.abilities.empty() ? "" : ", with " + listed(trap.abilities.names()));
    if (trap.stranding.kind == Stranding::Kind::trap) {
        return where + ", the Ferrier can neither go on, go back nor die; give it a way out, or keep them out";
    }
    if (trap.stranding.kind == Stranding::Kind::outside) {
        return where + ", the Ferrier can stand beyond every section; keep them in, or give that place to a section";
    }
    std::vector<std::string> ids;
    ids.reserve(trap.stranding.changed.size());
    for (const int actor : trap.stranding.changed) ids.push_back(in_quotes(level.actors[actor].id));
    return fmt::format("{}, {} can be left so that there is no way on; give a way to undo that", where,
                       ids.empty() ? "things" : listed(ids));
}

void report_sections(const Level& level, const Proof& proof, bool may_fold, Report& report) {
    std::vector<Value> sections;
    for (const Proof::OfSection& one : proof.sections) {
        const Section& section = level.sections[one.section];
        sections.push_back(Value::table()
                               .set("name", section.name)
                               .set("solved", one.solved)
                               .set("needs_fold", one.needs_fold)
                               .set("connects", one.connects)
                               .set("states", one.nodes));
        const auto complain = [&](const std::string& message) {
            report.errors.push_back({section.place.file, section.place.line, in_quotes(section.name) + message});
        };
        if (std::ranges::count(proof.cut_short, one.section) > 0) {
            complain(" was too large to search to the end; divide it into sections with fewer moving parts");
        } else if (!one.solved && (section.end || level.has_goal())) {
            complain(why_unsolved(level, section, may_fold));
        } else if (one.connects == false && section.aside) {
            complain(" is a side way that no other section leads into; move its boxes up to theirs");
        } else if (one.connects == false) {
            complain(" has a way through alone, but not as the sections before it leave things; see their leaves_on");
        }
    }
    report.set("sections", sections);
}

void report_things(const Level& level, const Proof& proof, Report& report) {
    for (const auto& [key, things] : {std::pair{"unreached", &proof.unreached}, {"later", &proof.later}}) {
        std::vector<Value> values;
        for (const Proof::Thing& thing : *things) {
            const Actor& actor = level.actors[thing.actor];
            values.push_back(Value::table().set("id", actor.id).set("at", value_of(actor.home)));
            if (!thing.abilities.empty()) values.back().set("with", thing.abilities.names());
        }
        report.set(key, values);
    }
    std::vector<Value> traps;
    for (const Proof::Trap& trap : proof.traps) {
        const Section& section = level.sections[trap.section];
        traps.push_back(
            Value::table()
                .set("kind", std::array{"trap", "jam", "outside"}[static_cast<std::size_t>(trap.stranding.kind)])
                .set("section", section.name)
                .set("at", value_of(trap.stranding.feet))
                .set("with", trap.abilities.names()));
        report.errors.push_back({section.place.file, section.place.line, message_for(trap, level)});
    }
    report.set("traps", traps);
}

class ProveCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("LEVEL", level_, "A level's name, or the path of a level or a glTF model");
        options.require("LEVEL");
        options.text("--section", options_.section, "Prove only this section");
        options.flag("--no-fold", no_fold_, "Never fold");
        options.text("--record", record_, "Write the route that it finds to this file, as a replay with no enemies");
        options.text("--map", map_, "Draw what is reachable to this PNG file");
    }

    Result<> run(const Context& context, Report& report) override {
        const Result<Level> level = load_level(level_, context.content);
        if (!level) return fail(level.error());
        if (const auto section = level->find_section(options_.section); !section) return fail(section.error());
        // A bad path should be known before the search, and not after it.
        for (const std::string& path : {record_, map_}) {
            if (path.empty() || std::filesystem::is_regular_file(path)) continue;
            if (Result<> written = write_file(path, ""); !written) return written;
        }
        ProgressLog progress(context.log);
        options_.may_fold = !no_fold_;
        options_.tell_progress = [&progress](const std::string& what, std::size_t nodes) {
            progress.tell(what, nodes);
        };
        const Result<Proof> proof = prove(*level, options_);
        if (!proof) return fail(proof.error());

        report.set("goal_reached", proof->goal_reached);
        report_sections(*level, *proof, options_.may_fold, report);
        report_things(*level, *proof, report);
        if (report.errors.empty() && !proof->goal_reached && level->has_goal()) {
            const Error& last = level->sections.back().place;
            report.errors.push_back({last.file, last.line, "the last section ends short of the goal; remove its end"});
        }
        report.set("route_ticks", proof->route.ticks.size());
        report.set("searched_ticks", proof->ticks);
        report.set("resolution", Value::table()
                                     .set("place_m", std::vector{place_width_m, place_height_m, place_width_m})
                                     .set("crate_m", crate_cell_m)
                                     .set("timing_s", phase_ticks * tick_s));
        report.set("limits",
                   "on foot, with enemies beaten on coming to their posts; a way that it finds is certain, "
                   "and one that it does not find may lie below its resolution");
        if (!record_.empty()) {
            if (Result<> written = write_replay(proof->route, record_); !written) return written;
        }
        if (map_.empty()) return {};
        return draw_proof_map(*level, *proof).and_then([this](const Image& map) { return write_png(map, map_); });
    }

private:
    std::string level_;
    std::string record_;
    std::string map_;
    ProofOptions options_;
    bool no_fold_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_prove_command() {
    return std::make_unique<ProveCommand>();
}

}  // namespace tidefold
