if(NOT TARGET raywick::window)
  return()
endif()
raywick_add_tests(window SOURCES posing_test.cpp window_test.cpp LIBRARIES raywick::window)

if(TARGET raywick_cli)
  add_executable(compare_pictures compare_pictures.cpp)
  target_link_libraries(compare_pictures PRIVATE raywick::raywick)
  add_test(NAME window.RealViewer COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/drive_viewer.sh $<TARGET_FILE:raywick_cli>
    $<TARGET_FILE:compare_pictures>)
  add_test(NAME window.RealRays COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/drive_rays.sh $<TARGET_FILE:raywick_cli>)
  set_tests_properties(window.RealViewer window.RealRays PROPERTIES SKIP_RETURN_CODE 77)
endif()
