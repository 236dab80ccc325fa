# The Debian packages that each job needs, and how ./run and .ci/run get them.
# shellcheck shell=bash disable=SC2034

library_packages=(libcli11-dev libfast-float-dev libhwy-dev libpng-dev libstb-dev libtbb-dev libtomlplusplus-dev)
program_packages=(g++ cmake ninja-build "${library_packages[@]}")
exercise_packages=(g++)
window_packages=(libsdl2-dev)
test_packages=(git libeigen3-dev libgmock-dev libgtest-dev locales netpbm parallel python3 xauth xdotool xvfb)
firmware_packages=(gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib qemu-system-arm)
docs_packages=(cmark-gfm doxygen doxygen-awesome-css fonts-katex libjs-katex python3)
browser_packages=(chromium)
bench_packages=(libagg-dev libeigen3-dev libembree-dev libglm-dev libtinyobjloader-dev)
peer_program_packages=(libtachyon-mt-0 povray python3 tachyon)
lint_packages=(clang-format-19 clang-tidy-19 python3)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
arm_packages=(g++-aarch64-linux-gnu qemu-user)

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

# unpack_packages ARCHITECTURE FOLDER PACKAGE...: puts another processor's packages, and all that they need, in
# FOLDER. It keeps its own lists there, so it needs no root and leaves the system's packages alone.
unpack_packages() {
  local architecture=$1 folder=$2 file
  shift 2
  [[ $(cat "$folder/unpacked" 2>/dev/null) != "$*" ]] || return 0
  echo "Unpacking for $architecture: $*" >&2
  rm -rf "$folder"
  mkdir -p "$folder"/apt/{lists,archives}/partial
  touch "$folder/apt/status"
  local apt=(apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures::="$architecture"
    -o Dir::State="$folder/apt" -o Dir::State::status="$folder/apt/status" -o Dir::Cache="$folder/apt"
    -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install --download-only --no-install-recommends "$@" >&2
  for file in "$folder"/apt/archives/*.deb; do dpkg-deb --extract "$file" "$folder"; done
  rm -r "$folder/apt"
  # A link to /lib means the one in the folder.
  while IFS= read -rd '' file; do ln -sfn "$folder$(readlink "$file")" "$file"; done < <(find "$folder" -lname '/*' -print0)
  echo "$*" >"$folder/unpacked"
}
