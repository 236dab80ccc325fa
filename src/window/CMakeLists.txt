find_package(SDL2 2.0.22 CONFIG QUIET)
if(NOT SDL2_FOUND)
  message(STATUS "SDL2 was not found: building without the window")
  return()
endif()

add_library(raywick_window camera_controls.cpp display.cpp event_reader.cpp pose_controls.cpp screenshot.cpp
  traced_picture.cpp vantage.cpp viewer.cpp viewer_frames.cpp viewer_text.cpp window.cpp wire_picture.cpp)
add_library(raywick::window ALIAS raywick_window)
set_target_properties(raywick_window PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(raywick_window PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(raywick_window INTERFACE RAYWICK_HAS_WINDOW)
target_precompile_headers(raywick_window PRIVATE ${standardHeaders})
target_link_libraries(raywick_window PUBLIC raywick::raywick PRIVATE SDL2::SDL2)
