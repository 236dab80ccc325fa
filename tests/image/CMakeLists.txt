raywick_add_tests(image SOURCES image_file_test.cpp LIBRARIES raywick::raywick)
