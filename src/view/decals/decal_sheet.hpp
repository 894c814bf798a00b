#pragma once

#include <map>
#include <vector>

#include "tidefold/render/decal_frame.hpp"
#include "tidefold/rules/dressing/decal.hpp"
#include "tidefold/view/picture_sheet.hpp"

namespace tidefold {

/// The pictures of decals, each drawn or read once.
class DecalSheet {
public:
    /// A stamp for each of a decal's frames, where `transform` puts it. A mistake has no place: the caller knows that.
    [[nodiscard]] Result<std::vector<DecalStamp>> stamps_of(const Decal& decal, const Mat4& transform,
                                                            std::uint32_t seed);

    [[nodiscard]] const PictureSheet& pictures() const { return pictures_; }

private:
    PictureSheet pictures_;
    std::map<std::uint64_t, std::vector<DecalStamp>> added_;  // only their places on the sheet
};

}  // namespace tidefold
