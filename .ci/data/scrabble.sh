#!/bin/bash
# Checks every placement of 413 positions, and the values of 16 endgames, against other engines'.
set -euo pipefail

folder="$DATA/scrabble"

# positions FILE
positions() { tail -n +2 "$folder/$1" | cut -f3; }

# Each answer is pasted before its row, whose columns from the fourth on say what to expect.
# Character 46 is the dot of a tile on the board, and those above 90 are blanks.
positions positions.tsv |
    "$PARLOUR" hint scrabble --words "$folder/words.txt" --by score --top 0 --json |
    paste - <(tail -n +2 "$folder/positions.tsv") |
    jq -Rn 'inputs | split("\t") as $row | ($row[0] | fromjson.plays) as $plays
        | ($plays | map(.word | explode - [46])) as $tiles
        | ($plays | map(select(.score == $plays[0].score) | "\(.position) \(.word)")) as $top
        | [($plays | length), ($tiles | map(select(length == 1)) | length),
            ($tiles | map(select(max > 90)) | length), ($plays | map(.score) | add // 0),
            $plays[0].score // 0, ($top | length)] as $found
        | select($found != ($row[4:10] | map(tonumber)) or ($top != [] and ($top | index([$row[10]])) == null))
        | "scrabble: \($row[3]) gave \($found) and \($top)\n" | halt_error'
echo "scrabble: $(positions positions.tsv | wc -l) positions are exact"

diff <(tail -n +2 "$folder/endgames.tsv" | cut -f4 | sed 's/$/ true/') \
    <(positions endgames.tsv |
        "$PARLOUR" solve scrabble --words "$folder/words.txt" --seconds 60 --json |
        jq -r '"\(.value) \(.proven)"')
echo "scrabble: $(positions endgames.tsv | wc -l) endgames are proven"
