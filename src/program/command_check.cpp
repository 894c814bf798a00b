#include "tidefold/core/hash.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/program/subcommand.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/decals/decals.hpp"
#include "tidefold/view/effects/feedback.hpp"
#include "tidefold/view/figure/figure_style.hpp"
#include "tidefold/view/figure/wildlife.hpp"
#include "tidefold/view/light/lighting.hpp"
#include "tidefold/view/text/world_text.hpp"
#include "tidefold/view/title/title_scene.hpp"
#include "tidefold/view/wind/litter.hpp"

namespace tidefold {
namespace {

void report_extent(const Model& model, Report& report) {
    const ModelExtent extent = measure_model(model);
    const auto& [least, most] = extent.bounds;
    report.set("triangles", extent.triangles);
    report.set("bounds",
               extent.bounds.empty() ? Value() : Value(std::vector{least.x, least.y, least.z, most.x, most.y, most.z}));
}

Result<> check_figures(const Level& level, const std::filesystem::path& content) {
    const Result<FigureStyles> figures = load_figure_styles(level.creatures, content);
    if (!figures) return fail(figures.error());
    for (const EnemyPost& post : level.enemies) {
        if ((*figures)[post.creature]) continue;
        return fail((content / "figures" / (level.creatures[post.creature].name + ".toml")).string(), 0,
                    "it is missing, so the creature cannot be seen; write it, or copy another creature's");
    }
    return {};
}

/// Finds whatever would stop a level that has loaded from being shown.
Result<> check_view(const Level& level, const std::filesystem::path& content) {
    if (const auto feedback = load_feedback(level, content); !feedback) return fail(feedback.error());
    if (Result<> drawn = check_figures(level, content); !drawn) return drawn;
    if (const auto wildlife = Wildlife::create(level, content); !wildlife) return fail(wildlife.error());
    if (const auto lighting = Lighting::create(level); !lighting) return fail(lighting.error());
    if (const auto paper = lay_paper(level); !paper) return fail(paper.error());
    if (Result<> fits = WorldText::check(level.dressing->all<Inscription>()); !fits) return fits;
    return Decals().place(level.dressing->all<Decal>());
}

Result<> check_title(const Level& level, const std::filesystem::path& content) {
    return load_title_content(level, content)
        .and_then([&](const TitleContent& title) { return load_started_level(title, content); })
        .and_then([&](const Level& started) { return check_view(started, content); });
}

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Named& one : all) names.push_back(one.name);
    return names;
}

class CheckCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("PATH", path_, "A level's name, or the path of a level or a glTF model");
        options.require("PATH");
    }

    Result<> run(const Context& context, Report& report) override {
        if (is_gltf_path(path_))
            return load_gltf(path_).transform([&](const Model& model) { report_extent(model, report); });

        const Result<Level> level = load_level(path_, context.content);
        if (!level) return fail(level.error());
        if (Result<> shown = check_view(*level, context.content); !shown) return shown;
        if (is_title(*level)) {
            if (Result<> starts = check_title(*level, context.content); !starts) return starts;
        }
        report.set("title", level->title);
        report_extent(level->model, report);
        report.set("parts", level->model.parts.size());
        report.set("actors", level->actors.size());
        report.set("coins", total_coins(*level));
        report.set("views", names_of(level->views));
        report.set("routes", names_of(level->routes));
        report.set("content_hash", hash_text(level->content_hash));
        return {};
    }

private:
    std::string path_;
};

}  // namespace

std::unique_ptr<Subcommand> make_check_command() {
    return std::make_unique<CheckCommand>();
}

}  // namespace tidefold
