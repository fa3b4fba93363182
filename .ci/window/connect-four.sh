#!/bin/bash
# Connect Four: two players by mouse and keys through a crash, then a move against the computer.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

# A click is taken for a slip while the last disc is falling.
drop() {
    sleep 0.6
    click "Column $1"
    see "Row $2, column $1: .*, played last" >/dev/null
}

start
click 'Play Connect Four'
click 'Multiplayer'
see 'Second player' >/dev/null
write North
keys Return
sleep 0.5
write South
keys Return
see 'North to move' >/dev/null
drop 1 1
drop 2 1
drop 1 2
crash

start open connect-four
see 'South to move' >/dev/null
keys p
see 'Paused' >/dev/null
click 'Resume'
see 'Column 4' >/dev/null
keys Left Left Down
see 'Row 2, column 2: South, played last' >/dev/null
write 121
see 'North wins!' >/dev/null
see 'South: Won 0, drawn 0, lost 1' >/dev/null
expect_scores 'map(.player) == ["North"] and .[0].seconds > 0' connect-four

click 'Menu'
click 'Single Player'
click 'Level: Hard'
click 'Start'
click 'Column 4'
see 'Computer plays column .*North to move.' >/dev/null
keys ctrl+q
ended
"$PARLOUR" play connect-four --resume --json </dev/null |
    jq --exit-status '.level == "hard" and (.moves | test("^4.$"))' >/dev/null
