cmake_minimum_required(VERSION 3.25)
project(raywick VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A math and ray tracing toolkit to learn from")

option(RAYWICK_MATH_ONLY "Only raywick::math, which needs no other package" OFF)
option(RAYWICK_BUILD_WINDOW "raywick::window and the viewer, if SDL2 is there" ON)
option(RAYWICK_BUILD_CLI "The raywick program" ${PROJECT_IS_TOP_LEVEL})
option(RAYWICK_BUILD_LESSONS "The lessons' programs" ${PROJECT_IS_TOP_LEVEL})
option(RAYWICK_BUILD_TESTS "The tests" OFF)
option(RAYWICK_BUILD_BENCH "The benchmarks" OFF)
option(RAYWICK_BUILD_FUZZERS "A libFuzzer program for each parser, in place of the tests. Needs clang." OFF)
option(RAYWICK_INSTALL "The rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(RAYWICK_WERROR "Treat warnings as errors" OFF)

# Unoptimized, the renderer is far from real time, so only an explicit build type gets that.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  else()
    # This reaches only our own folders, and leaves the project around us as it is.
    string(PREPEND CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS_RELEASE} ")
  endif()
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
# Options of the folder, not of a target, so that they never reach a user's code.
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${RAYWICK_WERROR}>:-Werror>)
# clang's -Wconversion covers signs too, and it blames us for what libstdc++ 12's std::stable_sort calls.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion;-Wno-deprecated-declarations>")

# Reading these would be a third of the build, so they are precompiled. A compiler cache cannot keep the result.
set(standardHeaders <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
                    <string> <variant> <vector>)
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

add_library(raywick_math INTERFACE)
add_library(raywick::math ALIAS raywick_math)
target_include_directories(raywick_math INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(raywick_math INTERFACE cxx_std_20)
# A compiler that fused a product into a sum on its own would open cracks between triangles.
target_compile_options(raywick_math INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)

if(NOT RAYWICK_MATH_ONLY)
  # The fuzzers compile part of the library again, so they need the packages that it finds.
  if(RAYWICK_BUILD_FUZZERS)
    set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
  endif()
  add_subdirectory(src)
  if(RAYWICK_BUILD_LESSONS)
    add_subdirectory(lessons)
  endif()
  if(RAYWICK_BUILD_BENCH)
    add_subdirectory(bench)
  endif()
  if(RAYWICK_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
  elseif(RAYWICK_BUILD_FUZZERS)
    add_subdirectory(tests/fuzz)
  endif()
endif()

if(RAYWICK_INSTALL)
  include(cmake/install.cmake)
endif()
