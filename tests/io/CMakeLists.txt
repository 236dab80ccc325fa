raywick_add_tests(io SOURCES readers_test.cpp samples_test.cpp LIBRARIES raywick::raywick)
