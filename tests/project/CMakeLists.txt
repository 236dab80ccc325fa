set(checkLayers -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
add_test(NAME project.IncludesPointDownTheLayers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${checkLayers})

# The check must refuse, with `message`, a tree in which `file` includes `header`.
function(expect_layer_fault name file header message)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/faults/${name})
  file(WRITE ${root}/${file} "#include ${header}\n")
  file(WRITE ${root}/src/trace/bins.hpp "")
  add_test(NAME project.LayerCheckRefuses${name} COMMAND ${CMAKE_COMMAND} -DROOT=${root} ${checkLayers})
  set_tests_properties(project.LayerCheckRefuses${name} PROPERTIES PASS_REGULAR_EXPRESSION "Error.*${message}")
endfunction()

expect_layer_fault(ALayerAbove include/raywick/math/a.hpp [["raywick/base/error.hpp"]] "base is not below math")
expect_layer_fault(ANeighbor src/io/a.cpp [["trace/bins.hpp"]] "trace is not below io")
expect_layer_fault(TheWholeLibrary src/render/a.cpp [["raywick/raywick.hpp"]] "is not below render")
expect_layer_fault(AnUnknownLayer src/other/a.cpp <vector> "other is not a layer")
expect_layer_fault(APrivateDependency include/raywick/base/a.hpp <hwy/highway.h> "only public and standard")
expect_layer_fault(APrivateHeaderInALesson lessons/01_a/main.cpp [["trace/bins.hpp"]] "only public headers")
expect_layer_fault(Eigen src/scene/a.cpp <Eigen/Dense> "only for tests")

function(add_package_test name way)
  add_test(NAME project.${name}
           COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                   -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -DGENERATOR=${CMAKE_GENERATOR}
                   -DCOMPILER=${CMAKE_CXX_COMPILER} -DHAS_WINDOW=$<TARGET_EXISTS:raywick_window>
                   -DHAS_PROGRAM=$<TARGET_EXISTS:raywick_cli> ${ARGN}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/use_package.cmake)
endfunction()

find_package(Git REQUIRED)
# This builds the library again, to check its packaging. One instruction set, unoptimized, does that much sooner.
add_package_test(AnotherProjectFetchesIt fetched -DGIT=${GIT_EXECUTABLE} "-DUSER_FLAGS=-O0 -Wp,-DHWY_COMPILE_ONLY_STATIC")
# It is by far the longest test, so it starts first.
set_tests_properties(project.AnotherProjectFetchesIt PROPERTIES COST 1000)
add_package_test(AnotherProjectFindsMathAlone math_only)
if(RAYWICK_INSTALL)
  # A library that was built with a sanitizer links only with the same flags.
  add_package_test(AnotherProjectFindsItInstalled installed "-DUSER_FLAGS=${CMAKE_CXX_FLAGS}")
endif()
