# Stops with a sentence unless the problems in problems.inc are exactly those that have folders.
# It also runs alone: cmake -P core/catalog/problems.cmake
cmake_minimum_required(VERSION 3.24)

function(check_problems root)
  set(list core/catalog/problems.inc)
  file(STRINGS ${root}/${list} names REGEX "^PROBLEM\\(")
  list(TRANSFORM names REPLACE "^PROBLEM\\(([^)]*)\\).*" "\\1")
  foreach(name IN LISTS names)
    foreach(part core/problems/${name} core/problems/${name}/examples.toml visualizers/problems/${name})
      if(NOT EXISTS ${root}/${part})
        message(FATAL_ERROR "${list} lists ${name}, but ${part} is missing.")
      endif()
    endforeach()
  endforeach()

  # A folder with none of these files holds code that several problems share.
  file(GLOB folders RELATIVE ${root} ${root}/core/problems/* ${root}/visualizers/problems/*)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    foreach(file ${name}.cpp examples.toml board.cpp)
      if(EXISTS ${root}/${folder}/${file} AND NOT name IN_LIST names)
        message(FATAL_ERROR "${folder} is not listed: add the line PROBLEM(${name}) to ${list}.")
      endif()
    endforeach()
  endforeach()
endfunction()

cmake_path(SET repository NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
check_problems(${repository})
