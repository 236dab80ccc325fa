# The Debian packages that each job needs, and how ./run and .ci/run get them.
# shellcheck shell=bash disable=SC2034

program_packages=(g++ cmake ninja-build libcli11-dev libfast-float-dev libhwy-dev libpng-dev libstb-dev libtbb-dev
  libtomlplusplus-dev)
exercise_packages=(g++)
window_packages=(libsdl2-dev)
test_packages=(git libeigen3-dev libgmock-dev libgtest-dev netpbm parallel python3 xauth xdotool xvfb)
firmware_packages=(gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib qemu-system-arm)
docs_packages=(cmark-gfm doxygen doxygen-awesome-css fonts-katex libjs-katex python3)
browser_packages=(chromium)
bench_packages=(libagg-dev libeigen3-dev libembree-dev libglm-dev libtinyobjloader-dev)
peer_program_packages=(libtachyon-mt-0 povray python3 tachyon)
lint_packages=(clang-format-19 clang-tidy-19)

# require PACKAGE...: installs those that are missing, or lists them and fails.
require() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so no packages were checked. By their Debian names, these are needed: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat=' ${db:Status-Status}' "$package" 2>/dev/null) != *' installed'* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then as_root=(sudo); fi
  if ((EUID == 0)) || command -v sudo >/dev/null; then
    echo "Installing${as_root:+ with sudo}: ${missing[*]}" >&2
    # One unreachable source fails the update, but need not be a source of these packages.
    "${as_root[@]}" apt-get update -qq >&2 || true
    if "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends --no-remove "${missing[@]}" >/dev/null; then
      return
    fi
  fi
  echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
  return 1
}
