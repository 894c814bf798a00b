#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

/// A film that ffmpeg encodes as its frames arrive. The name's ending chooses the format: .mp4, .webm, .gif.
class VideoFile {
public:
    /// It plays at 60 / `stride` frames a second.
    [[nodiscard]] static Result<std::unique_ptr<VideoFile>> open(const std::filesystem::path& path, Int2 size,
                                                                 int stride);

    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;
    ~VideoFile();

    /// Four bytes a pixel, the top row first.
    [[nodiscard]] Result<> add_frame(std::span<const std::byte> rgba);
    /// Waits until the file is whole. Add nothing afterwards.
    [[nodiscard]] Result<> finish();

private:
    VideoFile(std::filesystem::path path, pid_t encoder, int socket)
        : path_(std::move(path)), encoder_(encoder), socket_(socket) {}

    /// Whether the encoder succeeded.
    bool wait_for_encoder();
    [[nodiscard]] std::unexpected<Error> unwritten() const;

    std::filesystem::path path_;
    pid_t encoder_;
    int socket_;
};

}  // namespace tidefold
