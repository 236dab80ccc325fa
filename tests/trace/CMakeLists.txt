find_package(hwy 1.0.3 CONFIG REQUIRED)
raywick_add_tests(trace
  SOURCES agreement_test.cpp parts_test.cpp paths_test.cpp pictures_test.cpp plain_tracer.cpp queries_test.cpp
          renderer_test.cpp tracer_test.cpp
  LIBRARIES raywick::raywick hwy::hwy)
