tidefold_layer(render NEEDS geometry)

# The shaders are built into the library, so that it draws wherever it is linked.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(entries "")
foreach(shader ${shaders})
    file(READ ${shader} text)
    cmake_path(GET shader FILENAME name)
    string(APPEND entries "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/shader_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(tidefold_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
