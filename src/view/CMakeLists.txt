find_package(Freetype REQUIRED)
find_file(TIDEFOLD_FONT_FILE DotGothic16-Regular.ttf PATHS /usr/share/fonts/truetype/dotgothic16 REQUIRED
          DOC "The HUD's font, from the package fonts-dotgothic16")

tidefold_layer(view NEEDS rules render USES Freetype::Freetype)
target_compile_definitions(tidefold_view PRIVATE TIDEFOLD_FONT_FILE="${TIDEFOLD_FONT_FILE}")

# A version 1 figure file has no shapes, and takes them from the Ferrier that is built in.
set(ferrier_figure ${PROJECT_SOURCE_DIR}/content/figures/ferrier.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ferrier_figure})
file(READ ${ferrier_figure} ferrier_text)
file(CONFIGURE OUTPUT generated/ferrier_figure.inc CONTENT "R\"toml(@ferrier_text@)toml\"" @ONLY)
set_source_files_properties(figure/old_figure.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
