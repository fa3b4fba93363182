#!/bin/bash
# A round of Wordle by keys and clicks, through a crash, to the score table.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

listen
start
click 'Player: Guest'
keys Return
hear 'said: A name cannot be empty\.'
keys Return
hear 'said: A name cannot be empty\.' 2
keys Escape
hear 'focus: entry: Name'
click 'Player: Guest'
hear 'focus: entry: Name' 2
write North
keys Return
hear 'said: North is playing\.'
click 'Play Wordle'
see 'Guess 1 of 6' >/dev/null
hear 'said: Wordle\. A word of 5 letters\. Guess 1 of 6\.'
# A move of the focus would cut it off.
tail -n 1 "$scratch/heard" | grep --quiet '^said: Wordle'
answer=$(stored "SELECT setup ->> 'answer' FROM rounds WHERE game = 'wordle'")

write qqqqq
keys Return
hear 'said: QQQQQ is not in the word list\.'
keys BackSpace BackSpace BackSpace BackSpace BackSpace
write xylem
keys Return
see 'Row 1, tile 5, M: .*' >/dev/null
hear 'said: XYLEM: X .*\. Guess 2 of 6\.'
crash

start open wordle
hear 'said: Wordle\. A word of 5 letters\. Guess 2 of 6\. XYLEM: .*'
click Home
click 'Continue Wordle'
see 'Guess 2 of 6' >/dev/null
for ((place = 0; place < ${#answer}; place++)); do
    click "${answer:place:1}"
done
click Enter
see "Brilliant! The word was $answer" >/dev/null
hear 'said: .* Brilliant! The word was .*'
tail -n 1 "$scratch/heard" | grep --quiet '^said: .* Brilliant!'
click 'Score Table'
see '1\. North: Wins 1, Mean guesses 2\.00, Played 1' >/dev/null
keys shift+Tab
hear 'focus: combo box: Table \(5 letters\)'
keys space
hear 'focus: menu item: 5 letters \(chosen\)'
keys Down Return
hear 'focus: combo box: Table \(6 letters\)'
keys ctrl+q
ended

expect_scores '.[0] | .player == "North" and .wins == 1 and .mean_guesses == 2' wordle
