# For tests that drive `$raywick view`, after support/x_server.sh. They keep raywick-001.png for themselves.
hasEnded() { ! kill -0 "$viewer" 2> /dev/null; }
threadStates() { grep -h -E '^State:|ctxt_switches:' /proc/"$viewer"/task/*/status 2> /dev/null || true; }
hasMessages() { (($(grep -c "$2" messages) >= $1)); }

# Every thread sleeps, and the kernel has run none of them between two looks. Load cannot fake that.
isAsleep() {
  hasEnded && fail "the viewer has ended"
  local before
  before=$(threadStates)
  sleep 0.2
  [[ $before == "$(threadStates)" && $before != *running* ]]
}

openViewer() {
  "$raywick" view --size 480x320 --samples 4 "$@" >> printed 2>> messages &
  viewer=$!
  await findWindow
  xdotool windowfocus --sync "$window" mousemove --window "$window" 240 160
}

closeViewer() {
  xdotool key Escape
  await hasEnded
  wait "$viewer" || fail "Esc ended it with status $?"
}

# Lets the view settle, presses P, and names the new file $1.
shots=0
shoot() {
  await isAsleep
  xdotool key p
  await hasMessages $((++shots)) 'saved '
  cp "$(printf 'raywick-%03d.png' $((shots + 1)))" "$1"
}
