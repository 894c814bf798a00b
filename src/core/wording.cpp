#include "tidefold/core/wording.hpp"

namespace tidefold {

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_bytes = 80;
    std::string shown = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool inside_character = (byte & 0xc0U) == 0x80U;
        if (shown.size() > most_bytes && !inside_character) return shown + "...\"";
        shown += byte < 0x20 ? '?' : letter;
    }
    return shown + '"';
}

}  // namespace tidefold
