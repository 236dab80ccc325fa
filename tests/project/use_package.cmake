# Builds and runs the project in user/ against raywick, in the way that WAY names: installed, math_only or
# fetched. SOURCE and BUILD are raywick's folders, and WORK is a scratch folder.
cmake_minimum_required(VERSION 3.25)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure source folder)
  run(${CMAKE_COMMAND} -S ${source} -B ${WORK}/${folder} -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON --no-warn-unused-cli ${ARGN})
endfunction()

# Fails unless the command that compiles `file` in `folder` matches `wanted` and does not match `unwanted`.
function(expect_flags folder file wanted unwanted)
  file(STRINGS ${WORK}/${folder}/compile_commands.json command REGEX "\"command\":.*/${file}")
  if(NOT command MATCHES "${wanted}" OR command MATCHES "${unwanted}")
    message(FATAL_ERROR "${file} should be built with '${wanted}' and without '${unwanted}': ${command}")
  endif()
endfunction()

function(build_and_run_user folder)
  configure(${CMAKE_CURRENT_LIST_DIR}/user ${folder} -DCMAKE_BUILD_TYPE= -DCMAKE_CXX_FLAGS=${USER_FLAGS} ${ARGN})
  expect_flags(${folder} use_math.cpp " -ffp-contract=off" " -Wconversion| -DHWY| -O3")
  run(${CMAKE_COMMAND} --build ${WORK}/${folder} --parallel ${cores})
  run(${CMAKE_CTEST_COMMAND} --test-dir ${WORK}/${folder} --output-on-failure --no-tests=error)
endfunction()

# The install is moved before it is used, to show that it does not depend on where it was made.
function(install_and_use build)
  run(${CMAKE_COMMAND} --install ${build} --prefix ${WORK}/first_place)
  file(RENAME ${WORK}/first_place ${WORK}/prefix)
  build_and_run_user(finding -DCMAKE_PREFIX_PATH=${WORK}/prefix ${ARGN})
endfunction()

file(REMOVE_RECURSE ${WORK})

if(WAY STREQUAL "installed")
  install_and_use(${BUILD} -DUSE_WINDOW=${HAS_WINDOW})
  configure(${SOURCE}/docs/examples/installed manual -DCMAKE_PREFIX_PATH=${WORK}/prefix -DCMAKE_CXX_FLAGS=${USER_FLAGS})
  run(${CMAKE_COMMAND} --build ${WORK}/manual)
  if(HAS_PROGRAM)
    run(${WORK}/prefix/bin/raywick render --size 32x18 -o ${WORK}/picture.png)
  endif()

elseif(WAY STREQUAL "math_only")
  set(noPackages -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON -DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON)
  configure(${SOURCE} raywick -DRAYWICK_MATH_ONLY=ON ${noPackages})
  install_and_use(${WORK}/raywick -DUSE_LIBRARY=OFF ${noPackages})

elseif(WAY STREQUAL "fetched")
  # A repository of the files as they are now, committed or not.
  foreach(part IN ITEMS CMakeLists.txt bench cmake include lessons src tests)
    file(COPY ${SOURCE}/${part} DESTINATION ${WORK}/repository)
  endforeach()
  # Inside a git hook, these would point the commands below at the real repository.
  foreach(variable IN ITEMS GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE)
    unset(ENV{${variable}})
  endforeach()
  set(ENV{GIT_CONFIG_GLOBAL} ${WORK}/no_config)
  set(git ${GIT} -C ${WORK}/repository -c user.name=test -c user.email=test@localhost)
  run(${git} init --quiet --initial-branch=main)
  run(${git} add --all)
  run(${git} commit --quiet --message=snapshot)

  # It is built shared and then installed, so that one slow build checks that kind of package too.
  build_and_run_user(fetching -DRAYWICK_URL=file://${WORK}/repository -DBUILD_SHARED_LIBS=ON -DRAYWICK_INSTALL=ON
                     -DUSE_WINDOW=${HAS_WINDOW})
  expect_flags(fetching renderer.cpp " -O[23]" " -Werror")
  foreach(part IN ITEMS bench lessons src/cli tests)
    if(EXISTS ${WORK}/fetching/_deps/raywick-build/${part})
      message(FATAL_ERROR "A project that fetches raywick should not build its ${part}")
    endif()
  endforeach()
  install_and_use(${WORK}/fetching -DUSE_WINDOW=${HAS_WINDOW} -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON)

else()
  message(FATAL_ERROR "There is no way called '${WAY}'")
endif()
