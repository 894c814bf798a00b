// To add a benchmark, write a function in a bench_NAME.cpp and list it in benchmarks.cpp.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "tidefold/program/subcommand.hpp"

namespace tidefold {

struct Level;

struct Measurement {
    /// One for each repeat. Where a repeat is too quick for the clock, time a batch and divide.
    std::vector<double> samples_ms;
    /// Reported beside the median: whatever shows that the work was really done.
    Value notes = Value::table();
};

/// The least sample that this share of them do not exceed. There must be one.
[[nodiscard]] double percentile(std::vector<double> samples, double share);

struct Benchmark {
    /// "LEVEL" in it stands for any level's name or path, and is listed once for each of the game's levels.
    std::string name;
    /// `level` is what stood in that place, or empty.
    Result<Measurement> (*run)(const Context& context, const std::string& level);
    /// It is listed only for content that has creatures.
    bool of_fights = false;
    /// If given, it is listed only for the levels that this accepts.
    bool (*suits)(const Level& level) = nullptr;
};

[[nodiscard]] std::vector<Benchmark> make_benchmarks();

class Stopwatch {
public:
    [[nodiscard]] double elapsed_ms() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace tidefold
