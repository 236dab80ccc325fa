raywick_add_tests(base SOURCES base_test.cpp LIBRARIES raywick::raywick)
