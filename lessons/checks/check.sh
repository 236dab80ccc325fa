#!/usr/bin/env bash
# check.sh BUILD_FOLDER NN_name [FILE] compiles that lesson's exercise, or FILE in its place, and checks it.
# Exercises stay out of CMake's build, so that a broken one breaks nothing else, and need only a compiler.
set -euo pipefail

lessons=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
lesson=$2
work=$1/checks/$lesson
file=${3:-$lessons/$lesson/exercise.cpp}
shown() { realpath --relative-base=. "$1"; }
say() { fold --spaces --width=100 | sed 's/ *$//'; }

if [[ ! -f $file ]]; then
  echo "run: there is no file '$file'" >&2
  exit 2
fi
read -ra compiler <<<"${CXX:-g++}"
# With the assertions, an index past the end of a std::vector stops the program at once.
compiler+=(-std=c++20 -ffp-contract=off -D_GLIBCXX_ASSERTIONS -I"$lessons" -I"$lessons/../include")
mkdir -p "$work"
echo "Checking $(shown "$file")"

if [[ ! -e $work/main.o || -n $(find "$lessons"/{checks,common,../include} -newer "$work/main.o") ]]; then
  "${compiler[@]}" -DRAYWICK_CHECK="\"checks/$lesson.hpp\"" -DRAYWICK_LESSON="lesson${lesson%%_*}" \
    -c "$lessons/checks/main.cpp" -o "$work/main.o" &
fi
compiles=true
# A 0.5 without its F, or an int for an index, does no harm here, and its warnings would bury the verdict.
"${compiler[@]}" -g -Wall -Wextra -Wno-unused-parameter -Wno-narrowing -Wno-sign-compare -Werror=return-type \
  -x c++ -c "$(realpath "$file")" -o "$work/exercise.o" || compiles=false
if [[ -n ${!:-} ]]; then wait $!; fi
if ! $compiles; then
  echo "It does not compile. Begin with the first error above: the others often follow from it."
  exit 1
fi
if ! "${compiler[@]}" "$work/main.o" "$work/exercise.o" -o "$work/check"; then
  echo "It does not link. Keep the function's name and parameters as they were, and call only what" \
    "common/exercise.hpp brings." | say
  exit 1
fi

# An exercise takes microseconds and a few bytes. These limits stop one that loops, and perhaps allocates, forever.
seconds=2
kilobytes=1000000
status=0
rm -f "$work/input"
# The outer redirection drops only the shell's own notice of a signal.
{ (
  ulimit -S -c 0 -t $seconds -v $kilobytes
  exec "$work/check" "$work/input" </dev/null 2>&3
) | say || status=$?; } 3>&2 2>/dev/null

if [[ -e $work/input ]]; then
  signal=$( ((status <= 128)) || kill -l $status)
  case $signal in
    XCPU) echo "Your function was still running after $seconds seconds. Does each of its loops end?" ;;
    FPE) echo "Your function crashed. Does it divide a whole number by zero?" ;;
    SEGV) echo "Your function crashed. Does it call itself without end, or reach outside an array?" ;;
    ABRT) echo "Your function crashed, for the reason above: often an index past the end, or an empty optional." ;;
    *) echo "Your function ended the program, and did not return." ;;
  esac
  echo
  say <"$work/input"
  status=1
fi
echo
if ((status == 0)); then
  echo "Compare yours with $(shown "$lessons/solutions/$lesson.cpp")"
else
  echo "The task is under \"Exercise\" in $(shown "$lessons/$lesson/README.md")"
fi
exit $status
