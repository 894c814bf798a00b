#include "tidefold/program/benchmark.hpp"

namespace tidefold {

std::vector<Benchmark> make_benchmarks() {
    std::vector<Benchmark> all;
    return all;
}

}  // namespace tidefold
