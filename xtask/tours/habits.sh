#!/bin/bash
# What every game shares: the Game menu, options, history and the player's page.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

"$PARLOUR" play scrabble --player North --player South <<<$'312\n287\nfinish' >/dev/null
"$PARLOUR" play connect-four --player North --player South <<<$'1\n2\n1\n2\n1\n2\n1' >/dev/null
for word in crane abbey house; do
    echo "$word" >"$scratch/words.txt"
    "$PARLOUR" play wordle --player North --words "$scratch/words.txt" <<<$'slate\n'"$word" >/dev/null
done
"$PARLOUR" play wordle --player North --word mouse <<<$'slate\n:give-up' >/dev/null
"$PARLOUR" play wordle --player North <<<xylyl >/dev/null

# shellcheck disable=SC2119 # It opens at the home screen.
start
see 'Play as South' >/dev/null
picture habits-players
click "North’s page"
picture habits-page
click 'Wordle\. Won.*'
see 'HOUSE.*' >/dev/null
picture habits-history
click 'HOUSE.*'
picture habits-past-round
keys Escape
keys Escape
keys F10
picture habits-menu
keys Escape
keys ctrl+q
ended
