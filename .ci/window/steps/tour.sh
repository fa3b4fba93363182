# shellcheck shell=bash
# The steps of a tour, which takes each picture in the appearance $LOOK at each of the sizes $SIZES.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "${BASH_SOURCE[0]}")/all.sh"

: "${LOOK:=light}" "${SIZES:=800x600 1920x1080 360x640 640x360}" "${PICTURES:=$steps/../../../target/screenshots}"
read -ra sizes <<<"$SIZES"
# A tour presses the buttons of the wide layout, so between pictures the window is wide.
wide=${sizes[0]}
[ "${wide%x*}" -ge 800 ] && [ "${wide#*x}" -ge 600 ] || wide=800x600
for size in "${sizes[@]}"; do mkdir -p "$PICTURES/$LOOK-$size"; done

# setting KEY JSON: sets a setting for the next start, for every player.
setting() {
    "$PARLOUR" scores wordle >/dev/null 2>&1
    sqlite3 "$PARLOUR_DATA_DIR/parlour.db" "DELETE FROM settings WHERE key LIKE '$1 %';
        INSERT OR REPLACE INTO settings VALUES ('$1', '$2')"
}

# look FIELDS: sets the look for the next start, with any more fields of its JSON.
look() { setting look "{\"appearance\": \"$LOOK\", \"less_motion\": true${1:+, $1}}"; }

is_idle() { ! grep --quiet --no-messages ') R' "/proc/$program/task/"*/stat; }

has_rested() { for _ in 1 2 3 4; do sleep 0.08 && is_idle || return; done; }

# rest: waits until nothing is being drawn, or for 20 seconds: on a busy machine a screen with a
# running clock is never seen at rest.
rest() {
    local deadline=$((SECONDS + 20))
    until has_rested || [ "$SECONDS" -ge "$deadline" ]; do :; done
}

resize() {
    xdotool windowmove "$window" 0 0
    xdotool windowsize --sync "$window" "${1%x*}" "${1#*x}"
    rest
}

# picture NAME: moves the pointer away, and keeps a picture of the window at each size.
picture() {
    local size now=$wide
    xdotool mousemove 1999 1199
    rest
    for size in "${sizes[@]}"; do
        [ "$size" = "$now" ] || resize "$size"
        now=$size
        import -silent -window "$window" -quality 10 "$PICTURES/$LOOK-$size/$1.png"
    done
    [ "$now" = "$wide" ] || resize "$wide"
}

look ''
setting window "{\"size\": [${wide/x/, }]}"
