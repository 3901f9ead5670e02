add_library(core STATIC)
own_code(core .)
unit(core problems problems/.*/)
unit(core wording "problems/.*/(narration|referee|mistakes)|check/" COLD)
expose_folder(core)
target_link_libraries(core PUBLIC fmt::fmt Threads::Threads)
# Packing pairs of counters into vector registers only lengthens the search loop.
target_compile_options(core PRIVATE -fno-tree-slp-vectorize)
