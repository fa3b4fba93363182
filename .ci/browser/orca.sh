#!/bin/bash
# A round of Wordle in Chromium, by what the real Orca says of the page.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/../window/steps/orca.sh"

listen
node "$(dirname "$0")/steps/window.js" "$scratch/answer" &
browser=$!
trap 'kill "$browser"; clean_up' EXIT
hear 'Play Timed Hangman'
tab_to 'Play Wordle'
keys Return
hear 'Wordle\. Daily Word [0-9]+\. A word of 5 letters\. Guess 1 of 6\.'
write qqqqq
keys Return
hear 'QQQQQ is not in the dictionary\.'
for _ in 1 2 3 4 5; do
    keys BackSpace
    hear 'Q taken back\.'
done
write xylem
keys Return
hear 'XYLEM: X .*\. Guess 2 of 6\.'
tab_to 'Row 1, tile [0-9], [A-Z]: '
eventually "the answer" test -s "$scratch/answer"
write "$(tr '[:upper:]' '[:lower:]' <"$scratch/answer")"
keys Return
hear 'Brilliant! The word was'
keys ctrl+comma
hear 'Parlour Settings dialog'
tab_to 'Less motion check box not checked'
check_speech
