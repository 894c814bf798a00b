#include "tidefold/rules/proof/graph.hpp"

#include <algorithm>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {

int SearchGraph::find(const Situation& situation, const Vec3& feet) const {
    const auto found = by_key_.find(situation.key());
    if (found == by_key_.end()) return -1;
    const float radius_m = survey_.level.tuning.mover.capsule.radius_m;
    for (const int node : found->second) {
        const Vec3 apart = nodes_[node].feet() - feet;
        if (situation.solid != on_fixed_ground || glm::length(apart) < 2 * radius_m) return node;
        // Gates count as shut, which at worst makes one node too many.
        const Surroundings walls = surroundings_of(survey_.level, survey_.base);
        if (!cast_ray(walls, feet + world_up * (2 * radius_m), apart, {.flat = situation.fold != 0})) return node;
    }
    // Inside a gate's place, every line is blocked.
    constexpr std::size_t most_alike = 4;
    return found->second.size() < most_alike ? -1 : found->second.back();
}

int SearchGraph::add(Node node) {
    const auto index = static_cast<int>(nodes_.size());
    by_key_[node.situation.key()].push_back(index);
    nodes_.push_back(std::move(node));
    return index;
}

void SearchGraph::link(int from, int to) {
    std::vector<int>& sources = nodes_[to].sources;
    if (from != to && std::ranges::find(sources, from) == sources.end()) sources.push_back(from);
}

std::vector<bool> SearchGraph::leading_to(const std::function<bool(const Node&)>& is_safe) const {
    std::vector<bool> leads(nodes_.size());
    std::vector<int> open;
    for (int node = 0; node < std::ssize(nodes_); ++node) {
        leads[node] = is_safe(nodes_[node]);
        if (leads[node]) open.push_back(node);
    }
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        for (const int source : nodes_[node].sources) {
            if (!leads[source]) open.push_back(source);
            leads[source] = true;
        }
    }
    return leads;
}

std::vector<Command> SearchGraph::commands_to(int node) const {
    std::vector<Command> commands;
    for (; node >= 0; node = nodes_[node].parent) {
        commands.insert(commands.end(), nodes_[node].commands.rbegin(), nodes_[node].commands.rend());
    }
    std::ranges::reverse(commands);
    return commands;
}

}  // namespace tidefold
