#!/usr/bin/env bash
# link_for_qemu.sh SYSROOT LINK_COMMAND...: see aarch64.cmake.
set -euo pipefail
sysroot=$1
shift
"$@"
[[ " $* " != *' -shared '* ]] || exit 0
until [[ $1 == -o ]]; do shift; done
program=$(realpath "$2")
mv "$program" "$program.arm"
printf '#!/bin/bash\nexec qemu-aarch64 -cpu cortex-a72 -L %q %q "$@"\n' "$sysroot" "$program.arm" >"$program"
chmod +x "$program"
