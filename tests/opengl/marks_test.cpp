// Decals and world text, drawn.
#include <bit>
#include <glm/matrix.hpp>

#include "opengl/studio.hpp"
#include "tidefold/render/decal_frame.hpp"
#include "tidefold/render/projection.hpp"
#include "tidefold/render/text_frame.hpp"

namespace tidefold {
namespace {

constexpr Int2 window_size{192, 108};
constexpr Rgba magenta{255, 0, 255, 255};

class MarksTest : public DrawnTest {
protected:
    MarksTest() {
        studio.frame = {.window_size = window_size,
                        .viewpoint = Viewpoint::looking_at({-3, 4, 7}, {0, 1, 0}, radians(55)),
                        .ambience = {.decals = &decals, .texts = &texts}};
        studio.instances = props::corner(studio.model);
    }

    void stamp(const Image& picture, const Mat4& box, float steepest = radians(50)) {
        sheet = with_coarser_copies(picture);
        decals = {&sheet, decals.sheet_digest + 1, {{.box = box, .sheet_size = picture.size, .steepest = steepest}}};
    }

    /// The texels whose colour the decals change in the G-buffer.
    int texels_marked() {
        auto passes = studio.draw_passes();
        return passes.contains("decals") ? texels_differing(passes["decals"], passes["gbuffer 0"]) : 0;
    }

    /// Where a texel of a picture of the depths lies.
    [[nodiscard]] Vec3 point_at(const Image& depths, int x, int y) const {
        const Projection camera =
            Projection::of(studio.frame.viewpoint, TexelGrid::covering(window_size, window_size.y));
        const auto depth = std::bit_cast<float>(depths.at(x, y));
        const float ahead_m =
            (camera.far_m * camera.depth_per_m() - depth) / (depth * camera.convergence + camera.depth_per_m());
        const Vec2 texels = (Vec2(x, y) + 0.5f - Vec2(depths.size) / 2.0f) * Vec2(1, -1);
        return camera.focus + camera.axes * Vec3(texels * camera.shrink_at(ahead_m) / camera.texels_per_m, ahead_m);
    }

    /// A magenta rectangle that faces +Z.
    void write(const Vec3& middle, Vec2 size_m) {
        texts = {&letters,
                 1,
                 {{.corner = middle + Vec3(-size_m.x, size_m.y, 0) / 2.0f,
                   .across = {size_m.x, 0, 0},
                   .down = {0, -size_m.y, 0},
                   .sheet_size = letters.size,
                   .colour = {1, 0, 1}}}};
    }

    /// Whether the text changes the pixel where a point appears.
    bool shows_text_at(const Vec3& point) {
        const Vec2 place = studio.frame.viewpoint.on_screen(point) * Vec2(1, -1);
        const Int2 pixel = (Vec2(window_size) + place * static_cast<float>(window_size.y)) / 2.0f;
        const Rgba with = studio.draw().at(pixel.x, pixel.y);
        studio.frame.ambience.texts = nullptr;
        const Rgba without = studio.draw().at(pixel.x, pixel.y);
        studio.frame.ambience.texts = &texts;
        return with != without;
    }

