tidefold_layer(simulation NEEDS geometry)

# Bullet is the tests' oracle for sweeps. The game does not link it.
if(TIDEFOLD_TESTS)
    pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
    target_link_libraries(simulation_tests PRIVATE PkgConfig::bullet)
endif()
