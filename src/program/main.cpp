#include <iostream>

#include "tidefold/program/command_line.hpp"

int main(int count, char** arguments) {
    return tidefold::run_command_line({arguments + 1, arguments + count}, std::cout, std::cerr);
}
