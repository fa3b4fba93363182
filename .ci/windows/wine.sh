# shellcheck shell=bash
# A private Wine, in the folder $WINEPREFIX.

export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
# It is to offer no downloads, and to add nothing to this computer's own menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY

start_wine() {
    wineserver --persistent
    wine wineboot --init >/dev/null 2>&1
    wine winecfg -v win10
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" \
        "$(dirname "${BASH_SOURCE[0]}")/bcryptprimitives.c" -ladvapi32
}

# Ends the programs of this prefix, and no others.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}
