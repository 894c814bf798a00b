#include "tidefold/view/light/lighting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/exponential.hpp>
#include <map>
#include <tuple>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/view/air/lamp_life.hpp"
#include "tidefold/view/flat_layers.hpp"
#include "tidefold/view/light/light_volume.hpp"

namespace tidefold {
namespace {

constexpr int sheet_width = 2048;
constexpr float glow_switching_s = 0.08f;
constexpr float caustic_switching_s = 0.6f;
/// Less light than this cannot be seen, so a field is cut down to where it has more.
constexpr float dimmest = 0.004f;
/// What a lamp's light becomes, over a square metre, once the room has given it back.
constexpr float lamp_gain = 9;
/// Makes up for a surface's being thin, where a glow fills a cubic metre.
constexpr float surface_gain = 6;

/// Glows that are switched together.
struct Circuit {
    Showing showing;
    float flicker = 0;
    std::vector<LightSource> sources;
    Error place;
};

void add_emissive_surfaces(const Model& model, const Part& part, float share, std::vector<LightSource>& sources) {
    const Mesh& mesh = model.shapes[part.shape].body;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const Vertex& vertex = mesh.vertices[mesh.indices[first]];
        const Material& material = model.materials[vertex.material];
        // The guiding yellow glows only so that it can be found in the dark.
        if (material.emission == 0 || (material.reserved && material.emission < 1)) continue;
        std::array<Vec3, 3> corners{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners[corner] = transform_point(part.transform, mesh.vertices[mesh.indices[first + corner]].position);
        }
        const Vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0f;
        const Vec3 out = normalize_or(Mat3(part.transform) * vertex.normal, world_up) * 0.3f;
        Bounds box;
        for (const Vec3& corner : corners) box.include(corner + out);
        box = box.padded(0.05f);
        const Vec3 colour = material.colour * Vec3(vertex.colour) * (material.emission * share * surface_gain);
        sources.push_back({box, colour * (glm::length(area) / (box.size().x * box.size().z))});
    }
}

/// What glows by itself and always: lamps, and emissive surfaces that are no actor's and that are among what is played.
std::vector<LightSource> own_sources(const Level& level) {
    const float share = level.dressing->bounce;
    std::vector<LightSource> sources;
    if (share == 0) return sources;
    const Model& model = level.model;
    std::vector<bool> changes(model.parts.size());
    for (const Actor& actor : level.actors) {
        const bool stays =
            actor.kind == ActorKind::mooring || actor.kind == ActorKind::checkpoint || actor.kind == ActorKind::goal;
        std::fill_n(changes.begin() + actor.first_part, actor.part_count, !stays);
    }
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        const Part& part = model.parts[index];
        if (part.shape < 0 || changes[index] || part.presence == Presence::flat_only || part.role == Role::section)
            continue;
        add_emissive_surfaces(model, part, share, sources);
    }
    for (const Lamp& lamp : model.lamps) {
        sources.push_back({centred_box(lamp.position, Vec3(1)), lamp.colour * (share * lamp_gain)});
    }
    const Bounds played = level.fixed_meshes.front().bounds();
    std::erase_if(sources, [&played](const LightSource& source) { return !played.padded(4).overlaps(source.box); });
    return sources;
}

std::vector<Circuit> circuits_of(const Level& level) {
    std::map<std::tuple<int, int, Presence, float>, Circuit> circuits;
    if (std::vector<LightSource> own = own_sources(level); !own.empty()) {
        circuits[{-1, -1, Presence::both, 0.0f}] = {.sources = std::move(own), .place = {level.name, 0, {}}};
    }
    for (const Placed<Glow>& glow : level.dressing->all<Glow>()) {
        const Showing& showing = glow.showing;
        Circuit& circuit = circuits[{showing.when, showing.until, showing.presence, glow.what.flicker}];
        circuit.showing = showing;
        circuit.flicker = glow.what.flicker;
        circuit.place = glow.place;
        circuit.sources.push_back({standing_box(glow.what.size).transformed(glow.transform), glow.what.colour});
    }
    std::vector<Circuit> all;
    all.reserve(circuits.size());
    for (auto& [key, circuit] : circuits) all.push_back(std::move(circuit));
    return all;
}

float brightest_of(const Vec4& cell) {
    return std::max({cell.r, cell.g, cell.b});
}

