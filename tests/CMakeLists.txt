# Tests spend their time in the library, so they are compiled for a short build, and share their headers.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(faceup_test_headers EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(faceup_test_headers PRIVATE GTest::gtest_main)
target_compile_options(faceup_test_headers PRIVATE -Og ${faceup_no_false_alarms})
faceup_target_options(faceup_test_headers)
target_precompile_headers(faceup_test_headers PRIVATE <algorithm> <bit> <chrono> <cmath> <functional> <optional> <span>
                          <unordered_map> <variant> <gtest/gtest.h>)

# faceup_add_test(NAME SOURCES file... LIBRARIES target...) builds one test program for CTest.
function(faceup_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gtest_main)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE FACEUP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name} PRIVATE -Og ${faceup_no_false_alarms})
  faceup_target_options(${name})
  # Builds with clang go without, and so notice a missing include.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_precompile_headers(${name} REUSE_FROM faceup_test_headers)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endfunction()

find_program(FACEUP_PYTEST NAMES pytest pytest-3)
if(NOT FACEUP_PYTEST)
  message(WARNING "pytest was not found, so the tests of the command line will not run")
endif()

# faceup_add_pytest(NAME FILE [VARIABLE=value...]) runs a pytest file, with the program's path in FACEUP.
function(faceup_add_pytest name file)
  add_test(NAME ${name} COMMAND ${FACEUP_PYTEST} -q -p no:cacheprovider ${file}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set(environment FACEUP=${PROJECT_BINARY_DIR}/faceup PYTHONDONTWRITEBYTECODE=1 ${ARGN})
  if(FACEUP_SANITIZE)
    list(APPEND environment FACEUP_SANITIZED=1)
  endif()
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
  if(NOT FACEUP_PYTEST OR NOT FACEUP_CLI)
    set_tests_properties(${name} PROPERTIES DISABLED ON)
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
