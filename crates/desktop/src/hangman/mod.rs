//! Timed Hangman and Hangman, which share one screen and all its widgets.

mod asked;
mod boxes;
mod cards;
mod ending;
mod hide;
mod intent;
mod lines;
mod live;
mod modal;
mod options;
mod panel;
mod picture;
mod question;
mod scores;
mod screen;
mod view;
mod wording;

use parlour_games::GameKind;

use self::screen::HangmanScreen;
use crate::shell::Listing;

pub(crate) const TIMED_HANGMAN: Listing = Listing {
    kind: GameKind::TimedHangman,
    blurb: "Read the tip and uncover the answer before time runs out.",
    picture: cards::timed_hangman,
    rules: &[
        "A word, a phrase or a sentence is hidden, with a box for each letter. Read the tip, and \
         try letters. Six letters that it lacks are crossed out for you, and cost nothing.",
        "Each miss adds a part to the picture. The sixth miss loses, and so does the countdown \
         reaching zero. The easier the string, the shorter the time. Under a dialog the clock \
         waits, and the question is hidden.",
        "A win earns 10 points for each point of the string's difficulty, 20 for each miss spared \
         and 2 for each second left. The score table ranks each player's best round.",
        "A hint, a reset, a word that someone hid or playing without the clock makes a round \
         practice, which is not ranked.",
    ],
    keys: &[
        ("A to Z", "Try a letter"),
        ("Ctrl+I", "Hint"),
        ("Ctrl+N", "New Game"),
        ("Ctrl+R", "Reset Game"),
        ("Ctrl+T", "Score Table"),
        ("Ctrl+L", "Recap, for a screen reader"),
        ("F10", "Open the menus"),
    ],
    solo: true,
    endings: &[],
    open: |cx| HangmanScreen::open(cx, GameKind::TimedHangman),
};

pub(crate) const HANGMAN: Listing = Listing {
    kind: GameKind::Hangman,
    blurb: "Find the hidden word, a letter at a time or all at once.",
    picture: cards::hangman,
    rules: &[
        "A word is hidden, with a box for each letter. Try a letter: if the word has it, every \
         copy shows. If not, you lose a chance, and the picture moves on.",
        "You have half as many chances as the word has letters, unless you choose six or ten in \
         Options. With none left, you lose.",
        "You may guess the whole word at any time. Right wins; wrong loses at once.",
        "The score table ranks players by wins, then by chances spared. A hint, a loaded game or \
         a word that someone hid makes a round practice, which is not ranked.",
    ],
    keys: &[
        ("A to Z", "Try a letter"),
        ("Ctrl+G", "Guess the whole word"),
        ("Ctrl+I", "Hint"),
        ("Ctrl+N", "New Game"),
        ("Ctrl+S", "Save Game"),
        ("Ctrl+O", "Load Game"),
        ("Ctrl+T", "Score Table"),
        ("Ctrl+L", "Recap, for a screen reader"),
        ("F10", "Open the menus"),
    ],
    solo: true,
    endings: &["db"],
    open: |cx| HangmanScreen::open(cx, GameKind::Hangman),
};
