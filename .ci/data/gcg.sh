#!/bin/bash
# Replays other programs' Scrabble records: every play must come to its recorded score and every
# game to its recorded totals, and must do so again after Parlour has written it back out.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "gcg: $*" >&2
    exit 1
}

# Prints a record's own figures as JSON: the score of each placement, and each player's last total.
recorded() {
    tr -d '\r' <"$1" | LC_ALL=C awk '
        /^#player[0-9]/ { order[++players] = ">" $2 ":" }
        /^>/ {
            for (i = NF - 1; i > 1; i--) if ($i ~ /^[+-][0-9]+$/) break
            total[$1] = $(i + 1)
            if ($(i - 2) ~ /^([0-9]+[A-Oa-o]|[A-Oa-o][0-9]+)$/) plays = plays sep ($i + 0)
            if (plays != "") sep = ","
        }
        END { printf "[[%s],[%d,%d]]\n", plays, total[order[1]], total[order[2]] }'
}

figures='[[.plays[].score], [.players[].total]]'
games=0 plays=0
while IFS=$'\t' read -r name _ _ _ _ _ english _; do
    file=$DATA/gcg/$name status=0
    "$PARLOUR" check "$file" --json >"$scratch/read.json" 2>"$scratch/said" || status=$?
    if [ "$english" = yes ]; then
        [ "$status" = 0 ] || fail "$name: exit $status: $(cat "$scratch/said")"
        games=$((games + 1)) plays=$((plays + $(jq '.plays | length' "$scratch/read.json")))
    else
        [ "$status" = 1 ] || fail "$name: exit $status, though its scores cannot be checked"
        grep -q 'scores only' "$scratch/said" || fail "$name: not said to be read as scores only"
    fi
    [ "$(jq -c "$figures" "$scratch/read.json")" = "$(recorded "$file")" ] ||
        fail "$name: the figures differ from the record's"

    echo ":save $scratch/$name" |
        "$PARLOUR" --data-dir "$scratch/data" play scrabble --load "$file" >/dev/null 2>&1
    "$PARLOUR" check "$scratch/$name" --json >"$scratch/again.json"
    [ "$(jq -c '[.players, .plays]' "$scratch/read.json")" = \
        "$(jq -c '[.players, .plays]' "$scratch/again.json")" ] ||
        fail "$name: what was written does not read back the same"
done < <(tail -n +2 "$DATA/gcg/SOURCES.tsv")

[ "$games $plays" = "21 459" ] || fail "expected 21 English games and 459 plays, not $games and $plays"
"$PARLOUR" --data-dir "$scratch/data" scores scrabble --json |
    jq -e 'all(.player | startswith("Target"))' >/dev/null || fail "an imported game was ranked"
echo "gcg: $plays plays and the totals of $games English games agree with their records"
