#!/bin/bash
# Timed Hangman: a round won by a click, the arrows and typing, and seen in the score table.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

printf '%s\n' 'tip,absent letters,hidden string,seconds' \
    'What a laden camel wants,BFJOVZ,"Water, and quickly!",600' >"$scratch/quiz.csv"
"$PARLOUR" play timed-hangman --words "$scratch/quiz.csv" </dev/null >/dev/null

start open timed-hangman
see 'Tip: What a laden camel wants' >/dev/null
see 'Not in string: B, F, J, O, V, Z' >/dev/null
click 'X'
see "Picture: a scarecrow's head\." >/dev/null
keys Right Return
see 'Box 9: Q' >/dev/null
write waterndquickly
see 'You WON!' >/dev/null
expect_scores '.[0] | .wins == 1 and .points > 400' timed-hangman --pack quiz

click 'File'
click 'Score Table'
see '1\. Guest: Points .*' >/dev/null
keys ctrl+q
ended
