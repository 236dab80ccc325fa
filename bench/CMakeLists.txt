find_package(CLI11 CONFIG REQUIRED)
find_package(embree 3 CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(TBB 2021 CONFIG REQUIRED)

add_library(bench_embree STATIC embree.cpp embree_rays.cpp embree_tuned.cpp plain_paths.cpp scenes.cpp)
target_include_directories(bench_embree PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench_embree PUBLIC raywick::raywick CLI11::CLI11 embree hwy::hwy TBB::tbb)
# The peer gets the same instruction sets, and the same help from the compiler, as the library.
target_compile_definitions(bench_embree PRIVATE $<TARGET_PROPERTY:raywick_raywick,COMPILE_DEFINITIONS>)
target_compile_options(bench_embree PRIVATE -fno-math-errno)
foreach(name frames paths rays)
  add_executable(bench_${name} ${name}.cpp main.cpp)
  target_link_libraries(bench_${name} PRIVATE bench_embree)
  # No peer's work is in this file, and its option parser is slow to optimize.
  set_source_files_properties(${name}.cpp PROPERTIES COMPILE_OPTIONS -O1)
endforeach()

find_path(AGG_INCLUDE_DIR agg_basics.h PATH_SUFFIXES agg2 REQUIRED)
find_library(AGG_LIBRARY NAMES agg_pic agg REQUIRED)
add_executable(bench_lines line_peers.cpp lines.cpp main.cpp)
target_include_directories(bench_lines SYSTEM PRIVATE ${AGG_INCLUDE_DIR})
target_link_libraries(bench_lines PRIVATE raywick::raywick CLI11::CLI11 hwy::hwy ${AGG_LIBRARY})
set_source_files_properties(lines.cpp PROPERTIES COMPILE_OPTIONS -O1)

find_package(tinyobjloader CONFIG REQUIRED)
add_executable(bench_obj obj.cpp main.cpp)
target_link_libraries(bench_obj PRIVATE raywick::raywick CLI11::CLI11 tinyobjloader::tinyobjloader)
# Both readers are in their libraries, so this file's own speed does not matter.
set_source_files_properties(obj.cpp PROPERTIES COMPILE_OPTIONS -O1)

add_executable(bench_caster caster.cpp plain_caster.cpp main.cpp)
target_link_libraries(bench_caster PRIVATE raywick::raywick CLI11::CLI11 hwy::hwy)
target_compile_options(bench_caster PRIVATE -fno-math-errno)
set_source_files_properties(caster.cpp PROPERTIES COMPILE_OPTIONS -O1)

add_executable(bench_hidden hidden.cpp main.cpp)
target_link_libraries(bench_hidden PRIVATE raywick::raywick CLI11::CLI11)
set_source_files_properties(hidden.cpp PROPERTIES COMPILE_OPTIONS -O1)

find_package(Eigen3 3.4 CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
add_executable(bench_transforms transform_peers.cpp transforms.cpp main.cpp)
target_link_libraries(bench_transforms PRIVATE raywick::raywick CLI11::CLI11 Eigen3::Eigen glm::glm hwy::hwy)
set_source_files_properties(transform_peers.cpp PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(transforms.cpp PROPERTIES COMPILE_OPTIONS -O1)
