#!/bin/bash
# Pictures of Timed Hangman: a long sentence, the pause, both endings, and a full score table.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

answer="If at first you don't succeed, try, try and try again, as the old rhyme tells us"
tip='A proverb about not giving up after one failure, which many a teacher has written'
tip+=' at the foot of a page of sums'
printf '"%s",BJKQVX,"%s",600\n' "$tip" "$answer" >"$scratch/proverbs.csv"
play() { "$PARLOUR" play timed-hangman --words "$scratch/proverbs.csv" --player "$1" >/dev/null 2>&1; }
misses=(p w z)
seats=(North South East West Northeast Northwest Southeast Southwest Centre Dealer Reserve)
for seat in "${!seats[@]}"; do
    printf '%s\n' "${misses[@]:0:seat % 4}" "$answer" | play "${seats[seat]}"
done
printf '%s\n' e t a z | play 'Westsouthwest by Western'

start open timed-hangman
see 'In progress' >/dev/null
picture timed-hangman-round
click 'File'
see 'Reset Game' >/dev/null
picture timed-hangman-menu
click 'Reset Game'
see 'Play just for practice\?' >/dev/null
picture timed-hangman-reset
click 'Cancel'
keys ctrl+p
see 'Word list' >/dev/null
picture timed-hangman-options
click 'Picture: Snowman'
click 'Close'
click 'Rules and keys'
see 'How to play .*' >/dev/null
picture timed-hangman-rules
click 'Close'
see 'Tip: .*' >/dev/null
write ifrsyoudncghlm
see 'Ask the Coach' >/dev/null
picture timed-hangman-won
click 'Score Table'
see '1\. .*' >/dev/null
picture timed-hangman-scores
click 'Statistics'
picture timed-hangman-statistics
click 'Close'

click 'Hide a Word'
see 'Word to hide' >/dev/null
write escalator
picture timed-hangman-hide
click 'Hide it'
see 'Tip: A single word' >/dev/null
write ebdfghijkmnpq
see 'Ask the Coach' >/dev/null
picture timed-hangman-lost
