find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

tidefold_layer(geometry NEEDS core
               USES meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::tinygltf)
