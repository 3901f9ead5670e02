add_library(workspace STATIC)
own_code(workspace workspace)
expose_folder(workspace)
target_link_libraries(workspace PUBLIC visualizers PRIVATE tomlplusplus::tomlplusplus
                      nlohmann_json::nlohmann_json)

add_library(gui STATIC)
own_code(gui gui)
target_link_libraries(gui PUBLIC workspace PRIVATE imgui glad nlohmann_json::nlohmann_json)

add_executable(backtrack main.cpp)
own_code(backtrack cli)
target_compile_definitions(backtrack PRIVATE BACKTRACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(backtrack PRIVATE gui CLI11::CLI11 nlohmann_json::nlohmann_json)

install(TARGETS backtrack)
