#include "tidefold/core/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <array>

namespace tidefold {
namespace {

constexpr std::size_t flush_bytes = 4096;

}  // namespace

std::uint64_t Hasher::finish() const {
    return XXH3_64bits_withSeed(pending_.data(), pending_.size(), earlier_);
}

void Hasher::add_word(std::uint64_t word) {
    std::array<char, 8> bytes{};
    for (std::size_t index = 0; index < bytes.size(); ++index) bytes[index] = static_cast<char>(word >> (8 * index));
    pending_.append(bytes.data(), bytes.size());
    if (pending_.size() < flush_bytes) return;
    earlier_ = finish();
    pending_.clear();
}

void Hasher::add_text(std::string_view text) {
    pending_.append(text);
    add_word(text.size());
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace tidefold
