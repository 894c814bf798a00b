#include <gtest/gtest.h>

#include "opengl/studio.hpp"
#include "program/run_program.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/view/stage.hpp"

namespace tidefold {
namespace {

struct Drawn {
    std::vector<Image> pictures;
    std::vector<std::size_t> triangles;
};

class StreetPicture : public DrawnTest {
protected:
    Drawn draw(const std::vector<Scene>& scenes, bool occlusion_culling) {
        const auto renderer =
            Renderer::create(*gpu, {.offscreen = true, .occlusion_culling = occlusion_culling}).value();
        Stage stage(*renderer, street.model, {});
        Drawn drawn;
        for (Scene scene : scenes) {
            scene.window_size = {427, 240};
            scene.cut = true;
            stage.draw(scene);
            drawn.pictures.push_back(renderer->picture());
            drawn.triangles.push_back(renderer->counts().triangles);
        }
        return drawn;
    }

    Level street = load_level("street", content_folder).value();
};

TEST_F(StreetPicture, OcclusionCullingChangesNoTexelAndRemovesMostOfWhatABuildingHides) {
    // From the alley beside the chandler's, at the side of the hotel, with the whole row behind it.
    std::vector<Scene> scenes{{.viewpoint = Viewpoint::looking_at({10, 4, -13}, {20, 4, -13}, radians(56))}};
    for (const NamedView& view : street.views) {
        const Viewpoint deep = Viewpoint::looking_at(view.eye, view.target, view.field_of_view);
        const Vec3& feet = view.hero.feet;
        scenes.push_back({.viewpoint = deep, .hero_feet = feet});
        scenes.push_back(
            {.viewpoint = props::side_view(feet + world_up * 3.0f, 6), .fold = {.amount = 1}, .hero_feet = feet});
    }
    const Drawn culled = draw(scenes, true);
    const Drawn whole = draw(scenes, false);
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        EXPECT_EQ(texels_differing(culled.pictures[scene], whole.pictures[scene]), 0) << "scene " << scene;
    }
    RecordProperty("culled", static_cast<int>(culled.triangles[0]));
    RecordProperty("whole", static_cast<int>(whole.triangles[0]));
    EXPECT_LT(culled.triangles[0], whole.triangles[0] / 2);
}

}  // namespace
}  // namespace tidefold
