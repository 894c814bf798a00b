# Runs the preprocessor on one header with a layer's own include path, to see that the rule of layers bites.

separate_arguments(language NATIVE_COMMAND "${CMAKE_CXX_FLAGS} -std=c++${CMAKE_CXX_STANDARD}")

function(tidefold_include_test layer header outcome)
    set(name Layers.${layer}/${header})
    add_test(NAME ${name} COMMAND_EXPAND_LISTS
             COMMAND ${CMAKE_CXX_COMPILER} ${language} -E -o /dev/null -include ${header} -x c++ /dev/null
                     "-I$<JOIN:$<TARGET_PROPERTY:tidefold_${layer},INCLUDE_DIRECTORIES>,;-I>")
    if(outcome STREQUAL "refused")
        set_tests_properties(${name} PROPERTIES ENVIRONMENT LC_ALL=C
                             PASS_REGULAR_EXPRESSION "${header}.*(No such file|not found)|only a back end may include")
    endif()
endfunction()

tidefold_include_test(rules tidefold/geometry/mesh.hpp allowed)
tidefold_include_test(view tidefold/render/gpu.hpp allowed)
tidefold_include_test(opengl epoxy/gl.h allowed)
tidefold_include_test(core tidefold/geometry/mesh.hpp refused)
tidefold_include_test(simulation tidefold/rules/command.hpp refused)
tidefold_include_test(rules tidefold/render/gpu.hpp refused)
tidefold_include_test(rules tidefold/platform/window.hpp refused)
tidefold_include_test(rules SDL2/SDL.h refused)
tidefold_include_test(render epoxy/gl.h refused)
tidefold_include_test(view tidefold/opengl/opengl_gpu.hpp refused)

# The layers share one namespace, and the linker merges two inline functions or types of one name without a word.
# Compiling every header together makes that an error.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(TRANSFORM headers PREPEND -includetidefold/)
set(include_roots "$<FILTER:$<TARGET_PROPERTY:tidefold_program,INCLUDE_DIRECTORIES>,EXCLUDE,no_devices>")
add_test(NAME Layers.NoTwoHeadersDefineOneName COMMAND_EXPAND_LISTS
         COMMAND ${CMAKE_CXX_COMPILER} ${language} -fsyntax-only ${headers} -x c++ /dev/null "-I$<JOIN:${include_roots},;-I>")
