find_package(CLI11 CONFIG REQUIRED)
find_package(embree 3 CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(TBB 2021 CONFIG REQUIRED)

add_executable(bench_frames embree.cpp embree_tuned.cpp frames.cpp scenes.cpp)
target_include_directories(bench_frames PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench_frames PRIVATE raywick::raywick CLI11::CLI11 embree hwy::hwy TBB::tbb)
# The peer gets the same instruction sets, and the same help from the compiler, as the library.
target_compile_definitions(bench_frames PRIVATE $<TARGET_PROPERTY:raywick_raywick,COMPILE_DEFINITIONS>)
target_compile_options(bench_frames PRIVATE -fno-math-errno)
# Nothing in this file is timed, and its option parser is slow to optimize.
set_source_files_properties(frames.cpp PROPERTIES COMPILE_OPTIONS -O1)
