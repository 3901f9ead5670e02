add_library(core STATIC)
own_code(core .)
# A later line overrides an earlier one. Sources that share rules share a unit, so that the engine
# is instantiated once for them.
unit(core rest . HOT)
# Nothing cold may call make_search: the linker could keep its slow copy of the engine.
unit(core cold "check/|/(narration|causes|layout|bound)" COLD)
unit(core cold "catalog/|csp/|broken_search|script" COLD)
unit(core csp "problems/csp/(rules|bounds|intervals|propagation|heuristics|conflict_analysis|csp|network|validator).cpp" HOT)
unit(core tours "frontier/frontier|assignment/(assignment|mistakes)|tsp/(tsp|mistakes).cpp" HOT)
unit(core general "(input|text|reading|replay)/|analysis/[a-z_]*.cpp|frontier/outline|tsp/map")
unit(core cold "csp/input/|tiling" COLD)
unit(core cold "(game|sat)/[a-z_]*reader" COLD)
unit(core program "problems/program/")
expose_folder(core)
target_link_libraries(core PUBLIC fmt::fmt $<TARGET_NAME_IF_EXISTS:Threads::Threads>
                      PRIVATE $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
if(WIN32)  # The macros of windows.h must not reach the other sources.
  set_source_files_properties(text/conversion.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
# Packing pairs of counters into vector registers only lengthens the search loop.
target_compile_options(core PRIVATE -fno-tree-slp-vectorize)
