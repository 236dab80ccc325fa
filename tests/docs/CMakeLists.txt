if(NOT TARGET lessons OR NOT TARGET raywick_cli)
  return()
endif()
find_package(Python3 3.9 REQUIRED)
set(examples ${PROJECT_SOURCE_DIR}/docs/examples)

# The target `quoted` is every program that a text quotes or runs.
add_executable(same_picture ${PROJECT_SOURCE_DIR}/tools/same_picture.cpp)
target_link_libraries(same_picture PRIVATE raywick::raywick)
add_custom_target(quoted)
add_dependencies(quoted lessons raywick_cli same_picture)

# docs/examples/NAME.cpp makes the program example_NAME, which must succeed in a folder with the sample files.
file(GLOB programs CONFIGURE_DEPENDS ${examples}/*.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  if(name MATCHES "^window_" AND NOT TARGET raywick::window)
    continue()
  endif()
  add_executable(example_${name} ${program})
  target_include_directories(example_${name} PRIVATE ${PROJECT_SOURCE_DIR}/lessons/19_tiny_display)
  target_link_libraries(example_${name} PRIVATE raywick::raywick $<TARGET_NAME_IF_EXISTS:raywick::window>)
  target_compile_options(example_${name} PRIVATE -O0)
  add_dependencies(quoted example_${name})
  add_test(NAME docs.Example.${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run_example.sh $<TARGET_FILE:example_${name}>)
  set_tests_properties(docs.Example.${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${examples}/data ${examples}/data/*.*)
foreach(sample IN LISTS samples)
  if(sample MATCHES "\\.replay$")
    set(reading play --replay ${examples}/data/${sample} -o ${sample}.png)
  else()
    set(reading info ${examples}/data/${sample})
  endif()
  add_test(NAME docs.Sample.${sample} COMMAND raywick_cli ${reading})
  # A grid map comes without its textures, which it warns of.
  if(NOT sample MATCHES "\\.cub$")
    set_tests_properties(docs.Sample.${sample} PROPERTIES FAIL_REGULAR_EXPRESSION "warning")
  endif()
endforeach()

add_test(NAME docs.NothingIsStale COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/refresh.py --check
                                          --programs $<TARGET_FILE_DIR:raywick_cli>)
add_test(NAME docs.Tools COMMAND Python3::Interpreter -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR} -p *_test.py)
set_tests_properties(docs.Tools PROPERTIES
  ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools;RAYWICK_PROGRAMS=$<TARGET_FILE_DIR:raywick_cli>")
