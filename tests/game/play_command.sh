#!/bin/bash
# `raywick play` without a window.
# Usage: play_command.sh RAYWICK
set -euo pipefail
raywick=$(realpath "$1")
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() { echo "FAILED: $*"; cat messages; exit 1; }

# expect STATUS MESSAGE ARGUMENTS...
expect() {
  local status=0
  "$raywick" play --size 160x90 "${@:3}" 2> messages || status=$?
  [[ $status == "$1" && $(< messages) == *"$2"* ]] || fail "status $status from: ${*:3}"
}

echo "A flat wall 3.5 cells off is 700 / 2 / 3.5 rows high, between the map's exact colors"
cp "$here/../cases/flat_wall.cub" room.cub
expect 0 'warning' room.cub --explore --size 700x700 --fov 90 -o room.ppm
bands=$(tail -c $((700 * 700 * 3)) room.ppm | od -v -An -tu1 -w3 |
  awk '{ print /^ *10 +10 +90$/ ? "ceiling" : /^ *60 +60 +60$/ ? "floor" : "wall" }' | uniq -c | xargs)
[[ $bands == "210000 ceiling 70000 wall 210000 floor" ]] || fail "${bands:0:200}"

echo "A replay gives the frame of the game that it recorded"
expect 0 '' --seed 9 --level 4 --map-size 12 --ticks 90 --record idle.replay -o played.ppm
expect 0 '' --replay idle.replay --seed 9 -o replayed.ppm
cmp played.ppm replayed.ppm
expect 0 '' --replay idle.replay --ticks 10 -o earlier.ppm
cmp -s played.ppm earlier.ppm && fail "--ticks did not stop the replay"
expect 0 '' --replay "$here/version1.replay" --record again.replay -o fight.ppm
cmp "$here/version1.replay" again.replay
expect 0 '' room.cub --ticks 50 --record room.replay -o played.ppm
expect 0 '' room.cub --replay room.replay -o replayed.ppm
cmp played.ppm replayed.ppm

echo "Wrong calls and bad files"
expect 1 'no display' --record idle.replay
expect 1 'room.replay:4: it was recorded on a .cub map' --replay room.replay -o no.png
expect 1 'missing.replay: cannot read' --replay missing.replay -o no.png
expect 1 'a replay goes after --replay' idle.replay -o no.png
expect 1 'cannot write' --record nowhere/a.replay -o no.png
expect 2 'recorded with 9' --replay idle.replay --seed 8 -o no.png
expect 2 'from 8 to 256' --map-size 7 -o no.png
expect 2 'from 1 to 1000000' --level 0 -o no.png
expect 2 'for generated maps' room.cub --map-size 20 -o no.png
expect 2 'needs -o' --ticks 5
expect 2 'the same file' --record ./no.png -o no.png
expect 2 'cannot end in .cub' --record room.cub
expect 2 'never replaced' --replay idle.replay --record ./idle.replay -o no.png
sed 's/n.xpm/played.ppm/' room.cub > textured.cub
expect 2 'never replaced' textured.cub -o played.ppm
[[ ! -e no.png ]] || fail "a call that failed wrote a picture"
grep -q '^90 0 0 0$' idle.replay || fail "a call that failed replaced a recording"
