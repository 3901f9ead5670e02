add_library(workspace STATIC)
own_code(workspace files runs analysis traces practice session lessons recording workspace export homework
         sharing commands)
unit(workspace rest . COLD)
if(EMSCRIPTEN)  # A browser starts no processes. It records with web/page_python.cpp.
  set_source_files_properties(recording/child_process.cpp recording/python.cpp PROPERTIES HEADER_FILE_ONLY ON)
elseif(WIN32)  # The macros of windows.h must not reach the other sources.
  set_source_files_properties(recording/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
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

add_library(cli OBJECT main.cpp)
own_code(cli cli)
unit(cli rest . COLD)
target_compile_definitions(cli PRIVATE BACKTRACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC gui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(backtrack WIN32)
target_link_libraries(backtrack PRIVATE cli)

add_subdirectory(packaging)
