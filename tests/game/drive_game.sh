#!/bin/bash
# Plays `raywick play` in its real window, and reads from the recordings what the game made of it.
# Usage: drive_game.sh RAYWICK
set -euo pipefail
raywick=$(realpath "$1")
source "$(dirname "${BASH_SOURCE[0]}")/../support/x_server.sh"

hasEnded() { ! kill -0 "$game" 2> /dev/null; }
# A blank screen packs into a few kilobytes, even with a pointer on it.
showsPicture() { (($(gzip < Xvfb_screen0 2> /dev/null | wc -c) > 10000)); }
isBlank() { ! showsPicture; }
isStill() {
  local before
  before=$(screenSum)
  sleep 0.4
  ! screenDiffersFrom "$before"
}

openGame() {
  await isBlank
  # A shell's background jobs ignore Ctrl-C unless they are told otherwise.
  env --default-signal=INT "$raywick" play --size 480x270 "$@" 2>> messages &
  game=$!
  await findWindow
  xdotool windowfocus --sync "$window"
  await showsPicture
}

awaitEnd() {
  await hasEnded
  wait "$game" || fail "it ended with status $?"
}

# Runs the xdotool commands, and waits until the picture has changed and come to rest.
act() {
  await isStill
  local before
  before=$(screenSum)
  xdotool "$@"
  await screenDiffersFrom "$before"
  await isStill
}

# The sum over all ticks of column $2 of the replay $1.
total() { awk -v column="$2" '/^[0-9]/ { sum += $1 * $column } END { print sum + 0 }' "$1"; }

echo "The mouse turns past the window's edge, keys walk, and Esc keeps the recording"
openGame --explore --seed 5 --record walk.replay
for _ in 1 2 3; do act mousemove_relative 250 0; done
act key w
act key a
act key m
act key p
xdotool mousemove_relative 50 0 sleep 0.3
act key space
xdotool key Escape
awaitEnd
(($(total walk.replay 4) == 3 * 250 * 12)) || fail "the mouse turned by $(total walk.replay 4)"
(($(total walk.replay 2) > 0 && $(total walk.replay 3) < 0)) || fail "the keys did not walk"
grep -q ' map$' walk.replay || fail "M did not show the map"

echo "Ctrl-C and SIGTERM keep it too"
for signal in INT TERM; do
  openGame --explore --record $signal.replay
  act key Left
  kill -$signal "$game"
  awaitEnd
  (($(total $signal.replay 4) < 0)) || fail "SIG$signal lost the recording"
done

echo "A fight is saved as it goes, and its replay ends with the same score"
# In a corridor, no shot can miss.
printf 'NO a\nSO a\nWE a\nEA a\nF 9,9,9\nC 9,9,9\n1111111\n1E00001\n1111111\n' > corridor.cub
openGame corridor.cub --record fight.replay
xdotool mousedown 1
await test -s fight.replay
xdotool mouseup 1 key Escape
awaitEnd
played=$(tail -n 1 messages)
[[ $played =~ level\ [2-9],\ score\ [1-9] ]] || fail "no level was won"
"$raywick" play corridor.cub --replay fight.replay -o fight.png 2>> messages
[[ $(tail -n 1 messages) == "$played" ]] || fail "the replay went another way"

echo "Keys do not change a replay that is being watched"
printf 'raywick-replay 1\nseed 3\nlevel 10\n36 0 0 0\n164 0 0 300 fire\nend\n' > short.replay
openGame --replay short.replay --record watched.replay
xdotool key w
await test -s watched.replay # The game saves after 200 ticks, which is this replay's end.
xdotool key Escape
awaitEnd
"$raywick" play --replay short.replay --record unseen.replay -o short.png
cmp watched.replay unseen.replay || fail "watching a replay changed it"
