# What `cmake --install` copies. Each component has its own file of targets, so that a user loads, and needs
# the packages of, only the components that they ask for.
include(CMakePackageConfigHelpers)
set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/raywick)
file(RELATIVE_PATH binToLib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})

foreach(component IN ITEMS math raywick window)
  if(NOT TARGET raywick_${component})
    continue()
  endif()
  # Before 1.0, each minor version may break the one before it.
  set_target_properties(raywick_${component} PROPERTIES
    EXPORT_NAME ${component}
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    INSTALL_RPATH $ORIGIN)
  install(TARGETS raywick_${component} EXPORT raywick-${component}-targets)
  install(EXPORT raywick-${component}-targets NAMESPACE raywick:: DESTINATION ${packageFolder})
endforeach()

if(TARGET raywick_cli)
  set_target_properties(raywick_cli PROPERTIES INSTALL_RPATH $ORIGIN/${binToLib})
  install(TARGETS raywick_cli)
endif()

if(RAYWICK_MATH_ONLY)
  install(DIRECTORY include/raywick/math DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/raywick)
  install(FILES include/raywick/math.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/raywick)
  # Headers alone suit any processor, whichever one installed them.
  set(portability ARCH_INDEPENDENT)
elseif(TARGET raywick_window)
  install(DIRECTORY include/raywick TYPE INCLUDE)
else()
  install(DIRECTORY include/raywick TYPE INCLUDE PATTERN window EXCLUDE PATTERN window.hpp EXCLUDE)
endif()

configure_file(cmake/raywick-config.cmake.in raywick-config.cmake @ONLY)
write_basic_package_version_file(raywick-config-version.cmake COMPATIBILITY SameMinorVersion ${portability})
install(FILES ${PROJECT_BINARY_DIR}/raywick-config.cmake ${PROJECT_BINARY_DIR}/raywick-config-version.cmake
        DESTINATION ${packageFolder})
