find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests include each other's headers as "tests/...".
add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support INTERFACE GTest::gtest_main GTest::gmock)
precompile(test_pch gmock/gmock.h)
target_link_libraries(test_pch PRIVATE test_support)

set(test_level -O1)
if(BACKTRACK_SANITIZE)
  set(test_level -O0)  # With the checks put in, optimising the tests takes longer than running them.
endif()

# unit_tests(NAME LIBRARY): a test of the sources in the folder NAME.
function(unit_tests name library)
  add_executable(${name}_tests)
  own_code(${name}_tests ${name})
  target_compile_options(${name}_tests PRIVATE ${test_level})
  set_target_properties(${name}_tests PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM test_pch)
  target_link_libraries(${name}_tests PRIVATE ${library} test_support)
  if(name STREQUAL layout)  # It is slow, so its screens run side by side.
    foreach(room WideProjector OldLaptop OldProjector WideLaptop LargeProjector Laptop Tablet Phone)
      add_test(NAME layout_${room} COMMAND layout_tests --gtest_brief=1 --gtest_filter=*/${room})
    endforeach()
    add_test(NAME layout_devices COMMAND layout_tests --gtest_brief=1 --gtest_filter=Devices.*:InATab.*)
    add_test(NAME layout_phone COMMAND layout_tests --gtest_brief=1 --gtest_filter=OnAPhone.*)
    return()
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
  if(library STREQUAL workspace)
    add_test(NAME ${name}_without_threads COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name}_without_threads PROPERTIES ENVIRONMENT BACKTRACK_NO_THREADS=1)
  endif()
endfunction()

unit_tests(core core)
target_link_libraries(core_tests PRIVATE rapidcheck)

# every_rules.hpp lists the type NAME::Rules of each problems/NAME/rules.hpp.
file(GLOB rules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core
     ${PROJECT_SOURCE_DIR}/core/problems/*/rules.hpp)
list(TRANSFORM rules REPLACE .+ "#include \"core/\\0\"\n" OUTPUT_VARIABLE includes)
list(TRANSFORM rules REPLACE "problems/(.+)/rules.hpp" "backtrack::\\1::Rules")
list(JOIN includes "" includes)
list(JOIN rules ", " rules)
file(CONFIGURE OUTPUT generated/every_rules.hpp
     CONTENT "#include <tuple>\n${includes}using EveryRules = std::tuple<${rules}>;\n")
target_include_directories(core_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# must_not_compile(NAME DEFINITION ERROR): with this definition, contract/hooks.cpp gives that error.
add_library(contract OBJECT)
own_code(contract contract)
target_link_libraries(contract PRIVATE core)
function(must_not_compile name definition error)
  add_test(NAME contract_${name}
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}
                   -D${definition} ${CMAKE_CURRENT_SOURCE_DIR}/contract/hooks.cpp)
  set_tests_properties(contract_${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${error}")
endfunction()
must_not_compile(misspelt_member "MEMBER=bool deepens()" "or neither: bool deepen")
must_not_compile(wrong_member "MEMBER=void deepen()" "or neither: bool deepen")
must_not_compile(wrong_function "FUNCTION=std::string verdict(Rules&, Event)" "or neither: string verdict")
must_not_compile(unlisted_hook "LISTED=.deepen=true" "or neither: string verdict")
must_not_compile(unknown_hook "LISTED=.deepen=true,.verdict=true,.verdikt=true" "(verdikt|make_search)")

if(NOT BACKTRACK_APP)
  return()
endif()
unit_tests(scenes visualizers)
unit_tests(template visualizers)
unit_tests(app workspace)
target_link_libraries(app_tests PRIVATE rapidcheck)
target_compile_definitions(app_tests PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
unit_tests(storm workspace)
unit_tests(layout gui)
target_link_libraries(layout_tests PRIVATE web)

if(BACKTRACK_SANITIZE MATCHES fuzzer)
  add_executable(fuzz_readers)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz_readers OBJECT)  # Compiled and linted, but with no libFuzzer to link to.
endif()
own_code(fuzz_readers fuzz)
target_link_libraries(fuzz_readers PRIVATE recorders)

# The tests compile this example for themselves; here it gets our warnings and lint.
add_library(example_solver OBJECT)
own_code(example_solver ${PROJECT_SOURCE_DIR}/docs/solvers)

# These use the built program as a user does.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS program/test_*.py browser/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  get_filename_component(folder ${script} DIRECTORY)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name} WORKING_DIRECTORY ${folder})
  get_filename_component(label ${folder} NAME)
  set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT
                       "BACKTRACK=$<TARGET_FILE:backtrack>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/program"
                       SKIP_REGULAR_EXPRESSION "All tests here are skipped")
endforeach()
