cmake_minimum_required(VERSION 4.4)
project(tidefold VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Tidefold needs GCC 16, and this is ${CMAKE_CXX_COMPILER_VERSION}. Put a newer g++ on the path.")
endif()

option(TIDEFOLD_TESTS "Build the tests" ON)
option(TIDEFOLD_WARNINGS_AS_ERRORS "Fail the build on a compiler warning in the source" OFF)

find_package(PkgConfig REQUIRED)
include(cmake/layers.cmake)

if(TIDEFOLD_TESTS)
    enable_testing()
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
    include(GoogleTest)
endif()

foreach(layer core geometry simulation render opengl platform rules view program)
    add_subdirectory(src/${layer})
endforeach()

if(TIDEFOLD_TESTS)
    include(tests/layers.cmake)
endif()
