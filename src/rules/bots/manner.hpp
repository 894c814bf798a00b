#pragma once

#include <cstdint>

namespace tidefold {

/// How a bot fights. One that mashes takes the same care as far as a boss, so that it arrives as well prepared.
enum class BotManner : std::uint8_t { careful, mashes_bosses };

}  // namespace tidefold
