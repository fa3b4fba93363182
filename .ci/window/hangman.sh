#!/bin/bash
# Hangman: a round won by clicks and keys across a crash, and one lost by a wrong whole word.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

echo application >"$scratch/words.db"
"$PARLOUR" play hangman --words "$scratch/words.db" </dev/null >/dev/null

start open hangman
see 'Chances left: 5' >/dev/null
click 'A'
write lxo
see 'Chances left: 4' >/dev/null
see 'Box 10: O' >/dev/null
crash

start open hangman
see 'Pattern: A, 2 blanks, L, 2 blanks, A, 2 blanks, O, blank' >/dev/null
click 'Whole word'
keys Return
see 'Type the whole word first\.' >/dev/null
write application
keys Return
see 'That.+s right!' >/dev/null
click 'OK'
see 'You WON!' >/dev/null
expect_scores '.[0] | .wins == 1 and .spared == 4' hangman --pack words

click 'Play Again'
see 'In progress' >/dev/null
click 'Whole word'
keys Return
see 'Type the whole word first\.' >/dev/null
write xyzzy
keys Return
see 'You LOSE!' >/dev/null
expect_scores '.[0] | .wins == 0 and .played == 1' hangman

keys ctrl+q
see 'Quit Parlour\?' >/dev/null
click 'Quit'
ended

# With no session bus no screen reader listens, so Options has a window of its own.
moves=$(stored 'SELECT count(*) FROM events')
DBUS_SESSION_BUS_ADDRESS=disabled: start open hangman
opens_options() { keys alt+o && sleep 1 && xdotool search --onlyvisible --name '^Options$' >/dev/null; }
eventually "the Options window" opens_options
expect_stored 'SELECT count(*) FROM events' "$moves"
