#!/bin/bash
# Pictures of the Scrabble score table: a game of bare scores for four, then the board for four and
# for two.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

long='Westsouthwest by Western'
widest='Northwest Wwwwwwwwwwwwww'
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
keys F1
see 'How to play Scrabble' >/dev/null
picture scrabble-help
keys Escape
click Game
picture scrabble-game-menu
click 'Save Game'
see Cancel >/dev/null
picture scrabble-save
click Cancel
click 'Word score'
enter 2001
see 'No play scores that much.*' >/dev/null
picture scrabble-refusal
click 'Word to look up'
enter oxen
see 'OXEN is a word\.' >/dev/null
picture scrabble-dictionary
click 'Word finder'
picture scrabble-finder-empty
click 'Two-letter words'
see '.* words fit\.' >/dev/null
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
see 'No leftover tiles are counted\.' >/dev/null
for rack in "$long:qa?" East:h South:ee; do
    click "Tiles left to ${rack%:*}"
    sleep 1
    write "${rack#*:}"
done
see 'North used every tile.*' >/dev/null
picture scrabble-finish
keys Return
see 'Return To Start' >/dev/null
picture scrabble-results
keys ctrl+z
see 'Go ahead' >/dev/null
picture scrabble-practice
keys Escape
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
keys ctrl+b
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
click Cancel
click More
click 'Whole Sheet'
see Details >/dev/null
picture scrabble-whole-sheet
click Close
click Game
click 'New Game'
click 'Start game'
see 'Keep playing' >/dev/null
picture scrabble-replace
click 'Keep playing'
click 'Word Lists'
picture scrabble-own-lists
keys ctrl+q
ended

printf '%s\n' '8D WINDY' '7C GALE' 'H4 PARTY' '4H PLAQUE' 'M4 ELBOW' '8M WAX' 'F6 VENOM' pass |
    "$PARLOUR" play scrabble --clock 0 --board --player "$widest" --player "$long" >/dev/null
start open scrabble
see "$widest.s turn" >/dev/null
enter zzz
picture scrabble-board-for-two
click 'Finish game'
click 'Show the results'
see 'Return To Start' >/dev/null
picture scrabble-board-results
keys ctrl+q
ended
