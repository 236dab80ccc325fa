find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Compiling a test takes far longer than running it, and longer still with a sanitizer's checks to optimize.
set(testOptions $<IF:$<CONFIG:Sanitized>,-O0,-O1>)

# GoogleTest's headers are precompiled once, for all test programs.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(test_headers PRIVATE raywick::math GTest::gmock)
target_compile_options(test_headers PRIVATE ${testOptions})
target_precompile_headers(test_headers PRIVATE ${standardHeaders} <fstream> <random> <gmock/gmock.h>)

# One test program for a layer: raywick_add_tests(NAME SOURCES ... [LIBRARIES ...]).
function(raywick_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${arg_SOURCES})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test_${name} PRIVATE RAYWICK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} GTest::gmock_main)
  target_compile_options(test_${name} PRIVATE ${testOptions})
  target_precompile_headers(test_${name} REUSE_FROM test_headers)
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

# Every folder here with a CMakeLists.txt is a group of tests.
file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
  cmake_path(GET group PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
