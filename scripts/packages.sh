# Sourced by the other scripts. Installs the Debian or Ubuntu packages that are missing, saying so.
# shellcheck shell=bash

# To build, to draw with or without a GPU, and to open a window under X11.
PLAY_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
  libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
# To drive a real window with no display.
TEST_PACKAGES=(xvfb openbox xdotool x11-xkb-utils)
# To make the Linux package, to make the Windows one, and to try that.
PACKAGE_PACKAGES=(jq zip)
WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32)
WINE_PACKAGES=(wine wine64 unzip)

need() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so make sure that you have the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  echo "Installing system packages: ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
