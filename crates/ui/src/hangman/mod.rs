//! Timed Hangman and Hangman, which share one screen and all its widgets.

mod boxes;
mod cards;
mod chart;
mod compact;
mod controller;
mod effects;
mod ending;
mod hide_dialog;
mod intent;
mod lines;
mod options;
mod panel;
mod picture;
mod question;
mod state;
mod teams;
mod teams_dialog;
mod view;
mod wording;

use parlour_games::GameKind;

use self::controller::HangmanController;
use crate::frame::{self, Command, Listing};

pub(crate) const TIMED_HANGMAN: Listing = Listing {
    kind: GameKind::TimedHangman,
    blurb: "Read the tip and uncover the answer before time runs out.",
    picture: cards::timed_hangman,
    rules: &[
        "A word, a phrase or a sentence is hidden, with a box for each letter. Read the tip, and \
         try letters. To help you, six letters that are not in it are crossed out.",
        "Each miss adds a part to the picture. You lose at the sixth miss, or when the time runs \
         out. Simpler answers get less time. While a box like this one is open, the clock waits and \
         the question is hidden.",
        "In Options you can choose Easy, Medium or Hard words. Each has its own score table, and \
         Easy gives you twice the time.",
        "Harder answers win more points. You also get 20 for each chance left and 2 for each \
         second left. The score table shows each player's best round.",
        "A round is just for practice if you take a hint, reset it, load it, turn the clock off \
         or play a word that someone hid. Practice does not go on the score table.",
    ],
    lacks: &[Command::Undo, Command::Redo],
    keys: &[("A to Z", "Try a letter"), ("Ctrl+R", "Reset Game")],
    solo: true,
    endings: &[],
    open: frame::open::<HangmanController>,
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
        "You may guess the whole word at any time. If you are right, you win. If you are wrong, \
         you lose at once.",
        "Stuck? The first hint is a clue. Ask again for a letter, and once more to see why.",
        "Press With Friends to hide a word for someone, or to play in teams. Teams take turns and \
         share ten chances. Each box that a team fills is 1 point, and finishing the word is 3 \
         more. A wrong guess at the whole word costs just one chance. Points carry on to the next \
         word.",
        "The player with the most wins is top of the score table. In a tie, chances left decide. \
         A round is just for practice if you take a hint, load it or play a word that someone hid. \
         Practice does not go on the score table.",
    ],
    lacks: &[Command::Undo, Command::Redo],
    keys: &[("A to Z", "Try a letter"), ("Ctrl+G", "Guess the whole word")],
    solo: true,
    endings: &["db"],
    open: frame::open::<HangmanController>,
};
