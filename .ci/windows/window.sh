#!/bin/bash
# Installs Parlour under Wine, plays a round in its window, and removes it. With $PICTURES set to a
# folder, it keeps pictures of the screen there.
set -euo pipefail
# shellcheck source=.ci/window/steps/wait.sh
. .ci/window/steps/wait.sh
trap 'echo "windows: line $LINENO failed" >&2; picture failure' ERR

drive=$WINEPREFIX/drive_c
user=$drive/users/$(id -un)
installed=$user/AppData/Local/Programs/Parlour
data=$user/AppData/Roaming/Parlour/data
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parlour.lnk"

picture() { [ -z "${PICTURES:-}" ] || import -window root "$PICTURES/$1.png"; }
parlour() { wine "$installed/parlour.exe" "$@"; }
keys() { xdotool key --delay 100 "$@"; }
write() { xdotool type --delay 100 "$1" && keys Return; }
is_shown() { xdotool search --onlyvisible --name "^$1\$" >/dev/null; }
is_gone() { ! is_shown "$1"; }
has_focus() { [ "$(xdotool getactivewindow getwindowname 2>/dev/null)" = "$1" ]; }
registry() { wine reg query "$@" | tr -d '\r'; }

# stored SQL: reads a copy, since Wine's locks and SQLite's own do not see each other.
stored() {
    rm -f "$drive"/copy.db*
    cp "$data/parlour.db" "$drive/copy.db" && cp "$data/parlour.db-wal" "$drive/copy.db-wal" &&
        sqlite3 "$drive/copy.db" "$1"
} 2>/dev/null
holds() { [ "$(stored "$1")" = "$2" ]; }

openbox >/dev/null 2>&1 &
manager=$!
trap 'kill "$manager"' EXIT
eventually "the window manager" xdotool get_num_desktops >/dev/null 2>&1

# The sound card is a file.
export ALSA_CONFIG_PATH=$drive/alsa.conf
echo "pcm.default { type file; file \"$drive/sound.raw\"; slave.pcm { type null } }" >"$ALSA_CONFIG_PATH"
wineserver --persistent
wine reg add 'HKCU\Software\Wine\Drivers' /v Audio /d alsa /f >/dev/null

# Another program has .sav, and keeps it.
wine reg add 'HKCU\Software\Classes\.sav' /ve /d Statistics.Data /f >/dev/null
wine target/package/parlour-*-windows-setup.exe /S
unzip -q target/package/parlour-*-windows.zip -d "$drive/unzipped"
diff --recursive --exclude uninstall.exe "$drive/unzipped" "$installed"
registry 'HKCU\Software\Classes\.sav' /ve | grep --quiet Statistics.Data
registry 'HKCU\Software\Classes\Parlour.gcg\shell\open\command' | grep --quiet 'Play Parlour.exe" open'

# The shell waits for the command, and gets its exit code.
printf '%s\r\n' '@parlour judge qqqqq' '@echo exit %errorlevel%' '@exit 0' >"$drive/judge.bat"
said=$(cd "$installed" && wine cmd /c 'C:\judge.bat' | tr -d '\r')
[[ $said == QQQQQ*$'\nexit 1' ]]

wine start /unix "$shortcut"
eventually "the window" has_focus Parlour
picture home
keys 3
eventually "a round" holds "SELECT game FROM rounds" wordle
write xylem
eventually "the guess" holds "SELECT count(*) FROM events" 1

keys ctrl+s
eventually "the system's dialog" has_focus 'Save Game'
picture saving
keys Home shift+End
write 'C:\friday'
eventually "the saved game" test -s "$drive/friday.sav"
eventually "the window" has_focus Parlour

# Keys that come as the window gets its focus back can be lost, so the word may need typing again.
has_won() { holds "SELECT count(*) FROM rounds WHERE finished_at IS NOT NULL" 1; }
wins() {
    has_won && return
    keys BackSpace BackSpace BackSpace BackSpace BackSpace
    write "$(stored "SELECT lower(setup ->> 'answer') FROM rounds")"
    sleep 5
    has_won
}
eventually "the win" wins
has_sounded() { [ -s "$drive/sound.raw" ] && [ "$(tr -d '\0' <"$drive/sound.raw" | wc -c)" -gt 10000 ]; }
eventually "sound" has_sounded
picture won

keys ctrl+o
eventually "the system's dialog" has_focus 'Load Game (just for practice)'
write 'C:\friday.sav'
eventually "the loaded game" holds "SELECT count(*) FROM rounds" 2
eventually "the window" has_focus Parlour
keys ctrl+q
eventually "the window to close" is_gone Parlour
eventually "the database to close" test ! -e "$data/parlour.db-wal"
parlour scores wordle --json | jq --exit-status '.[0] | .wins == 1 and .mean_guesses == 2' >/dev/null

wine "$installed/uninstall.exe" /S
is_unlisted() { ! registry 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour' >/dev/null 2>&1; }
eventually "the removal" is_unlisted
[ ! -e "$installed" ]
[ ! -e "$shortcut" ]
[ -s "$data/parlour.db" ]
classes=$(registry 'HKCU\Software\Classes' /s)
[[ $classes == *Statistics.Data* && $classes != *Parlour* ]]
echo "windows: installed, played and removed"
