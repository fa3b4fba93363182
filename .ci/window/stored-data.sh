#!/bin/bash
# A database that is deleted during play, and quitting on a full disk.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "$0")/steps/all.sh"

echo zorbo >"$scratch/words.txt"
"$PARLOUR" play wordle --player North --words "$scratch/words.txt" <<<zorbo >/dev/null

start open wordle
see 'Guess 1 of 6' >/dev/null
rm "$PARLOUR_DATA_DIR/parlour.db"
# An idle window looks again when something happens.
keys shift+Tab
see 'Restore the latest backup\?' >/dev/null
click Restore
expect_stored 'SELECT count(*) FROM results' 1

see 'Restored\..*' >/dev/null
prlimit --pid="$program" --fsize=100:
write xylem
keys Return
see 'Not being saved.*' >/dev/null
keys ctrl+q
see 'Your games have not been saved' >/dev/null
click Cancel
prlimit --pid="$program" --fsize=unlimited:
keys ctrl+q
ended
expect_stored "SELECT count(*) FROM events WHERE event LIKE '%XYLEM%'" 1
