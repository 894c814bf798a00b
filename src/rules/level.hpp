#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/result.hpp"
#include "tidefold/rules/actor.hpp"
#include "tidefold/rules/combat/creature.hpp"
#include "tidefold/rules/enemies/enemy.hpp"
#include "tidefold/rules/progress/progress.hpp"
#include "tidefold/rules/route.hpp"
#include "tidefold/rules/section.hpp"
#include "tidefold/rules/tuning.hpp"
#include "tidefold/simulation/mover/spawn.hpp"
#include "tidefold/simulation/paths/navigation_mesh.hpp"

namespace tidefold {

struct Dressing;

/// A camera chosen by the level's author.
struct NamedView {
    std::string name;
    Vec3 eye{0};
    Vec3 target{0};
    float field_of_view = radians(56);  // top to bottom
    Spawn hero;                         // where the Ferrier stands, and the way that they face
};

struct Hint {
    std::string text;  // an action's name in braces, such as {fold}, stands for its key
    Bounds area;
    Presence presence = Presence::both;
    int until = -1;  // an actor that hides it while on
};

/// All that never changes while a level is played. It can be moved but not copied; worlds refer to it by index.
struct Level {
    std::string name;  // as `load_level` would find it again: a name, or an absolute path
    std::string title;
    std::string deep_look = "afternoon";  // content/looks/NAME.toml
    std::string flat_look = "folded";
    Tuning tuning;
    ProgressTuning progress;
    CombatTuning combat;
    std::uint64_t content_hash = 0;

    Model model;  // every part at rest; a part's index is its `SolidId`
    std::vector<Actor> actors;
    std::array<std::vector<int>, actor_kind_count> actors_by_kind;
    std::vector<Wire> wires;
    std::vector<Hint> hints;
    std::unique_ptr<Dressing> dressing;  // never null
    std::vector<NamedView> views;        // never empty; the first is the default
    std::vector<Route> routes;           // never empty; the first is the level's own
    std::vector<Section> sections;       // never empty
    Abilities comes_back_with;           // what may be held on a second visit
    std::vector<Creature> creatures;     // never empty; the first is the Ferrier
    std::vector<EnemyPost> enemies;
    Spawn spawn;
    float kill_height_m = -50;

    std::vector<CollisionMesh> fixed_meshes;
    std::vector<FixedMesh> fixed;  // points into `fixed_meshes`
    std::vector<CollisionMesh> solid_shapes;
    std::vector<MovingSolid> solids;  // at rest
    std::vector<FoldZone> zones;
    std::vector<NavigationMesh> navigation;  // one for each width of enemy
    std::vector<int> barriers;               // the actors that those know to be in the way at times

    Level();
    ~Level();
    Level(Level&& other) noexcept;
    Level& operator=(Level&& other) noexcept;

    /// The index of the actor with this id, or -1.
    [[nodiscard]] int find_actor(std::string_view id) const;
    /// Their indices, in order.
    [[nodiscard]] std::span<const int> actors_of(ActorKind kind) const {
        return actors_by_kind[static_cast<std::size_t>(kind)];
    }
    /// The first for an empty name. An unknown name is an error that lists the known ones.
    [[nodiscard]] Result<const NamedView*> find_view(std::string_view view) const;
    [[nodiscard]] Result<const Route*> find_route(std::string_view route) const;
    [[nodiscard]] Result<const Section*> find_section(std::string_view section) const;
    [[nodiscard]] bool has_goal() const;
    /// False where a body brings its own zone, as in a bare model.
    [[nodiscard]] bool has_zones() const;
};

/// `name` is that of a level in `content`/levels, or the path of a level file or of a glTF model.
[[nodiscard]] Result<Level> load_level(const std::string& name, const std::filesystem::path& content);

/// The names of the levels in `content`, sorted.
[[nodiscard]] std::vector<std::string> level_names(const std::filesystem::path& content);

}  // namespace tidefold
