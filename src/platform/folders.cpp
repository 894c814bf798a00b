#include "tidefold/platform/folders.hpp"

#include <SDL2/SDL.h>

#include <cstdlib>
#include <memory>

namespace tidefold {

std::filesystem::path executable_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return folder ? folder.get() : ".";
}

Result<std::filesystem::path> user_data_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_DATA_HOME", "tidefold"}, {"HOME", ".local/share/tidefold"}}) {
        const char* folder = std::getenv(variable);
        if (folder != nullptr && folder[0] == '/') return std::filesystem::path(folder) / below;
    }
    return fail("", 0, "there is no folder to save in; set HOME or XDG_DATA_HOME, or name one with --saves");
}

}  // namespace tidefold
