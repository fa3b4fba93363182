#!/bin/bash
# Wordle by ear: a player is named, and a round is won across a crash.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/steps/orca.sh"

listen
start
hear 'Play Timed Hangman'
tab_to 'Player: Guest'
keys Return
hear 'Name entry'
keys Return
hear 'A name cannot be empty\.'
keys Return
hear 'A name cannot be empty\.'
keys Escape
hear 'Player: Guest'
hear 'Player: Guest'
keys Return
hear 'Name entry'
write North
keys Return
hear 'North is playing\.'
tab_to 'Play Wordle' shift+Tab
keys Return
hear 'Wordle\. Daily Word [0-9]+\. A word of 5 letters\. Guess 1 of 6\.'
answer=$(stored "SELECT setup ->> 'answer' FROM rounds WHERE game = 'wordle'")

write qqqqq
keys Return
hear 'QQQQQ is not in the dictionary\.'
for _ in 1 2 3 4 5; do
    keys BackSpace
    hear 'Q taken back\.'
done
write xylem
keys Return
hear '^XYLEM: X .*\. Guess 2 of 6\.'
crash

start open wordle
hear 'Wordle\. Daily Word [0-9]+\. A word of 5 letters\. Guess 2 of 6\. XYLEM: X'
tab_to 'Row 1, tile 3, L: '
tab_to 'Row 2: empty'
keys Right
hear 'Tile 2, empty\.'
keys Left
hear 'Tile 1, empty\.'
write "${answer,,}"
keys Return
hear "Brilliant! The word was $answer\."

keys ctrl+t
hear '1\. North: Wins 1'
hear 'Close'
tab_to 'Table combo box'
keys space
hear 'chosen'
keys Down Return
hear 'Table combo box'
hear 'Table combo box'
check_speech
