#!/bin/bash
# Timed Hangman by ear, with the tip and the pattern reached by Tab.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/steps/orca.sh"

printf '%s\n' 'tip,absent letters,hidden string,seconds' 'It purrs,BFJOVZ,Cat,600' >"$scratch/quiz.csv"
"$PARLOUR" play timed-hangman --words "$scratch/quiz.csv" </dev/null >/dev/null

listen
start open timed-hangman
hear 'Tip: It purrs\. Not in string: B, F, J, O, V, Z\. 3 blanks\. 6 chances left\. [0-9]+ seconds left\.'
tab_to 'Tip: It purrs'
tab_to 'Pattern: 3 blanks'
write x
hear 'No X\. 5 chances left\.'
write b
hear 'B is crossed out: it is not in the answer\.'
write c
hear 'C is there\.'
hear 'C, 2 blanks'
write a
hear 'A is there\.'
hear 'C, A, blank'
write t
hear 'You WON! .* [0-9]+ points\.'
check_speech
