#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// A number that can be read from any world.
struct Probe {
    std::string_view name;
    float (*read)(const World& world);
};

[[nodiscard]] std::span<const Probe> all_probes();

/// Chosen probes as CSV: a header, then a row for each tick.
class ProbeLog {
public:
    /// No names means all of them.
    [[nodiscard]] static Result<ProbeLog> of(const std::vector<std::string>& names);

    void record(const World& world);
    [[nodiscard]] const std::string& csv() const { return csv_; }

private:
    std::vector<Probe> probes_;
    std::string csv_;
};

}  // namespace tidefold
