# A layer is a static library that can include only the layers it names: each one's headers are reached through
# a link of its own in the build folder, so there is no shared include root to reach round the rule.

# System headers are on every include path, so the device libraries are shadowed where they do not belong.
set(TIDEFOLD_NO_DEVICES ${PROJECT_BINARY_DIR}/layers/no_devices)
foreach(header epoxy/gl.h GL/gl.h SDL2/SDL.h AL/al.h)
    file(CONFIGURE OUTPUT ${TIDEFOLD_NO_DEVICES}/${header} CONTENT "#error \"only a back end may include ${header}\"\n")
endforeach()

function(tidefold_compile_options target)
    # Fused multiply-adds round differently from build to build, and replays must not.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra
                                             -Wno-missing-field-initializers)
    # Reading these is most of the time that a small file takes.
    target_precompile_headers(${target} PRIVATE <algorithm> <expected> <filesystem> <functional> <map> <memory> <optional>
                                                <span> <variant> <vector> <fmt/core.h> <glm/glm.hpp>)
endfunction()

# tidefold_layer(NAME [BACK_END] [NEEDS layer...] [USES library...]) builds the calling folder as tidefold_NAME,
# and tests/NAME as NAME_tests. A main.cpp is left for its folder to build.
function(tidefold_layer name)
    cmake_parse_arguments(LAYER "BACK_END" "" "NEEDS;USES" ${ARGN})
    set(target tidefold_${name})
    set(include_root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${include_root}/tidefold)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/tidefold/${name} SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    list(TRANSFORM LAYER_NEEDS PREPEND tidefold_)
    target_include_directories(${target} PUBLIC ${include_root})
    target_link_libraries(${target} PUBLIC ${LAYER_NEEDS} PRIVATE ${LAYER_USES})
    tidefold_compile_options(${target})
    target_compile_options(${target} PRIVATE -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                             $<$<BOOL:${TIDEFOLD_WARNINGS_AS_ERRORS}>:-Werror>)
    if(NOT LAYER_BACK_END)
        target_include_directories(${target} BEFORE PRIVATE ${TIDEFOLD_NO_DEVICES})
    endif()

    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${name}/*.cpp)
    if(TIDEFOLD_TESTS AND tests)
        add_executable(${name}_tests ${tests})
        target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
        target_compile_definitions(${name}_tests PRIVATE TIDEFOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${name}_tests PRIVATE ${target} ${LAYER_USES} GTest::gmock GTest::gtest_main rapidcheck)
        tidefold_compile_options(${name}_tests)
        target_precompile_headers(${name}_tests PRIVATE <gmock/gmock.h>)
        # Tests spend their time in the layers, so optimising the tests themselves only slows the build.
        target_compile_options(${name}_tests PRIVATE -O0)
        gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
    endif()
endfunction()
