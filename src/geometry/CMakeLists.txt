find_package(meshoptimizer REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

tidefold_layer(geometry NEEDS core USES meshoptimizer::meshoptimizer PkgConfig::stb PkgConfig::tinygltf)
