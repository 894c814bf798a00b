#include "tidefold/program/subcommand.hpp"

namespace tidefold {

std::vector<NamedSubcommand> make_subcommands() {
    std::vector<NamedSubcommand> all;
    all.push_back({"play", "Play one level", make_play_command()});
    all.push_back({"shot", "Draw one frame to a PNG file", make_shot_command()});
    all.push_back({"strip", "Draw consecutive frames of a creature's move or gait", make_strip_command()});
    all.push_back({"replay", "Verify a recording, and make a sheet of frames or a film", make_replay_command()});
    all.push_back({"bot", "Play a level's route, or play it at random and check the fold's rules", make_bot_command()});
    all.push_back({"check", "Validate a level or a model", make_check_command()});
    all.push_back({"prove", "Search a level for its goal, what is out of reach, and traps", make_prove_command()});
    all.push_back({"bench", "Time the game", make_bench_command()});
    return all;
}

}  // namespace tidefold
