# Builds for aarch64 against the packages in CMAKE_SYSROOT, as `./run test-arm` does.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
# It notes each place where older versions passed arguments differently, and mistrusts a std::optional of lanes.
set(CMAKE_CXX_FLAGS_INIT "-Wno-psabi -Wno-maybe-uninitialized")

# Tests start our programs, by shell and by script. So each program is linked as NAME.arm, and NAME is a script
# that starts it under qemu-user, which spares the kernel from having to know the format.
set(CMAKE_CXX_LINKER_LAUNCHER bash ${CMAKE_CURRENT_LIST_DIR}/link_for_qemu.sh "${CMAKE_SYSROOT}")
# GoogleTest's discovery wants some emulator to be named.
set(CMAKE_CROSSCOMPILING_EMULATOR env)
