#!/bin/bash
# History by ear: a past round is found, copied and opened, and then another player takes over.
# shellcheck source=.ci/window/steps/orca.sh
. "$(dirname "$0")/steps/orca.sh"

"$PARLOUR" play wordle --player South </dev/null >/dev/null
"$PARLOUR" play wordle --player North --word crane <<<$'slate\ncrane' >/dev/null 2>&1
"$PARLOUR" play wordle --player North <<<xylyl >/dev/null

listen
start open wordle
hear 'Wordle\. A word of 5 letters\. Guess 2 of 6\.'
keys ctrl+b
hear 'History dialog'
hear 'Not finished.* button'
tab_to 'CRANE\. Won in 2 guesses' Down
keys Return
hear 'Past round dialog'
hear 'Open( push)? button'
tab_to 'Copy Result'
keys Return
hear 'The result is copied\.'
tab_to 'Open( push)? button' shift+Tab
hear 'Open( push)? button'
keys Return
hear 'The word was CRANE'

tab_to 'Play as South' shift+Tab
keys Return
hear 'South is playing\.'
check_speech
