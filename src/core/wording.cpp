#include "tidefold/core/wording.hpp"

#include <algorithm>

namespace tidefold {

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < 0x20; }, '?');
    return shown;
}

std::string in_quotes(std::string_view text) {
    std::size_t end = std::min<std::size_t>(text.size(), 80);
    const auto inside_character = [&] { return (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U; };
    while (end > 0 && end < text.size() && inside_character()) --end;
    return '"' + printable(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

}  // namespace tidefold
