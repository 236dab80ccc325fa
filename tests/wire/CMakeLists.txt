find_package(hwy 1.0.3 CONFIG REQUIRED)
raywick_add_tests(wire SOURCES hidden_test.cpp lines_test.cpp wireframe_test.cpp LIBRARIES raywick::raywick hwy::hwy)
