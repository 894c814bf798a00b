#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/loading/level_source.hpp"
#include "tidefold/rules/loading/model_library.hpp"

namespace tidefold {
namespace {

constexpr int most_depth = 16;
constexpr float furthest_m = 2e4f;  // beyond this, a float no longer holds a position to 2 mm

/// Something that a level may hold only so much of.
struct Budget {
    std::string what;
    std::size_t most;
    std::size_t used = 0;

    Result<> spend(std::size_t amount, const Error& place) {
        used += amount;
        if (used <= most) return {};
        return fail_at(place, fmt::format("with this the level has over {} {}; place fewer", most, what));
    }
};

/// What a prefab hands down to its things.
struct Placing {
    Mat4 transform{1};
    std::optional<std::uint64_t> seed;
    std::string id;  // of the nearest thing, from here outwards, that has one
    Overrides overrides;
    bool in_actor = false;
    int depth = 0;
};

Bounds box_on(const Vec3& size, const Mat4& transform) {
    return standing_box(size).transformed(transform);
}

float yaw_in(const Mat4& transform) {
    return yaw_of(-Vec3(transform[2]));
}

bool collides(const Part& part) {
    return part.collider >= 0 && (part.role == Role::solid || part.role == Role::backdrop);
}

/// Making a thing solid or backdrop leaves its leaves and pipes as they are, unless it has nothing else.
Part overridden(Part part, const Overrides& overrides, bool model_collides) {
    const bool collision_role = overrides.role == Role::solid || overrides.role == Role::backdrop;
    const bool spared = part.role == Role::section || (collision_role && model_collides && part.collider < 0);
    if (overrides.role && !spared) part.role = *overrides.role;
    part.presence = overrides.presence.value_or(part.presence);
    part.snaps = overrides.snaps.value_or(part.snaps);
    return part;
}

/// A part's own current turns with it, and keeps its speed.
Sway placed_sway(const Sway& own, const Sway& imposed, const Mat4& transform) {
    const Vec3 along = normalize_or(horizontal(Mat3(transform) * Vec3(own.current.x, 0, own.current.y)), Vec3(0));
    return {own.horizontal * imposed.horizontal, own.vertical * imposed.vertical,
            imposed.current != Vec2(0) ? imposed.current : Vec2(along.x, along.z) * glm::length(own.current)};
}

class Assembler {
public:
    Assembler(const LevelSource& source, Level& level) : source_(source), level_(level), library_(level.model) {
        level.model.materials = source.materials;
    }

    Result<Assembly> run() {
        return place_all(source_.things, {}).transform([this](const Bounds&) { return std::move(assembly_); });
    }

private:
    /// These give the bounds of what they placed.
    Result<Bounds> place_all(const std::vector<Thing>& things, const Placing& parent) {
        Bounds bounds;
        for (const Thing& thing : things) {
            const std::uint64_t seed = parent.seed ? hash_of(*parent.seed, thing.seed) : thing.seed;
            Random random(seed);
            for (int copy = 0; copy < (thing.copies ? thing.copies->count : 1); ++copy) {
                if (const Result<> room = placements_.spend(1, thing.place); !room) return fail(room.error());
                const Result<Bounds> placed = place(thing, parent, placing_of(thing, parent, seed, copy, random));
                if (!placed) return placed;
                bounds.include(*placed);
            }
        }
        return bounds;
    }

    static Placing placing_of(const Thing& thing, const Placing& parent, std::uint64_t seed, int copy, Random& random) {
        Placing placing{.seed = seed, .id = parent.id, .overrides = parent.overrides};
        placing.in_actor = parent.in_actor || thing.behaviour;
        placing.depth = parent.depth + 1;
        if (!placing.overrides.role) placing.overrides.role = thing.overrides.role;
        if (!placing.overrides.presence) placing.overrides.presence = thing.overrides.presence;
        if (!placing.overrides.snaps) placing.overrides.snaps = thing.overrides.snaps;
        if (!placing.overrides.sway) placing.overrides.sway = thing.overrides.sway;
        if (!thing.id.empty()) {
            placing.id +=
                (placing.id.empty() ? "" : "/") + thing.id + (thing.copies ? fmt::format("/{}", copy + 1) : "");
        }

        Vec3 position = thing.at;
        Vec3 turn{thing.yaw, thing.pitch, thing.roll};
        Vec3 scale = thing.scale;
        if (const auto& copies = thing.copies) {
            position += copies->step * static_cast<float>(copy) + random.in_box(copies->jitter);
            turn += random.in_box({copies->turn, copies->lean, copies->lean});
            scale *= random.between(copies->grow.x, copies->grow.y);
            placing.seed = seed + static_cast<std::uint64_t>(copy % copies->variants);
        }
        placing.transform = parent.transform * make_transform(position, rotation(turn.x, turn.y, turn.z), scale);
        return placing;
    }

