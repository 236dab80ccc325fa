if(RAYWICK_BUILD_TESTS)
  raywick_add_tests(fuzz SOURCES parsers.cpp promises.cpp properties_test.cpp LIBRARIES raywick::raywick)
endif()

# Only the linker needs libFuzzer, so the linter sees this file in any build.
add_library(fuzz_main OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(fuzz_main PRIVATE raywick::math)
if(NOT RAYWICK_BUILD_FUZZERS)
  return()
endif()

# The layers that read files, and no renderer.
get_target_property(sources raywick_raywick SOURCES)
list(FILTER sources INCLUDE REGEX "/src/(base|image|scene|io|raycast|game)/[^/]*$")
add_library(fuzz_parsers STATIC parsers.cpp promises.cpp ${sources})
target_include_directories(fuzz_parsers PRIVATE $<TARGET_PROPERTY:raywick_raywick,INCLUDE_DIRECTORIES>)
get_target_property(libraries raywick_raywick LINK_LIBRARIES)
target_link_libraries(fuzz_parsers PRIVATE ${libraries})
target_compile_definitions(fuzz_parsers PRIVATE HWY_COMPILE_ONLY_STATIC RAYWICK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(fuzz_parsers PRIVATE -fsanitize=fuzzer-no-link)

# Each program takes its format from its own name. The one for PPM is also that of PGM and PFM.
foreach(format cub fdf mtl nff obj pdb ppm replay sff stl toml txt xyz)
  add_executable(fuzz_${format} $<TARGET_OBJECTS:fuzz_main>)
  target_link_libraries(fuzz_${format} PRIVATE fuzz_parsers -fsanitize=fuzzer)
endforeach()
