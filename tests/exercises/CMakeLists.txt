# Nothing here compiles a lessons/NN_name/exercise.cpp: those belong to the learner. Each attempt is made from
# a solution's text instead, and all are one translation unit.
set(lessons ${PROJECT_SOURCE_DIR}/lessons)
set(code "")
set(attempts "")
set(count 0)

# Sets `solution` to the text of lesson `number`'s, and `function` to the name of the function in it.
macro(read_solution number)
  file(GLOB path ${lessons}/solutions/${number}_*.cpp)
  file(READ ${path} solution)
  string(REGEX MATCH "\n[a-z][^\n(]* ([A-Za-z]+)\\(" ignored "${solution}")
  set(function ${CMAKE_MATCH_1})
endmacro()

# Adds the variable `text` as an attempt at lesson `number`. `mistakes` are those that it has, joined by " + ".
macro(add_attempt number kind mistakes)
  math(EXPR count "${count} + 1")
  string(APPEND code "namespace attempt${count} {\n${text}}\n")
  string(APPEND attempts "{\"${number}\", cKind::${kind}, \"${mistakes}\", "
                         "[] { return lesson${number}().check(attempt${count}::${function}); }},\n")
endmacro()

# plant(NN MISTAKES OLD NEW [OLD NEW]) edits lesson NN's solution as a learner might have written it.
function(plant number mistakes old new)
  read_solution(${number})
  string(REPLACE "${old}" "${new}" text "${solution}")
  if(ARGC GREATER 4)
    string(REPLACE "${ARGV4}" "${ARGV5}" text "${text}")
  endif()
  add_attempt(${number} planted "${mistakes}")
  return(PROPAGATE code attempts count)
endfunction()

file(GLOB solutions CONFIGURE_DEPENDS ${lessons}/solutions/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solutions})
foreach(path IN LISTS solutions)
  cmake_path(GET path STEM lesson)
  string(SUBSTRING ${lesson} 0 2 number)
  read_solution(${number})
  string(APPEND code "#include \"checks/${lesson}.hpp\"\n#include \"solutions/${lesson}.cpp\"  // NOLINT\n")
  string(APPEND attempts "{\"${number}\", cKind::solution, \"\", "
                         "[] { return lesson${number}().check(lesson${number}().function); }},\n")
  string(FIND "${solution}" ") {\n" end)
  string(SUBSTRING "${solution}" 0 ${end} head)
  set(text "${head}) {\n  notStarted();  // Replace this line with your code.\n}\n")
  file(CONFIGURE OUTPUT blanks/${lesson}.cpp CONTENT "${text}" @ONLY)
  add_attempt(${number} blank "")
  set(text "${head}) { return {}; }\n")
  add_attempt(${number} nonsense "")
endforeach()
include(planted.cmake)
file(CONFIGURE OUTPUT attempts.inc @ONLY CONTENT
     "@code@\nstd::vector<cAttempt> allAttempts() {\nusing namespace raywick::checks;\nreturn {\n@attempts@};\n}\n")

raywick_add_tests(exercises SOURCES exercises_test.cpp LIBRARIES raywick::math)
target_include_directories(test_exercises PRIVATE ${lessons} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(test_exercises PRIVATE RAYWICK_BLANKS="${CMAKE_CURRENT_BINARY_DIR}/blanks")
# Unoptimized, as check.sh compiles them. A planted mistake may leave something unused, or crowd a line.
target_compile_options(test_exercises PRIVATE -O0 -Wno-unused -Wno-unused-parameter -Wno-misleading-indentation)
set_target_properties(test_exercises PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

# Never built: it gives the linter the command that check.sh compiles this file with.
add_library(exercise_main OBJECT EXCLUDE_FROM_ALL ${lessons}/checks/main.cpp)
target_include_directories(exercise_main PRIVATE ${lessons})
target_link_libraries(exercise_main PRIVATE raywick::math)
target_compile_definitions(exercise_main PRIVATE RAYWICK_CHECK="checks/01_vectors.hpp" RAYWICK_LESSON=lesson01)

add_test(NAME exercises.RunCheck COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run_check.sh ${PROJECT_SOURCE_DIR}
                                         ${CMAKE_CURRENT_BINARY_DIR}/blanks)
add_test(NAME exercises.EachLessonHasOneAndTheSameForm
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_course.cmake)
