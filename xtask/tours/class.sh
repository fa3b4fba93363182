#!/bin/bash
# A class and a list: sharing it, a pupil's run and hand-in, and the results.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

printf 'word,clue\nisland,Land with water on every side\n' >"$scratch/Week 3.csv"
"$PARLOUR" packs add "$scratch/Week 3.csv" --language en >/dev/null
"$PARLOUR" class site https://school.example/parlour/
"$PARLOUR" class set <<<$'North\nSouth\nEast\nWest' >/dev/null
"$PARLOUR" play hangman --pack 'Week 3' --player South <<<island >/dev/null

start open "$("$PARLOUR" class share hangman --pack 'Week 3' --chances 10)"
see 'Ready to play\?' >/dev/null
picture class-invitation
click 'Your name: North'
click 'Start'
see 'Word 1 of 1' >/dev/null
picture class-run
click 'Whole word'
write iland
keys Return
click 'See Results'
picture class-run-end
click 'Hand In'
picture class-hand-in
click 'Close'
see 'Practise My Misses' >/dev/null
click 'Close'
click 'Home'
click 'Word Lists'
picture class-shelf
click 'Share Week 3'
picture class-share
click 'QR code'
picture class-qr
click 'Back'
click 'Close'
click 'Class results for Week 3'
picture class-results
click 'Class names'
picture class-names
click 'Cancel'
click 'Add hand-ins'
picture class-paste
crash
