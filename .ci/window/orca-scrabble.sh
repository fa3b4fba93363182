#!/bin/bash
# Scrabble by ear: a game on the board, from naming its players to its result.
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
hear 'Arrows choose'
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
hear 'Arrows choose'
tab_to 'Word to look up'
enter oxen
hear 'OXEN is a word'
hear 'Word entry'
write q
hear 'OXENQ is not a word'
keys Escape
hear 'Arrows choose'
keys ctrl+f
hear 'Finish the game\? dialog'
hear 'No leftover tiles are counted'
hear 'Tiles left to South entry'
write q
hear 'North used every tile, and went out\.'
keys Return
hear 'North wins'
check_speech
