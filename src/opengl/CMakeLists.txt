pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

tidefold_layer(opengl BACK_END NEEDS render USES PkgConfig::epoxy)
