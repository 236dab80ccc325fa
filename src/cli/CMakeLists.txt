find_package(CLI11 2.1 CONFIG REQUIRED)

add_executable(raywick_cli arguments.cpp console.cpp info_command.cpp main.cpp render_command.cpp shot.cpp
                           export_command.cpp outputs.cpp play_command.cpp view_command.cpp wire_command.cpp
                           explain_command.cpp interrupt.cpp ray_job.cpp sheet.cpp values.cpp wire_command_line.cpp)
set_target_properties(raywick_cli PROPERTIES OUTPUT_NAME raywick)
target_include_directories(raywick_cli PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(raywick_cli PRIVATE RAYWICK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(raywick_cli PRIVATE ${standardHeaders})
target_link_libraries(raywick_cli PRIVATE raywick::raywick CLI11::CLI11)
if(TARGET raywick::window)
  target_sources(raywick_cli PRIVATE play_window.cpp)
  target_link_libraries(raywick_cli PRIVATE raywick::window)
endif()
