find_package(SDL2 REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

tidefold_layer(platform BACK_END NEEDS core USES SDL2::SDL2 PkgConfig::epoxy)
