#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "tidefold/core/files.hpp"

namespace tidefold {

/// The deadline is only there to end a test that has already failed, so it is far beyond what any step needs.
inline bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(3);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

/// Another program, with its standard output and error in one file. It is ended with the test.
class Process {
public:
    Process(std::vector<std::string> arguments, std::string output_path) : output_path_(std::move(output_path)) {
        std::vector<char*> pointers(arguments.size() + 1);
        for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                         0600);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
        const int fault = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (fault != 0) throw std::runtime_error(arguments[0] + " cannot be started; ./check installs it");
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (ended()) return;
        kill(id_, SIGTERM);
        if (wait() < 0 && !ended()) kill(id_, SIGKILL);
    }

    bool ended() {
        int status = 0;
        if (!status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        return status_.has_value();
    }

    /// Its exit status, or -1 if it was killed or will not end.
    int wait() {
        return eventually([this] { return ended(); }) ? *status_ : -1;
    }

    [[nodiscard]] std::string output() const { return read_file(output_path_, 1U << 24U).value_or(""); }

private:
    std::string output_path_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

}  // namespace tidefold
