# For tests that drive a real window: starts an X server of their own, and moves to an empty folder.
for tool in Xvfb xdotool; do
  command -v $tool > /dev/null || { echo "skipped: $tool is not installed"; exit 77; }
done

folder=$(mktemp -d)
cd "$folder"
trap 'kill $(jobs -p) 2> /dev/null || true; wait; rm -rf "$folder"' EXIT

fail() { echo "FAILED: $*"; cat messages; exit 1; }

# Waits for a condition. The deadline only keeps a failure from hanging, and allows for an emulator.
await() {
  local deadline=$((SECONDS + 300))
  until "$@"; do
    ((SECONDS < deadline)) || fail "never happened: $*"
    sleep 0.05
  done
}

findWindow() { window=$(xdotool search --onlyvisible --name raywick); }
screenSum() { cksum < Xvfb_screen0; }
screenDiffersFrom() { [[ $(screenSum) != "$1" ]]; }

touch messages
Xvfb -displayfd 3 -screen 0 800x600x24 -fbdir . -nolisten tcp -noreset 3> display 2> /dev/null &
await test -s display
DISPLAY=:$(< display)
export DISPLAY
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
