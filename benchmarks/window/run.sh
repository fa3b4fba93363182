#!/bin/bash
# Measures the release build's window on a private display: run.sh [PART...]. The parts are launch,
# still, frames, rounds and hour, which alone is left out unless it is named. BUILD names a folder
# that holds the programs already.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ -z "${BUILD:-}" ]; then
    cargo build --release --locked -p parlour -p parlour-desktop --bins --examples
fi

XDG_RUNTIME_DIR=$(mktemp -d)
trap 'rm -rf "$XDG_RUNTIME_DIR"' EXIT
# The last two spare the peer services that a real desktop would have running already.
export XDG_RUNTIME_DIR GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1
unset WAYLAND_DISPLAY
# The window manager ends with the display.
xvfb-run --auto-servernum --server-num="${FIRST_DISPLAY:-99}" \
    --server-args='-screen 0 1280x900x24 -noreset' dbus-run-session -- \
    sh -c 'openbox 2>/dev/null & sleep 2; exec "$@"' sh \
    /usr/bin/python3 -u benchmarks/window/main.py "${BUILD:-target/release}" "$@"
