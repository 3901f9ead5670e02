add_library(workspace STATIC)
own_code(workspace runs classroom session storage commands)
expose_folder(workspace)
target_link_libraries(workspace PUBLIC visualizers PRIVATE tomlplusplus::tomlplusplus
                      nlohmann_json::nlohmann_json)

add_library(gui STATIC)
own_code(gui gui)
target_link_libraries(gui PUBLIC workspace PRIVATE imgui glad nlohmann_json::nlohmann_json)

add_library(cli OBJECT main.cpp)
own_code(cli cli)
target_compile_definitions(cli PRIVATE BACKTRACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC gui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(backtrack WIN32)
target_link_libraries(backtrack PRIVATE cli)

unit(workspace rest . COLD)
unit(cli rest . COLD)

add_subdirectory(packaging)
