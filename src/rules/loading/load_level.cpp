#include <fmt/core.h>

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/rules/loading/defaults.hpp"
#include "tidefold/rules/loading/directions.hpp"
#include "tidefold/rules/loading/model_library.hpp"
#include "tidefold/rules/loading/muster.hpp"
#include "tidefold/rules/loading/settle.hpp"

namespace tidefold {
namespace {

namespace fs = std::filesystem;

constexpr float smallest_level_m = 8;
constexpr float fall_m = 12;  // from the lowest solid down to the kill height, where a level gives none

void build_collision(Level& level) {
    level.fixed_meshes.clear();
    level.fixed = {{&level.fixed_meshes.emplace_back(collision_of(level.model))}};
}

/// Generators and imported files can change while a level's text does not, so what is collided with counts too.
std::uint64_t hash_of_collision(const Level& level) {
    Hasher hasher;
    for (const auto* meshes : {&level.fixed_meshes, &level.solid_shapes}) {
        for (const CollisionMesh& mesh : *meshes) {
            for (const Face& face : mesh.faces()) hasher.add(face.corners[0], face.corners[1], face.corners[2]);
        }
    }
    return hasher.finish();
}

Result<> place_standings(const Assembly& assembly, const std::string& file, Level& level) {
    bool has_spawn = false;
    for (const Assembly::Standing& standing : assembly.standings) {
        const Result<Spawn> spawn = settle(level, standing.spawn, level.tuning.mover, "the Ferrier", standing.place);
        if (!spawn) return fail(spawn.error());
        has_spawn = has_spawn || standing.checkpoint < 0;
        (standing.checkpoint < 0 ? level.spawn : level.actors[standing.checkpoint].returns_to) = *spawn;
    }
    if (has_spawn) return {};
    const std::optional<Spawn> found = find_spawn(at_rest(level), level.tuning.mover);
    if (!found)
        return fail(file, 1, "the level has nowhere to stand; add a floor, and a thing of kind \"spawn\" on it");
    level.spawn = *found;
    return {};
}

Result<> settle_sections(Level& level) {
    Vec3 reached = level.spawn.feet;
    for (Section& section : level.sections) {
        for (Vec3* feet : {section.aside ? &section.start : nullptr, section.end ? &*section.end : nullptr}) {
            if (feet == nullptr) continue;
            const Result<Spawn> settled = settle(level, {*feet}, level.tuning.mover, "the Ferrier", section.place);
            if (!settled) return fail(settled.error());
            if (feet->y - settled->feet.y > 1) {
                return fail_at(section.place,
                               fmt::format("its {} is {:.1f} m above the floor; put it on the floor",
                                           feet == &section.start ? "start" : "end", feet->y - settled->feet.y));
            }
            *feet = settled->feet;
        }
        if (!section.aside) section.start = std::exchange(reached, section.end.value_or(reached));
    }
    return {};
}

/// A zone may hang over a gap, to be jumped through, so only one that is clear of the whole level is refused.
Result<> check_zones(const Assembly& assembly, const Level& level, const Bounds& at_home) {
    constexpr Vec3 leap_m{20, 4, 20};
    Bounds played = at_home;
    for (const Actor& actor : level.actors) {
        for (const Vec3& stop : actor.travel.stops) {
            played.include(actor.reach.transformed(make_transform(stop)));
        }
    }
    played = {played.min - leap_m, played.max + leap_m};
    played.min.y = level.kill_height_m;
    for (const Assembly::ZoneBox& zone : assembly.zones) {
        if (zone.bounds.overlaps(played)) continue;
        return fail_at(zone.place, "no jump from any ground reaches this box; move it so that it stands on a floor");
    }
    return {};
}

Result<> load_text_level(const fs::path& path, const fs::path& content, Level& level) {
    const Result<LevelSource> source = read_level_source(path, content, level);
    if (!source) return fail(source.error());
    const Result<Assembly> assembly = assemble(*source, level);
    if (!assembly) return fail(assembly.error());
    if (Result<> connected = connect(*source, *assembly, level); !connected) return connected;

    build_collision(level);
    Bounds bounds = level.fixed_meshes.front().bounds();
    for (const MovingSolid& solid : level.solids) {
        bounds.include(level.solid_shapes[solid.shape].bounds().transformed(make_transform(solid.pose.position)));
    }
    level.kill_height_m = source->kill_height_m.value_or(bounds.empty() ? -fall_m : bounds.min.y - fall_m);
    if (Result<> placed = place_standings(*assembly, source->file, level); !placed) return placed;
    if (Result<> settled = settle_sections(level); !settled) return settled;
    if (Result<> reached = check_zones(*assembly, level, bounds); !reached) return reached;
    if (Result<> posted = post_enemies(*assembly, content, level); !posted) return posted;
    if (Result<> checked = check_phases(level); !checked) return checked;
    if (level.views.empty()) level.views = default_views(level, bounds, true);
    return {};
}

Result<> load_bare_model(const fs::path& path, Level& level) {
    Result<Model> model = load_gltf(path);
    if (!model) return fail(model.error());
    level.model = std::move(*model);
    Bounds bounds = measure_model(level.model).bounds;
    if (bounds.empty()) bounds = {Vec3(-1, 0, -1), Vec3(1, 2, 1)};
    level.kill_height_m = bounds.min.y - fall_m;

    // A prop may have room to stand on it, but none to play in.
    std::optional<Spawn> found;
    if (glm::max(bounds.size().x, bounds.size().z) >= smallest_level_m) {
        build_collision(level);
        found = find_spawn(at_rest(level), level.tuning.mover);
    }
    level.spawn = found ? *found : add_floor(level.model, bounds);
    if (!found) build_collision(level);
    level.views = default_views(level, bounds, found.has_value());
    return {};
}

/// A level with no fight in it reads nothing, so its hash does not depend on the file, nor on there being one.
Result<> load_progress_tuning(const fs::path& content, Level& level) {
    const bool needed = !level.enemies.empty() || !level.actors_of(ActorKind::mooring).empty();
    if (!needed || !std::ranges::binary_search(toml_names_in(content), "progress")) return {};
    return read_toml_file(content / "progress.toml", [&level](Fields& fields) {
        fields.version(1);
        level.progress.describe(fields);
        level.content_hash = hash_of(level.content_hash, fields.digest());
    });
}

}  // namespace

std::vector<std::string> level_names(const fs::path& content) {
    return toml_names_in(content / "levels");
}

Result<Level> load_level(const std::string& name, const fs::path& content) {
    const std::vector<std::string> known = level_names(content);
    const bool named = std::ranges::binary_search(known, name);
    const fs::path path = named ? content / "levels" / (name + ".toml") : fs::path(name);
    if (std::error_code cause; !path.has_extension() && !path.has_parent_path() && !fs::is_regular_file(path, cause)) {
        return fail("", 0, unknown_name("level", name, known) + "; or give the path of a level or a glTF model");
    }

    Level level;
    level.name = named ? name : canonical_path(path).string();
    level.title = path.stem().string();
    std::uint64_t tuning_hash = 0;
    const auto read_tuning = [&](Fields& fields) {
        level.tuning.describe(fields);
        tuning_hash = fields.digest();
    };
    const Result<> loaded =
        read_toml_file(content / "tuning.toml", read_tuning)
            .and_then([&] { return arm_ferrier(content, level); })
            .and_then([&] {
                return is_gltf_path(path) ? load_bare_model(path, level) : load_text_level(path, content, level);
            })
            .and_then([&] { return load_progress_tuning(content, level); });
    if (!loaded) return fail(loaded.error());
    if (level.routes.empty()) level.routes.push_back(default_route(level));
    if (level.sections.empty())
        level.sections.push_back({.name = "whole", .start = level.spawn.feet, .place = {path.string(), 0, {}}});
    level.content_hash = hash_of(level.content_hash, tuning_hash, hash_of_collision(level));
    return level;
}

}  // namespace tidefold
