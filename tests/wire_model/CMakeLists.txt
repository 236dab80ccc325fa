if(NOT TARGET raywick_cli)
  return()
endif()
raywick_add_tests(wire_model SOURCES export_test.cpp wire_model_test.cpp LIBRARIES raywick::raywick)
target_include_directories(test_wire_model PRIVATE ${PROJECT_SOURCE_DIR}/lessons)
target_compile_definitions(test_wire_model PRIVATE RAYWICK_PROGRAM="$<TARGET_FILE:raywick_cli>"
                           RAYWICK_CMAKE="${CMAKE_COMMAND}" RAYWICK_GENERATOR="${CMAKE_GENERATOR}"
                           RAYWICK_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(test_wire_model raywick_cli)
