#!/usr/bin/env bash
# Runs a command in a network namespace of its own, so that no packet can leave this machine.
# A veth pair and a default route stand in for a home network: without them a browser finds no address to offer.
set -euo pipefail

if ! command -v ip >/dev/null; then
  echo "These tests need Linux, with unshare and ip (iproute2). .ci/run installs what is missing." >&2
  exit 1
fi

[ "$(id -u)" = 0 ] && as_root=() || as_root=(--map-root-user)
exec unshare --net "${as_root[@]}" bash -euc '
  ip link set lo up
  ip link add home type veth peer name router
  ip address add 192.168.77.2/24 dev home
  ip link set home up
  ip link set router up
  ip route add default via 192.168.77.1
  exec "$@"' isolate "$@"
