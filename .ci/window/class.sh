#!/bin/bash
# Thirty words with clues: the QR code is read off the screen by ZBar, and a pupil plays from it.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

list=$(dirname "$0")/../../tests/formats/link-1/thirty-words.csv
teacher=$PARLOUR_DATA_DIR
"$PARLOUR" packs add "$list" --name Term >/dev/null
"$PARLOUR" class site https://school.example/parlour/

start
click 'Word Lists'
click 'Share Term'
click 'Copy link'
see 'Copied\.' >/dev/null
link=$(xclip -out -selection clipboard)
click 'QR code'
see 'The QR code for Term' >/dev/null

# reads [OPTIONS...]: whether the screenshot, as ImageMagick's options change it, decodes to the link.
reads() {
    import -window "$window" "$scratch/screen.png"
    convert "$scratch/screen.png" "$@" "$scratch/seen.jpg"
    [ "$(zbarimg --quiet --raw --nodbus "$scratch/seen.jpg")" = "$link" ]
}
for size in 800x600 1024x768 1920x1080; do
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" "${size%x*}" "${size#*x}"
    eventually "the QR code at $size" reads
done
eventually "the QR code, askew, blurred and washed out" \
    reads -rotate 7 -resize 60% -blur 0x1 +level 30%,85% -quality 60
crash

PARLOUR_DATA_DIR=$scratch/pupil
start open "$link"
see 'A list of 30 words for Hangman\.' >/dev/null
write North
keys Return
see 'Word 1 of 30' >/dev/null
click 'Whole word'
write xyzzy
keys Return
see 'You wrote .xyzzy.' >/dev/null
click 'Next Word'
click 'Word 2 of 30'
click 'Hand In'
click 'Copy code'
see 'Copied\.' >/dev/null
hand_in=$(xclip -out -selection clipboard)
crash
diff <("$PARLOUR" packs export Term) <("$PARLOUR" --data-dir "$teacher" packs export Term)

PARLOUR_DATA_DIR=$teacher
start
see 'Play Wordle' >/dev/null
printf 'Here is mine:\n%s\n' "$hand_in" | xclip -selection clipboard >/dev/null 2>&1
keys ctrl+v
see 'North: found 0 of 1\..*wrote xyzzy.*' >/dev/null
crash
