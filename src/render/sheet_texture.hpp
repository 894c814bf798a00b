#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "tidefold/render/gpu.hpp"

namespace tidefold {

/// The device's copy of an image that changes now and then.
class SheetTexture {
public:
    SheetTexture(Gpu& gpu, TextureFilter filter) : gpu_(gpu), filter_(filter) {}
    ~SheetTexture() { release(); }
    SheetTexture(const SheetTexture&) = delete;
    SheetTexture& operator=(const SheetTexture&) = delete;

    /// Uploads it only if `revision`, or the image's address, is not the last one's.
    TextureHandle holding(const Image& image, std::uint64_t revision) {
        if (held_ == std::pair(&image, revision)) return texture_;
        release();
        texture_ = gpu_.create_texture({.size = image.size, .filter = filter_});
        gpu_.write_texture(texture_, image);
        held_ = {&image, revision};
        return texture_;
    }

private:
    void release() {
        if (texture_) gpu_.destroy(texture_);
    }

    Gpu& gpu_;
    TextureFilter filter_;
    TextureHandle texture_;
    std::optional<std::pair<const Image*, std::uint64_t>> held_;
};

}  // namespace tidefold
