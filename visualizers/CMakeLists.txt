add_library(visualizers STATIC)
own_code(visualizers .)
expose_folder(visualizers)
target_link_libraries(visualizers PUBLIC core assets PRIVATE stb cgif)
