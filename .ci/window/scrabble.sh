#!/bin/bash
# Keeps the score of two games, one by bare scores and through a crash, and one on the board.
# Then it plays the computer.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

enter() {
    write "$1"
    keys Return
}

cat >"$scratch/browser" <<END
#!/bin/sh
echo "\$1" >"$scratch/address"
END
chmod +x "$scratch/browser"
export BROWSER=$scratch/browser

start
click 'Play Scrabble'
click Instructions
eventually "the browser" grep -qs '^https://instructions.hasbro.com/' "$scratch/address"
click Close
click Start
click 'Player 1'
enter North
enter South
see 'North.s turn' >/dev/null
enter 300
see 'South.s turn' >/dev/null
enter 40
see 'South: 40' >/dev/null
click Challenge
see 'Challenged word' >/dev/null
enter zorbq
see 'ZORBQ is not a word. South loses 40 points, and has 0.' >/dev/null
crash

start open scrabble
see 'North: 300' >/dev/null
enter 270
click 'Finish game'
click 'Tiles left to South'
enter 'qa?'
see 'North: 581, Best play 300, .*' >/dev/null
click 'Leader Board'
see '1. North: Total 581, Best play 300' >/dev/null
expect_stored "SELECT group_concat(figure) FROM (SELECT figure FROM results ORDER BY 1)" -11,581

click 'Return To Start'
click Start
click 'Keep the score: With board'
click 'Start game'
click 'D8: empty, double letter'
write windy
see 'WINDY 32' >/dev/null
keys Return
see 'North: 32' >/dev/null
keys Left Up
write gale
see 'GALE 7 \+ AW 5 \+ LI 2 \+ EN 2 = 16' >/dev/null
click 'Submit word score'
see 'South: 16' >/dev/null
expect_stored "SELECT count(*) FROM events WHERE event LIKE '%7C GALE%'" 1
keys Escape
click 'Play the Computer'
click 'Beginner\..* Averages [0-9]+'
click Exchange
click 'Exchange tile 1: .*'
click 'Exchange them'
see 'Computer (plays|passes).*' >/dev/null
click Hint
click 'Go ahead'
click 'Play It'
see 'Practice: a hint was given' >/dev/null
expect_stored "SELECT count(*) FROM events WHERE round = (SELECT max(number) FROM rounds)" 5
keys ctrl+q
ended
expect_scores '.[0] | .player == "North" and .total == 581' scrabble
