#!/bin/bash
# Drives the real window of `raywick view` on an X server of its own.
# Usage: drive_viewer.sh RAYWICK COMPARE_PICTURES
set -euo pipefail
raywick=$(realpath "$1")
compare=$(realpath "$2")
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
source "$here/../support/x_server.sh"
source "$here/viewer_helpers.sh"

# The xdotool commands must give a picture that no other has given.
expectNewPicture() {
  xdotool "$@"
  shoot moved
  local sum
  sum=$(cksum < moved)
  grep -q -F "$sum" seen && fail "nothing new after: $*"
  echo "$sum" >> seen
}

expectNewView() {
  expectNewPicture "$@"
  xdotool key r
}

# T must change the picture, but not the box around the model. A sharp corner can fall between the rays.
expectSwapInPlace() {
  shoot before.png
  xdotool key t
  shoot after.png
  local apart differing
  read -r apart differing < <("$compare" before.png after.png)
  ((apart <= 4 && differing > 1000)) || fail "T moved the model by $apart pixels, and changed $differing"
}

# The command that O prints must draw what the window shows, but for rounding.
commands=0
expectSameFromCommand() {
  shoot shown.png
  xdotool key o
  await hasMessages $((++commands)) 'raywick wire '
  local command apart differing
  command=$(grep -o 'raywick wire .*' messages | tail -n 1)
  PATH=$(dirname "$raywick"):$PATH bash -c "$command -o drawn.png" || fail "it failed: $command"
  read -r apart differing < <("$compare" shown.png drawn.png)
  ((apart <= 1 && differing < 50)) || fail "$differing pixels differ after: $command"
}

drag() { expectNewView mousedown "$1" mousemove_relative 40 20 mouseup "$1" mousemove_relative -- -40 -20; }

cat > balls.nff << 'END'
v
from 0 1 8
at 0 0 0
up 0 1 0
angle 40
hither 0.1
resolution 64 64
l 5 8 6
f 0.9 0.2 0.1 0.8 0.2 20 0 1
s 0 0 0 1
f 0.1 0.4 0.9 0.8 0.2 20 0 1
s 1.5 0.5 1 0.5
END
echo "someone's own file" > raywick-001.png

openViewer balls.nff
shoot first
cksum < first > seen
grep -q "someone's" raywick-001.png || fail "a screenshot replaced a file"

for key in w a Left; do expectNewView keydown $key sleep 0.2 keyup $key; done
drag 1
drag 3
expectNewView click 4
for _ in path ao depth normal; do expectNewView key Tab; done
xdotool key Tab
shoot again
cmp first again || fail "R and Tab did not bring back the first picture"

xdotool key x # Any key clears the note about the screenshot.
await isAsleep
withHelp=$(screenSum)
xdotool key h
await screenDiffersFrom "$withHelp"

xdotool windowsize --sync "$window" 600 200
shoot resized
read -r -a size < <(od -An -tu4 --endian=big -j16 -N8 resized)
[[ ${size[*]} == "600 200" ]] || fail "after a resize to 600 200, the picture is ${size[*]}"
xdotool keydown s sleep 0.2 keyup s
expectSwapInPlace
expectSameFromCommand
closeViewer

# A map opens as wires. Its name needs quoting in a command.
printf '0 1 0 0 2\n0 9,0xff0000 4 0 0\n1 3 2 0 0\n' > "a hill's.fdf"
openViewer "a hill's.fdf"
shoot first.png
cksum < first.png > seen
"$raywick" wire "a hill's.fdf" --size 480x320 -o plain.png
cmp first.png plain.png || fail "the map did not open as raywick wire draws it"
for key in w d x y z e minus v; do expectNewView key $key; done
drag 1
xdotool key x z e e a click --repeat 3 5
expectSwapInPlace
expectSwapInPlace
expectNewPicture key l
expectNewPicture key c
expectNewPicture key b
expectNewPicture key b
expectNewPicture key f
xdotool key l c
for _ in 1 2 3; do await screenDiffersFrom "$(screenSum)"; done
isAsleep && fail "it sleeps while the rainbow moves"
xdotool key space
expectSameFromCommand
closeViewer

# A scene is read again when it or a file that it names is saved.
reloads=0
expectReload() {
  await hasMessages $((++reloads)) 'reloaded '
  shoot "$1"
}
# Saves by renaming, as many editors do.
saveScene() { printf 'version = 1\n[[mesh]]\nfile = "%s"\n[camera]\nat = [0, 0, 0]\neye = [%s]\n' "$@" > new && mv new live.toml; }
saveMesh() { printf 'v -1 -1 0\nv 1 -1 0\nv 0 %s 0\nf 1 2 3\n' "$2" > new && mv new "$1"; }
saveMesh live.obj 1
saveScene live.obj '0, 0, 5'
openViewer live.toml
shoot near
saveScene live.obj '0, 0, 9'
expectReload far
cmp -s near far && fail "a camera that was not moved did not follow the file"
xdotool click --repeat 2 5
shoot moved
saveScene live.obj '0, 0, 5'
expectReload kept
cmp moved kept || fail "the camera that the user moved was not kept"

xdotool key x
await isAsleep
withoutError=$(screenSum)
saveScene later.obj '0, 0, 5'
await hasMessages 1 'live.toml:3: .*later.obj'
await screenDiffersFrom "$withoutError"
shoot lastGood
cmp moved lastGood || fail "an error did not leave the last good scene"
saveMesh later.obj 0.2
expectReload lower
cmp -s moved lower && fail "a mesh that turned up was not shown"
cat live.obj > later.obj
expectReload higher
xdotool key r
shoot reset
cmp near reset || fail "R did not go to the camera of the newest file"
closeViewer

# The built-in scene moves until it is paused, and moves on after that.
openViewer
for _ in 1 2 3; do await screenDiffersFrom "$(screenSum)"; done
isAsleep && fail "it sleeps while the scene moves"
xdotool key space
shoot paused
xdotool key space
for _ in 1 2 3 4; do await screenDiffersFrom "$(screenSum)"; done
xdotool key space
shoot later
cmp -s paused later && fail "the scene did not move on"
closeViewer
