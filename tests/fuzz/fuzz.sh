#!/usr/bin/env bash
# fuzz.sh BUILD FORMAT [OPTION...] runs one fuzzer for RAYWICK_FUZZ_SECONDS of processor time, which unlike the
# clock's does not depend on what else the machine does. It goes on from the inputs of earlier runs.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1 format=$2
work=$build/work/$format
mkdir -p "$work/corpus"
find "$root"/{docs/examples/data,lessons/data,tests/cases,tests/fuzz/seeds} -name "*.${format/ppm/p[pf]m}" \
  -exec cp -t "$work/corpus" {} +

# A fuzzer that is stopped cannot remove its scratch folder.
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT

"$build/bin/fuzz_$format" -max_len=4096 -timeout=120 -malloc_limit_mb=512 -print_final_stats=1 \
  -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$work/" "${@:3}" "$work/corpus" >"$work/log" 2>&1 &
fuzzer=$!
trap 'kill $fuzzer; exit 130' INT TERM
seconds=0
while sleep 1 && read -ra status 2>/dev/null <"/proc/$fuzzer/stat"; do
  seconds=$(((status[13] + status[14]) / $(getconf CLK_TCK)))
  # On this signal, libFuzzer finishes its input and ends as usual.
  if ((seconds >= ${RAYWICK_FUZZ_SECONDS:-600})); then kill -USR1 $fuzzer; fi
done

if wait $fuzzer; then
  echo "$format: nothing found in $(sed -n 's/^stat::number_of_executed_units: *//p' "$work/log") inputs and $seconds s"
else
  grep -v '^#[0-9]' "$work/log" | tail -n 60
  echo "$format: FOUND something after $seconds s. To see it again, give that file to $build/bin/fuzz_$format"
  exit 1
fi