/// Adds the lit part of a volume to the foot of the sheet, in a dark border. Nothing if it is all dark.
std::optional<LightField> lay_out(const LightVolume& volume, Image& sheet) {
    Bounds lit;
    float brightest = 0;
    for (glm::ivec3 cell(0); cell.y < volume.size.y; ++cell.y) {
        for (cell.z = 0; cell.z < volume.size.z; ++cell.z) {
            for (cell.x = 0; cell.x < volume.size.x; ++cell.x) {
                const float light = brightest_of(volume.at(cell));
                if (light > dimmest) lit.include(Vec3(cell));
                brightest = std::max(brightest, light);
            }
        }
    }
    if (lit.empty()) return std::nullopt;
    const glm::ivec3 first = glm::ivec3(lit.min) - 1;
    const glm::ivec3 size = glm::ivec3(lit.size()) + 3;
    // More than the lamps' target can hold is no use, and would cost the dim light its steps.
    brightest = std::min(brightest, 4.0f);
    const LightField field{volume.corner + first, size, {0, sheet.size.y}, sheet_width / size.x, Vec3(brightest)};
    sheet.size.y += size.z * ((size.y + field.columns - 1) / field.columns);
    sheet.texels.resize(static_cast<std::size_t>(sheet.size.x) * sheet.size.y, {0, 0, 0, 255});
    for (glm::ivec3 cell(1); cell.y + 1 < size.y; ++cell.y) {
        const Int2 corner =
            field.sheet_position + Int2(cell.y % field.columns * size.x, cell.y / field.columns * size.z);
        for (cell.z = 1; cell.z + 1 < size.z; ++cell.z) {
            for (cell.x = 1; cell.x + 1 < size.x; ++cell.x) {
                const Vec4& probe = volume.at(first + cell);
                // Taking off what is too dim to keep lets the light meet the border with no step.
                const Vec3 share = glm::clamp((Vec3(probe) - dimmest) / brightest, 0.0f, 1.0f);
                sheet.at(corner.x + cell.x, corner.y + cell.z) = Rgba(Vec4(glm::sqrt(share), probe.w) * 255.0f + 0.5f);
            }
        }
    }
    return field;
}

}  // namespace

Result<Lighting> Lighting::create(const Level& level) {
    Lighting lighting(level);
    lighting.sheet_ = Image({sheet_width, 0});
    std::size_t cells = 0;
    for (const Circuit& circuit : circuits_of(level)) {
        LightVolume volume = LightVolume::round(circuit.sources);
        cells += volume.cells();
        if (cells > most_cubic_metres || std::max(volume.size.x, volume.size.z) > sheet_width / 2) {
            return fail(circuit.place.file, circuit.place.line,
                        fmt::format("with this, bounce light would fill over {} cubic metres, or stretch over {} m; "
                                    "keep what glows closer together, or switch more of it by the same thing",
                                    most_cubic_metres, sheet_width / 2));
        }
        volume.light(circuit.sources, level);
        const std::optional<LightField> field = lay_out(volume, lighting.sheet_);
        if (field) lighting.fields_.push_back({*field, circuit.showing, circuit.flicker});
    }
    lighting.frame_.sheet_digest = hash_of(level.content_hash);
    for (Placed<Caustic>& placed : level.dressing->all<Caustic>()) lighting.projectors_.push_back({std::move(placed)});
    return lighting;
}

void Lighting::advance(const Snapshot& shown, const World& current, float elapsed_s) {
    for (Switched& one : fields_) {
        one.on = move_towards(one.on, one.showing.is_switched_on(current.actors) ? 1 : 0, elapsed_s / glow_switching_s);
    }
    for (Projector& one : projectors_) {
        const Showing& showing = one.placed.showing;
        one.on = move_towards(one.on, showing.is_switched_on(current.actors) ? 1 : 0, elapsed_s / caustic_switching_s);
        if (showing.rides < 0) continue;
        one.motion = moved_about(level_->actors[showing.rides].home, shown.poses[showing.rides]);
    }
}

const LightFrame& Lighting::frame(float time_s, float fold_amount) {
    frame_.sheet = fields_.empty() ? nullptr : &sheet_;
    frame_.fields.clear();
    frame_.beams.clear();
    for (const auto& [field, showing, flicker, on] : fields_) {
        const float share = on * presence_share(showing.presence, fold_amount);
        if (share == 0) continue;
        frame_.fields.emplace_back(field).colour *=
            share * lamp_strength({.position = Vec3(field.corner), .flicker = flicker}, time_s);
    }
    for (const auto& [placed, motion, on] : projectors_) {
        const float share = on * presence_share(placed.showing.presence, fold_amount);
        const Vec3 half = placed.what.size / 2.0f;
        if (share == 0) continue;
        frame_.beams.push_back(
            {&placed.what, motion * placed.transform * make_transform({0, half.y, 0}, Mat3(1), half), share});
    }
    return frame_;
}

}  // namespace tidefold
