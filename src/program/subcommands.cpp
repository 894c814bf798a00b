#include "tidefold/program/subcommand.hpp"

namespace tidefold {

std::vector<NamedSubcommand> make_subcommands() {
    std::vector<NamedSubcommand> all;
    all.push_back({"bench", "Time the game", make_bench_command()});
    return all;
}

}  // namespace tidefold
