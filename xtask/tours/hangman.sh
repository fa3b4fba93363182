#!/bin/bash
# Pictures of Hangman: a round, its dialogs and file choosers, both endings, and the score table.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

echo application >"$scratch/spellings.db"
play() { "$PARLOUR" play hangman --words "$scratch/spellings.db" --player "$1" >/dev/null; }
printf '%s\n' x application | play North
printf '%s\n' application | play South
printf '%s\n' x y application | play 'Westsouthwest by Western'
printf '%s\n' a l x o | play 'Westsouthwest by Western'

start open hangman
see 'Chances left: 4' >/dev/null
picture hangman-round
keys ctrl+t
see '1\. .*' >/dev/null
picture hangman-scores
click 'Statistics'
see 'Wins by chances left' >/dev/null
picture hangman-statistics
keys Escape
click 'Options'
see 'Word length' >/dev/null
picture hangman-options
click 'Picture: Balloons'
click 'Close'
keys F1
see 'How to play .*' >/dev/null
picture hangman-rules
keys Escape
click 'File'
picture hangman-menu
click 'Load Game'
see 'Load Game .+' >/dev/null
picture hangman-load
click 'Cancel'
keys ctrl+q
see 'Quit Parlour\?' >/dev/null
picture hangman-exit
click 'Save and quit'
see 'Save Game' >/dev/null
picture hangman-save
click 'Cancel'
click 'Whole word'
keys Return
see 'Type the whole word first\.' >/dev/null
picture hangman-refusal
write application
keys Return
see 'That.+s right!' >/dev/null
picture hangman-guessed
click 'OK'
picture hangman-won
click 'Ask the Coach'
see 'It would have tried .*' >/dev/null
picture hangman-coach

click 'With Friends'
click 'Hide a Word'
see 'Word to hide' >/dev/null
write tornado
picture hangman-hide
click 'Hide it'
click 'Hint'
see 'Clue: .*' >/dev/null
click 'Hint'
see 'Try .*' >/dev/null
picture hangman-hint
write oxyz
see 'Ask the Coach' >/dev/null
picture hangman-lost

click 'With Friends'
click 'Teams'
click 'How many teams: 4'
picture hangman-teams-dialog
click 'Start'
see 'Otters: 0' >/dev/null
write eai
picture hangman-teams
click 'With Friends'
click 'Teams'
click 'Play alone'
click 'Replace'

click 'With Friends'
click 'Hide a Word'
see 'Word to hide' >/dev/null
write 'A journey of a thousand miles begins with a single step, and a good packed lunch'
keys Return
see 'In progress' >/dev/null
write aenosxz
see 'Chances left: 30' >/dev/null
picture hangman-sentence
crash

# apart NAME TITLE: keeps a picture of a window of its own, and closes it.
apart() {
    local main=$window
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "^$2\$")
    xdotool windowactivate --sync "$window"
    rest
    import -silent -window "$window" "$PICTURES/$LOOK-${sizes[0]}/$1.png"
    keys Escape
    window=$main
    xdotool windowactivate --sync "$window"
}

# On a phone there are no separate windows.
[ "${sizes[0]}" = "$wide" ] || exit 0
# With no session bus no screen reader listens, so these are not shown as dialogs.
DBUS_SESSION_BUS_ADDRESS=disabled: start open hangman
rest
keys alt+o
apart hangman-options-window Options
keys ctrl+t
apart hangman-scores-window 'Score Table'
