#!/bin/bash
# Connect Four by ear: a level chosen by the arrows, and a game of two with the board read out.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/steps/orca.sh"

# drop PLAYER COLUMN ROW
drop() {
    write "$2"
    hear "$1 plays column $2, row $3\."
}

listen
start open connect-four
hear 'Connect Four\. Menu\.'
tab_to Multiplayer
keys Return
hear '^Multiplayer\.'
write North
keys Return
hear 'Second player entry'
write South
keys Return
hear 'North against South\.'
for row in 1 3 5; do
    drop North 1 "$row"
    drop South 1 $((row + 1))
done
write 1
hear 'Column 1 is full'
drop North 2 1
drop South 2 2
keys Right
hear 'Column 3'
keys Down
hear 'North plays column 3, row 1\.'
write a
hear 'Row 2, from the left: South, South, 5 empty\.'
write d
hear 'Rising diagonal, from column 2, row 1: North, 5 empty\. Falling diagonal, from column 1, row 4: South, 3 empty\.'
keys Up
hear 'Row 2, column 3: empty'
keys Down
hear 'Row 1, column 3: North, played last'
drop South 3 2
drop North 4 1
hear 'North wins! The line runs from column 1, row 1 to column 4, row 1\.'

keys Escape
hear '^Menu\.'
tab_to 'Single Player'
keys Return
hear '^Single Player\.'
tab_to 'Level: '
keys Right
hear 'Level: Casual'
never_hear 'not selected'
tab_to Start
keys Return
hear 'against Computer'
drop North 7 1
hear 'Computer plays column'
check_speech
