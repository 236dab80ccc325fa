raywick_add_tests(io SOURCES map_and_scene_test.cpp mesh_formats_test.cpp obj_test.cpp readers_test.cpp samples_test.cpp toml_test.cpp
  LIBRARIES raywick::raywick)
