#include "tidefold/platform/video_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <vector>

namespace tidefold {
namespace {

std::vector<std::string> encoder_arguments(const std::filesystem::path& path, Int2 size, int stride) {
    // Dither would crawl over pixel art, and the common video formats need even sides.
    const char* filter = path.extension() == ".gif"
                             ? "format=rgb24,split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none"
                             : "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p";
    // "file:" stops a name with a colon or a leading dash from being taken for anything else.
    return {"ffmpeg",
            "-y",
            "-f",
            "rawvideo",
            "-pixel_format",
            "rgb0",
            "-video_size",
            fmt::format("{}x{}", size.x, size.y),
            "-framerate",
            fmt::format("{}/{}", ticks_per_second, stride),
            "-i",
            "pipe:0",
            "-vf",
            filter,
            "file:" + path.string()};
}

}  // namespace

Result<std::unique_ptr<VideoFile>> VideoFile::open(const std::filesystem::path& path, Int2 size, int stride) {
    std::vector<std::string> arguments = encoder_arguments(path, size, stride);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();

    // A socket, because writing to a pipe whose reader has failed would kill this process.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return fail(path.string(), 0, "too many files are open to start ffmpeg; close some");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t encoder = 0;
    const int fault = posix_spawnp(&encoder, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (fault != 0) {
        close(ends[0]);
        return fail(path.string(), 0,
                    fmt::format("ffmpeg, which writes video, cannot be started ({}); on Debian: apt-get install ffmpeg",
                                std::generic_category().message(fault)));
    }
    return std::unique_ptr<VideoFile>(new VideoFile(path, encoder, ends[0]));
}

VideoFile::~VideoFile() {
    if (socket_ >= 0) wait_for_encoder();
}

Result<> VideoFile::add_frame(std::span<const std::byte> rgba) {
    while (!rgba.empty()) {
        const ssize_t sent = send(socket_, rgba.data(), rgba.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return unwritten();
        if (sent > 0) rgba = rgba.subspan(sent);
    }
    return {};
}

Result<> VideoFile::finish() {
    if (!wait_for_encoder()) return unwritten();
    return {};
}

bool VideoFile::wait_for_encoder() {
    close(std::exchange(socket_, -1));
    int status = 0;
    return waitpid(encoder_, &status, 0) == encoder_ && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

std::unexpected<Error> VideoFile::unwritten() const {
    return fail(path_.string(), 0,
                "ffmpeg could not write it; end the name in .mp4, .webm or .gif, in a folder that you can write to");
}

}  // namespace tidefold
