#!/bin/bash
# Runs one of the manual's examples in a folder with the sample files. If it opens a window, Esc closes it.
# Usage: run_example.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")

if [[ $program == */example_window_* ]]; then
  source "$root/tests/support/x_server.sh"
  "$program" 2> messages &
  example=$!
  hasWindow() { window=$(xdotool search --onlyvisible --pid "$example"); }
  hasEnded() { xdotool key Escape && ! kill -0 "$example" 2> /dev/null; }
  await hasWindow
  xdotool windowfocus --sync "$window"
  await hasEnded
  wait "$example" || fail "it ended with status $?"
else
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  cp -r "$root"/lessons/data/. "$root"/docs/examples/data/. "$folder"
  cd "$folder"
  "$program"
fi
