//! Why an event cannot happen, and why a stored round cannot be replayed.

use crate::GameKind;

/// Why an event cannot be added to a round, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused<R> {
    /// The game's own rules forbid it.
    #[error(transparent)]
    Rule(R),
    /// The round has ended.
    #[error("The round is over.")]
    Over,
    /// There are not that many moves to take back.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// A correction names a move that was never made.
    #[error("There is no such turn.")]
    NoSuchTurn,
    /// The seats named do not fit the game.
    #[error("The players do not fit the seats of this game.")]
    NoSuchSeat,
    /// The event is earlier than the one before it.
    #[error("The clock runs backwards.")]
    Backwards,
}

/// Why a stored round is not one that could have been played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// It is a round of another game.
    #[error("it is a round of {0}")]
    OtherGame(GameKind),
    /// The setup cannot be read or is against the rules.
    #[error("its setup is impossible: {0}")]
    Setup(String),
    /// An event cannot be read or is against the rules.
    #[error("its event {number} is impossible: {cause}")]
    Event {
        /// Its place in the log, from one.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
}
