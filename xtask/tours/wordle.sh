#!/bin/bash
# Wordle: a round from its deal to its review, every dialog, and the longest words.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

longest='Northwest Wwwwwwwwwwwwww'

guess() {
    write "$1"
    keys Return
}

# daily NAME GUESS...: makes those guesses at today's word as NAME, and prints the answer if known.
daily() {
    printf '%s\n' "${@:2}" | "$PARLOUR" play wordle --daily --player "$1" --json | jq -rs last.answer
}

answer=$(daily South xylem xylem xylem xylem xylem xylem)
daily North crane "$answer" >/dev/null
daily "$longest" crane moist bulky "$answer" >/dev/null

start open wordle
see 'Guess 1 of 6' >/dev/null
picture wordle-new
guess xylem
guess qqqqq
see 'QQQQQ is not in the dictionary\.' >/dev/null
picture wordle-refused
for button in 'Daily Word' Variants Options 'Score Table' Statistics 'New Game' Hint; do
    [[ $button != Options && $button != Score* ]] || click Game
    click "$button"
    picture "wordle-$(tr 'A-Z ' a-z- <<<"$button")"
    keys Escape
done
click 'Daily Word'
click "Today's result"
picture wordle-past-day
click Back
click Close
click 'Rules and keys'
picture wordle-help
keys ctrl+q
ended

printf '%s\n' crane balsa | "$PARLOUR" play wordle --word float >/dev/null 2>&1
start open wordle
click Hint
click 'Next Hint'
see 'Hint: .* guess\.' >/dev/null
picture wordle-hinted
guess float
see '.* The word was FLOAT' >/dev/null
picture wordle-won
click Review
see 'Not all checked|All checked' >/dev/null
picture wordle-review
keys Escape
click 'Share Word'
picture wordle-share
click 'Enter a code'
see Code >/dev/null
guess 1234
picture wordle-code
keys ctrl+q
ended

printf '%s\n' least moist | "$PARLOUR" play wordle --boards 4 --word abbey,moist,crane,float >/dev/null 2>&1
start open wordle
see 'Guess 3 of 9' >/dev/null
picture wordle-four-boards
for word in abbey crane float; do guess "$word"; done
see '.* You found all four\.' >/dev/null
picture wordle-four-boards-won
keys ctrl+q
ended

look '"high_contrast": true, "key_layout": "azerty"'
printf '%s\n' mountain triangle triangle triangle |
    "$PARLOUR" play wordle --word integral >/dev/null 2>&1
start open wordle
see 'Guess . of 6' >/dev/null
picture wordle-long
guess triangle
guess triangle
see 'Not this time\..*' >/dev/null
picture wordle-lost
click Review
see 'Not all checked|All checked' >/dev/null
picture wordle-long-review
keys ctrl+q
ended

look ''
echo crème >"$scratch/Desserts of northern France.txt"
"$PARLOUR" play wordle --words "$scratch/Desserts of northern France.txt" <<<creep >/dev/null
start open wordle
see 'Guess 2 of 6' >/dev/null
keys Down Right
picture wordle-own
guess creme
see '.* The word was CRÈME' >/dev/null
picture wordle-accents
