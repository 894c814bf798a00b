find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

tidefold_layer(program NEEDS opengl platform view USES CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(tidefold main.cpp)
target_link_libraries(tidefold PRIVATE tidefold_program)
tidefold_compile_options(tidefold)

# The program looks for its content beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/content SYMBOLIC)

if(TIDEFOLD_TESTS)
    add_dependencies(program_tests tidefold)
endif()
