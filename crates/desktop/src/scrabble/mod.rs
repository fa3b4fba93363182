//! The Scrabble score table.

mod art;
mod chart;
mod dialogs;
mod files;
mod keeping;
mod pages;
mod plaques;
mod play;
mod popups;
mod screen;
mod sheet;

use std::path::PathBuf;

use parlour_games::{GameKind, Seat};
use parlour_host::scrabble::GcgFile;

use self::screen::ScoreKeeper;
use crate::shell::Listing;

pub(crate) const LISTING: Listing = Listing {
    kind: GameKind::Scrabble,
    blurb: "Keeps the score of your board game, and settles disputes.",
    picture: art::picture::card,
    rules: &[
        "Play on your own board, and let Parlour keep the score. Type what each play scored and \
         press Enter; zero is a pass. Or choose “With board” at the start, and it works out each \
         score as you put the word down.",
        "Anyone may challenge another’s last play, once. If it is not a word, its points come off. \
         If it is, the house rule says what the challenge costs: at first, as much as the play scored.",
        "Undo takes back the last entry, and any earlier one can be mended with Correct, or by \
         clicking it on the sheet. Neither stops the game from being ranked.",
        "Finishing offers to settle the tiles left on the racks. The highest total wins, and a tie \
         goes to whoever led before that. The ten highest totals make the leader board.",
    ],
    keys: &[
        ("Enter", "Submit the score or the word"),
        ("Arrows, Space", "Pick a square; turn the word"),
        ("?, Backspace", "Mark a blank; take back a tile"),
        ("Esc", "Clear what is typed"),
        ("Ctrl+D", "Dictionary and word finder"),
        ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
        ("Ctrl+N, Ctrl+F", "New game; finish this one"),
        ("Ctrl+S, Ctrl+O", "Save a game; load one"),
        ("Page Up, Page Down", "Scroll the sheet"),
    ],
    solo: false,
    endings: &[GcgFile::ENDING],
    open: |cx| Box::new(ScoreKeeper::open(cx)),
};

/// What a view says that the players asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Intent {
    Go(Go),
    Keep(Keep),
    File(Filing),
}

/// Going from page to page.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Go {
    Start,
    Seating,
    /// Begin the game on the form, asking first if that would replace one.
    Begin,
    BeginAgreed,
    Continue,
    Results,
    Instructions,
    OwnLists,
    LeaderBoard,
    PastGames,
    /// One of the past games, by its place in the list.
    Reopen(usize),
    Quit,
}

/// Keeping the score of the game in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Keep {
    /// The score or the word was edited.
    Drafted,
    /// The board's cursor moved, to what this describes.
    Aimed(String),
    /// What was typed has been taken back.
    RubbedOut,
    Submit,
    Pass,
    Exchange,
    /// Undo, asking first if the game is over.
    Undo,
    UndoAgreed,
    Redo,
    Pause,
    LookUp,
    ShowUnseen,
    ShowSheet,
    Doubt(Seat),
    /// Correct the turn with this [`source`](parlour_games::scrabble::Line::source).
    Correct(usize),
    Finish,
}

/// Opening and saving files.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Filing {
    Choose(Purpose),
    Use(Purpose, PathBuf),
    OpenAgreed(PathBuf),
}

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Open,
    Save,
}
