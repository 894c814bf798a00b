#pragma once

#include <cstdint>

namespace tidefold {

enum class SaveNews : std::uint8_t {
    saved,
    remark,  // about the save, as that its backup was used
    failed,  // which stays on show until a save succeeds
};

}  // namespace tidefold
