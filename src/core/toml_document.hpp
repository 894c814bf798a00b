#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

/// A parsed TOML file, read through a description of its fields.
class TomlDocument {
public:
    static constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    static constexpr int most_nesting = 24;  // of brackets, and of the parts of a dotted key

    [[nodiscard]] static Result<TomlDocument> open(const std::filesystem::path& path);
    /// `file` is the name that errors carry.
    [[nodiscard]] static Result<TomlDocument> parse(std::string_view text, std::string file);

    /// Fills what `describe` names and returns the first mistake. A key that it does not name is a mistake.
    /// After a mistake the description runs to its end, but no more values change and no more tables are entered.
    [[nodiscard]] Result<> read(const Fields::Describe& describe) const;

private:
    struct Parsed;
    std::shared_ptr<const Parsed> parsed_;
};

/// Opens and reads in one step.
[[nodiscard]] Result<> read_toml_file(const std::filesystem::path& path, const Fields::Describe& describe);

}  // namespace tidefold
