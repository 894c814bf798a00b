#include "tidefold/platform/folders.hpp"

#include <SDL2/SDL.h>

#include <memory>

namespace tidefold {

std::filesystem::path executable_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return folder ? folder.get() : ".";
}

}  // namespace tidefold
