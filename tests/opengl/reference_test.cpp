// To accept a deliberate change of the picture, run this with TIDEFOLD_WRITE_REFERENCES=1 and look at the files.
#include <bit>
#include <cstdlib>
#include <filesystem>

#include "opengl/studio.hpp"

namespace tidefold {
namespace {

struct Case {
    std::string name;
    float drain = 0;
};

void PrintTo(const Case& tested, std::ostream* stream) {
    *stream << tested.name;
}

/// A float's low bits differ from one processor to the next, so depth is compared as eight bits of its root.
void coarsen_depth(Image& image) {
    for (Rgba& texel : image.texels)
        texel = {glm::vec<3, std::uint8_t>(std::sqrt(std::bit_cast<float>(texel)) * 255), 255};
}

class ReferenceTest : public DrawnTest, public testing::WithParamInterface<Case> {};

TEST_P(ReferenceTest, EveryPassMatchesItsFrame) {
    Studio studio(*gpu, {.texel_rows = 72});
    studio.instances = props::corner(studio.model);
    const std::array lamps{Lamp{.position = {-1.5f, 1, 2}, .colour = {1, 3, 2}, .range_m = 3},
                           Lamp{{-4, 5, -2}, {12, 4, 2}, 8, {0, -1, 0}, radians(20), radians(35)}};
    const Image atlas({2, 2}, Rgba(255));
    const Overlay overlay{.atlas = &atlas, .quads = {{{8, 6}, {30, 10}, {0, 0}, {2, 2}, {255, 0, 0, 128}}}};
    const bool flat = GetParam().drain == 1;
    studio.frame = {.window_size = {256, 144},
                    .viewpoint = flat ? props::side_view({0, 2, 0}, 4)
                                      : Viewpoint::looking_at({-3, 2.5f, 7}, {0, 1.5f, 0}, radians(55)),
                    .drain = GetParam().drain,
                    .backdrop_near_m = -2,
                    .cut_m = flat ? -5 : -infinity,
                    .lamps = lamps,
                    .spot_shadow = {{-1.6f, 0, 3}, 0.4f},
                    .overlay = &overlay};

    for (auto& [pass, image] : studio.draw_passes()) {
        if (pass == "gbuffer 3") coarsen_depth(image);
        std::string name = GetParam().name + "-" + pass + ".png";
        std::ranges::replace(name, ' ', '-');
        const auto path = std::filesystem::path(TIDEFOLD_SOURCE_DIR) / "tests/opengl/reference" / name;
        if (std::getenv("TIDEFOLD_WRITE_REFERENCES") != nullptr) {
            ASSERT_TRUE(write_png(image, path));
        }
        const Result<Image> reference = read_png(path);
        ASSERT_TRUE(reference) << reference.error().text();
        // Processors round a reciprocal root differently, which can tip a texel that lies on a threshold.
        EXPECT_LE(texels_differing(image, *reference, 2), std::ssize(image.texels) / 500) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Looks, ReferenceTest,
                         testing::Values(Case{"deep", 0}, Case{"draining", 0.45f}, Case{"flat", 1}),
                         [](const auto& tested) { return tested.param.name; });

}  // namespace
}  // namespace tidefold
