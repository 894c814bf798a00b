#include "tidefold/view/wind/paper_prints.hpp"

#include <array>
#include <string_view>

namespace tidefold {
namespace {

constexpr Int2 print_size{12, 16};
constexpr int curl_poses = 6;
/// Newspapers come first, and notices, which alone are pasted to walls, after them.
constexpr int newspapers = 2;
constexpr int prints = 6;

/// Side by side, a column apart. # is ink, - is small print, r and b are a dull red and blue, and o a photograph.
constexpr std::array<std::string_view, print_size.y> artwork{
    "............ ............ ............ ............ ............ ............",
    ".##########. .rrr.######. .rrrrrrrrrr. .###.##.###. .bbbbbbbbbb. .####.#####.",
    ".##########. .rrr.######. .rrrrrrrrrr. .###.##.###. .b..b.b...b. .####.#####.",
    "............ ............ .rrrrrrrrrr. ............ .bbbbbbbbbb. ............",
    ".oooooo.---. .###.######. ............ ...oooooo... ............ .....rr.....",
    ".oo##oo..... .###.######. .####.#####. ...oo##oo... ......b..... ....rrrr....",
    ".o####o.---. ............ .####.#####. ...oo##oo... ......bb.... ....r..r....",
    ".######..... .----.ooooo. ............ ...o####o... ..bbbbbbb... ...rr..rr...",
    "........---. ......ooooo. .----------. ...######... ..bbbbbbb... ...rrrrrr...",
    ".###.##..... .----.bbobb. ............ ............ ......bb.... ..rrr..rrr..",
    "........---. ......bbbbb. .------.---. ..rrrrrrrr.. ......b..... ..rrrrrrrr..",
    ".------..... .----....... ............ ............ ............ ............",
    "........---. ......-----. .---.------. .----------. .----.-----. .---.------.",
    ".------..... .----....... ............ ............ ............ ............",
    "........---. ......-----. ...----.rr.. ...------... ..--------.. ...------...",
    "............ ............ ............ ............ ............ ............"};

Rgba ink_of(char mark, int print) {
    constexpr std::array<Rgba, 3> stocks{{{232, 229, 218, 255}, {236, 226, 198, 255}, {222, 226, 222, 255}}};
    switch (mark) {
        case '#':
            return {48, 46, 58, 255};
        case '-':
            return {128, 124, 126, 255};
        case 'o':
            return {150, 154, 160, 255};
        case 'r':
            return {150, 70, 62, 255};
        case 'b':
            return {58, 96, 132, 255};
        default:
            return stocks[print % stocks.size()];
    }
}

Image print_image(int print) {
    Image image(print_size);
    for (int y = 0; y < print_size.y; ++y) {
        for (int x = 0; x < print_size.x; ++x)
            image.at(x, y) = ink_of(artwork[y][print * (print_size.x + 1) + x], print);
    }
    return image;
}

Shape sheet_shape(MaterialId print, Int2 poses) {
    constexpr Vec2 half = SheetPose::half_size;
    constexpr float ear_m = SheetPose::dog_ear_m;
    Shape shape;
    Mesh& mesh = shape.body;
    const auto add = [&](Vec2 flat, const Vec3& position, const Vec3& normal) {
        mesh.vertices.push_back({.position = position,
                                 .normal = normal,
                                 .uv = Vec2(flat.x, -flat.y) / (2.0f * half) + 0.5f,
                                 .material = print});
    };
    for (const Vec2 corner : {Vec2(-half.x, half.y), Vec2(-half.x, ear_m - half.y), Vec2(ear_m - half.x, -half.y),
                              Vec2(half.x - ear_m, -half.y), Vec2(half.x, ear_m - half.y), half}) {
        add(corner, {corner, 0}, {0, 0, 1});
    }
    mesh.indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};
    for (int corner = 0; corner < 2; ++corner) {
        const Vec2 tip(corner == 0 ? -half.x : half.x, -half.y);
        const Vertex first = mesh.vertices[1 + 2 * corner];
        const Vertex second = mesh.vertices[2 + 2 * corner];
        const Mat3 curl = turn_about(glm::normalize(first.position - second.position),
                                     PaperSheet::most_curl * static_cast<float>(poses[corner]) / (curl_poses - 1));
        for (const Vec2 flat : {Vec2(first.position), tip, Vec2(second.position)}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            add(flat, first.position + curl * (Vec3(flat, 0) - first.position), curl[2]);
        }
    }
    return shape;
}

}  // namespace

Model paper_model() {
    Model model;
    for (int print = 0; print < prints; ++print) {
        model.images.push_back(print_image(print));
        // It glows a little, as thin paper does with the sky behind it, or it would be lost in the shade.
        model.materials.push_back({.emission = 0.18f,
                                   .occlusion_remap = {0.7f, 1},
                                   .double_sided = true,
                                   .image = print,
                                   .wrap_u = TextureWrap::clamp,
                                   .wrap_v = TextureWrap::clamp});
        for (int pose = 0; pose < curl_poses * curl_poses; ++pose) {
            model.shapes.push_back(sheet_shape(static_cast<MaterialId>(print), {pose % curl_poses, pose / curl_poses}));
        }
    }
    return model;
}

int paper_shape(const PaperSheet& sheet, int print) {
    const auto pose_of = [&sheet](std::size_t corner) {
        return static_cast<int>(std::lround(sheet.curl(corner) / PaperSheet::most_curl * (curl_poses - 1)));
    };
    const bool is_notice = sheet.is_pasted() || print % 3 == 0;
    const int chosen = is_notice ? newspapers + print / 3 % (prints - newspapers) : print / 3 % newspapers;
    return (chosen * curl_poses + pose_of(1)) * curl_poses + pose_of(0);
}

}  // namespace tidefold
