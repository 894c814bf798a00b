#include "tidefold/core/toml_document.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "tidefold/core/colour.hpp"
#include "tidefold/core/files.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {

struct TomlDocument::Parsed {
    std::string file;
    toml::table root;
};

namespace {

int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

/// Where the string or comment that opens at `start` ends. The parser reports one that never does.
std::size_t end_of_quoted(std::string_view text, std::size_t start) {
    const char mark = text[start];
    if (mark == '#') return std::min(text.find('\n', start), text.size()) - 1;
    const bool triple = text.substr(start, 3) == std::string(3, mark);
    const std::string closing(triple ? 3 : 1, mark);
    for (std::size_t at = start + closing.size(); at < text.size(); ++at) {
        if (mark == '"' && text[at] == '\\') {
            ++at;
        } else if (text.substr(at, closing.size()) == closing) {
            return triple ? std::min(text.find_first_not_of(mark, at), text.size()) - 1 : at;
        }
    }
    return text.size();
}

/// toml++ puts no limit on dotted keys, and frees their tables by recursion: a long one overflows the stack.
Result<> check_nesting(std::string_view text, const std::string& file) {
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '\'' || letter == '#') at = end_of_quoted(text, at);
        if (letter == '[' || letter == '{') ++brackets;
        if (letter == ']' || letter == '}') brackets = std::max(brackets - 1, 0);
        if (letter == '.') ++dots;
        if (letter == ',' || letter == '=' || letter == '\n') dots = 0;
        if (std::max(brackets, dots) <= TomlDocument::most_nesting) continue;
        return fail(file, 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                    fmt::format("nests more than {} deep; flatten it", TomlDocument::most_nesting));
    }
    return {};
}

double number_in(const toml::node& node) {
    const auto* whole = node.as_integer();
    return whole != nullptr ? static_cast<double>(whole->get()) : node.value_or(0.0);
}

