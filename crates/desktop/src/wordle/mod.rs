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
mod wording;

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
        "Find the hidden word in six guesses. Each must be a real word of the right length.",
        "A tile with a tick is in the right place. One with a ring is elsewhere in the word, and a \
         grey one is not in it. A letter is marked only as often as the word has it. Point at a \
         tile to learn why it has its colour.",
        "In hard mode, letters in the right place stay there, and all that are found are used again.",
        "The daily word is the same for everyone, and your first try at it is ranked. Players are \
         ranked by wins, then by mean guesses.",
        "A hint counts the words left, and a second gives a good guess; the round is then practice. \
         The review shows each guess’s cost and luck.",
    ],
    keys: &[
        ("A to Z", "Type a letter"),
        ("Enter", "Make the guess"),
        ("Backspace", "Take a letter back"),
        ("Arrows", "Visit the keys, and the tiles above"),
        ("Ctrl+I", "Hint"),
        ("Ctrl+N", "New Game"),
        ("Ctrl+D", "Daily Word"),
        ("Ctrl+T", "Score Table"),
        ("Ctrl+L", "Recap, for a screen reader"),
    ],
    solo: true,
    endings: &[],
    open: |cx| Box::new(Controller::open(cx)),
};

/// What the player asks for.
#[derive(Clone, Debug)]
enum Intent {
    Press(Press),
    /// Have a screen reader say how the round stands.
    ReadOut,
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
    Friend(friend::Page),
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