    Studio studio{*gpu, {.snapping = false, .texel_rows = window_size.y}};
    Image sheet;
    Image letters{{33, 33}, {0, 255, 0, 255}};
    DecalFrame decals;
    TextFrame texts;
};

Mat4 on_floor(const Vec3& centre, const Vec3& half_m, float yaw = 0) {
    return make_transform(centre, rotation(yaw, -pi / 2), half_m);
}

TEST_F(MarksTest, ADecalMarksAllThatFacesItInItsBoxAndNothingElse) {
    Random random(4);
    int marked = 0;
    for (int trial = 0; trial < 12; ++trial) {
        // Some boxes hold the eye, and some are mirrored.
        const Vec3 centre = random.in_box({4, 0.5f, 6});
        const Vec3 turn = random.in_box({pi, 0.6f, 0.6f});
        const Vec3 half_m = (Vec3(3) + random.in_box(Vec3(2.6f))) * Vec3(trial % 3 == 0 ? -1 : 1, 1, 1);
        const Mat4 box = make_transform(centre, rotation(turn.x, turn.y - pi / 2, turn.z), half_m);
        const float steepest = random.between(0.3f, 1.5f);
        std::erase_if(studio.instances,
                      [](const Instance& one) { return one.shape == props::tree || one.shape == props::sign; });
        stamp(Image({9, 7}, magenta), box, steepest);

        auto passes = studio.draw_passes();
        const Image& before = passes["gbuffer 0"];
        const Image& after = passes.contains("decals") ? passes["decals"] : before;
        const Mat4 into_box = glm::inverse(box);
        for (int index = 0; index < std::ssize(before.texels); ++index) {
            const Vec3 place = glm::abs(
                transform_point(into_box, point_at(passes["gbuffer 3"], index % before.size.x, index / before.size.x)));
            const Vec3 normal = glm::normalize(Vec3(passes["gbuffer 1"].texels[index]) - 128.0f);
            const float margin = std::min(1 - std::max({place.x, place.y, place.z}),
                                          glm::dot(normal, glm::normalize(Vec3(box[2]))) - cosine(steepest));
            if (std::abs(margin) < 0.01f) continue;
            const Rgba expected = margin > 0 ? Rgba(255, 0, 255, before.texels[index].a) : before.texels[index];
            ASSERT_EQ(after.texels[index], expected) << "trial " << trial << ", texel " << index;
            marked += margin > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(marked, 10'000);
}

TEST_F(MarksTest, ADecalLeavesFiguresAndReservedColoursAlone) {
    stamp(Image({4, 4}, magenta), make_transform({0, 1, 0}, Mat3(1), Vec3(3)), radians(89));
    studio.instances = {props::placed(studio.model, props::cart, Vec3(0))};
    EXPECT_GT(texels_marked(), 200);
    studio.instances[0].appearance.layer = Layer::figure;
    EXPECT_EQ(texels_marked(), 0);
    studio.instances = {props::placed(studio.model, props::sign, Vec3(0))};
    EXPECT_EQ(texels_marked(), 0);
}

TEST_F(MarksTest, FlatADecalStaysOnALayerThatIsPushedBack) {
    studio.frame.viewpoint = props::side_view({0, 2, 0}, 4);
    studio.frame.drain = 1;
    studio.frame.cut_m = -8;
    studio.instances = {props::placed(studio.model, props::wall, {0, 0, -4})};
    stamp(Image({4, 4}, magenta), make_transform({0, 2, -3}, Mat3(1), {1, 1, 0.2f}));
    const int unpushed = texels_marked();
    EXPECT_NEAR(unpushed, 27 * 27, 60);
    studio.instances[0].appearance.push_m = 72;
    EXPECT_EQ(texels_marked(), unpushed);
}

TEST_F(MarksTest, P4OnATurnedAndScaledMeshADecalIsLitLikeTheSurfaceAndJustAsCrisp) {
    const auto slab_of = [this](const Vec3& colour) {
        Model model{.materials = {{.colour = colour, .pattern = props::model().materials[props::brick].pattern}}};
        MeshBuilder(model.shapes.emplace_back().body).box({{-2, -1, -9}, {2, 0, 9}}, {}, face::top);
        return Instance{studio.renderer->add_model(model), 0, make_transform(Vec3(0), rotation(pi / 2), {2, 1, 0.5f})};
    };
    const Lamp lamp{.position = {1, 1, 1}, .colour = {1, 3, 2}, .range_m = 4};
    studio.frame.lamps = {&lamp, 1};
    // The tree shades it. A slab that is really red is what a grey one that is painted red should look like.
    studio.instances = {slab_of({1, 0, 0}), props::placed(studio.model, props::tree, {2, 0.3f, -6})};
    const Image truly_red = studio.draw();
    studio.instances[0] = slab_of(Vec3(0.3f));
    ASSERT_GT(texels_differing(studio.draw(), truly_red, 2), 4000);
    stamp(Image({4, 4}, {255, 0, 0, 255}), on_floor(Vec3(0), {5, 5, 0.05f}));
    EXPECT_EQ(texels_differing(studio.draw(), truly_red, 2), 0);

    // Squares of two dots, at a pattern's 16 dots a metre: they stay square, with nothing between their two colours.
    Image checker({32, 32}, magenta);
    for (int index = 0; index < 32 * 32; ++index) {
        if ((index % 32 / 2 + index / 64) % 2 == 0) checker.texels[index] = {0, 255, 0, 255};
    }
    stamp(checker, on_floor(Vec3(0), {1, 1, 0.05f}));
    studio.frame.viewpoint = {.pitch = -pi / 2, .half_height_m = 108.0f / 96, .convergence = 0, .near_m = -5};
    const Image painted = studio.draw_passes()["decals"];
    const Int2 corner = painted.size / 2 - 48;
    for (int index = 0; index < 96 * 96; ++index) {
        const Int2 at(index % 96, index / 96);
        const Rgba texel = painted.at(corner.x + at.x, corner.y + at.y);
        ASSERT_EQ(Rgba(texel.r, texel.g, texel.b, 255), checker.at(at.x / 3, at.y / 3)) << at.x << ", " << at.y;
    }
}

TEST_F(MarksTest, TextIsHiddenByWhatStandsBeforeItAndFromBehind) {
    studio.instances = {props::placed(studio.model, props::wall, {0, 0, -4}),
                        props::placed(studio.model, props::sign, {0, 0, 0})};
    const Vec3 covered{0, 1, -2.97f};
    const Vec3 open{2, 1, -2.97f};
    write(covered, {6, 1});
    studio.frame.viewpoint = Viewpoint::looking_at({0, 1, 7}, {0, 1, 0}, radians(55));
    EXPECT_FALSE(shows_text_at(covered));
    EXPECT_TRUE(shows_text_at(open));

    studio.frame.viewpoint = props::side_view({0, 2, 0}, 4);
    studio.frame.drain = 1;
    studio.frame.cut_m = -8;
    studio.instances[0].appearance.push_m = 72;
    studio.instances[1].appearance.push_m = 48;
    EXPECT_FALSE(shows_text_at(covered));
    EXPECT_TRUE(shows_text_at(open));

    studio.instances.clear();
    EXPECT_TRUE(shows_text_at(covered));
    studio.frame.viewpoint.yaw = pi;
    EXPECT_FALSE(shows_text_at(covered));
}

TEST_F(MarksTest, LuminousTextKeepsItsColourWhateverTheGrade) {
    studio.frame.viewpoint = Viewpoint::looking_at({0, 2, 9}, {0, 2, 6}, radians(55));
    studio.looks.deep.grade.saturation = -100;
    write({0, 2, 6}, {1, 1});
    EXPECT_EQ(studio.draw().at(window_size.x / 2, window_size.y / 2), magenta);
}

}  // namespace
}  // namespace tidefold
