#include "tidefold/program/bench_character.hpp"
#include "tidefold/program/bench_crowd.hpp"
#include "tidefold/program/bench_figures.hpp"
#include "tidefold/program/bench_frames.hpp"
#include "tidefold/program/bench_rules.hpp"
#include "tidefold/program/bench_shards.hpp"
#include "tidefold/program/benchmark.hpp"

namespace tidefold {

std::vector<Benchmark> make_benchmarks() {
    constexpr bool of_fights = true;
    std::vector<Benchmark> all;
    all.push_back({"frame/LEVEL", time_deep_frames});
    all.push_back({"frame/LEVEL-flat", time_flat_frames});
    all.push_back({"frame/LEVEL-boss", time_boss_frames, of_fights, has_boss});
    all.push_back({"passes/LEVEL", time_deep_passes});
    all.push_back({"passes/LEVEL-flat", time_flat_passes});
    all.push_back({"figures/LEVEL", time_figures});
    all.push_back({"particles", time_particles, of_fights});
    all.push_back({"input-latency", time_input_latency});
    all.push_back({"tick/crowd-20", time_small_crowd, of_fights});
    all.push_back({"tick/crowd-200", time_large_crowd, of_fights});
    all.push_back({"tick/LEVEL", time_ticks});
    all.push_back({"load/LEVEL", time_loading});
    all.push_back({"shards", time_shards, of_fights});
    all.push_back({"prop-smash", time_prop_smash, of_fights});
    all.push_back({"character-step", time_deep_steps});
    all.push_back({"character-step-flat", time_flat_steps});
    all.push_back({"character-step/LEVEL", time_deep_steps});
    all.push_back({"character-step-flat/LEVEL", time_flat_steps});
    return all;
}

}  // namespace tidefold
