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

# The search of every first word takes minutes, so it is checked on a sample, against each word in turn.
sample=$(mktemp)
trap 'rm -f "$sample"' EXIT
awk 'NR % 20 == 0' "$DATA/wordle/answers.txt" >"$sample"
solve() {
    "$PARLOUR" solve wordle "$@" --json --answers "$sample" --guesses "$sample" | jq .total
}
least=$(while read -r word; do solve --first "$word"; done <"$sample" | sort -n | sed -n 1p)
if [ "$(solve)" != "$least" ]; then
    echo "wordle: the best first word of a sample does not take the least total, $least" >&2
    exit 1
fi
echo "wordle: the best first word of a sample takes $least guesses"
