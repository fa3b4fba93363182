#!/bin/bash
# Pictures of the Scrabble score table: a game of bare scores for four, and one on the board.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

long='Westsouthwest by Western'
export BROWSER=false
enter() {
    write "$1"
    keys Return
}

printf '%s\n' 30 100 24 0 18 exchange 76 112 'challenge East zorbq' 9 |
    "$PARLOUR" play scrabble --clock 25 \
        --player North --player "$long" --player East --player South >/dev/null

start open scrabble
see 'North: 57.*' >/dev/null
picture scrabble-scores
enter 2001
see 'No play scores that much.*' >/dev/null
picture scrabble-refusal
click 'Word to look up'
enter oxen
see 'OXEN is a word\.' >/dev/null
picture scrabble-dictionary
click 'Word finder'
click 'Two-letter words'
picture scrabble-finder
keys Escape
click Challenge
see 'Challenged word' >/dev/null
write quiz
picture scrabble-challenge
keys Return
see 'The play stands' >/dev/null
picture scrabble-verdict
keys Return
click Correct
see 'Corrected entry' >/dev/null
picture scrabble-correction
keys Escape
click 'Finish game'
see 'No racks are counted\.' >/dev/null
for rack in "$long:qa?" East:h South:ee; do
    click "Tiles left to ${rack%:*}"
    sleep 1
    write "${rack#*:}"
done
see 'North went out\.' >/dev/null
picture scrabble-finish
keys Return
see 'Return To Start' >/dev/null
picture scrabble-results
click 'Leader Board'
see '1\. .*' >/dev/null
picture scrabble-leaders
click 'Return To Start'
see Instructions >/dev/null
picture scrabble-menu
click Instructions
see Close >/dev/null
picture scrabble-instructions
click Close
click 'Past games'
picture scrabble-past
keys Escape

click Start
click 'Keep the score: With board'
picture scrabble-seating
click 'Start game'
click 'D8: empty, double letter'
enter windy
see 'North: 32.*' >/dev/null
keys Left Up
write gale
see 'GALE 7 .*' >/dev/null
picture scrabble-board
click 'Unseen tiles'
picture scrabble-unseen
keys Escape
click 'Submit word score'
click Challenge
picture scrabble-board-challenge
