#include "tidefold/view/decals/decal_sheet.hpp"

#include "tidefold/core/hash.hpp"
#include "tidefold/view/decals/decal_pictures.hpp"

namespace tidefold {
namespace {

constexpr int most_rows = 8192;

Image frame_of(const Image& strip, int index, int count) {
    Image frame({strip.size.x / count, strip.size.y});
    for (int y = 0; y < frame.size.y; ++y) {
        for (int x = 0; x < frame.size.x; ++x) frame.at(x, y) = strip.at(index * frame.size.x + x, y);
    }
    return frame;
}

Mat4 box_of(const Decal& decal) {
    const Vec3 half = Vec3(decal.size, decal.depth_m) / 2.0f;
    if (decal.onto == Decal::Onto::wall) return {Mat3({half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z})};
    return {Mat3({half.x, 0, 0}, {0, 0, -half.y}, {0, half.z, 0})};
}

}  // namespace

Result<std::vector<DecalStamp>> DecalSheet::stamps_of(const Decal& decal, const Mat4& transform, std::uint32_t seed) {
    const bool drawn = decal.path.empty();
    const std::uint64_t key =
        drawn ? hash_of(decal.picture, decal.text, decal.size, decal.colour.value_or(Vec3(-1)), decal.wear, seed)
              : hash_of(decal.path.string(), decal.frames, decal.wear, decal.wear > 0 ? seed : 0);
    if (!added_.contains(key)) {
        const Result<Image> strip = drawn ? draw_decal(decal, seed) : read_decal_png(decal.path);
        if (!strip) return fail({}, 0, strip.error().text());
        for (int index = 0; index < decal.frames; ++index) {
            Image frame = frame_of(*strip, index, decal.frames);
            flake_off(frame, decal.wear, seed);
            added_[key].push_back(
                {.sheet_position = pictures_.add(with_coarser_copies(frame)), .sheet_size = frame.size});
        }
    }
    if (pictures_.image().size.y > most_rows) {
        return fail({}, 0,
                    "the decals up to this one have too many different pictures; use fewer or smaller ones, and "
                    "give those alike one seed, size and colour");
    }
    std::vector<DecalStamp> stamps = added_[key];
    for (DecalStamp& stamp : stamps) {
        stamp.box = transform * box_of(decal);
        stamp.tint = drawn ? Vec3(1) : decal.colour.value_or(Vec3(1));
        stamp.opacity = decal.opacity;
        stamp.steepest = decal.steepest;
    }
    return stamps;
}

}  // namespace tidefold
