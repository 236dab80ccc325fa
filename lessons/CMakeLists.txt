add_library(raywick_lesson STATIC common/lesson.cpp common/sketch.cpp)
target_include_directories(raywick_lesson PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(raywick_lesson PUBLIC RAYWICK_LESSON_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(raywick_lesson PUBLIC raywick::raywick PRIVATE $<TARGET_NAME_IF_EXISTS:raywick::window>)

# The folder NN_name makes the program lessonNN_name. The target `lessons` builds them all.
add_custom_target(lessons)
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9][0-9]_*/main.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH folder)
  add_executable(lesson${folder} ${program})
  target_link_libraries(lesson${folder} PRIVATE raywick_lesson)
  add_dependencies(lessons lesson${folder})
endforeach()

# Lesson 14 looks inside the library for its lanes, and so is compiled as the library is.
find_package(hwy CONFIG REQUIRED)
find_package(Threads REQUIRED)
target_sources(lesson14_lanes_threads_bins PRIVATE 14_lanes_threads_bins/lanes.cpp)
target_link_libraries(lesson14_lanes_threads_bins PRIVATE hwy::hwy Threads::Threads)
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
  set_property(TARGET lesson14_lanes_threads_bins APPEND PROPERTY ${property} $<TARGET_PROPERTY:raywick_raywick,${property}>)
endforeach()
