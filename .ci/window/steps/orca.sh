# shellcheck shell=bash
# The steps of a script that plays without sight, and checks what the real Orca says. Here PATTERN
# is a regular expression for any part of one utterance.
# shellcheck source=.ci/window/steps/all.sh
. "$(dirname "${BASH_SOURCE[0]}")/all.sh"

speech=$scratch/speech
# Orca says one of these of whatever takes the focus. A newer one does not call a label a label.
roles='\b(button|label|entry|c(ombo|heck) box|page tab|slider)\b|^(Tip|Pattern|Row|Board)\b'
# How often each pattern is to have been spoken.
declare -A expected

times_spoken() { { grep --only-matching --extended-regexp "$1" "$speech" || true; } | wc -l; }

spoke_more_than() { [ "$(times_spoken "$2")" -gt "$1" ]; }

fail_with_speech() {
    printf 'window: %s. Orca said:\n' "$1" | cat - "$speech" "$scratch/orca/errors" >&2
    return 1
}

# hear PATTERN: waits for Orca to say it once more than it has so far been expected to.
hear() {
    local before=${expected[$1]:-0}
    expected[$1]=$((before + 1))
    eventually Orca spoke_more_than "$before" "$1" || fail_with_speech "\"$1\" was not spoken"
}

# never_hear PATTERN: has check_speech fail if it is spoken.
never_hear() { expected[$1]=0; }

# check_speech: checks that each pattern was spoken no more often than it was waited for.
check_speech() {
    local pattern times
    for pattern in "${!expected[@]}"; do
        times=$(times_spoken "$pattern")
        [ "$times" = "${expected[$pattern]}" ] ||
            fail_with_speech "\"$pattern\" was spoken $times times, not ${expected[$pattern]}"
    done
}

# tab_to PATTERN [KEY]: presses Tab, or KEY, and listens, until Orca says it.
tab_to() {
    local before named
    before=$(times_spoken "$1")
    for _ in {1..30}; do
        named=$(times_spoken "$roles")
        keys "${2:-Tab}"
        eventually Orca spoke_more_than "$named" "$roles" || fail_with_speech "Tab was not answered"
        if spoke_more_than "$before" "$1"; then return; fi
    done
    fail_with_speech "Tab never reached \"$1\""
}

# listen: starts Orca, with its default settings and no voice.
listen() {
    mkdir "$scratch/orca"
    cp "$steps/orca-customizations.py" "$scratch/orca"
    : >"$speech"
    SPEECH_FILE=$speech SPEECHD_CMD=/bin/false LC_ALL=C.UTF-8 LANGUAGE=en \
        orca --user-prefs "$scratch/orca" >"$scratch/orca/errors" 2>&1 &
    listener=$!
    hear 'Screen reader on'
}
