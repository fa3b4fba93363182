//! What a player can ask for during a game.

use parlour_games::connect_four::{Column, Moves};

use crate::frame::Command;

/// A page that the player leaves the board for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::connect_four) enum Destination {
    Menu,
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
    /// Reviews the board with this many discs on it.
    Review(usize),
    EndReview,
    TryAgain(usize),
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
