# Recast and Detour come with neither a CMake package nor a pkg-config file.
find_library(recast_library Recast REQUIRED)
find_library(detour_library Detour REQUIRED)

tidefold_layer(simulation NEEDS geometry USES ${recast_library} ${detour_library})

# Bullet is the tests' oracle for sweeps. The game does not link it.
if(TIDEFOLD_TESTS)
    pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
    target_link_libraries(simulation_tests PRIVATE PkgConfig::bullet)
endif()
