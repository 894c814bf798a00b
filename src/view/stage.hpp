#pragma once

#include <span>
#include <vector>

#include "tidefold/render/particles.hpp"
#include "tidefold/render/renderer.hpp"
#include "tidefold/render/water.hpp"
#include "tidefold/view/flat_layers.hpp"
#include "tidefold/view/floor_section.hpp"

namespace tidefold {

/// Where a part that the rules move is now. A part that is ever posed must be posed in every scene.
struct PartPose {
    int part = 0;  // an index into the model's parts
    Mat4 transform{1};
    float visibility = 1;
};

/// What changes from one frame to the next.
struct Scene {
    Int2 window_size{1280, 720};
    Viewpoint viewpoint;
    float time_s = 0;
    float elapsed_s = 0;
    bool cut = false;              // the camera has jumped, so nothing eases from the last scene
    const Looks* looks = nullptr;  // in place of the stage's own
    FoldView fold;
    Vec3 hero_feet{0};
    Vec3 lantern{0};  // the colour drains outward from here
    std::span<const PartPose> poses;
    /// Flat, a figure or a loose piece whose layer is `world` goes just behind the figures, as dark as the play layer.
    std::span<const Figure> figures;
    std::span<const Instance> loose;   // shapes of other models, such as shards
    std::span<const Instance> litter;  // flat, it is backdrop, or something being passed if it moves
    std::span<const Lamp> lamps;       // beside the model's own
    SpotShadow spot_shadow;
    const ParticleFrame* particles = nullptr;
    Ambience ambience;
    Vec2 shake{0};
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

    /// Those that it was given, under the model's own sun if there is one.
    [[nodiscard]] const Looks& looks() const { return looks_; }

private:
    /// A drawn part, and how far it has eased towards its place among the flat layers.
    struct Piece {
        const Part* part = nullptr;
        Bounds bounds;
        float visibility = 1;
        float play = 0;
        float kept = 1;
    };

    void pose(std::span<const PartPose> poses);
    void show(Piece& piece, Instance& instance, const Scene& scene, float ease);
    void gather(const Scene& scene);
    void cut_open(RenderFrame& frame, const Scene& scene, float ease);

    Renderer& renderer_;
    const Model& model_;
    Looks looks_;
    ModelHandle handle_;
    std::vector<Piece> pieces_;
    std::vector<Instance> instances_;  // one for each piece, then the loose ones
    std::vector<int> piece_of_part_;
    FloorSection floor_section_;
    std::vector<Figure> figures_;
    std::vector<Lamp> lamps_;
    ParticleFrame particles_;
    WaterFrame water_;
    Vec3 eye_{0};
    float run_near_m_ = 0;
    float last_amount_ = 0;
};

}  // namespace tidefold
