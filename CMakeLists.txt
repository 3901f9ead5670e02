cmake_minimum_required(VERSION 3.24)
project(BacktrackLab VERSION 2.0.0 LANGUAGES C CXX)

option(BACKTRACK_APP "Build the program; off builds the core alone, with no graphics packages" ON)
option(BACKTRACK_TESTS "Build the tests" OFF)
option(BACKTRACK_BENCH "Build the benchmarks" OFF)
option(BACKTRACK_PORTABLE "Build the libraries into the program, and offer packages of it" OFF)
option(BACKTRACK_WERROR "Treat warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile many sources as one file" ON)
set(BACKTRACK_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(cold $<$<CONFIG:Release>:-Og>)
if(EMSCRIPTEN)
  include(app/web/options.cmake)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Left to itself, g++ spends a tenth of its time on collecting garbage. This allows it 1.5 GB first.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1500000>)

if(BACKTRACK_SANITIZE)
  add_compile_options(-fsanitize=${BACKTRACK_SANITIZE} -fno-sanitize-recover=all -Og -g1
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${BACKTRACK_SANITIZE})
endif()

if(BACKTRACK_PORTABLE AND NOT EMSCRIPTEN)
  add_link_options(-s $<IF:$<BOOL:${WIN32}>,-static,-static-libstdc++> -static-libgcc)
endif()

# expose_folder(TARGET): lets the target, and whatever links to it, include "FOLDER/..." for the
# current top-level folder and no other. So an include against the layers does not compile.
function(expose_folder target)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(view ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${folder} SYMBOLIC RESULT failure)
  if(failure)  # No symbolic links here: build without the check.
    set(view ${PROJECT_SOURCE_DIR})
  endif()
  target_include_directories(${target} PUBLIC ${view})
endfunction()

# own_code(TARGET FOLDER...): gives the target every source in the folders, our warnings and the
# precompiled headers. The sources compile as one file, so that templates are instantiated once.
function(own_code target)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  target_link_libraries(${target} PRIVATE own_flags)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP PRECOMPILE_HEADERS_REUSE_FROM pch)
  unit(${target} rest .)
endfunction()

# unit(TARGET NAME REGEX [COLD|HOT]): the target's sources whose paths match become a file of their own.
# COLD is for code that no search or frame waits for: it is barely optimised, to compile sooner.
# HOT is optimised for speed even where all else is for size.
function(unit target name regex)
  if(CMAKE_DISABLE_PRECOMPILE_HEADERS AND NOT EMSCRIPTEN)
    set(name rest)  # Each further file would cost a reading of all the headers.
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    string(REPLACE ${CMAKE_CURRENT_SOURCE_DIR}/ "" path ${source})
    if(path MATCHES ${regex})
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endif()
  endforeach()
  if(ARGN)
    string(TOLOWER ${ARGN} heat)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS "${${heat}}")
  endif()
endfunction()

# precompile(TARGET HEADER...): the common headers and these, for other targets to reuse.
function(precompile target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${target} PRIVATE own_flags)
  set(headers algorithm array chrono cmath deque filesystem functional map memory mutex numeric
              optional ranges set span string thread variant vector fmt/format.h fmt/ranges.h ${ARGN})
  list(TRANSFORM headers REPLACE .+ <\\0>)
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

add_subdirectory(third_party)
add_library(own_flags INTERFACE)
target_link_libraries(own_flags INTERFACE fmt::fmt)
target_compile_options(own_flags INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                       -Wno-sign-conversion $<$<BOOL:${BACKTRACK_WERROR}>:-Werror>
                       # A problem that leaves out a required member must not compile.
                       -Werror=missing-field-initializers
                       # g++ 12 reports overlaps that are not there in std::string's operator+.
                       $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                       # A step has 64 bits and a browser's index has 32, which the limits keep within.
                       $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>)
precompile(pch)
add_subdirectory(core)
if(BACKTRACK_APP)
  add_subdirectory(assets)
  add_subdirectory(visualizers)
  add_subdirectory(app)
endif()
if(BACKTRACK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BACKTRACK_BENCH)
  add_subdirectory(bench)
endif()
