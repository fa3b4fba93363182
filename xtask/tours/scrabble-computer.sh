#!/bin/bash
# Scrabble against the computer, its review, and a record with remarks.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

start open scrabble
click 'Play the Computer'
picture scrabble-levels
click 'Keen\..*'
for turn in 1 2 3; do
    click Hint
    [ "$turn" != 1 ] || click 'Go ahead'
    see 'Play It' >/dev/null
    [ "$turn" != 3 ] || picture scrabble-hint
    click 'Play It'
    see 'Your turn against Keen' >/dev/null
done
picture scrabble-computer
keys ctrl+g
click Review
see 'Losses are .*' >/dev/null
picture scrabble-review
keys ctrl+q
ended

printf '%s\n' '#player1 e East' '#player2 w West' '>e: GJO 8G JOG +20 20' >"$scratch/club.gcg"
start open "$scratch/club.gcg"
see 'About this file' >/dev/null
picture scrabble-remarks
