#pragma once

#include <expected>
#include <string>
#include <utility>

namespace tidefold {

/// Bad input, told to the person who can mend it: the message gives the cause, then the remedy.
struct Error {
    std::string file;
    int line = 0;  // 0 where the file has no lines; the message then names the place
    std::string message;

    /// As compilers write it: "street.toml:41: message".
    [[nodiscard]] std::string text() const {
        if (file.empty()) return message;
        return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
    }
};

template <typename Value = void>
using Result = std::expected<Value, Error>;

inline std::unexpected<Error> fail(Error error) {
    return std::unexpected<Error>(std::move(error));
}
inline std::unexpected<Error> fail(std::string file, int line, std::string message) {
    return fail(Error{std::move(file), line, std::move(message)});
}

}  // namespace tidefold
