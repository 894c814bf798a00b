#include "tidefold/geometry/image.hpp"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <cstring>
#include <string>

#include "tidefold/core/files.hpp"

namespace tidefold {

Result<Image> read_png(const std::filesystem::path& path) {
    Int2 size{0};
    stbi_uc* bytes = stbi_load(path.c_str(), &size.x, &size.y, nullptr, 4);
    if (bytes == nullptr) {
        return fail(path.string(), 0,
                    std::string("is missing, damaged or no PNG (") + stbi_failure_reason() + "); save it as one again");
    }
    Image image(size);
    std::memcpy(static_cast<void*>(image.texels.data()), bytes, image.texels.size() * sizeof(Rgba));
    stbi_image_free(bytes);
    return image;
}

Result<> write_png(const Image& image, const std::filesystem::path& path) {
    std::string encoded;
    const auto append = [](void* context, void* bytes, int count) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(bytes), count);
    };
    if (stbi_write_png_to_func(append, &encoded, image.size.x, image.size.y, 4, image.texels.data(), 0) == 0) {
        return fail(path.string(), 0, "the picture could not be encoded; ask for a smaller one");
    }
    return write_file(path, encoded);
}

}  // namespace tidefold
