//! Wordle: a grid, a keyboard, and a rail of other things to do.

mod board;
mod calendar;
mod coach;
mod controller;
mod friend;
mod options;
mod past_day;
mod picture;
mod result;
mod scores;
mod stir;
mod view;

use parlour_games::GameKind;
use parlour_host::wordle::{Options, Source};
use parlour_host::{Date, Save};

use self::controller::Controller;
use crate::kit::Press;
use crate::shell::Listing;

pub(crate) const LISTING: Listing = Listing {
    kind: GameKind::Wordle,
    blurb: "Six guesses to find the word, and a new one every day.",
    picture: picture::paint,
    rules: &[
        "Find the hidden word in six guesses. Each guess must be a real word of the right length.",
        "A tile with a tick is in the right place. A tile with a ring is in the word, but \
         somewhere else. A grey tile is not in the word. A letter is marked only as many times as \
         the word has it. Point at a tile to learn why it has its colour.",
        "In hard mode, letters in the right place must stay there, and every letter found must be \
         used again.",
        "The daily word is the same for everyone, and your first try at it is ranked. Players are \
         ranked by wins, then by their mean number of guesses.",
        "A hint says how many words are left, and a second one gives a good guess. Hints make the \
         round practice. Afterwards, the review shows what each guess cost and how lucky it was.",
    ],
    keys: &[
        ("A to Z", "Type a letter"),
        ("Enter", "Make the guess"),
        ("Backspace", "Take a letter back"),
        ("Arrows", "Move over the keys, and up to the tiles for their reasons"),
        ("Ctrl+N", "New game"),
        ("Ctrl+D", "Daily word"),
        ("Ctrl+I", "Hint"),
    ],
    solo: true,
    endings: &[],
    open: |cx| Box::new(Controller::open(cx)),
};

/// What the player asks for.
#[derive(Clone, Debug)]
enum Intent {
    Press(Press),
    /// Another round like this one.
    NewGame,
    /// A round from this source, after asking if that would replace one.
    Start(Source),
    /// The same, with nothing left to ask.
    Deal(Source),
    Load(Box<Save>),
    /// The calendar, at this day or at today.
    Calendar(Option<Date>),
    /// The result of a day that the player has had their try at.
    PastDay(Date),
    EnterCode,
    MakeCode,
    OwnWords,
    Options,
    SetOptions(Options),
    /// The score table of this name, or the one that this round counts for.
    Scores(Option<String>),
    Coach(coach::Ask),
    CopyResult(String),
    CopyCode(String),
    ClosePanel,
}
