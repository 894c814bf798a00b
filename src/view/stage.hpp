#pragma once

#include <span>
#include <vector>

#include "tidefold/render/renderer.hpp"

namespace tidefold {

/// Where a part that the rules move is now. A part that is ever posed must be posed in every scene.
struct PartPose {
    int part = 0;  // an index into the model's parts
    Mat4 transform{1};
    float visibility = 1;
};

/// The fold as it is shown. Depths are `dot(point, axis)`. While unfolding, keep what they last were when flat.
struct FoldView {
    float amount = 0;     // 0 deep, 1 flat
    Vec3 axis{0, 0, -1};  // the way the side camera looks
    bool zoned = true;    // false in a level with no zones, such as a bare model
    float zone_near_m = -8;
    float zone_far_m = 8;
    float run_near_m = -8;  // the free run of the capsule's centre
    float run_far_m = 8;
};

/// What changes from one frame to the next.
struct Scene {
    Int2 window_size{1280, 720};
    Viewpoint viewpoint;
    float time_s = 0;
    float elapsed_s = 0;
    bool cut = false;  // the camera has jumped, so nothing eases from the last scene
    FoldView fold;
    Vec3 hero_feet{0};
    Vec3 lantern{0};  // the colour drains outward from here
    std::span<const PartPose> poses;
    std::span<const Figure> figures;
    std::span<const Lamp> lamps;  // beside the model's own
    SpotShadow spot_shadow;
    const Overlay* overlay = nullptr;
};

/// Draws a level's model. When the world is flat, it sorts the parts into layers and cuts away what is in front.
class Stage {
public:
    /// The renderer and the model must outlive the stage.
    Stage(Renderer& renderer, const Model& model, const Looks& looks);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    void draw(const Scene& scene);

private:
    Renderer& renderer_;
};

}  // namespace tidefold
