# How everything is compiled for the browser: small, but for the search itself.
set(BACKTRACK_PORTABLE ON)
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
set(cold $<$<CONFIG:Release>:-Oz>)
set(hot $<$<CONFIG:Release>:-O2>)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)  # Clang takes them only at the level that they were made at.
# Optimising at link time keeps the page under 2 MB. The last flag but one is for
# std::jthread, which the scheduler names and never starts here.
add_compile_options($<$<CONFIG:Release>:-flto> -fwasm-exceptions -D_LIBCPP_ENABLE_EXPERIMENTAL -Wno-version-check)
add_link_options($<$<CONFIG:Release>:-flto> -fwasm-exceptions -Wno-version-check)
