pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

tidefold_layer(opengl BACK_END NEEDS render USES PkgConfig::epoxy)
if(TARGET opengl_tests)
    target_link_libraries(opengl_tests PRIVATE tidefold_platform)
endif()
