# embed(NAME FILE): builds the file into the program, where assets::file(NAME) finds it.
macro(embed name file)
  list(APPEND embedded "${name}=${file}")
  list(APPEND inputs "${file}")
endmacro()

# embed_font(NAME CHARACTERS FILE...): the first of the files that the system has. -DFONT_DIR names a
# folder to look in first. A browser gets only those characters, and without
# subroutines, since they then compress better.
function(embed_font name characters)
  set(folders "")
  foreach(format opentype truetype)
    foreach(family inter jetbrains-mono font-awesome dejavu)
      list(APPEND folders /usr/share/fonts/${format}/${family})
    endforeach()
  endforeach()
  find_file(FONT_${name} NAMES ${ARGN} HINTS ${FONT_DIR}
            PATHS ${folders} /Library/Fonts $ENV{HOME}/Library/Fonts NO_CMAKE_FIND_ROOT_PATH)
  if(NOT FONT_${name})
    message(FATAL_ERROR "The font ${ARGV2} is missing. Install it, or name its folder with -DFONT_DIR.")
  endif()
  set(font ${FONT_${name}})
  if(EMSCRIPTEN)
    find_program(HB_SUBSET hb-subset REQUIRED)
    set(font ${CMAKE_CURRENT_BINARY_DIR}/${name}.subset)
    add_custom_command(
      OUTPUT ${font} VERBATIM DEPENDS ${FONT_${name}}
      COMMAND ${HB_SUBSET} ${FONT_${name}} --unicodes=${characters} --no-hinting --notdef-outline --desubroutinize
              --drop-tables+=GSUB,GPOS,GDEF,MATH,kern --layout-features= -o ${font})
  endif()
  set(embedded ${embedded} "fonts/${name}=${font}" PARENT_SCOPE)
  set(inputs ${inputs} "${font}" PARENT_SCOPE)
endfunction()

# Today's Latin, Greek and Cyrillic, with punctuation; then the usual arrows, mathematics, shapes and chess.
set(letters 20-24F,2B9-2DD,300-331,374-3CE,400-45F,490-4F9,1E00-1EFF,2000-20BF,2100-2122,FFFD)
set(signs 2190-2199,21A9,21BB,21D0-21D4,2200-222B,2248,2260-2265,2282-2287,2295-2298,22EE,2308-230B,2500-2505,254D-254E,2571,2588-2593,25A0-25EF,2605,2654-2667,2713-2718,27F6)
file(READ ${PROJECT_SOURCE_DIR}/app/gui/widgets/icons.hpp icons)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/gui/widgets/icons.hpp)
string(REGEX MATCHALL "f[0-2][0-9a-f][0-9a-f]" icons "${icons}")
list(JOIN icons , icons)

embed_font(regular ${letters},${signs} Inter-Regular.otf Inter-Regular.ttf)
embed_font(medium ${letters},${signs} Inter-Medium.otf Inter-Medium.ttf)
embed_font(bold ${letters},${signs} Inter-SemiBold.otf Inter-SemiBold.ttf)
embed_font(mono ${letters},${signs},2500-259F JetBrainsMono-Regular.ttf)
embed_font(icons ${icons} fontawesome-webfont.ttf FontAwesome.otf)
embed_font(symbols 2000-209F,${signs},FFFD DejaVuSans.ttf)

file(GLOB documents CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*.toml recorder/*.py)
if(NOT EMSCRIPTEN)
  file(GLOB_RECURSE hooks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hooks/*)
  list(APPEND documents ${hooks})
endif()
foreach(document IN LISTS documents)
  embed(${document} ${CMAKE_CURRENT_SOURCE_DIR}/${document})
endforeach()

# Examples and listings lie in their problem's folders. They are embedded under its name as it is
# typed, such as examples/combination-sum.toml and listings/combination-sum.python.txt.
include(${PROJECT_SOURCE_DIR}/core/catalog/problems.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/catalog/problems.inc)
file(GLOB parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/problems/*/examples.toml
     ${PROJECT_SOURCE_DIR}/visualizers/problems/*/listing.*.txt)
foreach(part IN LISTS parts)
  string(REGEX REPLACE ".*/([^/]+)/examples(.toml)$" "examples/\\1\\2" name ${part})
  string(REGEX REPLACE ".*/([^/]+)/listing(.[a-z]+.txt)$" "listings/\\1\\2" name ${name})
  string(REPLACE _ - name ${name})
  embed(${name} ${part})
endforeach()

find_program(PYTHON NAMES python3 python REQUIRED)

# The examples are recorded now, so that they play where there is no Python.
file(GLOB programs CONFIGURE_DEPENDS programs/*.py)
file(GLOB recorder CONFIGURE_DEPENDS recorder/*.py)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  set(recording ${CMAKE_CURRENT_BINARY_DIR}/${name}.recording)
  add_custom_command(
    OUTPUT ${recording} DEPENDS ${program} ${recorder} VERBATIM
    COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/recorder/start.py ${program} ${recording})
  embed(recordings/${name} ${recording})
endforeach()

add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/embed.py embedded.cpp ${embedded}
  DEPENDS embed.py ${inputs}
  COMMENT "Embedding assets"
  VERBATIM)
add_library(assets STATIC embedded.cpp)
expose_folder(assets)
