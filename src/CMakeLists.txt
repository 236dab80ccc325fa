find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(TBB 2021 CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(tomlplusplus 3.3 CONFIG REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

add_library(raywick_raywick)
add_library(raywick::raywick ALIAS raywick_raywick)
set_target_properties(raywick_raywick PROPERTIES OUTPUT_NAME raywick POSITION_INDEPENDENT_CODE ON)
target_include_directories(raywick_raywick PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raywick_raywick PUBLIC raywick::math PRIVATE hwy::hwy TBB::tbb tomlplusplus::tomlplusplus)
target_link_libraries(raywick_raywick PRIVATE PNG::PNG ${STB_LIBRARY} $<BUILD_INTERFACE:FastFloat::fast_float>)
target_include_directories(raywick_raywick SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_precompile_headers(raywick_raywick PRIVATE ${standardHeaders})
# Otherwise every square root checks whether it must set errno, and the compiler packs the bookkeeping beside the
# lanes into vectors of its own, which is slower.
target_compile_options(raywick_raywick PRIVATE -fno-math-errno -fno-tree-slp-vectorize)
# Position-independent code would otherwise inline no function that another library might replace.
target_compile_options(raywick_raywick PRIVATE -fno-semantic-interposition)

# SVE and RVV vectors cannot be members of a struct, and SSSE3 is too rare today to be worth its compile time.
target_compile_definitions(raywick_raywick PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# Each layer lists its own sources, from the bottom up.
add_subdirectory(base)
add_subdirectory(image)
add_subdirectory(scene)
add_subdirectory(io)
add_subdirectory(trace)
add_subdirectory(render)
add_subdirectory(wire)
add_subdirectory(raycast)
add_subdirectory(game)
if(RAYWICK_BUILD_WINDOW)
  add_subdirectory(window)
endif()
if(RAYWICK_BUILD_CLI)
  add_subdirectory(cli)
endif()
