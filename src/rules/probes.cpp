#include "tidefold/rules/probes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tidefold/core/wording.hpp"

namespace tidefold {

std::span<const Probe> all_probes() {
    static constexpr auto table = std::to_array<Probe>({
        {"x", [](const World& world) { return world.hero.feet.x; }},
        {"y", [](const World& world) { return world.hero.feet.y; }},
        {"z", [](const World& world) { return world.hero.feet.z; }},
        {"speed", [](const World& world) { return glm::length(horizontal(world.hero.velocity)); }},
        {"rise", [](const World& world) { return world.hero.velocity.y; }},
        {"grounded", [](const World& world) { return static_cast<float>(world.hero.grounded()); }},
        {"hanging", [](const World& world) { return static_cast<float>(world.hero.on_ledge()); }},
        {"flat", [](const World& world) { return static_cast<float>(world.hero.fold.flat); }},
        {"depth", [](const World& world) { return world.hero.fold.depth_of(world.hero.feet); }},
        {"run_near", [](const World& world) { return world.hero.fold.run.least; }},
        {"run_far", [](const World& world) { return world.hero.fold.run.most; }},
        {"yaw", [](const World& world) { return degrees(world.hero.yaw); }},
        {"view_yaw", [](const World& world) { return degrees(world.stick.view_yaw); }},
        {"coins", [](const World& world) { return static_cast<float>(world.coins); }},
        {"finished", [](const World& world) { return static_cast<float>(world.finished); }},
        {"deaths", [](const World& world) { return static_cast<float>(world.deaths); }},
        {"health", [](const World& world) { return static_cast<float>(world.fighter.health); }},
        {"stamina", [](const World& world) { return world.fighter.stamina; }},
        {"target", [](const World& world) { return static_cast<float>(world.fighter.target); }},
        {"resting", [](const World& world) { return static_cast<float>(world.progress.resting()); }},
        {"lost_coins", [](const World& world) { return static_cast<float>(world.progress.lost_coins); }},
    });
    return table;
}

Result<ProbeLog> ProbeLog::of(const std::vector<std::string>& names) {
    const std::span<const Probe> all = all_probes();
    ProbeLog log;
    if (names.empty()) log.probes_.assign(all.begin(), all.end());
    for (const std::string& name : names) {
        const auto found = std::ranges::find(all, name, &Probe::name);
        if (found == all.end()) {
            std::vector<std::string_view> known(all.size());
            std::ranges::transform(all, known.begin(), &Probe::name);
            return fail("", 0, unknown_name("probe", name, known));
        }
        log.probes_.push_back(*found);
    }
    log.csv_ = "tick";
    for (const Probe& probe : log.probes_) log.csv_.append(",").append(probe.name);
    log.csv_ += '\n';
    return log;
}

void ProbeLog::record(const World& world) {
    csv_ += std::to_string(world.tick);
    for (const Probe& probe : probes_) csv_ += fmt::format(",{:.6g}", probe.read(world) + 0.0f);
    csv_ += '\n';
}

}  // namespace tidefold
