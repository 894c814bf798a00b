// Shows props breaking. Every one is cut into shards beforehand, so a blow has only to throw them.
#pragma once

#include <span>
#include <vector>

#include "tidefold/render/frame.hpp"
#include "tidefold/rules/events.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/simulation/shards/shards.hpp"

namespace tidefold {

class Wreckage {
public:
    /// The level must outlive it.
    explicit Wreckage(const Level& level);

    /// The shards' shapes, for the renderer to hold.
    [[nodiscard]] const Model& model() const { return model_; }

    void smash(const event::Smashed& smashed);
    void advance(float elapsed_s);
    void clear() { shards_.clear(); }

    /// `handle` is the renderer's for `model`. The result lasts until the next call.
    [[nodiscard]] std::span<const Instance> instances(ModelHandle handle);
    [[nodiscard]] const Shards& shards() const { return shards_; }

private:
    const Level& level_;
    Model model_;
    std::vector<SnugBox> boxes_;     // one for each shape, from the home of its prop
    std::vector<int> first_shapes_;  // one for each actor, and one for the end
    Shards shards_;
    std::vector<Instance> instances_;
};

}  // namespace tidefold
