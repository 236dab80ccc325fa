raywick_add_tests(scene SOURCES scene_test.cpp triangulate_test.cpp LIBRARIES raywick::raywick)
