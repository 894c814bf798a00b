#include "tidefold/core/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace tidefold {
namespace {

std::unexpected<Error> unreadable(const std::filesystem::path& path, const std::error_code& cause) {
    return fail(path.string(), 0, fmt::format("cannot be read ({}); check the path", cause.message()));
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(path, cause);
    if (cause) return unreadable(path, cause);
    if (size > most_bytes) {
        return fail(
            path.string(), 0,
            fmt::format("is {} bytes long, and the limit is {}; split it or make it smaller", size, most_bytes));
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return unreadable(path, {errno, std::generic_category()});
    }
    return bytes;
}

Result<> write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (file) return {};
    return fail(path.string(), 0,
                fmt::format("cannot be written ({}); choose another path", std::generic_category().message(errno)));
}

std::filesystem::path canonical_path(const std::filesystem::path& path) {
    std::error_code cause;
    const std::filesystem::path whole = std::filesystem::weakly_canonical(path, cause);
    return cause ? path : whole;
}

std::vector<std::string> toml_names_in(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code cause;
    for (const auto& entry : std::filesystem::directory_iterator(folder, cause)) {
        if (entry.path().extension() == ".toml") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace tidefold
