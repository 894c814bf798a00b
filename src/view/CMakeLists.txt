find_package(Freetype REQUIRED)

tidefold_layer(view NEEDS rules render USES Freetype::Freetype)
