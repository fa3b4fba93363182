//! What a view says that the players asked for.

use parlour_games::Seat;
use parlour_games::scrabble::Level;
use parlour_play::scrabble::{Input, PlayAction};

use crate::frame::Command;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Command(Command),
    /// The house rules have been changed in the Options window.
    RulesChanged,
    Navigate(Navigation),
    Score(ScoreIntent),
    Turn(TurnIntent),
    Study(StudyIntent),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// Going from page to page.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Navigation {
    Start,
    NewGame,
    /// Begin the game on the form.
    Begin,
    /// Choose the computer's level.
    Levels,
    /// Begin a game against it.
    Against(Level),
    PlayAgain,
    Continue,
    StepThrough,
    Review,
    /// The game in hand, or its results.
    Results,
    Instructions,
    OwnLists,
    LeaderBoard,
    /// Another of the leader board's tables.
    Table(Option<Level>),
    Quit,
}

/// Keeping the score of the game in hand.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum ScoreIntent {
    /// The score or the word was edited.
    Edited,
    RackEdited,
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

/// Playing the computer.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum TurnIntent {
    /// A tile was put down or taken back, as this says.
    Moved(String),
    /// The cursor moved, to what this describes.
    Aimed(String),
    /// A tile was picked up, or moved along the rack.
    Handled,
    /// A letter could not be put down, for this reason.
    Refused(String),
    Play,
    Recall,
    Shuffle,
    Exchange,
    Pass,
    GiveUp,
    ZoomOut,
}

/// Stepping through a game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum StudyIntent {
    /// Show the step of this index.
    GoTo(usize),
    Show(StudyTab),
    AskPlays,
    AskReview,
    EditRack,
    SetRack,
    /// Show this play on the board.
    Pick(PlayAction),
    /// Make it, against the computer.
    Play(PlayAction),
}

/// What is beside the board, in stepping through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StudyTab {
    Move,
    Review,
}
