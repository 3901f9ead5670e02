add_library(workspace STATIC)
own_code(workspace files runs analysis traces practice session lessons recording workspace export homework
         sharing commands)
unit(workspace rest . COLD)
expose_folder(workspace)
target_link_libraries(workspace PUBLIC visualizers PRIVATE tomlplusplus::tomlplusplus
                      nlohmann_json::nlohmann_json minizip zlib)

add_library(gui STATIC)
own_code(gui gui/shell gui/dialogs gui/pages gui/panels gui/widgets)
target_link_libraries(gui PUBLIC workspace PRIVATE imgui glad nlohmann_json::nlohmann_json qrcodegen)
if(NOT EMSCRIPTEN)
  own_code(gui gui/desktop)
endif()
unit(gui cold "dialogs/|handout|lesson_editor|editor_panel" COLD)

add_subdirectory(web)
if(EMSCRIPTEN)
  return()
endif()

# A browser starts no processes. It records Python with web/page_python.cpp.
add_library(recorders STATIC)
own_code(recorders recorders)
unit(recorders rest . COLD)
unit(recorders log log/)
if(WIN32)  # The macros of windows.h must not reach the other sources.
  set_source_files_properties(recorders/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_link_libraries(recorders PUBLIC workspace)

add_library(cli OBJECT main.cpp)
own_code(cli cli)
unit(cli rest . COLD)
target_compile_definitions(cli PRIVATE BACKTRACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC gui recorders PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(backtrack WIN32)
target_link_libraries(backtrack PRIVATE cli)

add_subdirectory(packaging)
