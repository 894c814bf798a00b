#include <algorithm>
#include <cmath>
#include <string_view>

#include "tidefold/core/files.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/program/benchmark.hpp"
#include "tidefold/rules/level.hpp"

namespace tidefold {
namespace {

constexpr std::string_view placeholder = "LEVEL";

struct Case {
    std::string name;
    const Benchmark* benchmark = nullptr;
    std::string level;
};

std::vector<Case> listed_cases(const std::vector<Benchmark>& benchmarks, const std::filesystem::path& content) {
    const std::vector<std::string> levels = level_names(content);
    const bool has_fights = !toml_names_in(content / "creatures").empty();
    std::vector<Case> cases;
    for (const Benchmark& benchmark : benchmarks) {
        if (benchmark.of_fights && !has_fights) continue;
        const std::size_t at = benchmark.name.find(placeholder);
        if (at == std::string::npos) {
            cases.push_back({benchmark.name, &benchmark, ""});
            continue;
        }
        for (const std::string& level : levels) {
            // One that does not load stays listed, so that running it tells why.
            const auto suits = [&] { return load_level(level, content).transform(benchmark.suits).value_or(true); };
            if (benchmark.suits != nullptr && !suits()) continue;
            cases.push_back({std::string(benchmark.name).replace(at, placeholder.size(), level), &benchmark, level});
        }
    }
    return cases;
}

/// "frame/street-flat" fits two patterns: it is the one that leaves least to stand for the level.
Result<Case> find_case(const std::vector<Benchmark>& benchmarks, const std::string& name) {
    Case best{name};
    std::vector<std::string> known;
    for (const Benchmark& benchmark : benchmarks) {
        known.push_back(benchmark.name);
        const std::size_t at = benchmark.name.find(placeholder);
        if (at == std::string::npos) {
            if (name == benchmark.name) return Case{name, &benchmark, ""};
            continue;
        }
        const std::string after = benchmark.name.substr(at + placeholder.size());
        const bool fits =
            name.size() > at + after.size() && name.starts_with(benchmark.name.substr(0, at)) && name.ends_with(after);
        if (!fits) continue;
        const std::string level = name.substr(at, name.size() - at - after.size());
        if (best.benchmark == nullptr || level.size() < best.level.size()) best = {name, &benchmark, level};
    }
    if (best.benchmark != nullptr) return best;
    return fail("", 0, unknown_name("benchmark", name, known));
}

Value summarise(const Measurement& measurement) {
    const std::vector<double>& samples = measurement.samples_ms;
    Value summary = Value::table();
    summary.set("median_ms", percentile(samples, 0.5))
        .set("p99_ms", percentile(samples, 0.99))
        .set("samples", samples.size());
    const auto& notes = std::get<Value::Table>(measurement.notes.held());
    for (std::size_t i = 0; i < notes.keys.size(); ++i) summary.set(notes.keys[i], notes.values[i]);
    return summary;
}

class BenchCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.texts("NAME", names_, "The benchmarks to run; all of them if none is named");
        options.flag("--list", list_, "Name the benchmarks and run none");
        options.excludes("--list", "NAME");
        options.size("--size", size_, "Of the window that frames are timed in; by default, 1280x720");
        options.choice("--quality", quality_, {"low", "high"}, "Of the frames that are timed; by default, low");
    }

    Result<> run(const Context& context, Report& report) override {
        const std::vector<Benchmark> benchmarks = make_benchmarks();
        std::vector<Case> cases;
        if (names_.empty()) cases = listed_cases(benchmarks, context.content);
        for (const std::string& name : names_) {
            const auto found = find_case(benchmarks, name);
            if (!found) return fail(found.error());
            cases.push_back(*found);
        }
        if (list_) {
            std::vector<std::string> names(cases.size());
            std::ranges::transform(cases, names.begin(), &Case::name);
            report.set("benchmarks", names);
            return {};
        }

        Context timed = context;
        if (size_ != Int2(0)) timed.bench_size = size_;
        if (!quality_.empty()) timed.bench_quality = quality_;
        Value results = Value::table();
        for (const Case& one : cases) {
            const auto measured = one.benchmark->run(timed, one.level);
            if (measured) {
                results.set(one.name, summarise(*measured));
            } else {
                report.errors.push_back(measured.error());
            }
        }
        report.set("results", results);
        return {};
    }

private:
    std::vector<std::string> names_;
    Int2 size_{0};
    std::string quality_;
    bool list_ = false;
};

}  // namespace

double percentile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(samples.size()))) - 1);
}

std::unique_ptr<Subcommand> make_bench_command() {
    return std::make_unique<BenchCommand>();
}

}  // namespace tidefold
