#!/bin/bash
# Today's word in Wordle by keys and clicks, through a crash, to the score table.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

start
click 'Player: Guest'
see Name >/dev/null
write North
keys Return
see 'Player: North' >/dev/null
click 'Play Wordle'
see 'Guess 1 of 6' >/dev/null
answer=$(stored "SELECT setup ->> 'answer' FROM rounds WHERE game = 'wordle'")

write qqqqq
keys Return
see 'QQQQQ is not in the dictionary\.' >/dev/null
keys BackSpace BackSpace BackSpace BackSpace BackSpace
write xylem
keys Return
see 'Row 1, tile 5, M: .*' >/dev/null
crash

start open wordle
click Home
click 'Continue Wordle'
see 'Guess 2 of 6' >/dev/null
for ((place = 0; place < ${#answer}; place++)); do
    click "${answer:place:1}"
done
click Enter
see "Brilliant! The word was $answer" >/dev/null
click Game
click 'Score Table'
see '1\. North: Wins 1, Average guesses 2\.00, Played 1' >/dev/null
keys ctrl+q
ended

expect_scores '.[0] | .player == "North" and .wins == 1 and .mean_guesses == 2' wordle
