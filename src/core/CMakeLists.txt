find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

tidefold_layer(core USES PkgConfig::xxhash tomlplusplus::tomlplusplus)
target_link_libraries(tidefold_core PUBLIC glm::glm fmt::fmt)
