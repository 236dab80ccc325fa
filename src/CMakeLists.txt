find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(TBB 2021 CONFIG REQUIRED)

add_library(raywick_raywick)
add_library(raywick::raywick ALIAS raywick_raywick)
set_target_properties(raywick_raywick PROPERTIES OUTPUT_NAME raywick POSITION_INDEPENDENT_CODE ON)
target_include_directories(raywick_raywick PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raywick_raywick PUBLIC raywick::math PRIVATE hwy::hwy TBB::tbb)
# Without this, every square root checks whether it must set errno.
target_compile_options(raywick_raywick PRIVATE -fno-math-errno)

# Each layer lists its own sources, from the bottom up.
add_subdirectory(base)
add_subdirectory(image)
add_subdirectory(scene)
add_subdirectory(io)
add_subdirectory(trace)
add_subdirectory(render)
