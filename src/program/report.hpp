#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "tidefold/core/result.hpp"

namespace tidefold {

/// A JSON value without the weight of a JSON library. A table keeps its keys in the order in which they were set.
class Value {
public:
    using List = std::vector<Value>;
    struct Table {
        std::vector<std::string> keys;
        List values;
    };
    using Held = std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table>;

    Value() = default;  // null
    Value(bool value) : held_(value) {}
    /// Give a hash as text: most readers of JSON would round it.
    Value(std::integral auto value) : held_(static_cast<std::int64_t>(value)) {}
    Value(double value) : held_(value) {}
    Value(float value);
    Value(std::string value) : held_(std::move(value)) {}
    Value(const char* value) : held_(std::string(value)) {}
    template <typename Item>
    Value(const std::vector<Item>& items) : held_(List(items.begin(), items.end())) {}
    template <typename Item>
    Value(const std::optional<Item>& item) : Value(item ? Value(*item) : Value()) {}

    [[nodiscard]] static Value table();
    /// Adds to a table, or replaces what it had under the key.
    Value& set(const std::string& key, Value value);

    [[nodiscard]] const Held& held() const { return held_; }

private:
    Held held_;
};

/// What a subcommand found. Any error makes the exit status 1, and the facts are printed all the same.
struct Report {
    Value facts = Value::table();
    std::vector<Error> errors;

    void set(const std::string& key, Value value) { facts.set(key, std::move(value)); }

    /// One object: `ok`, the facts, and `errors`.
    [[nodiscard]] std::string json() const;
    /// The facts alone, one to a line.
    [[nodiscard]] std::string text() const;
};

}  // namespace tidefold
