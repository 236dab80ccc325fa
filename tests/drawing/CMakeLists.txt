raywick_add_tests(drawing SOURCES drawing_test.cpp LIBRARIES raywick::raywick)
