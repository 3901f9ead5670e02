# What gets installed, and the packages that `./run package` makes of it.
include(GNUInstallDirs)

if(WIN32)
  # Windows fixes in the file whether a program has a console. backtrack.exe has none, for the double
  # click. backtrack.com is the same program with one, and a shell takes that for "backtrack".
  add_executable(backtrack_console)
  target_link_libraries(backtrack_console PRIVATE cli)
  set_target_properties(backtrack_console PROPERTIES OUTPUT_NAME backtrack SUFFIX .com)
  add_dependencies(backtrack_console backtrack)

  enable_language(RC)
  find_program(RSVG_CONVERT rsvg-convert REQUIRED)
  find_program(ICOTOOL icotool REQUIRED)
  foreach(size 16 32 48 256)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${size} ${PROJECT_SOURCE_DIR}/assets/icon.svg
                    -o ${CMAKE_CURRENT_BINARY_DIR}/${size}.png COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND ${ICOTOOL} --create -o icon.ico 16.png 32.png 48.png --raw 256.png
                  WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
  # GLFW gives its windows the icon of this name.
  file(CONFIGURE OUTPUT icon.rc CONTENT "GLFW_ICON ICON \"${CMAKE_CURRENT_BINARY_DIR}/icon.ico\"\n")
  add_library(icon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/icon.rc)
  target_sources(backtrack PRIVATE $<TARGET_OBJECTS:icon>)
  target_sources(backtrack_console PRIVATE $<TARGET_OBJECTS:icon>)

  set(documents .)
  install(TARGETS backtrack backtrack_console DESTINATION .)
else()
  set(documents ${CMAKE_INSTALL_DATADIR}/doc/backtrack-lab)
  install(TARGETS backtrack)
  install(FILES backtrack-lab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.svg RENAME backtrack-lab.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  add_custom_command(OUTPUT backtrack.1.gz DEPENDS backtrack.1
                     COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/backtrack.1 > backtrack.1.gz)
  add_custom_target(man_page DEPENDS backtrack.1.gz)
  add_dependencies(backtrack man_page)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/backtrack.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${documents})
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
# The program has its own copies. These are for lecturers to start from.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/lessons DESTINATION ${documents})

if(NOT BACKTRACK_PORTABLE)
  return()
endif()
include(${PROJECT_SOURCE_DIR}/third_party/notices.cmake)
write_notices(${CMAKE_CURRENT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt DESTINATION ${documents})

if(BACKTRACK_PAGE)
  install(FILES ${BACKTRACK_PAGE} DESTINATION ${documents})
endif()

set(CPACK_PACKAGE_NAME backtrack-lab)
set(CPACK_PACKAGE_CONTACT "The Backtrack Lab developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "step through backtracking search")
set(CPACK_PACKAGE_DESCRIPTION "Watch Sudoku, N-Queens, knapsack and more choose, prune and undo.
It has lessons for a projector, exercises, and a checker for students' solvers.")
string(TOLOWER backtrack-lab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_GENERATOR DEB TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads these while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, libx11-6, libx11-xcb1, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk-headless, g++")  # They run a student's program.
include(CPack)
