# It also builds on the desktop, to be tested and linted there.
add_library(web STATIC EXCLUDE_FROM_ALL)
own_code(web .)
unit(web rest . COLD)
target_link_libraries(web PUBLIC gui imgui nlohmann_json::nlohmann_json PRIVATE glad)
if(NOT EMSCRIPTEN)
  return()
endif()

file(CONFIGURE OUTPUT empty.c CONTENT "")  # The exported functions draw in all the rest.
add_executable(program ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
target_link_libraries(program PRIVATE web)
target_link_options(
  program PRIVATE --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=loadProgram -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=4MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_RUNTIME_METHODS=FS,GL,UTF8ToString,stringToNewUTF8
  -sEXPORTED_FUNCTIONS=_program_open,_program_handle,_program_paint,_program_forget_context,_free)

include(${PROJECT_SOURCE_DIR}/third_party/notices.cmake)
write_notices(${CMAKE_CURRENT_BINARY_DIR}/notices.txt)
file(GLOB parts CONFIGURE_DEPENDS page/*.js page/*.html)
set(page ${PROJECT_BINARY_DIR}/backtrack.html)
add_custom_command(
  OUTPUT ${page} DEPENDS program bundle.py ${parts} VERBATIM
  COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/bundle.py $<TARGET_FILE:program> notices.txt ${page}
  COMMENT "Making the page")
add_custom_target(page ALL DEPENDS ${page})
