find_package(Eigen3 3.4 CONFIG REQUIRED)

raywick_add_tests(math
  SOURCES camera_test.cpp core_classes_test.cpp optics_test.cpp projection_test.cpp row_reduction_test.cpp
          shapes_test.cpp transform_test.cpp watertight_test.cpp
  LIBRARIES raywick::math Eigen3::Eigen)
# Eigen's own SIMD code would only slow the build.
target_compile_definitions(test_math PRIVATE EIGEN_DONT_VECTORIZE)

add_library(test_math_bare_metal OBJECT bare_metal.cpp)
target_link_libraries(test_math_bare_metal PRIVATE raywick::math)
target_compile_options(test_math_bare_metal PRIVATE -fno-exceptions -fno-rtti -O0)
add_test(NAME math.NeedsNoHeapExceptionsOrStreams
         COMMAND ${CMAKE_NM} --undefined-only --demangle $<TARGET_OBJECTS:test_math_bare_metal>)
set_tests_properties(math.NeedsNoHeapExceptionsOrStreams PROPERTIES
                     FAIL_REGULAR_EXPRESSION "operator new|alloc|__cxa_|throw|typeinfo|ios_base")
