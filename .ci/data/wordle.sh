#!/bin/bash
# Proves Alex Selby's least totals for the original game's lists.
set -euo pipefail

# check TOTAL OPTIONS...
check() {
    local expected="$1" found
    shift
    found=$("$PARLOUR" solve wordle "$@" --json \
        --answers "$DATA/wordle/answers.txt" --guesses "$DATA/wordle/guesses.txt" |
        jq -c '[.answers, .guesses, .total, .proven]')
    if [ "$found" != "[2315,12972,$expected,true]" ]; then
        echo "wordle: $* gave $found, not a proven $expected" >&2
        exit 1
    fi
    echo "wordle: $* takes $expected guesses"
}

check 7920 --first salet
check 7920 --first salet --threads 1
check 8122 --first salet --hard
check 8122 --first salet --hard --threads 1
check 7923 --first reast
check 7926 --first crate
check 7926 --first trace
check 7928 --first slate
check 7930 --first crane
