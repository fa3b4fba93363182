#!/bin/bash
# Checks the solver against Pascal Pons' scored positions: a quick share, or with `all` the 6,000.
set -euo pipefail
share=${1:-quick}

# check SET QUICK_LINES OPTIONS...
check() {
    local set="$1" lines="$2" expected
    shift 2
    if [ "$share" = all ]; then lines=1000; fi
    expected=$(head -n "$lines" "$DATA/connect-four/Test_$set" | tr -d '\r')
    cut -d ' ' -f 1 <<<"$expected" | "$PARLOUR" solve connect-four "$@" | diff - <(echo "$expected")
    echo "connect-four: $lines of $set are right (${*:-with the book})"
}

check L3_R1 1000 --no-book --cold --threads 1
check L2_R1 1000 --no-book --cold --threads 1
check L2_R2 1000 --no-book --cold --threads 1
check L1_R1 1000 --no-book --cold --threads 1
check L1_R2 100 --no-book --cold --threads 1
check L1_R3 5 --no-book --threads 2 --table-mib 1024
# These sets begin before the book ends.
check L1_R1 1000
check L1_R2 1000
check L1_R3 1000
