find_package(Freetype REQUIRED)
find_file(TIDEFOLD_FONT_FILE DotGothic16-Regular.ttf PATHS /usr/share/fonts/truetype/dotgothic16 REQUIRED
          DOC "The HUD's font, from the package fonts-dotgothic16")

tidefold_layer(view NEEDS rules render USES Freetype::Freetype)
target_compile_definitions(tidefold_view PRIVATE TIDEFOLD_FONT_FILE="${TIDEFOLD_FONT_FILE}")
