# shellcheck shell=bash
# The steps of a tour, which takes pictures in the appearance $LOOK at the size $SIZE.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "${BASH_SOURCE[0]}")/all.sh"

: "${LOOK:=light}" "${SIZE:=800x600}"
: "${PICTURES:=$steps/../../../target/screenshots/$LOOK-$SIZE}"
mkdir -p "$PICTURES"

# setting KEY JSON: sets a setting for the next start.
setting() {
    "$PARLOUR" scores wordle >/dev/null 2>&1
    sqlite3 "$PARLOUR_DATA_DIR/parlour.db" "INSERT OR REPLACE INTO settings VALUES ('$1', '$2')"
}

# picture NAME: moves the pointer away, lets motion end, and keeps a picture of the window.
picture() {
    xdotool mousemove 1999 1199 sleep 1
    import -window "$window" "$PICTURES/$1.png"
}

setting look "{\"appearance\": \"$LOOK\"}"
setting window "{\"size\": [${SIZE/x/, }]}"
