#include "tidefold/view/picture_sheet.hpp"

#include <algorithm>
#include <utility>

#include "tidefold/core/hash.hpp"

namespace tidefold {
namespace {

void copy_into(Image& sheet, Int2 position, const Image& picture) {
    for (int y = 0; y < picture.size.y && picture.size.x > 0; ++y) {
        std::copy_n(&picture.at(0, y), picture.size.x, &sheet.at(position.x, position.y + y));
    }
}

}  // namespace

Int2 PictureSheet::add(const Image& picture) {
    if (picture.size.x > image_.size.x) {
        const Image narrow = std::exchange(image_, Image({picture.size.x | 1, image_.size.y}));
        copy_into(image_, Int2(0), narrow);
    }
    if (next_free_.x + picture.size.x > image_.size.x) next_free_ = {0, rows_used_};
    const Int2 position = next_free_;
    next_free_.x += picture.size.x;
    rows_used_ = std::max(rows_used_, position.y + picture.size.y);
    image_.size.y = std::max(image_.size.y, rows_used_ | 1);
    image_.texels.resize(static_cast<std::size_t>(image_.size.x) * image_.size.y, Rgba(0));
    copy_into(image_, position, picture);

    const std::string_view bytes(reinterpret_cast<const char*>(picture.texels.data()),
                                 picture.texels.size() * sizeof(Rgba));
    digest_ = hash_of(digest_, picture.size, bytes);
    return position;
}

}  // namespace tidefold
