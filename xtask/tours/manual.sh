#!/bin/bash
# The pictures in the README and the manual: the home screen, and each game in play.
LOOK=light SIZES=1060x760
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

manual=$(dirname "$0")/../../docs/pictures
mkdir -p "$manual"

# play GAME OPTIONS...: makes the moves on standard input, as North.
play() { "$PARLOUR" play "$1" --player North "${@:2}" >/dev/null 2>&1; }

# moves MOVE...: prints one to a line.
moves() { printf '%s\n' "$@"; }

is_drawn() { [ "$(import -window "$window" -format %k info:)" -gt 256 ]; }

# figure NAME [ARGUMENTS...]: keeps a picture in 256 colours. With no session bus no screen reader
# listens, so no focus ring shows.
figure() {
    DBUS_SESSION_BUS_ADDRESS=disabled: start "${@:2}"
    eventually "the first frame" is_drawn
    sleep 2
    picture "manual-$1"
    crash
    convert "$PICTURES/$LOOK-$SIZES/manual-$1.png" -strip +dither -colors 256 "PNG8:$manual/$1.png"
}

echo float >"$scratch/Favourites.txt"
moves float | play wordle --words "$scratch/Favourites.txt"
moves crane balsa gloat | play wordle --words "$scratch/Favourites.txt"

echo lighthouse >"$scratch/Seaside.db"
moves e a t o r h n | play hangman --words "$scratch/Seaside.db"

moves 4 4 3 5 5 3 4 2 5 5 3 6 | play connect-four --player South
figure home
figure wordle open wordle
figure hangman open hangman
figure connect-four open connect-four

moves '8D WINDY' '7C GALE' 'H4 PARTY' '4H PLAQUE' 'M4 ELBOW' '8M WAX' 'F6 VENOM' |
    play scrabble --player South --board
figure scrabble open scrabble

moves 'tip,absent letters,hidden string,seconds' \
    'A proverb about hope,BFJKMZ,Every cloud has a silver lining,120' >"$scratch/Proverbs.csv"
moves e a t i n p r w l | play timed-hangman --words "$scratch/Proverbs.csv"
figure timed-hangman open timed-hangman
moves because 'island - land with water all round it' friend 'rhythm - the beat of a song' necessary \
    Wednesday people separate February 'knight - he wears armour' >"$scratch/Week 3.txt"
figure word-list open "$scratch/Week 3.txt"

# Each pupil misses the words that follow their name.
"$PARLOUR" packs add "$scratch/Week 3.txt" >/dev/null 2>&1
moves North South East West | "$PARLOUR" class set >/dev/null
for pupil in 'North necessary rhythm' 'South necessary separate February' 'East rhythm necessary'; do
    for _ in {1..10}; do
        "$PARLOUR" play hangman --pack 'Week 3' --player "${pupil%% *}" </dev/null >/dev/null 2>&1 || true
        word=$(sqlite3 "$PARLOUR_DATA_DIR/parlour.db" \
            "SELECT setup ->> 'secret' FROM rounds ORDER BY rowid DESC LIMIT 1")
        [[ $pupil != *" $word"* ]] || word=${word}e
        "$PARLOUR" play hangman --player "${pupil%% *}" --resume <<<"$word" >/dev/null 2>&1 || true
    done
done
start
click 'Word Lists'
click 'Class results for Week 3'
see 'North: found 8 of 10.*' >/dev/null
picture manual-class-results
crash
convert "$PICTURES/$LOOK-$SIZES/manual-class-results.png" -strip +dither -colors 256 "PNG8:$manual/class-results.png"
