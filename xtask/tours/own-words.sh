#!/bin/bash
# Word lists: a list from the clipboard to its score table, a quiz, and other alphabets.
# shellcheck source=.ci/window/steps/tour.sh
. "$(dirname "$0")/../../.ci/window/steps/tour.sh"

longest='Autumn term, week 3: Wwwwwwwwwwwwwwwwwww'

# paste LINE...: pastes those lines.
paste() {
    printf '%s\n' "$@" | xclip -selection clipboard >/dev/null 2>&1
    keys ctrl+v
}

rename() {
    click 'List name'
    sleep 2 # Keys that arrive in the click's own frame go to the field that it left.
    keys ctrl+a
    write "$1"
}

# A teacher's folders, for the file chooser.
export HOME=$scratch/home
class="$HOME/Documents/Class 4B, spellings and other homework for the autumn term of this school year"
mkdir -p "$HOME"/{Desktop,Downloads} "$class"/{Marked,Reports}
for name in 'Week '{1..12}.csv 'Topic words for our visit to the castle, with the harder ones last.txt'; do
    echo castle >"$class/$name"
done

cd "$class"
start open wordle
cd "$OLDPWD"
click More
click 'Word Lists'
see 'Your list shows here' >/dev/null
picture own-new
click 'Choose a file…'
click 'Week 2.csv, file'
picture own-choose
click 'Desktop, place'
click 'File name'
keys Return
see 'Choose a file, or type a name\.' >/dev/null
picture own-choose-nothing
keys Escape
click Words
paste 'Слова:' ёжик кот 'добрый день'
see '1 word to play' >/dev/null
picture own-left-out
keys Escape
see 'Throw away what you typed\?' >/dev/null
picture own-discard
click 'Go back'
click 'Keep and play'
see Ж >/dev/null
for key in Е Ж И К Enter; do click "$key"; done
see '.*Solved in 1.*' >/dev/null
picture own-cyrillic

click More
click 'Word Lists'
click 'Edit My list'
rename "$longest"
picture own-rename
click Keep
see "$longest: .*" >/dev/null
picture own-shelf
click "Scores for $longest"
see '1\. Guest.*' >/dev/null
picture own-scores
keys Escape
click "Export $longest"
see 'Export the word list' >/dev/null
picture own-export
write 'Week 9'
keys Return
see 'Overwrite the file\?' >/dev/null
picture own-overwrite
keys Escape
click 'New folder'
picture own-new-folder
keys Escape
keys Escape
click "Delete $longest"
see 'Delete the word list\?' >/dev/null
picture own-delete
click Delete
expect_stored 'SELECT count(*) FROM lists WHERE NOT deleted' 0
crash

start open hangman
see File >/dev/null
paste 'Week 3 spellings' '1. because' '2. friend' '3. embarrass' '4. 42' \
    '5. The quick brown fox jumps over the lazy dog and runs far into the woods'
see '4 words to play' >/dev/null
picture own-list
crash

start open timed-hangman
see File >/dev/null
paste 'Answer;Clue;Time' 'θάλασσα;The sea, in Greek;10:00' 'dog;It barks;soon'
see '1 question to play' >/dev/null
picture own-quiz
click 'Keep and play'
see Θ >/dev/null
picture own-greek
crash

printf '%s\n' 'der Hund,dog' 'die Kuh,cow' 'das Pferd,horse' >"$scratch/Tiere.csv"
start open "$scratch/Tiere.csv"
see 'Which column has the words\?' >/dev/null
picture own-columns
click Swap
see '3 words to play' >/dev/null
picture own-swapped
crash

start open "$class/Week 1.csv"
see '1 word to play' >/dev/null
click 'Keep and play'
see 'Play it in which game\?' >/dev/null
picture own-which-game
crash

printf '%s\n' word,clue,meaning 'niños,Los niños juegan en el parque.,children' \
    'montaña,Subimos a la montaña.,mountain' >"$scratch/Español.csv"
"$PARLOUR" packs add "$scratch/Español.csv" --language es >/dev/null
start
click 'Word Lists'
picture lists-shelf
click 'Edit Español'
see 'Word 3' >/dev/null
picture lists-table
keys Escape
click 'Join…'
see 'Join word lists' >/dev/null
picture lists-merge
keys Escape
click 'Play Español'
click 'Play in Wordle'
see 'Clue: .*' >/dev/null
picture lists-wordle
click Home
click 'Word Lists'
click 'Play Español'
click 'Play in Hangman'
see 'Clue: .*' >/dev/null
picture lists-hangman
crash

sqlite3 "$PARLOUR_DATA_DIR/parlour.db" 'PRAGMA user_version = 99'
start 2>/dev/null
see 'Parlour cannot start' >/dev/null
picture own-newer-data
crash
