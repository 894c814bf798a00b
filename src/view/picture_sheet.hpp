#pragma once

#include <cstdint>

#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// Small pictures packed in rows into one image, which grows without moving any of them.
class PictureSheet {
public:
    /// Gives where its top left went.
    Int2 add(const Image& picture);

    /// Its sides are odd: a software driver would compile anew for a side that is a power of two.
    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

private:
    Image image_{{1023, 3}};
    Int2 next_free_{0};
    int rows_used_ = 0;
    std::uint64_t digest_ = 0;
};

}  // namespace tidefold
