#include "tidefold/rules/loading/level_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tidefold/core/files.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/loading/directions.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;

constexpr int level_version = 1;
constexpr std::size_t most_materials = 256;
constexpr std::size_t most_files = 256;

class SourceReader {
public:
    SourceReader(const fs::path& content, Level& level) : content_(content), level_(level) {
        // Recipes keep a span of the table, so it must never move.
        source_.materials.reserve(most_materials);
    }

    Result<LevelSource> read(const fs::path& path) {
        source_.file = path.string();
        read_file_with(content_ / "materials.toml", [this](Fields& fields) { read_materials(fields); });
        own_materials_.clear();
        read_file_with(path, [&](Fields& fields) {
            read_heading(fields);
            read_body(fields, path.parent_path());
        });
        // Reading a prefab may add to the list.
        for (std::size_t index = 0; index < wanted_.size() && !error_; ++index) read_prefab_file(wanted_[index]);
        if (error_) return fail(*error_);
        level_.content_hash = hasher_.finish();
        return std::move(source_);
    }

private:
    struct Wanted {
        std::string name;
        Error place;
    };

    void read_file_with(const fs::path& path, const Fields::Describe& describe) {
        if (error_) return;
        files_.insert(canonical_path(path));
        const Result<> result = read_toml_file(path, [&](Fields& fields) {
            fields.version(level_version);
            describe(fields);
            hasher_.add(fields.digest());
        });
        if (!result && !error_) error_ = result.error();
    }

    void read_heading(Fields& fields) {
        fields.text("title", level_.title, "What the player is told that the place is called.");
        read_look(fields, "deep_look", level_.deep_look);
        read_look(fields, "flat_look", level_.flat_look);
        level_.comes_back_with.describe(fields, "comes_back_with",
                                        "The abilities of a second visit, to prove it with.");
        fields.number("bounce", level_.dressing->bounce, {0, 16},
                      "How much bounce light lamps and emissive surfaces give.");
        float height_m = 0;
        fields.number("kill_height", height_m, coordinate_range, "Falling below this kills.");
        if (fields.given("kill_height")) source_.kill_height_m = height_m;
    }

    void read_look(Fields& fields, Fields::Text key, std::string& name) const {
        fields.text(key, name, "The name of a file in content/looks.");
        const std::vector<std::string> known = toml_names_in(content_ / "looks");
        if (!fields.given(key) || std::ranges::binary_search(known, name)) return;
        fields.reject(key, unknown_name("look", name, known));
    }

    void read_body(Fields& fields, const fs::path& folder) {
        read_materials(fields);
        fields.group("wind", [this](Fields& inner) { level_.dressing->wind.describe(inner); }, "How the wind blows.");
        read_includes(fields, folder);
        fields.list("prefab", [&](Fields& inner) { read_prefab(inner, folder); }, "Named groups of things.");
        read_things(fields, folder, source_.things);
        fields.list(
            "wire", [this](Fields& inner) { source_.wires.push_back(read_wire(inner)); }, "What sets off what.");
        const auto view = [this](Fields& inner) {
            claim(inner, "view", level_.views.emplace_back(read_view(inner)).name);
        };
        fields.list("view", view, "Cameras to judge the level by.");
        const auto route = [this](Fields& inner) {
            claim(inner, "route", source_.routes.emplace_back(read_route(inner)).route.name);
        };
        fields.list("route", route, "Ways through the level, for bots.");
        const auto section = [this](Fields& inner) {
            claim(inner, "section", source_.sections.emplace_back(read_section(inner)).section.name);
        };
        fields.list("section", section, "The stretches that it is proved in, in the order of play.");
    }

    void claim(Fields& fields, const std::string& what, const std::string& name) {
        if (names_.emplace(what, name).second) return;
        fields.reject("name", fmt::format("there is already a {} called {}; rename one", what, in_quotes(name)));
    }

    void read_materials(Fields& fields) {
        const auto read_one = [this](Fields& inner) {
            Material material;
            material.describe(inner);
            std::vector<Material>& table = source_.materials;
            const auto earlier = std::ranges::find(table, material.name, &Material::name);
            if (!own_materials_.insert(material.name).second) {
                inner.reject("name", in_quotes(material.name) + " is described twice; rename or remove one");
            } else if (earlier != table.end()) {
                *earlier = material;
            } else if (table.size() == most_materials) {
                inner.reject("name", fmt::format("a level has at most {} materials; share some", most_materials));
            } else {
                table.push_back(material);
            }
        };
        fields.list("material", read_one, "Materials; one with the name of a shared one replaces it.");
    }

    void read_includes(Fields& fields, const fs::path& folder) {
        std::vector<std::string> names;
        fields.texts("include", names, "Files that hold more of the level, from this file's folder.");
        for (const std::string& name : names) {
            const fs::path path = (folder / name).lexically_normal();
            if (std::error_code cause; !fs::is_regular_file(path, cause)) {
                return fields.reject("include", fmt::format("there is no file {}; check the path, which starts from "
                                                            "this file's folder",
                                                            in_quotes(name)));
            }
            if (files_.contains(canonical_path(path))) {
                return fields.reject("include", in_quotes(name) + " is already part of the level; include it once");
            }
            if (files_.size() > most_files) {
                return fields.reject("include", fmt::format("a level has at most {} files; join some", most_files));
            }
            read_file_with(path, [&](Fields& inner) { read_body(inner, path.parent_path()); });
        }
    }

    void read_things(Fields& fields, const fs::path& folder, std::vector<Thing>& things) {
        const auto read_one = [&](Fields& inner) {
            const Thing& thing = things.emplace_back(read_thing(inner, source_.materials, folder));
            if (const auto* prefab = std::get_if<content::Prefab>(&thing.content)) {
                wanted_.push_back({prefab->name, inner.place_of("name")});
            }
        };
        fields.list("thing", read_one, "What stands in the level.");
    }

    void read_prefab(Fields& fields, const fs::path& folder) {
        std::string name;
        read_required(fields, "name", name, "What things call it.");
        claim(fields, "prefab", name);
        read_things(fields, folder, source_.prefabs[name]);
    }

    void read_prefab_file(Wanted wanted) {
        if (source_.prefabs.contains(wanted.name)) return;
        const fs::path folder = content_ / "prefabs";
        std::vector<std::string> known = toml_names_in(folder);
        if (!std::ranges::binary_search(known, wanted.name)) {
            for (const auto& [name, things] : source_.prefabs) known.push_back(name);
            const std::set<std::string> once_each(known.begin(), known.end());
            wanted.place.message = unknown_name("prefab", wanted.name, once_each);
            error_ = wanted.place;
            return;
        }
        read_file_with(folder / (wanted.name + ".toml"),
                       [&](Fields& fields) { read_things(fields, folder, source_.prefabs[wanted.name]); });
    }

    const fs::path& content_;
    Level& level_;
    LevelSource source_;
    Hasher hasher_;
    std::set<fs::path> files_;
    std::set<std::string> own_materials_;
    std::set<std::pair<std::string, std::string>> names_;
    std::vector<Wanted> wanted_;
    std::optional<Error> error_;
};

}  // namespace

Result<LevelSource> read_level_source(const fs::path& path, const fs::path& content, Level& level) {
    return SourceReader(content, level).read(path);
}

}  // namespace tidefold
