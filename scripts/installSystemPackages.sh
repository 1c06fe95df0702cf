#!/usr/bin/env bash
# Installs what the tests need beyond npm, where it is missing: a Chromium, Python for the arena's example,
# `ps` for its tests, `ip` for the network tests, and Firefox and WebKit with a display to run on.
set -euo pipefail

install() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

command -v python3 >/dev/null || install python3
command -v ps >/dev/null || install procps
command -v ip >/dev/null || install iproute2
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || install --no-install-recommends firefox-esr
command -v WebKitWebDriver >/dev/null || install --no-install-recommends webkit2gtk-driver
command -v xvfb-run >/dev/null && command -v xauth >/dev/null || install --no-install-recommends xvfb xauth

if ! npx tsx tests/support/hasBrowser.ts; then
  # Ubuntu has apt too, but its Chromium package is only a pointer to a snap.
  if grep -qsx "ID=debian" /etc/os-release; then
    install chromium
  else
    npx playwright install --with-deps chromium
  fi
fi
