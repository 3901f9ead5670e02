add_library(core STATIC)
own_code(core .)
# Nothing cold may call make_search: the linker could keep its slow copy of the engine.
unit(core cold "check/|problems/.*/(narration|causes|reader|layout)" COLD)
unit(core cold "problems/[a-z_]*.cpp|tiling|broken_search|script|wording" COLD)
unit(core rest sudoku/reader)  # One file may hold very many puzzles.
expose_folder(core)
target_link_libraries(core PUBLIC fmt::fmt Threads::Threads)
# Packing pairs of counters into vector registers only lengthens the search loop.
target_compile_options(core PRIVATE -fno-tree-slp-vectorize)
