#pragma once

#include <string>
#include <string_view>

namespace tidefold {

class Fields;

/// An animal that grazes about its place. Nothing touches it, and it touches nothing.
struct Animal {
    static constexpr std::string_view kind = "animal";
    static constexpr std::size_t most = 64;

    std::string figure = "deer";  // content/figures/NAME.toml
    float roam_m = 1.5f;
    float notice_m = 7;

    void describe(Fields& fields);
};

}  // namespace tidefold
