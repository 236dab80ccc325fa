# Lesson 19's picture as firmware. docs/microcontrollers.md says how to build and run it.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cortex-m.cmake CACHE FILEPATH "The cross compiler")
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "The kind of build")
project(rocket LANGUAGES CXX ASM)

set(RAYWICK_MATH_ONLY ON)
add_subdirectory(../.. raywick)

# add_firmware(NAME FLAG...) makes NAME.elf for the processor that the flags describe.
function(add_firmware name)
  add_executable(${name} main.cpp startup.S)
  set_target_properties(${name} PROPERTIES SUFFIX .elf LINK_DEPENDS ${PROJECT_SOURCE_DIR}/board.ld)
  target_include_directories(${name} PRIVATE ../../lessons)
  target_link_libraries(${name} PRIVATE raywick::math)
  target_compile_options(${name} PRIVATE -mthumb ${ARGN} -ffunction-sections -fdata-sections
    "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-math-errno;-Wall;-Wextra;-Wconversion>")
  # No system calls are linked, so a call of malloc or new, which need _sbrk, would be a link error.
  target_link_options(${name} PRIVATE -mthumb ${ARGN} --specs=nano.specs -nostartfiles
                      -T ${PROJECT_SOURCE_DIR}/board.ld LINKER:--gc-sections)
endfunction()

add_firmware(rocket_m0 -mcpu=cortex-m0)
add_firmware(rocket_m4f -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16)
