#include "tidefold/program/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

namespace tidefold {
namespace {

using Json = nlohmann::ordered_json;

struct ToJson {
    Json operator()(std::monostate /*null*/) const { return nullptr; }
    Json operator()(const auto& plain) const { return plain; }
    Json operator()(const Value::List& list) const {
        Json array = Json::array();
        for (const Value& item : list) array.push_back(std::visit(*this, item.held()));
        return array;
    }
    Json operator()(const Value::Table& table) const {
        Json object = Json::object();
        for (std::size_t i = 0; i < table.keys.size(); ++i) {
            object[table.keys[i]] = std::visit(*this, table.values[i].held());
        }
        return object;
    }
};

struct ToText {
    std::string indent;

    std::string operator()(std::monostate /*null*/) const { return " none"; }
    std::string operator()(bool value) const { return value ? " yes" : " no"; }
    std::string operator()(double value) const { return fmt::format(" {:.6g}", value); }
    std::string operator()(const auto& plain) const { return fmt::format(" {}", plain); }
    std::string operator()(const Value::List& list) const {
        std::string text;
        for (const Value& item : list) text += (text.empty() ? "" : ",") + std::visit(*this, item.held());
        return list.empty() ? " none" : text;
    }
    std::string operator()(const Value::Table& table) const {
        std::string text;
        for (std::size_t i = 0; i < table.keys.size(); ++i) {
            text += fmt::format("\n{}{}:{}", indent, table.keys[i],
                                std::visit(ToText{indent + "  "}, table.values[i].held()));
        }
        return text;
    }
};

}  // namespace

// Through its shortest decimal, so that 0.1f is reported as 0.1 and not as 0.10000000149.
Value::Value(float value) : held_(std::strtod(fmt::format("{}", value).c_str(), nullptr)) {}

Value Value::table() {
    Value value;
    value.held_ = Table{};
    return value;
}

Value& Value::set(const std::string& key, Value value) {
    auto& table = std::get<Table>(held_);
    const auto found = std::ranges::find(table.keys, key);
    if (found == table.keys.end()) {
        table.keys.push_back(key);
        table.values.push_back(std::move(value));
    } else {
        table.values[found - table.keys.begin()] = std::move(value);
    }
    return *this;
}

std::string Report::json() const {
    Json object{{"ok", errors.empty()}};
    object.update(std::visit(ToJson{}, facts.held()));
    object["errors"] = Json::array();
    for (const Error& error : errors) {
        object["errors"].push_back({{"file", error.file}, {"line", error.line}, {"message", error.message}});
    }
    // A message may quote bytes of a damaged file, which need not be UTF-8.
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string Report::text() const {
    const std::string lines = std::visit(ToText{}, facts.held());
    return lines.empty() ? lines : lines.substr(1) + '\n';
}

}  // namespace tidefold
