find_package(Eigen3 3.4 CONFIG REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
raywick_add_tests(base SOURCES base_test.cpp batch_test.cpp
  LIBRARIES raywick::raywick Eigen3::Eigen FastFloat::fast_float hwy::hwy)
target_compile_definitions(test_base PRIVATE EIGEN_DONT_VECTORIZE)
