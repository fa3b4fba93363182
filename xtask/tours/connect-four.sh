#!/bin/bash
# Connect Four: every page and dialog, each way that a game ends, and the coach, in both themes.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

longest='Northwest Wwwwwwwwwwwwww'
rival='South-southeast by South'
drawn=544371246377733255361367224656545126114271
won_by_the_last_disc=211131416572345677654327654322345677654321

# position MOVES: sets it up in place of a game that has ended.
position() {
    click 'More'
    click 'Set Up a Position.*'
    see 'Moves' >/dev/null
    write "$1"
    keys Return
}

printf '%s\n' 1 2 1 2 1 2 1 | "$PARLOUR" play connect-four --player North --player South >/dev/null

start open connect-four
see 'Quick Game' >/dev/null
picture connect-four-menu
keys F1
see 'How to play Connect Four' >/dev/null
picture connect-four-help
keys Escape
for page in 'Single Player' 'Puzzles and Lessons' 'High Scores' Settings; do
    click "$page"
    see 'Back' >/dev/null
    name=${page,,}
    picture "connect-four-${name// /-}"
    keys Escape
done
click 'Multiplayer'
see 'Second player' >/dev/null
keys ctrl+a
write "$longest"
keys Return Return
see 'A name cannot be empty\.' >/dev/null
picture connect-four-multiplayer
click 'Second player'
write "$rival"
keys Return
see "$longest to move" >/dev/null
write 1223343447
picture connect-four-game
keys p
see 'Paused' >/dev/null
picture connect-four-paused
keys p ctrl+n
see 'Keep playing' >/dev/null
picture connect-four-replace
click 'Keep playing'
click 'Hint'
see 'Go ahead' >/dev/null
picture connect-four-practice
keys Escape
see 'Row 1, column 1: .*' >/dev/null
write 4
see "$longest wins!" >/dev/null
picture connect-four-diagonal
click 'High Scores'
see 'Back' >/dev/null
picture connect-four-two-players-scores
click 'Back'

position "${drawn::-1}"
see 'Column 1' >/dev/null
write "${drawn: -1}"
see 'It is a draw' >/dev/null
picture connect-four-draw

click 'Game'
picture connect-four-game-menu
click 'Save Game'
see 'Cancel' >/dev/null
picture connect-four-save
click 'Cancel'
click 'More'
click 'Themes'
see 'Dragon' >/dev/null
picture connect-four-themes
click 'Dragon'
click 'Back'
position 2252576253462244111
click 'Hint'
click 'Forecasts'
see 'Hint: column .*' >/dev/null
picture connect-four-dragon-coach
position 4444444
see 'Move 7: .*' >/dev/null
picture connect-four-position
keys ctrl+a
write "$won_by_the_last_disc"
keys Return
see "$rival wins!" >/dev/null
picture connect-four-dragon-last-disc
click 'Review'
see '.* was better: .*' >/dev/null
picture connect-four-dragon-mistake
keys w
see '.* has four in a line\.' >/dev/null
picture connect-four-dragon-analysis
keys Escape End
see '.* The game was decided at move .*' >/dev/null
picture connect-four-dragon-review
keys Escape
see 'New Game' >/dev/null
keys Escape
see 'Continue' >/dev/null
picture connect-four-dragon-menu
click 'Single Player'
see 'Level: Hard' >/dev/null
picture connect-four-dragon-single-player
click 'Start'
click 'Column 4'
see 'Computer plays .*' >/dev/null
keys Left
picture connect-four-dragon-computer
click 'Menu'
click 'Puzzles and Lessons'
click 'Daily puzzle.*'
see 'Win in . moves' >/dev/null
picture connect-four-dragon-puzzle
