#!/bin/bash
# Runs the manual's recipes for GNU parallel as they are written, and compares them with the whole jobs.
# Usage: run_recipes.sh RAYWICK SOURCE_DIR
set -euo pipefail
for tool in parallel pamundice; do
  command -v $tool > /dev/null || { echo "skipped: $tool is not installed"; exit 77; }
done
PATH=$(dirname "$(realpath "$1")"):$PATH
source=$(realpath "$2")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
cp "$source"/lessons/data/* .
export PARALLEL_HOME=$folder

sed -n '/^## GNU parallel/,/^## /p' "$source/docs/many-machines.md" | sed -n '/^```sh/,/^```$/{/^```/!p}' > recipes.sh
bash -euo pipefail recipes.sh

mkdir whole
raywick render room.toml --mode path --size 300x200 --samples 16 -o whole/room.ppm
raywick render fleet.toml --size 160x90 --frames 6 -o whole/turn.png
for name in room.ppm turn-000{0..5}.png; do cmp "$name" "whole/$name"; done
