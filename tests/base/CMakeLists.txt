find_package(FastFloat CONFIG REQUIRED)
raywick_add_tests(base SOURCES base_test.cpp LIBRARIES raywick::raywick FastFloat::fast_float)
