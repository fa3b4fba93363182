# shellcheck shell=bash

# eventually WHAT COMMAND...: runs COMMAND until it succeeds, and fails after a minute.
eventually() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        if [ "$SECONDS" -ge "$deadline" ]; then
            echo "window: gave up waiting for $what" >&2
            return 1
        fi
        sleep 0.1
    done
}
