//! What a player can ask for during a game.

use parlour_games::connect_four::{Column, Level, Moves};

use crate::frame::Command;

/// A page that the player leaves the board for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::connect_four) enum Destination {
    Menu,
    Puzzles,
    HighScores,
    Themes,
    Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::connect_four) enum Intent {
    Command(Command),
    /// A column is clicked, which may be the second half of a double click.
    Click(Column),
    /// A column is chosen by a key, which no motion may swallow.
    Type(Column),
    Pause(bool),
    Forecasts(bool),
    /// Opens the review, at the mistake that was plainest to see.
    OpenReview,
    /// Reviews the board with this many discs on it.
    Review(usize),
    EndReview,
    TryAgain(usize),
    /// On the analysis board, the best moves play themselves, or stop.
    Watch(bool),
    /// On the analysis board, the best move is made.
    BestMove,
    TakeBack,
    EndAnalysis,
    /// A new game against this level.
    Challenge(Level),
    SendLink,
    OpenLink,
    GiveUp,
    Copy,
    /// Opens the dialog for a position, with what was pasted in it.
    AskForPosition(Option<String>),
    CancelPosition,
    SetUp(Moves),
    Leave(Destination),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
