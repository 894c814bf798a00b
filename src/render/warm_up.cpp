#include "tidefold/render/warm_up.hpp"

#include "tidefold/render/decal_frame.hpp"
#include "tidefold/render/light_frame.hpp"
#include "tidefold/render/particles.hpp"
#include "tidefold/render/renderer.hpp"
#include "tidefold/render/text_frame.hpp"
#include "tidefold/render/water.hpp"
#include "tidefold/render/wind_frame.hpp"

namespace tidefold {
namespace {

Model one_of_everything() {
    Model model{.materials = {{}, {.double_sided = true}, {.image = 0}}, .images = {Image({2, 2}, Rgba(255))}};
    Shape& shape = model.shapes.emplace_back();
    for (MaterialId material = 0; material < 3; ++material) {
        for (const Vec3& corner : {Vec3(-1, 0, 1), Vec3(1, 0, 1), Vec3(0, 1, -1)}) {
            shape.body.indices.push_back(static_cast<std::uint32_t>(shape.body.vertices.size()));
            shape.body.vertices.push_back({.position = corner, .material = material});
        }
    }
    shape.leaves = {{}};
    shape.lines = {{.position = {-1, 1, 0}}, {.position = {1, 1, 0}}};
    Shape swaying = shape;
    for (auto* vertices : {&swaying.body.vertices, &swaying.lines}) {
        for (Vertex& vertex : *vertices) vertex.sway = {1, 1};
    }
    model.shapes.push_back(std::move(swaying));
    return model;
}

}  // namespace

void warm_up(Renderer& renderer) {
    const ModelHandle model = renderer.add_model(one_of_everything());
    std::vector<Instance> instances;
    for (const bool cut : {false, true}) {
        for (const float visibility : {1.0f, 0.5f}) {
            instances.push_back({.model = model, .appearance = {.visibility = visibility, .cut = cut}});
            instances.push_back({.model = model, .shape = 1, .appearance = instances.back().appearance});
        }
    }
    const WindFrame wind{.wader = Vec3(0)};
    Looks looks;
    looks.deep.fog.per_m = 1;
    const Lamp lamp;
    const Image atlas({2, 2});
    const Overlay overlay{.atlas = &atlas, .quads = {{.size = {1, 1}, .atlas_size = {1, 1}}}};
    const ParticleEffect effect{.emitters = {{.life_s = {0.1f, 0.1f}, .keys = {{}}},
                                             {.parent = 0, .keys = {{}}},
                                             {.additive = true, .keys = {{}}},
                                             {.jitter = {.strength = 1}, .additive = true, .keys = {{}}}}};
    const ParticleFrame particles{.emissions = {{.effect = &effect, .position = {0, 2, 0}},
                                                {.effect = &effect, .position = {0, 2, 0}, .age_s = 0.5}},
                                  .ribbons = {{.rungs = {{{0, 1, 0}, {0, 2, 0}}, {{1, 1, 0}, {2, 2, 0}}}}}};
    const Image sheet({3, 3});
    const DecalFrame decals{.sheet = &sheet, .stamps = {{.box = Mat4(Mat3(4))}}};
    const TextFrame texts{.sheet = &sheet, .quads = {{.corner = {0, 1, -1}, .sheet_size = {3, 3}}}};
    const Pool pool{.size = {4, 4}, .arcs = {20, Vec3(0)}};
    const Spout spout;
    const WaterFrame water{.pools = {{&pool}}, .spouts = {{&spout}}, .showers = {{}}};
    const Caustic caustic;
    LightFrame light{.beams = {{&caustic, Mat4(Mat3(4))}}};
    const Image probes({4, 3});
    for (const float drain : {0.0f, 0.5f, 1.0f, 0.0f}) {
        // No side of any target is a power of two, as in play: a software driver compiles apart for those.
        renderer.draw(
            {.window_size = {38, 22},
             .viewpoint = {.pitch = -0.5f},
             .looks = &looks,
             .drain = drain,
             .cut_m = 0,
             .instances = instances,
             .lamps = {&lamp, 1},
             .particles = &particles,
             .ambience = {.wind = &wind, .decals = &decals, .water = &water, .texts = &texts, .light = &light},
             .overlay = &overlay});
        // Bounce light changes the format of the lamps' target.
        if (drain == 1) light = {&probes, 0, {{.corner = glm::ivec3(-4), .size = glm::ivec3(8)}}, light.beams};
    }
    renderer.draw({.window_size = {38, 22}, .looks = &looks, .drain = 1});
    renderer.remove_model(model);
}

}  // namespace tidefold
