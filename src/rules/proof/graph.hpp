#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "tidefold/rules/proof/packed_world.hpp"
#include "tidefold/rules/proof/survey.hpp"

namespace tidefold {

/// Where a search has stood, and what leads where. Each node keeps the world in which it was first reached, and the
/// commands that led there from its parent's, so that the way to any node replays exactly.
class SearchGraph {
public:
    struct Node {
        PackedWorld world;
        Situation situation;
        int parent = -1;
        std::vector<Command> commands;
        bool needed_fold = false;  // it was not found until folding was allowed
        bool ends = false;         // the section is solved here
        bool gets_out = false;     // a manoeuvre from here dies, or leaves the section
        std::vector<int> sources;  // the nodes that lead here

        [[nodiscard]] const Vec3& feet() const { return world.hero().feet; }
    };

    /// The survey must outlive it.
    explicit SearchGraph(const Survey& survey) : survey_(survey) {}

    /// The node that a world counts as, or -1. A wall parts two that are otherwise alike.
    [[nodiscard]] int find(const Situation& situation, const Vec3& feet) const;
    int add(Node node);
    void link(int from, int to);

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] Node& operator[](int node) { return nodes_[node]; }

    /// For each node, whether it leads to one that `is_safe`.
    [[nodiscard]] std::vector<bool> leading_to(const std::function<bool(const Node&)>& is_safe) const;
    [[nodiscard]] std::vector<Command> commands_to(int node) const;

private:
    const Survey& survey_;
    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, std::vector<int>> by_key_;
};

}  // namespace tidefold
