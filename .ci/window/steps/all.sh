# shellcheck shell=bash
# The steps that a window script is made of. Keys and clicks are real X events; a thing is found
# as a screen reader finds it, by name. PATTERN is a regular expression for the whole name.
set -euo pipefail
steps=$(dirname "${BASH_SOURCE[0]}")
# shellcheck source=.ci/window/steps/wait.sh
. "$steps/wait.sh"

scratch=$(mktemp -d)
export PARLOUR_DATA_DIR=$scratch/data
program='' listener=''

# An Orca that is slow to end would keep the next from starting.
clean_up() {
    local process
    for process in $program $listener; do
        { kill -KILL "$process" && wait "$process"; } 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

reader() { /usr/bin/python3 "$steps/reader.py" "$program" "$@"; }

find_window() { window=$(xdotool search --onlyvisible --pid "$program" 2>/dev/null | head -n 1); }

# start [ARGUMENTS...]: opens the window.
start() {
    "$PARLOUR" "$@" &
    program=$!
    eventually "the window" find_window
    eventually "the focus" xdotool windowactivate --sync "$window"
}

# names: prints the role and name of everything on the screen.
names() { reader names; }

# see PATTERN: waits for something with that name, and prints the name.
see() { reader see "$1"; }

# click PATTERN: waits for something with that name, and clicks its middle.
click() {
    local place
    place=$(reader place "$1")
    xdotool mousemove --window "$window" "${place% *}" "${place#* }" sleep 0.1 click 1
}

# keys KEY...: presses keys, named as xdotool names them.
keys() { xdotool key --delay 60 "$@"; }

# write TEXT: types text.
write() { xdotool type --delay 60 "$1"; }

# stored SQL: prints what the database holds.
stored() { sqlite3 -readonly -cmd '.timeout 5000' "$PARLOUR_DATA_DIR/parlour.db" "$1"; }

holds() { [ "$(stored "$1" 2>/dev/null)" = "$2" ]; }

# expect_stored SQL VALUE: waits for the database to hold VALUE.
expect_stored() {
    eventually "\"$2\" from: $1" holds "$1" "$2" || {
        echo "window: found \"$(stored "$1")\"" >&2
        return 1
    }
}

# expect_scores JQ GAME [OPTIONS...]: checks the score table that `parlour scores` prints.
expect_scores() { "$PARLOUR" scores "${@:2}" --json | jq --exit-status "$1" >/dev/null; }

has_ended() { ! kill -0 "$program" 2>/dev/null; }

# ended: waits for the program to end, which must be without an error.
ended() {
    eventually "the program to end" has_ended
    wait "$program"
    program=
}

# crash: kills the program where it stands.
crash() {
    kill -KILL "$program"
    wait "$program" 2>/dev/null || true
    program=
}
