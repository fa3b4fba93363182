#!/bin/bash
# The window on its desktop: its size, full screen, a second window, other keyboards and scripts.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

has_state() { xprop -id "$window" _NET_WM_STATE | grep --quiet "$1"; }
lacks_state() { ! has_state "$1"; }
height() { xdotool getwindowgeometry --shell "$window" | sed -n 's/^HEIGHT=//p'; }
has_height() { [ "$(height)" = "$1" ]; }
is_in_front() { [ "$(xdotool getactivewindow getwindowname)" = "$1" ]; }
is_drawn() { [ "$(import -window "$window" -format %k info:)" -gt 256 ]; }

# unheard [ARGUMENTS...]: opens the window with no screen reader, so that others are separate.
unheard() {
    DBUS_SESSION_BUS_ADDRESS=disabled: start "$@"
    eventually "the first frame" is_drawn
}

quit() {
    keys ctrl+q
    ended
}

# At 240% this screen is 500 points tall, less than 1366x768 at 150%.
read -r _ screen_height < <(xdotool getdisplaygeometry)
WINIT_X11_SCALE_FACTOR=2.4 start
see 'Play Wordle' >/dev/null
before=$(height)
[ "$before" -lt "$screen_height" ]
keys F11
eventually "full screen" has_height "$screen_height"
keys F11
eventually "the size from before" has_height "$before"
quit

start
see 'Play Wordle' >/dev/null
xdotool mousemove --window "$window" -- 300 -10 click --repeat 2 --delay 80 1
eventually "a maximised window" has_state MAXIMIZED_VERT
click 'Parlour Settings'
see 'Done' >/dev/null
quit
start
eventually "a window that is still maximised" has_state MAXIMIZED_VERT
see 'Play Wordle' >/dev/null
xdotool mousemove --window "$window" -- 300 -10 click --repeat 2 --delay 80 1
eventually "a window that is not maximised" lacks_state MAXIMIZED_VERT
quit

# A window as low as the first would show Options as a dialog.
rm -r "$PARLOUR_DATA_DIR"
unheard open hangman
keys alt+o
eventually "Options" is_in_front Options
xdotool windowactivate --sync "$window"
keys alt+o
eventually "Options to come forward" is_in_front Options
crash

# Boxes would look the same for any two names of one length.
looks() {
    "$PARLOUR" play wordle --player "$1" </dev/null >/dev/null
    stored "SELECT name FROM players" | grep --quiet "$1"
    unheard open wordle
    import -window "$window" -gravity NorthEast -crop 300x50+0+0 -format %# info: >>"$scratch/looks"
    echo >>"$scratch/looks"
    crash
    rm -r "$PARLOUR_DATA_DIR"
}
rm -r "$PARLOUR_DATA_DIR"
for name in 李明 王芳 דנה אבי; do looks "$name"; done
[ "$(sort --unique "$scratch/looks" | wc --lines)" = 4 ]