    Result<Bounds> place(const Thing& thing, const Placing& parent, const Placing& placing) {
        if (placing.id.size() > 200) return fail_at(thing.place, "its id is over 200 bytes long; shorten it");
        const std::size_t first_part = level_.model.parts.size();
        Result<Bounds> bounds =
            std::visit([&](const auto& content) { return add(content, thing, placing); }, thing.content);
        if (!bounds) return bounds;

        Bounds extent = *bounds;
        extent.include(Vec3(placing.transform[3]));
        const Bounds allowed{Vec3(-furthest_m), Vec3(furthest_m)};
        if (!allowed.contains(extent.min) || !allowed.contains(extent.max)) {
            return fail_at(thing.place, "it reaches over 20 km from the origin; move it nearer or scale it down");
        }
        if (!thing.behaviour) return bounds;
        return add_actor(thing, parent, placing, *bounds, first_part).transform([&] { return *bounds; });
    }

    Result<Bounds> add(const content::Generated& content, const Thing& thing, const Placing& placing) {
        return add_model(library_.generated(content, *placing.seed, thing.place), thing, placing);
    }

    Result<Bounds> add(const content::Imported& content, const Thing& thing, const Placing& placing) {
        return add_model(library_.imported(content, thing.place), thing, placing);
    }

    Result<Bounds> add(const content::Prefab& content, const Thing& thing, const Placing& placing) {
        if (placing.depth > most_depth) {
            return fail_at(thing.place,
                           fmt::format("prefabs nest over {} deep here; see that {} does not contain itself",
                                       most_depth, in_quotes(content.name)));
        }
        Result<Bounds> placed = place_all(source_.prefabs.at(content.name), placing);
        if (!placed && placing.depth == 1 && placed.error().file != thing.place.file)
            placed.error().message +=
                fmt::format(" (its prefab is placed at {}:{})", thing.place.file, thing.place.line);
        return placed;
    }

    Result<Bounds> add(const Lamp& lamp, const Thing& thing, const Placing& placing) {
        if (const Result<> room = lamps_.spend(1, thing.place); !room) return fail(room.error());
        add_lamp(lamp, placing.transform);
        return Bounds{};
    }

    Result<Bounds> add(const content::Spawn& /*content*/, const Thing& thing, const Placing& placing) {
        if (std::exchange(has_spawn_, true)) return fail_at(thing.place, "this is a second spawn; keep only one");
        assembly_.standings.push_back({{Vec3(placing.transform[3]), yaw_in(placing.transform)}, thing.place});
        return Bounds{};
    }

