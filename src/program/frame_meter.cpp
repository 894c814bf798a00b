#include "tidefold/program/frame_meter.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace tidefold {
namespace {

double processor_ms() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace

FrameMeter::FrameMeter(Screen& screen, Clock clock) : screen_(screen), clock_(clock) {
    if (clock == Clock::wall) return;
    screen.renderer->observe_passes([this](std::string_view pass, auto /*written*/, Int2 /*size*/) { charge(pass); });
}

FrameMeter::~FrameMeter() {
    screen_.renderer->observe_passes({});
}

void FrameMeter::charge(std::string_view pass) {
    if (!timing_) return;
    screen_.gpu->finish();
    auto found = std::ranges::find(passes_ms_, pass, [](const auto& entry) { return std::string_view(entry.first); });
    if (found == passes_ms_.end()) found = passes_ms_.emplace(found, pass, 0);
    const double now_ms = processor_ms();
    found->second += now_ms - std::exchange(charged_until_ms_, now_ms);
}

double FrameMeter::time(const std::function<void()>& frame) {
    const double start_ms = charged_until_ms_ = processor_ms();
    const Stopwatch watch;
    timing_ = true;
    frame();
    if (clock_ == Clock::by_pass) charge("swap");
    timing_ = false;
    measured_.samples_ms.push_back(clock_ == Clock::wall ? watch.elapsed_ms() : processor_ms() - start_ms);
    triangles_ += screen_.renderer->counts().triangles;
    particles_ += screen_.renderer->counts().particles;
    return measured_.samples_ms.back();
}

Measurement FrameMeter::finish() {
    const std::size_t frames = measured_.samples_ms.size();
    measured_.notes.set("mean_triangles", triangles_ / frames).set("mean_particles", particles_ / frames);
    if (clock_ == Clock::by_pass) {
        Value means = Value::table();
        for (const auto& [pass, total_ms] : passes_ms_) {
            means.set(pass, std::round(100 * total_ms / static_cast<double>(frames)) / 100);
        }
        measured_.notes.set("mean_ms", means);
    }
    return std::move(measured_);
}

}  // namespace tidefold
