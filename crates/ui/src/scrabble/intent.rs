//! What a view says that the players asked for.

use parlour_games::Seat;
use parlour_play::scrabble::Input;

use crate::frame::Command;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Command(Command),
    /// The house rules have been changed in the Options window.
    RulesChanged,
    Navigate(Navigation),
    Score(ScoreIntent),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// Going from page to page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Navigation {
    Start,
    NewGame,
    /// Begin the game on the form.
    Begin,
    Continue,
    Results,
    Instructions,
    OwnLists,
    LeaderBoard,
    Quit,
}

/// Keeping the score of the game in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ScoreIntent {
    /// The score or the word was edited.
    Edited,
    /// The board's cursor moved, to what this describes.
    CursorMoved(String),
    /// What was typed has been taken back.
    Cleared,
    Submit,
    Pass,
    Exchange,
    Undo,
    Pause,
    LookUp,
    ShowUnseen,
    ShowSheet,
    Challenge(Seat),
    /// Correct the turn with this [`source`](parlour_games::scrabble::Line::source).
    Correct(usize),
    Finish,
    /// What a dialog came to.
    Enter(Input),
    /// A dialog was confirmed, and already says what is wrong in it.
    Refused,
    AddressCopied,
    CloseDialog,
}
