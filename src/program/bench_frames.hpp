#pragma once

#include "tidefold/program/benchmark.hpp"

namespace tidefold {

/// Whole frames of the play loop at low quality, in runs spread along the deep or the flat stretches of the route.
/// A title's deep frames are those of its menu, while the mouse goes round.
[[nodiscard]] Result<Measurement> time_deep_frames(const Context& context, const std::string& level);
[[nodiscard]] Result<Measurement> time_flat_frames(const Context& context, const std::string& level);
/// The same, along the stretches in which a boss is fighting.
[[nodiscard]] Result<Measurement> time_boss_frames(const Context& context, const std::string& level);
[[nodiscard]] bool has_boss(const Level& level);

/// The deep or the flat frames again, in the processor's time, pass by pass.
[[nodiscard]] Result<Measurement> time_deep_passes(const Context& context, const std::string& level);
[[nodiscard]] Result<Measurement> time_flat_passes(const Context& context, const std::string& level);

/// The particle pass alone: steady rain, with a slam, a parry and a wound every half second.
[[nodiscard]] Result<Measurement> time_particles(const Context& context, const std::string& level);

/// From reading a key to the end of the tick that it drives.
[[nodiscard]] Result<Measurement> time_input_latency(const Context& context, const std::string& level);

}  // namespace tidefold
