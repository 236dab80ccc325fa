raywick_add_tests(game SOURCES levels_test.cpp replay_test.cpp rules_test.cpp LIBRARIES raywick::raywick)

if(TARGET raywick_cli)
  add_test(NAME game.PlayCommand COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/play_command.sh $<TARGET_FILE:raywick_cli>)
  if(TARGET raywick::window)
    add_test(NAME game.RealWindow COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/drive_game.sh $<TARGET_FILE:raywick_cli>)
    set_tests_properties(game.RealWindow PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endif()
