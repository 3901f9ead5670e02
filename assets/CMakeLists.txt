# embed_font(NAME FILE...): the first of the files that the system has. -DFONT_DIR names a folder
# to look in first.
function(embed_font name)
  set(folders "")
  foreach(format opentype truetype)
    foreach(family inter jetbrains-mono font-awesome dejavu)
      list(APPEND folders /usr/share/fonts/${format}/${family})
    endforeach()
  endforeach()
  find_file(FONT_${name} NAMES ${ARGN} HINTS ${FONT_DIR}
            PATHS ${folders} /Library/Fonts $ENV{HOME}/Library/Fonts NO_CMAKE_FIND_ROOT_PATH)
  if(NOT FONT_${name})
    message(FATAL_ERROR "The font ${ARGV1} is missing. Install it, or name its folder with -DFONT_DIR.")
  endif()
  set(embedded ${embedded} "fonts/${name}=${FONT_${name}}" PARENT_SCOPE)
  set(inputs ${inputs} "${FONT_${name}}" PARENT_SCOPE)
endfunction()

embed_font(regular Inter-Regular.otf Inter-Regular.ttf)
embed_font(medium Inter-Medium.otf Inter-Medium.ttf)
embed_font(bold Inter-SemiBold.otf Inter-SemiBold.ttf)
embed_font(mono JetBrainsMono-Regular.ttf)
embed_font(icons fontawesome-webfont.ttf FontAwesome.otf)
embed_font(symbols DejaVuSans.ttf)

file(GLOB_RECURSE documents CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.toml)
foreach(document IN LISTS documents)
  list(APPEND embedded "${document}=${CMAKE_CURRENT_SOURCE_DIR}/${document}")
  list(APPEND inputs ${CMAKE_CURRENT_SOURCE_DIR}/${document})
endforeach()

find_program(PYTHON NAMES python3 python REQUIRED)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/embed.py embedded.cpp ${embedded}
  DEPENDS embed.py ${inputs}
  COMMENT "Embedding assets"
  VERBATIM)
add_library(assets STATIC embedded.cpp)
expose_folder(assets)
