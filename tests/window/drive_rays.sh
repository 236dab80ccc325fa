#!/bin/bash
# Drives path tracing, exposure and clicks in the real window, and compares them with the other commands.
# Usage: drive_rays.sh RAYWICK
set -euo pipefail
raywick=$(realpath "$1")
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
source "$here/../support/x_server.sh"
source "$here/viewer_helpers.sh"
touch raywick-001.png
scene=$here/../../lessons/data/room.toml

expectPictureOf() {
  shoot shown.png
  "$raywick" render "$scene" --size 480x320 -o rendered.png "$@"
  cmp shown.png rendered.png || fail "the window does not show what render makes of: $*"
}

# The hand wobbles by a pixel, which is still a click.
expectExplanationOf() {
  await isAsleep
  : > printed
  xdotool mousemove --window "$window" 300 230 mousedown 1 mousemove_relative 1 1 mouseup 1
  await grep -q 'in the picture' printed
  "$raywick" explain "$scene" --size 480x320 --pixel 300,230 "$@" > explained
  diff printed explained || fail "a click does not print what explain makes of: $*"
}

openViewer "$scene" --aperture 0.2
expectExplanationOf --samples 4
expectPictureOf --samples 4
xdotool key Tab
expectExplanationOf --mode path --samples 4 --aperture 0.2
expectPictureOf --mode path --samples 4 --aperture 0.2
xdotool key bracketright
expectPictureOf --mode path --samples 5 --aperture 0.2 --exposure 0.5
xdotool key bracketleft bracketleft Tab
expectExplanationOf --mode ao --samples 4 --aperture 0.2 --exposure -0.5

: > printed
xdotool mousedown 1 mousemove_relative 40 0 mouseup 1
shoot dragged.png
[[ -s printed ]] && fail "a drag was taken for a click"
closeViewer

# Far from finished, a click holds the picture at the samples that it explains.
openViewer "$scene" --mode path --samples 65536
for _ in 1 2 3; do await screenDiffersFrom "$(screenSum)"; done
xdotool click 1
await grep -q 'in the picture' printed
expectPictureOf --mode path --samples "$(sed -n 's/^sample 1 of \([0-9]*\):.*/\1/p' printed)"
xdotool key space
for _ in 1 2 3; do await screenDiffersFrom "$(screenSum)"; done
closeViewer
