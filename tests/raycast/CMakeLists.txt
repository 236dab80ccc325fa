find_package(hwy 1.0.3 CONFIG REQUIRED)
raywick_add_tests(raycast SOURCES caster_test.cpp cub_test.cpp grid_ray_test.cpp LIBRARIES raywick::raywick hwy::hwy)
