#include "tidefold/view/skin/skin.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/view/skin/skin_forms.hpp"

namespace tidefold {
namespace {

/// What hangs leans by this for each metre a second, and stirs by this even at rest.
constexpr float lean_per_speed = 0.16f;
constexpr float stir = 0.1f;
constexpr float flutter_per_s = 3.2f;
constexpr std::size_t most_conditions = 32;

/// Where the copies of a shape go.
struct Placing {
    Vec3 at{0};
    Mat3 turn{1};
    float shade = 1;
    bool mirror = false;
    int repeat = 1;
    Vec3 step{0};
    Mat3 step_turn{1};
    Vec3 scatter{0};
    float vary = 0;

    void describe(Fields& fields) {
        constexpr Range any_place{-longest_skin_m, longest_skin_m};
        fields.vector("at", at, any_place, "Moves it on its bone: [right, up, ahead].");
        turn = read_skin_turn(fields, "turn", "Turns it first: [bow, turn to the left, tilt to the left].");
        fields.number("shade", shade, {0, 10}, "Multiplies its paint's colour.");
        fields.flag("mirror", mirror, "Adds its mirror image, with left and right bones swapped.");
        fields.integer("repeat", repeat, {1, 64}, "How many of it there are.");
        fields.vector("step", step, any_place, "From each copy to the next.");
        step_turn = read_skin_turn(fields, "step_turn", "Each copy is turned this much further about its bone.");
        fields.vector("scatter", scatter, {0, longest_skin_m}, "Each copy strays up to this far from its place.");
        fields.number("vary", vary, {0, 0.9f}, "Each copy's size and shade differ by up to this share.");
    }
};

/// Reads a list of conditions, each with what it changes.
template <typename Change>
std::vector<Change> read_changes(Fields& fields, Fields::Text help, void (*describe)(Fields&, Change&)) {
    std::vector<Change> changes;
    fields.list(
        "when",
        [&](Fields& inner) {
            Change& change = changes.emplace_back();
            change.condition.describe(inner);
            describe(inner, change);
        },
        help);
    if (changes.size() <= most_conditions) return changes;
    fields.reject("when", "it has more than " + std::to_string(most_conditions) + "; list moves together");
    return {};
}

Vec3 hanging_offset(const Vec3& drop, const Vec3& anchor, const SkinCue& cue) {
    // Neighbours are out of step, and a wave runs down each.
    const float beat = cue.time_s * flutter_per_s + (anchor.x + anchor.y + anchor.z) * 9 + drop.y * 5;
    const Vec3 blown = no_longer_than(cue.drag * -lean_per_speed, 1.5f);
    const Vec3 flutter = Vec3(std::sin(beat), 0, std::cos(beat * 1.3f)) * (stir + 0.25f * glm::length(blown));
    return horizontal(drop) - normalize_or(blown + flutter - world_up, -world_up) * drop.y;
}

}  // namespace

Vec3 Skin::Colouring::during(const SkinCue& cue, const Vec3& levels) const {
    Vec3 shown = glow == 0 ? colour : glm::mix(unlit, colour, saturate(levels[glow - 1]));
    for (const Tint& tint : tints) shown = glm::mix(shown, tint.colour, tint.condition.weight(cue, levels));
    return shown;
}

void Skin::read_paint(Fields& fields) {
    // A little light of its own keeps a figure's colours when the sun is behind it.
    Material material{.emission = 0.35f, .occlusion_remap = {0.6f, 1}};
    material.describe(fields);
    Colouring colouring{std::exchange(material.colour, Vec3(1))};
    fields.integer("glow", colouring.glow, {1, 3}, "Which of a pose's three levels of glow brings it to its colour.");
    fields.colour("unlit", colouring.unlit, "Its colour when that level is 0.");
    colouring.tints = read_changes<Tint>(fields, "Other colours that it takes. Later ones go over earlier ones.",
                                         [](Fields& inner, Tint& tint) {
                                             inner.colour("colour", tint.colour, "The colour meanwhile.");
                                             inner.require("colour");
                                         });
    if (paint(material.name)) fields.reject("name", in_quotes(material.name) + " is used twice; rename one");
    if (materials_.size() == most_paints) {
        fields.reject("name", "a skin has at most " + std::to_string(most_paints) + " paints; use \"shade\" instead");
        return;
    }
    materials_.push_back(material);
    colourings_.push_back(colouring);
}

void Skin::read_shape(Fields& fields) {
    std::vector<std::string_view> paint_names(materials_.size());
    std::ranges::transform(materials_, paint_names.begin(), &Material::name);
    const SkinScope scope = SkinScope{paint_names}.narrowed(fields);
    fields.require("bone");
    fields.require("paint");
    const PinnedMesh form = read_skin_form(fields, scope);
    Placing placing;
    placing.describe(fields);
    auto swellings = read_changes<Swelling>(fields, "Other sizes that it takes, about its place.",
                                            [](Fields& inner, Swelling& swelling) {
                                                inner.number("scale", swelling.scale, {0, 10}, "0 hides it.");
                                                inner.require("scale");
                                            });
    const std::size_t copies = static_cast<std::size_t>(placing.repeat) * (placing.mirror ? 2 : 1);
    if (unposed_.pins.size() + copies * std::max(form.mesh.indices.size(), form.pins.size()) > 9 * most_triangles ||
        unposed_.mesh.indices.size() + copies * form.mesh.indices.size() > 3 * most_triangles) {
        fields.reject("kind", "the skin passes " + std::to_string(most_triangles) +
                                  " triangles here; use fewer shapes, sides or repeats");
        return;
    }
    if (form.mesh.indices.empty()) {
        fields.reject("kind", "the shape has no faces; give it a size, or remove it");
        return;
    }

    const auto add = [&](const PinnedMesh& copy, BoneName bone, const Vec3& about) {
        const std::size_t first = unposed_.pins.size();
        for (Swelling& swelling : swellings) swelling.copies.push_back({first, first + copy.pins.size(), bone, about});
        unposed_.append(copy);
    };
    // Seeded by the shape alone, so that editing one does not shuffle the others.
    Random random(fields.digest());
    Mat3 round(1);
    for (int index = 0; index < placing.repeat; ++index, round = placing.step_turn * round) {
        const Vec3 stray = random.in_box(placing.scatter);
        const float scale = 1 + random.spread(placing.vary);
        const float shade = placing.shade * (1 + random.spread(placing.vary));
        const Vec3 at = round * along_bone_axes(placing.at + placing.step * static_cast<float>(index) + stray);
        PinnedMesh copy = form;
        copy.place(at, round * placing.turn, scale);
        for (Vertex& vertex : copy.mesh.vertices) vertex.colour = Vec4(Vec3(shade), 1);
        add(copy, scope.bone, at);
        if (!placing.mirror) continue;
        copy.mirror();
        add(copy, opposite(scope.bone), at * Vec3(-1, 1, 1));
    }
    swellings_.insert(swellings_.end(), swellings.begin(), swellings.end());
}

void Skin::describe(Fields& fields) {
    *this = {};
    fields.list("paints", [this](Fields& inner) { read_paint(inner); }, "Materials, few and far apart in tone.");
    fields.require("paints");
    fields.list("shapes", [&](Fields& inner) { read_shape(inner); }, "What is fixed to the bones.");
    fields.require("shapes");
    for (std::uint32_t vertex = 0; vertex < unposed_.pins.size(); ++vertex) {
        if (unposed_.pins[vertex].drop != Vec3(0)) hanging_.push_back(vertex);
    }
}

Result<> Skin::check_moves(std::span<const std::string> move_names) const {
    std::vector<const SkinCondition*> conditions;
    for (const Colouring& colouring : colourings_) {
        for (const Tint& tint : colouring.tints) conditions.push_back(&tint.condition);
    }
    for (const Swelling& swelling : swellings_) conditions.push_back(&swelling.condition);
    for (const SkinCondition* condition : conditions) {
        for (const std::string& move : condition->moves) {
            if (std::ranges::find(move_names, move) != move_names.end()) continue;
            return fail(condition->place.file, condition->place.line, unknown_name("move", move, move_names));
        }
    }
    return {};
}

std::optional<Paint> Skin::paint(std::string_view name) const {
    const auto found = std::ranges::find(materials_, name, &Material::name);
    if (found == materials_.end()) return std::nullopt;
    const auto id = static_cast<MaterialId>(found - materials_.begin());
    return Paint{id, colourings_[id].colour};
}

void Skin::recolour(std::string_view name, const Vec3& colour) {
    if (const auto found = paint(name)) colourings_[found->material].colour = colour;
}

void Skin::build(const Skeleton& skeleton, const SkinCue& cue, const Vec3& origin, Mesh& mesh) const {
    std::array<Vec4, most_paints> colours;
    std::ranges::transform(colourings_, colours.begin(),
                           [&](const Colouring& colouring) { return Vec4(colouring.during(cue, skeleton.glow), 1); });
    mesh = unposed_.mesh;
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        Vertex& vertex = mesh.vertices[index];
        const Bone& bone = skeleton[unposed_.pins[index].bone];
        vertex.position = (bone.position - origin) + bone.turn * vertex.position;
        vertex.normal = bone.turn * vertex.normal;
        vertex.colour *= colours[vertex.material];
    }
    for (const std::uint32_t index : hanging_) {
        Vec3& position = mesh.vertices[index].position;
        // It comes to rest on the ground that the body stands on.
        const float floor_m = std::min(position.y, 0.02f);
        position += hanging_offset(unposed_.pins[index].drop, unposed_.mesh.vertices[index].position, cue);
        position.y = std::max(position.y, floor_m);
    }
    for (const Swelling& swelling : swellings_) {
        const float growth = (swelling.scale - 1) * swelling.condition.weight(cue, skeleton.glow);
        if (growth == 0) continue;
        for (const Copy& copy : swelling.copies) {
            const Vec3 about = skeleton[copy.bone].at(copy.place) - origin;
            for (std::size_t index = copy.first; index < copy.end; ++index) {
                mesh.vertices[index].position += (mesh.vertices[index].position - about) * growth;
            }
        }
    }
    unposed_.smooth(mesh.vertices);
}

}  // namespace tidefold
