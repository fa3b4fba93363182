#!/bin/bash
# Hangman by ear: a hit, a miss, a refusal and a win, and then a loss.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/steps/orca.sh"

echo banana >"$scratch/words.db"
"$PARLOUR" play hangman --words "$scratch/words.db" </dev/null >/dev/null

listen
start open hangman
hear '6 letters\. 6 blanks\. 3 chances left\.'
write a
hear 'A is there\. blank, A, blank, A, blank, A\.'
write x
hear 'No X\. 2 chances left\.'
for _ in 1 2; do
    write x
    hear 'X has already been tried\.'
done
tab_to 'Pattern: blank, A, blank, A, blank, A'
write n
hear 'N is there\.'
hear 'blank, A, N, A, N, A'
write b
hear 'You WON! Found with 2 chances left\. The answer is “banana”\.'
never_hear 'Pattern: banana'
tab_to 'Ask the Coach'
keys space
hear 'The coach would have'

keys ctrl+n
hear '^[^.]* letters\. [0-9]+ blanks\. [0-9]+ chances left\.'
keys ctrl+g
hear 'Whole word entry'
write xyzzy
keys Return
hear 'You LOSE! That guess was wrong\.'

keys ctrl+n
hear '^[^.]* letters\. [0-9]+ blanks\. [0-9]+ chances left\.'
tab_to 'With Friends'
keys space
hear 'Hide a Word'
keys Down
hear '^Teams'
keys Return
hear 'Play in Teams'
keys Return
hear '^[^.]* letters\. [0-9]+ blanks\. [0-9]+ chances left\.'
hear 'Foxes 0, Owls 0\. Foxes to play\.'
write q
hear 'Owls to play\.'
check_speech
