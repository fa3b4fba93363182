#!/bin/bash
# Scrabble by ear: a game on the board, from naming its players to its result, and then a turn
# against the computer.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/steps/orca.sh"

enter() {
    write "$1"
    keys Return
}

listen
start open scrabble
hear 'Scrabble\. Start menu\.'
keys Return
hear 'Players and house rules\.'
enter North
hear 'Player 2 entry'
write South
tab_to 'Keep the score: '
keys Right
hear 'Keep the score: With board'
never_hear 'not selected'
tab_to 'Start game'
keys Return
hear '^(North|South).s turn'
hear 'Arrows choose the first'
keys Up
hear 'H7: empty\. Across\.'
enter cat
hear 'centre'
keys Down
hear 'H8: empty, double word\. Across\.'
keys Return
hear 'North scores 10 points \(CAT 10\), and has 10\. South.s turn\.'
tab_to '^Challenge'
keys Return
hear 'Judged by'
keys Return
hear 'CAT is a word'
hear 'Judged by'
hear '^(North|South).s turn'
keys Return
hear 'Arrows choose the first'
tab_to 'Word to look up'
enter oxen
hear 'OXEN is a word'
hear 'Word entry'
write q
hear 'OXENQ is not a word'
keys Escape
hear 'Arrows choose the first'
keys ctrl+f
hear 'Finish the game\? dialog'
hear 'No leftover tiles are counted'
hear 'Tiles left to South entry'
write q
hear 'North used every tile, and went out\.'
keys Return
hear 'North wins'

keys ctrl+g
hear 'Move 1 of 1\. North plays CAT, across from H8, for 10 points'
keys Escape
hear 'Results\.'
keys Escape
hear '^Start menu\.'
tab_to 'Play the Computer'
keys Return
hear 'Choose your opponent\.'
hear 'Beginner\. .* Averages [0-9]+'
keys Return
hear 'The bag has 86\. Your tiles: '
hear 'Arrows choose a square'
tab_to '^Pass'
keys Return
hear 'Pass your turn\? dialog'
keys Return
hear 'Arrows choose a square'
hear 'Computer (plays|passes).* Your tiles: '
check_speech
