#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tidefold/render/water.hpp"
#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/rules/dressing/rain.hpp"
#include "tidefold/simulation/shards/shards.hpp"
#include "tidefold/view/effects/cue.hpp"
#include "tidefold/view/snapshot.hpp"

namespace tidefold {

struct PartPose;

/// Keeps a level's water and rain, and watches what moves through them. It runs on the world's clock.
class Waters {
public:
    /// Past this many, the oldest makes way.
    static constexpr std::size_t most_ripples = 96;

    /// The level must outlive it.
    explicit Waters(const Level& level);

    /// Once a frame. After a `cut`, nothing is left of what came before.
    void update(const Snapshot& shown, const World& world, std::span<const Shard> shards, bool cut);
    /// Moves water with the parts that carry it, and fades it and the rain with the fold.
    void pose(std::span<const PartPose> poses, float fold_amount);

    /// A strong one has weaker ones behind it.
    void ring(const Vec3& centre, float strength);

    /// Who splashed or waded in the last update.
    [[nodiscard]] std::span<const Cue> cues() const { return cues_; }
    [[nodiscard]] const WaterFrame& frame() const { return frame_; }

private:
    struct Wader {
        Vec3 feet{0};
        bool wet = false;
        bool dying = false;
        float step_m = 0;  // these three are since the last of each
        float wake_m = 0;
        float ring_s = 0;
        float side = 1;
    };

    struct Cloud {
        Placed<Rain> placed;
        float on = 0;
        float soaked = 0;
    };

    void follow(FighterId id, const Body& body, bool dying, float elapsed_s);
    void follow_shards(std::span<const Shard> shards, float elapsed_s);
    void follow_spouts(const Vec3& hero_feet, double before_s);
    void follow_rain(const World& world, float elapsed_s);
    void add(const Ripple& ripple);

    const Level& level_;
    WaterFrame frame_;
    std::vector<Wader> waders_;
    std::vector<Cloud> clouds_;
    std::vector<int> hazards_;  // for each pool, the actor that makes it live, or -1
    std::vector<Cue> cues_;
    double now_s_ = 0;
};

}  // namespace tidefold
