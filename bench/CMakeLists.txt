# The peers are needed here alone; they are no dependency of the program.
add_executable(bench_search)
own_code(bench_search search)
target_include_directories(bench_search PRIVATE .)
target_link_libraries(bench_search PRIVATE core gecodesearch gecodeint gecodekernel gecodesupport)

add_executable(bench_frames)
own_code(bench_frames frames)
target_include_directories(bench_frames PRIVATE .)
target_link_libraries(bench_frames PRIVATE gui imgui)

add_executable(bench_empty_window)
own_code(bench_empty_window empty_window)
target_link_libraries(bench_empty_window PRIVATE glad glfw)

add_custom_target(benchmarks DEPENDS bench_search bench_frames bench_empty_window backtrack)
