//! Wordle: a grid, a keyboard, and a rail of other things to do.

mod animations;
mod board;
mod calendar;
mod compact;
mod controller;
mod draft;
mod facts;
mod friend;
mod grid;
mod guessing;
mod hint;
mod intent;
mod options;
mod other_rounds;
mod panel;
mod past_day;
mod picture;
mod result;
mod review;
mod scene;
mod statistics;
mod tile;
mod variants;
mod view;
mod wording;

use parlour_games::GameKind;

use self::controller::WordleController;
use crate::frame::{self, Command, Listing};

pub(crate) const LISTING: Listing = Listing {
    kind: GameKind::Wordle,
    blurb: "Six guesses to find the word, and a new one every day.",
    picture: picture::paint,
    rules: &[
        "Find the hidden word in six guesses. Each must be a real word of the right length.",
        "A tile with a tick is in the right place. One with a ring is elsewhere in the word, and a \
         grey one is not in it. A letter is marked only as often as the word has it. Tap or point \
         at a tile to learn why it has its colour.",
        "In hard mode, each guess must use every letter that you have found. Letters in the right \
         place must stay there.",
        "The daily word is the same for everyone, and only your first try counts. Find it each \
         day, with no hint, to keep your streak. It waits while you play other rounds.",
        "Variants has ultra hard, two or four boards at once, and a word that dodges you. The \
         player with the most wins is top of each score table. In a tie, fewer guesses win.",
        "The first hint says how many words still fit, and a letter to try. The second gives a \
         good guess. With a hint, the round is just for practice. Afterwards, Review shows how \
         good and how lucky each guess was.",
    ],
    lacks: &[Command::Undo, Command::Redo],
    keys: &[
        ("A to Z", "Type a letter"),
        ("Enter", "Make the guess"),
        ("Backspace", "Take a letter back"),
        ("Left, Right, Space", "Choose the tile to type in"),
        ("Down, then arrows", "Visit the keys, and the tiles above"),
        ("Ctrl+D", "Daily Word"),
    ],
    solo: true,
    endings: &[],
    open: frame::open::<WordleController>,
};
