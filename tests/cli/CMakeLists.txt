if(TARGET raywick_cli)
  raywick_add_tests(cli SOURCES cli_test.cpp files_test.cpp rays_test.cpp wire_test.cpp LIBRARIES raywick::raywick)
  target_compile_definitions(test_cli PRIVATE RAYWICK_PROGRAM="$<TARGET_FILE:raywick_cli>")
  add_dependencies(test_cli raywick_cli)
  add_test(NAME cli.ParallelRecipes COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run_recipes.sh $<TARGET_FILE:raywick_cli>
    ${PROJECT_SOURCE_DIR})
  set_tests_properties(cli.ParallelRecipes PROPERTIES SKIP_RETURN_CODE 77)
endif()