    Result<Bounds> add(const content::Zone& content, const Thing& thing, const Placing& placing) {
        if (const Result<> room = zones_.spend(1, thing.place); !room) return fail(room.error());
        const Mat3 axes(placing.transform);
        if (glm::normalize(axes[1]).y < 0.9999f)
            return fail_at(thing.place, "a zone must be upright; turn it by yaw only");
        const Vec3 stretch{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
        level_.zones.push_back({.centre = transform_point(placing.transform, {0, content.size.y / 2, 0}),
                                .half_size = content.size * stretch / 2.0f,
                                .depth_axis = glm::normalize(horizontal(-axes[2])),
                                .foldable = content.foldable});
        assembly_.zones.push_back({box_on(content.size, placing.transform), thing.place});
        return assembly_.zones.back().bounds;
    }

    Result<Bounds> add(const content::Hint& content, const Thing& thing, const Placing& placing) {
        if (const Result<> room = hints_.spend(1, thing.place); !room) return fail(room.error());
        const Bounds area = box_on(content.size, placing.transform);
        if (!content.until.empty()) assembly_.hint_ends.push_back({level_.hints.size(), content.until, thing.place});
        level_.hints.push_back({content.text, area, placing.overrides.presence.value_or(Presence::both)});
        return area;
    }

    Result<Bounds> add(const content::Enemy& content, const Thing& thing, const Placing& /*placing*/) {
        if (const Result<> room = enemies_.spend(1, thing.place); !room) return fail(room.error());
        assembly_.postings.push_back({static_cast<int>(level_.actors.size()), content.creature, thing.place});
        return Bounds{};
    }

    Result<Bounds> add(const content::Dressed& content, const Thing& thing, const Placing& placing) {
        const auto budget_of = [](const auto& what) {
            return Budget{fmt::format("of the kind {}", in_quotes(what.kind)), what.most};
        };
        Budget& budget = dressing_.try_emplace(content.what.index(), std::visit(budget_of, content.what)).first->second;
        if (const Result<> room = budget.spend(1, thing.place); !room) return fail(room.error());
        std::vector<Placed<Adornment>>& things = level_.dressing->things;
        assembly_.switchings.push_back({things.size(), content.when, content.until, content.rides});
        things.push_back({content.what,
                          placing.transform,
                          *placing.seed,
                          {.presence = placing.overrides.presence.value_or(Presence::both)},
                          thing.place});
        return Bounds{};
    }

    static Result<Bounds> add(const content::Volume& content, const Thing& thing, const Placing& placing) {
        if (placing.in_actor) return box_on(content.size, placing.transform);
        return fail_at(thing.place, "a volume does nothing by itself; give it a behaviour, such as trigger = {}");
    }

    Result<Bounds> add_model(const Result<const ModelLibrary::Entry*>& found, const Thing& thing,
                             const Placing& placing) {
        if (!found) return fail(found.error());
        const ModelLibrary::Entry& entry = **found;
        for (const Result<>& room :
             {parts_.spend(entry.parts.size(), thing.place), vertices_.spend(entry.vertices, thing.place),
              triangles_.spend(entry.collider_triangles, thing.place), lamps_.spend(entry.lamps.size(), thing.place),
              waters_.spend(entry.pools.size() + entry.spouts.size(), thing.place)}) {
            if (!room) return fail(room.error());
        }
        add_water(entry.pools, placing.transform, level_.model.pools);
        add_water(entry.spouts, placing.transform, level_.model.spouts);
        for (const Part& part : entry.parts) {
            Part& placed =
                level_.model.parts.emplace_back(overridden(part, placing.overrides, entry.collider_triangles > 0));
            placed.transform = placing.transform * part.transform;
            placed.sway = placed_sway(part.sway, placing.overrides.sway.value_or(Sway{}), placing.transform);
        }
        for (const Lamp& lamp : entry.lamps) add_lamp(lamp, placing.transform);
        return entry.bounds.transformed(placing.transform);
    }

    /// Before the parts of the same model are added.
    template <typename Water>
    void add_water(const std::vector<Water>& waters, const Mat4& transform, std::vector<Water>& into) const {
        for (const Water& water : waters) {
            into.push_back(water);
            into.back().transform = transform * water.transform;
            if constexpr (std::is_same_v<Water, Pool>) {
                // Mirrored upside down, it fills the same box, and its top is still on top.
                if (transform[1].y < 0)
                    into.back().transform *= make_transform({0, -water.depth_m, 0}, Mat3(1), {1, -1, 1});
            }
            into.back().part += static_cast<int>(level_.model.parts.size());
        }
    }

    void add_lamp(Lamp lamp, const Mat4& transform) {
        lamp.position = transform_point(transform, lamp.position);
        lamp.direction = normalize_or(Mat3(transform) * lamp.direction, -world_up);
        level_.model.lamps.push_back(lamp);
    }

    Result<> add_actor(const Thing& thing, const Placing& parent, const Placing& placing, const Bounds& bounds,
                       std::size_t first_part) {
        if (parent.in_actor) {
            return fail_at(thing.place, "this is part of a prefab that has a behaviour of its own; place it apart");
        }
        if (!ids_.insert(placing.id).second) {
            return fail_at(thing.place, fmt::format("the id {} is taken; choose another, or give each prefab that "
                                                    "holds it an id of its own",
                                                    in_quotes(placing.id)));
        }
        if (Result<> room = actors_.spend(1, thing.place); !room) return room;

        const Behaviour& behaviour = *thing.behaviour;
        const Mat3 parent_axes(parent.transform);
        const auto index = static_cast<int>(level_.actors.size());
        Actor& actor = level_.actors.emplace_back(behaviour.actor);
        level_.actors_by_kind[static_cast<std::size_t>(actor.kind)].push_back(index);
        level_.comes_back_with.add(actor.grants);
        if (!behaviour.rides.empty()) assembly_.riders.push_back({index, behaviour.rides, thing.place});
        actor.id = placing.id;
        actor.home = placing.transform[3];
        actor.yaw = yaw_in(placing.transform);
        actor.presence = behaviour.active.value_or(placing.overrides.presence.value_or(Presence::both));
        actor.first_part = static_cast<int>(first_part);
        actor.part_count = static_cast<int>(level_.model.parts.size() - first_part);
        for (Vec3& stop : actor.travel.stops) stop = parent_axes * stop;
        if (actor.kind == ActorKind::crate) {
            actor.reach = actor.reach.transformed(make_transform(actor.home, parent_axes));
        } else {
            actor.reach = behaviour.reach ? box_on(*behaviour.reach, placing.transform) : bounds;
        }
        if (actor.reach.empty()) {
            return fail_at(thing.place, actor.moves() ? "this kind of thing cannot move; give the behaviour to a shape"
                                                      : "it has no size to be touched by; give it a reach");
        }

        if (actor.kind == ActorKind::checkpoint || actor.kind == ActorKind::mooring) {
            const Spawn spawn{actor.home + parent_axes * behaviour.stand, yaw_in(parent.transform) + behaviour.facing};
            assembly_.standings.push_back({spawn, thing.place, index});
        }
        if (actor.kind == ActorKind::breakable) {
            if (Result<> room = spend_on_shards(actor, thing.place); !room) return room;
        }
        return add_solids(actor, thing.place);
    }

    /// Every breakable is cut up before play starts.
    Result<> spend_on_shards(const Actor& actor, const Error& place) {
        constexpr std::size_t most_each = 5000;
        std::size_t triangles = 0;
        for (const Part& part : std::span(level_.model.parts).subspan(actor.first_part, actor.part_count)) {
            if (part.shape < 0) continue;
            const Shape& shape = level_.model.shapes[part.shape];
            triangles += (shape.body.indices.size() + shape.trim.indices.size()) / 3;
        }
        if (triangles <= most_each) return breakable_triangles_.spend(triangles, place);
        return fail_at(place, fmt::format("a breakable may have {} triangles, and this has {}; give it a simpler look",
                                          most_each, triangles));
    }

    /// Takes the colliders of what moves or vanishes out of the fixed world.
    Result<> add_solids(Actor& actor, const Error& place) {
        const bool moves = actor.moves() || actor.kind == ActorKind::breakable;
        if (!moves && actor.kind != ActorKind::pickup) return {};
        actor.first_solid = static_cast<int>(level_.solids.size());
        std::vector<PlacedCollider> colliders;
        for (int index = actor.first_part; index < actor.first_part + actor.part_count; ++index) {
            Part& part = level_.model.parts[index];
            if (actor.kind == ActorKind::gate && part.presence != Presence::both) {
                return fail_at(place, "a gate exists in both states; remove its presence");
            }
            if (moves && collides(part)) {
                colliders.push_back({&level_.model.colliders[part.collider],
                                     make_transform(-actor.home) * part.transform,
                                     {index, part.role == Role::backdrop, part.presence}});
            }
            part.collider = -1;
        }
        if (actor.kind == ActorKind::crate && colliders.empty()) {
            return fail_at(place, "a crate needs something to push against; give it a look that collides");
        }
        // A crate or a breakable is one rigid lump, whatever it is drawn with.
        const bool lump = actor.kind == ActorKind::crate || actor.kind == ActorKind::breakable;
        const std::size_t each = lump ? colliders.size() : 1;
        for (std::size_t first = 0; first < colliders.size(); first += each) {
            if (Result<> room = solids_.spend(1, place); !room) return room;
            const SolidPose pose{actor.home};
            level_.solids.push_back(
                {static_cast<int>(level_.solid_shapes.size()), colliders[first].traits, pose, pose});
            level_.solid_shapes.emplace_back(std::span<const PlacedCollider>(colliders).subspan(first, each));
            ++actor.solid_count;
        }
        return {};
    }

    const LevelSource& source_;
    Level& level_;
    ModelLibrary library_;
    Assembly assembly_;
    std::set<std::string> ids_;
    bool has_spawn_ = false;

    Budget placements_{"things", 100'000};
    Budget parts_{"parts", 100'000};
    Budget vertices_{"vertices, counting every copy", 30'000'000};
    Budget triangles_{"colliding triangles", 3'000'000};
    Budget breakable_triangles_{"triangles in breakables", 200'000};
    Budget lamps_{"lamps", 4096};
    Budget waters_{"pools and falls of water", 1024};
    Budget actors_{"things with a behaviour", 4096};
    Budget solids_{"moving solids", 512};
    Budget enemies_{"enemies", 1024};
    Budget zones_{"zones", 1024};
    Budget hints_{"hints", 1024};
    std::map<std::size_t, Budget> dressing_;  // for each kind
};

}  // namespace

Result<Assembly> assemble(const LevelSource& source, Level& level) {
    return Assembler(source, level).run();
}

}  // namespace tidefold
