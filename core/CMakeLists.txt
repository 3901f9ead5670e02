add_library(core STATIC)
own_code(core .)
expose_folder(core)
target_link_libraries(core PUBLIC fmt::fmt Threads::Threads)
