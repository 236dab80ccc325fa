#!/usr/bin/env bash
# run_check.sh SOURCE_TREE BLANKS: what `./run check` tells a learner, for each way that an exercise can go.
set -euo pipefail
root=$1
blank=$2/01_vectors.cpp
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export RAYWICK_BUILD_DIR="$scratch/a build"
cd "$scratch"

# expect STATUS ARGUMENTS TEXT...
expect() {
  local status=0 text arguments
  read -ra arguments <<<"$2"
  "$root/run" check "${arguments[@]}" >output 2>&1 || status=$?
  for text in "${@:3}"; do
    if ((status != $1)) || ! grep -qF -- "$text" output; then
      echo "Expected status $1 and '$text', but got status $status and:"
      cat output
      exit 1
    fi
  done
}

# with_body CODE writes mine.cpp.
with_body() { sed "s/notStarted();.*/$1/" "$blank" >mine.cpp; }

cp "$blank" mine.cpp
expect 1 '1 mine.cpp' 'frontOf is not started' 'Where to begin: ' '01_vectors/README.md'
with_body 'return normalize(cross(c - b, a - b));'
expect 0 '01 mine.cpp' 'frontOf is right for all' 'solutions/01_vectors.cpp'
with_body 'cVector n = cross(b - a, c - a); return normalize(cVector{n.x * 0.5, n.y * 0.5, n.z * 0.5});'
expect 0 '1 mine.cpp' 'frontOf is right for all'
if grep warning output; then exit 1; fi
with_body 'return normalize(cross(c - a, b - a));'
expect 1 '1 mine.cpp' 'b = (1, 0, 0)' 'gave     (0, 0, -1)' 'expected (0, 0, 1)' 'usual mistake: reversed order'
with_body 'cross(a, b);'
expect 1 '1 mine.cpp' 'mine.cpp:' 'does not compile'
with_body 'std::cout << "so far"; return std::vector<cVector>{}[3];'
expect 1 '1 mine.cpp' 'so far' 'crashed' 'b = (1, 0, 0)'
with_body 'for (volatile bool goesOn = true; goesOn;) {} return a;'
expect 1 '1 mine.cpp' 'still running' 'b = (1, 0, 0)'
with_body 'std::exit(0);'
expect 1 '1 mine.cpp' 'did not return'
echo 'int renamed() { return 0; }' >mine.cpp
expect 1 '1 mine.cpp' 'does not link'
expect 2 '1 missing.cpp' 'no file'
expect 2 99 '01_vectors'
expect 2 '' '01_vectors'
