#!/bin/bash
# The home screen, help, About, the players, the settings, and what is said when files fail.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

longest='Northwest Wwwwwwwwwwwwww'

start
see 'Play Wordle' >/dev/null
picture home-first
keys F1
see 'Welcome to Parlour' >/dev/null
picture home-help
click About
see 'About Parlour' >/dev/null
picture home-about
keys ctrl+q
ended

echo zorbo >"$scratch/words.txt"
for name in North South East "$longest"; do
    "$PARLOUR" play wordle --player "$name" --words "$scratch/words.txt" <<<zorbo >/dev/null
done
"$PARLOUR" play hangman <<<e >/dev/null

start
see 'Continue Hangman' >/dev/null
keys Right
picture home-known
click 'Player: .*'
click Play
see 'A name cannot be empty\.' >/dev/null
picture home-who
keys Escape

click 'Parlour Settings'
see 'Parlour Settings' >/dev/null
picture settings-look
click Sound
picture settings-sound
click Players
picture settings-players
click "Rename $longest"
see 'New name' >/dev/null
keys ctrl+a
write north
keys Return
picture settings-rename
keys Escape
click "Remove $longest"
picture settings-remove
keys Escape
click Backup
picture settings-backup
click 'Back up…'
picture settings-back-up
keys Escape
click 'Restore…'
picture settings-restore
keys Escape
click Look
click 'High contrast with shapes'
click '.*Largest'
picture settings-contrast
keys Escape
picture home-contrast
keys ctrl+q
ended

look ''
echo '{' >"$scratch/torn.sav"
start open "$scratch/torn.sav"
see 'The file cannot be opened' >/dev/null
picture home-message
keys ctrl+q
ended

# With its settings gone, the window follows the desktop and has its usual size.
yes damaged | head -c 4096 >"$PARLOUR_DATA_DIR/parlour.db" || true
start
see 'Restore the latest backup\?' >/dev/null
resize "$wide"
picture home-rescue
keys ctrl+q
ended

rm -r "$PARLOUR_DATA_DIR"
touch "$PARLOUR_DATA_DIR"
start
see 'Not being saved.*' >/dev/null
resize "$wide"
picture home-not-saving
