#pragma once

#include <functional>

#include "tidefold/program/benchmark.hpp"
#include "tidefold/program/play/screen.hpp"

namespace tidefold {

/// Times frames, and counts what was drawn in them.
class FrameMeter {
public:
    enum class Clock : std::uint8_t {
        wall,
        /// The processor's time on all cores, with each pass finished before the next. Other programs hardly move it.
        by_pass,
    };

    FrameMeter(Screen& screen, Clock clock);
    FrameMeter(const FrameMeter&) = delete;
    FrameMeter& operator=(const FrameMeter&) = delete;
    ~FrameMeter();

    /// Gives the frame's milliseconds.
    double time(const std::function<void()>& frame);
    [[nodiscard]] Measurement finish();

private:
    void charge(std::string_view pass);

    Screen& screen_;
    Clock clock_;
    Measurement measured_;
    std::size_t triangles_ = 0;
    std::size_t particles_ = 0;
    bool timing_ = false;
    double charged_until_ms_ = 0;
    std::vector<std::pair<std::string, double>> passes_ms_;
};

}  // namespace tidefold