std::string shown(const toml::node& node) {
    if (const auto* text = node.as_string()) return "the text " + in_quotes(text->get());
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{:#}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (const auto* array = node.as_array()) return fmt::format("a list of {}", array->size());
    return node.is_table() ? "a table" : "a date or time";
}

void hash_node(const toml::node& node, Hasher& hasher) {
    if (const auto* table = node.as_table()) {
        for (const auto& [key, inner] : *table) hash_node(inner, hasher.add(key.str()));
        hasher.add(table->size());
    } else if (const auto* array = node.as_array()) {
        for (const toml::node& inner : *array) hash_node(inner, hasher);
        hasher.add(array->size());
    } else if (node.is_number()) {
        hasher.add(std::bit_cast<std::uint64_t>(number_in(node)));
    } else {
        hasher.add(node.value_or(std::string_view()), node.value_or(false));
    }
}

std::string within(Range range) {
    return fmt::format("from {} to {}", range.least, range.most);
}

/// Reads one table. All the readers of a document share one error, and the first to be found stays.
class TableReader final : public Fields {
public:
    static void read(const toml::table& table, const std::string& file, std::optional<Error>& error,
                     const Describe& describe) {
        TableReader reader(table, file, error);
        describe(reader);
        reader.check_keys();
    }

    void flag(Text name, bool& value, Text help) override {
        const toml::node* node = find(name, help);
        if (node != nullptr && expect(node->is_boolean(), *node, "true or false")) value = node->as_boolean()->get();
    }

    void integer(Text name, int& value, Range range, Text help) override {
        const toml::node* node = find(name, help);
        if (node == nullptr) return;
        const double found = number_in(*node);
        const bool fits = node->is_integer() && found >= range.least && found <= range.most;
        if (expect(fits, *node, "a whole number " + within(range))) value = static_cast<int>(found);
    }

    void number(Text name, float& value, Range range, Text help) override {
        if (const toml::node* node = find(name, help)) read_number(*node, value, range, "a number");
    }

    void angle(Text name, float& value, Range range, Text help) override {
        const toml::node* node = find(name, help);
        if (node != nullptr && read_number(*node, value, range, "an angle in degrees")) value = radians(value);
    }

    void vector(Text name, Vec2& value, Range range, Text help) override {
        if (const toml::node* node = find(name, help)) read_vector(*node, value, range, "a list of 2 numbers");
    }

    void vector(Text name, Vec3& value, Range range, Text help) override {
        if (const toml::node* node = find(name, help)) read_vector(*node, value, range, "a list of 3 numbers");
    }

    void points(Text name, std::vector<Vec3>& value, Range range, Text help) override {
        constexpr Text wanted = "a list of [x, y, z] points";
        const toml::array* array = find_array(name, help, wanted);
        if (array == nullptr) return;
        value.clear();
        for (const toml::node& node : *array) read_vector(node, value.emplace_back(0), range, wanted);
    }

    void colour(Text name, Vec3& value, Text help) override {
        constexpr Text wanted = R"("#rrggbb", or [r, g, b] in linear light)";
        const toml::node* node = find(name, help);
        if (node == nullptr) return;
        if (!node->is_string()) {
            read_vector(*node, value, {0, 1000}, wanted);
            return;
        }
        const std::string& code = node->as_string()->get();
        const char* end = code.data() + code.size();
        std::uint32_t rgb = 0;
        const bool valid = code.size() == 7 && code[0] == '#' && std::from_chars(&code[1], end, rgb, 16).ptr == end;
        if (expect(valid, *node, wanted)) value = hex_colour(rgb);
    }

    void text(Text name, std::string& value, Text help) override {
        const toml::node* node = find(name, help);
        if (node != nullptr && expect(node->is_string(), *node, "text in quotes")) value = node->as_string()->get();
    }

    void texts(Text name, std::vector<std::string>& value, Text help) override {
        constexpr Text wanted = R"(a list of texts, such as ["a", "b"])";
        const toml::array* array = find_array(name, help, wanted);
        if (array == nullptr) return;
        value.clear();
        for (const toml::node& node : *array) {
            if (expect(node.is_string(), node, wanted)) value.push_back(node.as_string()->get());
        }
    }

    void option(Text name, int& index, std::span<const Text> options, Text help) override {
        const toml::node* node = find(name, help);
        if (node == nullptr) return;
        const auto found = node->is_string() ? std::ranges::find(options, node->as_string()->get()) : options.end();
        if (found == options.end()) {
            expect(false, *node, "one of " + listed(options));
        } else {
            index = static_cast<int>(found - options.begin());
        }
    }

    void group(Text name, const Describe& describe, Text help) override {
        if (const toml::node* node = find(name, help)) enter(*node, describe, "a table");
    }

    void list(Text name, const Describe& describe_next, Text help) override {
        const std::string wanted = fmt::format("a list of tables, such as [[{}]]", name);
        const toml::array* array = find_array(name, help, wanted);
        if (array == nullptr) return;
        for (const toml::node& node : *array) {
            enter(node, describe_next, wanted);
        }
    }

    void require(Text name) override {
        if (error_ || given(name)) return;
        missing_ = true;
        const std::string help = current_.name == name ? " (" + current_.help + ")" : "";
        report(line_of(table_), fmt::format("\"{}\" is missing; add it{}", name, help));
    }

    void reject(Text name, std::string message) override {
        report(place_of(name).line, fmt::format("\"{}\": {}", name, message));
    }

    [[nodiscard]] bool given(Text name) const override { return table_.contains(name); }

    [[nodiscard]] Error place_of(Text name) const override {
        const toml::node* node = table_.get(name);
        return {file_, line_of(node != nullptr ? *node : table_), {}};
    }

    [[nodiscard]] std::uint64_t digest() const override {
        Hasher hasher;
        for (const std::string& name : known_) {
            if (const toml::node* node = table_.get(name)) hash_node(*node, hasher.add(name));
        }
        return hasher.finish();
    }

private:
    struct Field {
        std::string name;
        std::string help;
    };

    TableReader(const toml::table& table, const std::string& file, std::optional<Error>& error)
        : table_(table), file_(file), error_(error) {}

    const toml::node* find(Text name, Text help) {
        if (std::ranges::find(known_, name) == known_.end()) known_.emplace_back(name);
        current_.name = name;
        current_.help = help.substr(0, help.size() - (help.ends_with('.') ? 1 : 0));
        return error_ ? nullptr : table_.get(name);
    }

    const toml::array* find_array(Text name, Text help, Text wanted) {
        const toml::node* node = find(name, help);
        return node != nullptr && expect(node->is_array(), *node, wanted) ? node->as_array() : nullptr;
    }

    void report(int line, std::string message) {
        if (!error_) error_ = Error{file_, line, std::move(message)};
    }

    bool expect(bool holds, const toml::node& node, Text wanted) {
        if (holds) return true;
        report(line_of(node),
               fmt::format("\"{}\" has {}; make it {} ({})", current_.name, shown(node), wanted, current_.help));
        return false;
    }

    bool read_number(const toml::node& node, float& value, Range range, Text wanted) {
        const double exact = number_in(node);
        // Compared as a float, so that a limit such as 0.1 can itself be written. NaN fails every comparison.
        const bool finite = node.is_number() && std::abs(exact) <= std::numeric_limits<float>::max();
        const float found = finite ? static_cast<float>(exact) : 0;
        if (!finite || found < range.least || found > range.most) {
            return expect(false, node, fmt::format("{} {}", wanted, within(range)));
        }
        value = found;
        return true;
    }

    template <typename Vector>
    void read_vector(const toml::node& node, Vector& value, Range range, Text wanted) {
        const toml::array* array = node.as_array();
        if (!expect(array != nullptr && std::ssize(*array) == Vector::length(), node, wanted)) return;
        for (int axis = 0; axis < Vector::length(); ++axis) read_number((*array)[axis], value[axis], range, wanted);
    }

    void enter(const toml::node& node, const Describe& describe, Text wanted) {
        if (!error_ && expect(node.is_table(), node, wanted)) read(*node.as_table(), file_, error_, describe);
    }

    void check_keys() {
        const toml::key* first = nullptr;
        int unknown = 0;
        for (const auto& [key, node] : table_) {
            if (std::ranges::find(known_, key.str()) != known_.end()) continue;
            ++unknown;
            if (first == nullptr || key.source().begin < first->source().begin) first = &key;
        }
        if (first == nullptr) return;
        // A missing key beside one unknown key is usually one slip of the fingers.
        if (missing_ && unknown == 1) error_->message += fmt::format(", or respell {}", in_quotes(first->str()));
        report(static_cast<int>(first->source().begin.line), unknown_name("key", first->str(), known_));
    }

    const toml::table& table_;
    const std::string& file_;
    std::optional<Error>& error_;
    std::vector<std::string> known_;
    Field current_;
    bool missing_ = false;
};

}  // namespace

Result<TomlDocument> TomlDocument::open(const std::filesystem::path& path) {
    return read_file(path, most_bytes).and_then([&](const std::string& text) { return parse(text, path.string()); });
}

Result<TomlDocument> TomlDocument::parse(std::string_view text, std::string file) {
    if (const Result<> nesting = check_nesting(text, file); !nesting) return fail(nesting.error());
    try {
        TomlDocument document;
        toml::table root = toml::parse(text);
        document.parsed_ = std::make_shared<Parsed>(Parsed{file, std::move(root)});
        return document;
    } catch (const toml::parse_error& error) {
        return fail(std::move(file), static_cast<int>(error.source().begin.line),
                    fmt::format("{}; write it as TOML, saved as UTF-8", printable(error.description())));
    }
}

Result<> TomlDocument::read(const Fields::Describe& describe) const {
    std::optional<Error> error;
    TableReader::read(parsed_->root, parsed_->file, error, describe);
    if (error) return fail(*error);
    return {};
}

Result<> read_toml_file(const std::filesystem::path& path, const Fields::Describe& describe) {
    return TomlDocument::open(path).and_then([&](const TomlDocument& document) { return document.read(describe); });
}

}  // namespace tidefold
